// A grid of keys, which may be a card.

/** @import { Display, Key } from "./messages.js" */
import { fit, weightOf } from "./fitting.js";
import { attribute, list, part, write, writeWithDetail } from "./parts.js";

/** @type {Map<string, ReturnType<typeof fit>>} */
const fitted = new Map();

/**
 * Whether all of it could be shown.
 * @param {HTMLButtonElement} button
 * @param {string} text
 * @param {string[]} others
 */
function fill(button, text, others) {
  const cell = {
    width: button.clientWidth - 4,
    height: button.clientHeight - 2,
    font: getComputedStyle(button).fontFamily,
  };
  const key = JSON.stringify([text, others, cell]);
  const entry = fitted.get(key) ?? fit(text, others, cell);
  fitted.set(key, entry);
  write(button, entry.lines.join("\n"));
  button.style.fontSize = `${entry.size}px`;
  button.style.fontWeight = String(weightOf(text));
  return entry.isWhole;
}

/**
 * @param {Display} display
 * @param {Key | undefined} picked
 * @param {((key: Key, isWhole: boolean) => void) | undefined} press
 */
export function showCells(display, picked, press) {
  const cells = part("cells");
  const room = part("middle");
  cells.className = display.isCard ? "card" : display.hasCards ? "cards" : "";
  cells.style.setProperty("--columns", String(display.columns));
  cells.style.setProperty("--card-height", `${Math.min(room.clientWidth, room.clientHeight)}px`);
  const texts = display.cells.map((cell) => cell.text);
  // All are there before any is measured.
  list(cells, "button", display.cells, () => {});
  list(cells, "button", display.cells, (button, cell) => {
    button.className = cell === picked ? "picked" : (cell.look ?? "");
    const isWhole = !display.isCard || fill(button, cell.text, texts);
    if (!display.isCard) {
      button.style.fontSize = button.style.fontWeight = "";
      writeWithDetail(button, cell.text);
    }
    attribute(button, "aria-label", cell.text);
    attribute(button, "aria-pressed", /picked|marked|lit|wrong/.test(button.className));
    attribute(button, "aria-invalid", cell.look === "wrong");
    attribute(button, "aria-disabled", !press || cell.tap === undefined);
    button.onclick = () => press?.(cell, isWhole);
  });
}
