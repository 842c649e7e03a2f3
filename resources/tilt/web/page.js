// Plays the maps of the page. It follows sliding.js in one script.
/* global slide */

/** @typedef {"up" | "down" | "left" | "right"} Way */

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {{ map: string, title: string, shortest: number }[]} */
const levels = JSON.parse(element("madang-maps").textContent ?? "");
/** @type {Record<string, Record<string, string>>} */
const languages = JSON.parse(element("words").textContent ?? "");
/** @type {Record<Way, Place>} */
const steps = { up: { x: 0, y: -1 }, down: { x: 0, y: 1 }, left: { x: -1, y: 0 }, right: { x: 1, y: 0 } };
const chooser = /** @type {HTMLSelectElement} */ (element("language"));
const tiles = [...element("pack").querySelectorAll("button")];
const packTitle = element("title").textContent;
const msPerBeat = matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : 115;
const shortestSwipe = 24;

/** The level in play, or -1 while the pack is shown. */
let current = -1;
/** @type {ReturnType<typeof slide>[]} */
let positions = [];
/** @type {SVGElement[]} */
let tokens = [];
/** @type {Record<string, number>} by map */
const stars = {};

const position = () => positions[positions.length - 1];
const rowsInPlay = () => levels[current].map.split("/");
/** @param {number} count */
const starText = (count) => (count ? "★".repeat(count).padEnd(3, "☆") : "");
/** @param {Place} place */
const shiftTo = (place) => `translate(${place.x}px, ${place.y}px)`;

/**
 * Some browsers give a file no storage. The stars then last as long as the page.
 * @param {(storage: Storage) => void} use
 */
function withStorage(use) {
  try {
    use(localStorage);
  } catch (error) {
    if (!(error instanceof DOMException || error instanceof ReferenceError || error instanceof TypeError)) throw error;
  }
}

function starsEarned() {
  const moves = positions.length - 1;
  const { shortest } = levels[current];
  return moves <= shortest ? 3 : moves <= shortest * 1.5 ? 2 : 1;
}

/** @param {Record<string, string>} words */
function showGame(words) {
  const { title, shortest } = levels[current];
  const { outcome, pieces } = position();
  const figures = [words.moves.replace("%1", String(positions.length - 1))];
  if (shortest) figures.push(words.shortest.replace("%1", String(shortest)));
  const praise = levels.length > 1 && levels.every(({ map }) => stars[map]) ? words.allWon : words.won;
  element("title").textContent = title || words.level.replace("%1", String(current + 1));
  element("figures").textContent = figures.join(" · ");
  element("verdict").className = outcome;
  element("verdict").textContent = {
    playing: words.goal,
    lost: words.lost,
    won: `${starText(starsEarned())} ${praise}`,
  }[outcome];
  element("next").hidden = outcome !== "won" || current + 1 === levels.length;
  for (const id of ["undo", "restart"]) element(id).toggleAttribute("disabled", positions.length === 1);
  pieces.forEach((piece, index) => {
    tokens[index].style.transform = shiftTo(piece) + (piece.dropped ? " scale(0.6)" : "");
    tokens[index].style.opacity = piece.dropped && piece.red ? "0" : "1";
  });
}

function show() {
  const words = languages[chooser.value];
  document.documentElement.lang = chooser.value;
  for (const id of ["levels", "undo", "restart", "next"]) element(id).textContent = words[id];
  for (const id of ["language", ...Object.keys(steps)]) element(id).setAttribute("aria-label", words[id]);
  tiles.forEach((tile, index) => tile.lastElementChild?.replaceChildren(starText(stars[levels[index].map])));
  element("pack").hidden = current >= 0;
  element("game").hidden = current < 0;
  element("levels").hidden = current < 0 || levels.length === 1;
  if (current < 0) element("title").textContent = packTitle;
  else showGame(words);
}

/** @param {number} level */
function play(level) {
  current = level;
  const pieces = rowsInPlay().flatMap((row, y) =>
    [...row].flatMap((cell, x) => ("34".includes(cell) ? [{ x, y, red: cell === "4", dropped: false }] : [])),
  );
  positions = [{ pieces, outcome: "playing" }];
  const tray = /** @type {SVGElement} */ (tiles[level].firstElementChild?.cloneNode(true));
  for (const still of tray.querySelectorAll(".red, .green")) still.remove();
  tokens = pieces.map((piece) => {
    const token = /** @type {SVGElement} */ (document.createElementNS(tray.namespaceURI, "use"));
    token.setAttribute("href", piece.red ? "#red" : "#green");
    return tray.appendChild(token);
  });
  element("table").replaceChildren(tray);
  show();
}

