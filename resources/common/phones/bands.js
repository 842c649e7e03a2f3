// The three bands that every screen is made of: what is asked, the middle, and what to press.

import { attribute, list, part, write, writeWithDetail } from "./parts.js";

/** @typedef {{ text: string, look?: string, press?: () => void }} Button without a press it looks idle */
/**
 * @typedef {object} Screen
 * @property {string} title
 * @property {string} [note]
 * @property {string} [problem] in the note's place
 * @property {string | string[]} middle the element that fills it, or paragraphs
 * @property {boolean} [isLarge] of paragraphs
 * @property {Button[]} buttons
 */

const alertMs = 3000;
let alertTimer = 0;

/**
 * Over what is asked, where it hides nothing that can be pressed.
 * @param {string} text
 * @param {"passes" | "stays"} life
 */
export function showAlert(text, life = "passes") {
  clearTimeout(alertTimer);
  write(part("alert"), text);
  if (life === "passes") alertTimer = setTimeout(() => write(part("alert"), ""), alertMs);
}

/**
 * @param {HTMLElement} parent
 * @param {Button[]} buttons
 */
export function showButtons(parent, buttons) {
  list(parent, "button", buttons, (element, button) => {
    writeWithDetail(element, button.text);
    element.type = "button";
    element.className = button.look ?? "";
    attribute(element, "aria-disabled", !button.press);
    element.onclick = () => button.press?.();
  });
}

/** The band keeps its height, so its words give way. */
function fitAsk() {
  const ask = part("ask");
  const isFigure = /^\d+$/.test(part("title").textContent ?? "");
  for (let size = isFigure ? 52 : 28; size >= 12; size -= 2) {
    ask.style.fontSize = `${size}px`;
    if (part("title").offsetHeight + part("note").offsetHeight <= ask.clientHeight - 4) return;
  }
}

/** @param {Screen} screen */
export function showBands(screen) {
  write(part("title"), screen.title);
  write(part("note"), screen.problem || screen.note || "");
  part("note").className = screen.problem ? "problem" : "";
  fitAsk();

  const filled = part(Array.isArray(screen.middle) ? "text" : screen.middle);
  if (filled.hidden) part("middle").scrollTop = 0;
  for (const each of Array.from(part("middle").children)) each.toggleAttribute("hidden", each !== filled);
  part("text").className = screen.isLarge ? "large" : "";
  list(part("text"), "p", Array.isArray(screen.middle) ? screen.middle : [], write);
  showButtons(part("buttons"), screen.buttons);
}
