// Trays of dice. One that is covered shows its dice only while it is held.

/** @import { Tray } from "./messages.js" */
import { attribute, child, list, part, write } from "./parts.js";

/** The pips of each face, on a grid of nine. */
const pips = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const glanceMs = 3000;

/** @type {Tray[]} */
let trays = [];
let held = false;

/**
 * @param {HTMLElement} die
 * @param {number} face 0 under the cup
 */
function drawDie(die, face) {
  die.className = face === 0 ? "die covered" : face === 1 || face === 4 ? "die red" : "die";
  list(die, "i", [...Array(9).keys()], (spot, place) => (spot.className = pips[face].includes(place) ? "pip" : ""));
}

function draw() {
  list(part("trays"), "section", trays, (element, tray) => {
    const isOpen = held || !tray.isCovered;
    const words = child(element, "p");
    write(child(words, "span"), tray.label);
    write(child(words, "b"), isOpen ? tray.figure : "?");
    child(element, "div").className = "thrown";
    list(child(element, "div"), "span", tray.pips, (die, face) => drawDie(die, isOpen ? face : 0));
    element.className = "tray";
    attribute(element, "role", tray.isCovered ? "button" : undefined);
    attribute(element, "tabindex", tray.isCovered ? "0" : undefined);
  });
}

/** @param {boolean} down */
function hold(down) {
  held = down && trays.some((tray) => tray.isCovered);
  draw();
}

/**
 * @param {Tray[]} shown
 * @param {string} stamp
 */
export function showTrays(shown, stamp) {
  trays = shown;
  attribute(part("trays"), "data-stamp", stamp || undefined);
  hold(held);
}

/** @param {KeyboardEvent} event */
function holdByKey(event) {
  if (event.key !== " " && event.key !== "Enter") return;
  event.preventDefault();
  hold(event.type === "keydown");
}

const all = part("trays");
all.onpointerdown = () => hold(true);
all.onpointerup = all.onpointercancel = all.onpointerleave = () => hold(false);
all.onkeydown = all.onkeyup = holdByKey;
all.addEventListener("focusout", () => hold(false));
all.addEventListener("contextmenu", (event) => event.preventDefault());
// A screen reader can only click, so its click is a glance.
all.addEventListener("click", (event) => {
  if (event.detail !== 0) return;
  hold(true);
  setTimeout(() => hold(false), glanceMs);
});