/**
 * The tray leans, and the pieces gather speed, as they do in Madang.
 * @param {Piece[]} before
 * @param {Place} step
 */
function animate(before, step) {
  const lean = `rotateY(${step.x * 7}deg) rotateX(${-step.y * 7}deg)`;
  element("table").firstElementChild?.animate({ transform: ["none", lean, "none"] }, 3 * msPerBeat);
  position().pieces.forEach((piece, index) => {
    const slideTime = Math.sqrt(Math.abs(piece.x - before[index].x) + Math.abs(piece.y - before[index].y));
    if (slideTime === 0) return;
    const { transform, opacity } = tokens[index].style;
    tokens[index].animate(
      [
        { transform: shiftTo(before[index]), opacity: 1, easing: "ease-in" },
        { transform: shiftTo(piece), opacity: 1, offset: slideTime / (slideTime + 1.1) },
        { transform, opacity },
      ],
      (slideTime + 1.1) * msPerBeat,
    );
  });
}

function finishAnimations() {
  for (const animation of document.getAnimations()) animation.finish();
}

/** @param {Way} way */
function tilt(way) {
  if (current < 0 || position().outcome !== "playing") return;
  finishAnimations();
  const before = position().pieces;
  const after = slide(rowsInPlay(), before, steps[way]);
  if (JSON.stringify(after.pieces) !== JSON.stringify(before)) positions.push(after);
  if (after.outcome === "won") {
    const { map } = levels[current];
    stars[map] = Math.max(stars[map], starsEarned());
    withStorage((storage) => storage.setItem(`madang ${map}`, String(stars[map])));
  }
  show();
  animate(before, steps[way]);
}

function undo() {
  finishAnimations();
  if (positions.length > 1) positions.pop();
  show();
}

function showPack() {
  const left = current;
  current = -1;
  show();
  tiles[left].focus();
}

/** @param {KeyboardEvent} event */
function takeKey(event) {
  if (current < 0 || event.target === chooser || event.altKey) return;
  const way = event.key.replace("Arrow", "").toLowerCase();
  if (way in steps) tilt(/** @type {Way} */ (way));
  else if (event.key === "Backspace" || event.code === "KeyZ") undo();
  else if (event.code === "KeyR" && !event.ctrlKey && !event.metaKey) play(current);
  else if (event.key === "Enter" && !element("next").hidden && event.target === document.body) play(current + 1);
  else if (event.key === "Escape" && levels.length > 1) showPack();
  else return;
  event.preventDefault();
}

function followSwipes() {
  /** @type {Place | undefined} */
  let start;
  element("table").addEventListener("pointerdown", (event) => (start = { x: event.clientX, y: event.clientY }));
  addEventListener("pointerup", () => (start = undefined));
  addEventListener("pointermove", (event) => {
    if (!start) return;
    const [x, y] = [event.clientX - start.x, event.clientY - start.y];
    if (Math.hypot(x, y) < shortestSwipe) return;
    start = undefined;
    tilt(Math.abs(x) > Math.abs(y) ? (x > 0 ? "right" : "left") : y > 0 ? "down" : "up");
  });
}

for (const { map } of levels) {
  stars[map] = 0;
  withStorage((storage) => (stars[map] = Math.min(3, Number(storage.getItem(`madang ${map}`)) || 0)));
}
for (const [code, words] of Object.entries(languages)) chooser.add(new Option(words.name, code));
chooser.value = navigator.languages.map((tag) => tag.slice(0, 2)).find((code) => code in languages) ?? "en";
chooser.hidden = false;
chooser.addEventListener("change", show);
tiles.forEach((tile, index) => tile.addEventListener("click", () => play(index)));
for (const way of /** @type {Way[]} */ (Object.keys(steps))) element(way).addEventListener("click", () => tilt(way));
element("undo").addEventListener("click", undo);
element("restart").addEventListener("click", () => play(current));
element("next").addEventListener("click", () => play(current + 1));
element("levels").addEventListener("click", showPack);
addEventListener("keydown", takeKey);
followSwipes();
if (levels.length === 1) play(0);
else show();
