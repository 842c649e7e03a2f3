// Shows what the host has sent for a game: dice, a grid and buttons.

/** @import { Key, Screen } from "./messages.js" */
import { showDice } from "./dice.js";
import { list, part, showFace, write } from "./parts.js";

/** A finger that was already on its way must not answer the next question. */
const settleMs = 250;

const ruler = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));

/**
 * The width of a button's longest word, in ems. It is measured because letters and phones' fonts differ widely.
 * @param {HTMLButtonElement} button
 */
function longestWordOf(button) {
  const { fontWeight, fontFamily } = getComputedStyle(button);
  ruler.font = `${fontWeight} 100px ${fontFamily}`;
  return Math.max(...(button.textContent ?? "").split(" ").map((word) => ruler.measureText(word).width)) / 100;
}

let question = "";
let askedAt = 0;
/** @type {number | undefined} */
let picked;

/**
 * @param {Screen} screen
 * @param {(question: string, tap: number) => void} send
 */
export function showScreen(screen, send) {
  if (question !== screen.question) {
    question = screen.question;
    askedAt = performance.now();
    picked = undefined;
  }

  /**
   * @param {HTMLButtonElement} button
   * @param {Key} key
   */
  const wire = (button, key) => {
    button.disabled = key.tap === undefined;
    button.onclick = () => {
      if (key.tap === undefined || performance.now() - askedAt < settleMs) return;
      if (!key.confirmation) return send(screen.question, key.tap);
      picked = key.tap;
      showScreen(screen, send);
    };
  };

  document.documentElement.style.setProperty("--ground", screen.ground);
  document.documentElement.style.setProperty("--accent", screen.face.colour);
  showFace(/** @type {HTMLImageElement} */ (part("face")), screen.face);
  write(part("name"), screen.name);
  write(part("standing"), screen.standing);
  showDice(screen.roll);

  const cells = part("cells");
  const confirms = screen.cells.some((cell) => cell.confirmation);
  cells.style.setProperty("--columns", String(screen.columns));
  cells.classList.toggle("card", !confirms);

  list(cells, "button", screen.cells, (button, cell) => {
    const isPicked = confirms && cell.tap === picked;
    write(button, cell.text);
    button.style.setProperty("--longest-word", String(longestWordOf(button)));
    button.className = isPicked ? "picked" : cell.look;
    button.ariaPressed = String(isPicked || cell.look === "marked" || cell.look === "lit");
    wire(button, cell);
  });

  const choice = screen.cells.find((cell) => cell.confirmation && cell.tap === picked);
  const buttons = choice ? [{ text: choice.confirmation ?? "", look: "plain", tap: choice.tap }] : screen.buttons;
  list(part("buttons"), "button", buttons, (button, key) => {
    const [label, ...details] = key.text.split("\n");
    button.replaceChildren(label, Object.assign(document.createElement("small"), { textContent: details.join("\n") }));
    button.className = `wide ${key.look}`;
    wire(button, key);
  });
  list(part("lines"), "p", screen.lines, write);
}
