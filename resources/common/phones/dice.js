// A roll, which may show only while it is held.

import { list, part, write } from "./parts.js";

/** The pips of each face, on a grid of nine. */
const pips = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const glanceMs = 3000;

const tray = part("roll");
/** @type {import("./messages.js").Dice | undefined} */
let dice;
let held = false;

function draw() {
  tray.hidden = !dice;
  const faces = (dice?.faces ?? []).map((face) => (held || !dice?.cover ? face : 0));
  list(part("pair"), "span", faces, (die, face) => {
    die.className = face ? "die" : "die covered";
    list(
      die,
      "span",
      [...Array(9).keys()],
      (spot, place) => (spot.className = pips[face].includes(place) ? "pip" : ""),
    );
  });
  write(part("cover"), dice?.cover ?? "");
  tray.ariaLabel = faces[0] ? faces.join(", ") : null;
}

/** @param {boolean} down */
function hold(down) {
  held = down;
  draw();
}

/** @param {import("./messages.js").Dice | undefined} shown */
export function showDice(shown) {
  dice = shown;
  hold(held && dice !== undefined);
}

/** @param {KeyboardEvent} event */
function holdByKey(event) {
  if (event.key !== " " && event.key !== "Enter") return;
  event.preventDefault();
  hold(event.type === "keydown");
}

tray.onpointerdown = () => hold(true);
tray.onpointerup = tray.onpointercancel = tray.onpointerleave = tray.onblur = () => hold(false);
tray.onkeydown = tray.onkeyup = holdByKey;
tray.addEventListener("contextmenu", (event) => event.preventDefault());
// A screen reader can only click, so its click is a glance.
tray.addEventListener("click", (event) => {
  if (event.detail !== 0) return;
  hold(true);
  setTimeout(() => hold(false), glanceMs);
});
