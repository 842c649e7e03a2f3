// A phone as a hand at the table. This keeps what the host last said, and chooses the screen for it.

/** @import { Message, State } from "./messages.js" */
import { showAlert, showBands } from "./bands.js";
import { showGame } from "./game.js";
import { askForCode, askForName } from "./joining.js";
import { Line } from "./line.js";
import { recall, remember } from "./memory.js";
import { showMenu } from "./menu.js";
import { field, list, part, write } from "./parts.js";
import { fillProfile } from "./profile.js";
import { known, language, say, showFace, speak } from "./words.js";

/** @typedef {"" | "new" | "menu" | "help" | "leave"} View what the guest has opened, if anything */
/**
 * What a screen may know and do.
 * @typedef {object} Hand
 * @property {View} view
 * @property {View} before
 * @property {string} problem why the host refused what was entered
 * @property {(view: View) => void} open
 * @property {(message: object) => void} ask sends something that the host takes or refuses
 * @property {() => void} connect
 */

const patienceMs = 6000;

/** @type {State | undefined} */
let state;
/** @type {"up" | "down" | "gone"} */
let reach = "down";
let patience = 0;
let unanswered = 0;

/** @type {Hand} */
const hand = {
  view: "",
  before: "",
  problem: "",
  open(view) {
    if (view === "menu" && !hand.view && state?.type === "screen") fillProfile(state.profile);
    if (reach === "up") showAlert("");
    Object.assign(hand, { view, before: hand.view, problem: "" });
    draw();
  },
  ask(message) {
    if (reach !== "up") return showAlert(say("notSent"), "stays");
    unanswered += 1;
    line.send(message);
  },
  connect() {
    if (state?.type === "farewell") state = undefined;
    reach = "up";
    lost();
    line.connect();
  },
};

function drawHeader() {
  const display = state?.type === "screen" ? state : undefined;
  const root = document.documentElement;
  root.lang = known.languages[language].tag;
  root.style.setProperty("--ground", display?.ground ?? null);
  root.classList.toggle("light", display?.isLight ?? false);
  root.classList.toggle("down", reach === "down");
  // With the host gone, no other picture could be loaded.
  if (display || !part("face").style.background)
    showFace(/** @type {HTMLImageElement} */ (part("face")), display?.face ?? "cat");
  write(part("name"), display?.name ?? say("madang"));
  write(part("subtitle"), display?.subtitle ?? "");
  part("menu").hidden = !display || hand.view === "menu" || reach === "gone";
  part("menu").setAttribute("aria-label", say("menu"));
  part("language").hidden = !part("menu").hidden;
  part("language").setAttribute("aria-label", say("language"));
  field("language").value = language;
}

function draw() {
  drawHeader();
  const again = (/** @type {string} */ key) => [{ text: say(key), press: hand.connect }];
  if (reach === "gone") {
    const middle = [say("goneNote"), say("goneAdvice")];
    showBands({ title: say(state ? "gone" : "unreachable"), middle, buttons: again("retry") });
  } else if (!state) {
    showBands({ title: say("connecting"), middle: [], buttons: [] });
  } else if (state.type === "farewell") {
    const buttons = again(state.why === "elsewhere" ? "playHere" : "joinAgain");
    showBands({ title: say(state.why), middle: [say(`${state.why}Note`)], buttons });
  } else if (state.type === "code") {
    askForCode(state, hand);
  } else if (state.type === "name") {
    askForName(state, hand);
  } else if (hand.view) {
    showMenu(state, hand);
  } else {
    const { question } = state;
    showGame(state, {
      send: reach === "up" ? (tap) => hand.ask({ type: "tap", question, tap }) : undefined,
      redraw: draw,
      idle: { text: say("help"), look: "quiet", press: () => hand.open("help") },
    });
  }
}

/** @param {State} next */
function enter(next) {
  if (reach !== "up") {
    // Whatever was on its way when the line broke may never have arrived.
    showAlert(unanswered > 0 ? say("unanswered") : "");
    unanswered = 0;
  }
  clearTimeout(patience);
  reach = "up";
  if (next.type !== state?.type) Object.assign(hand, { view: "", problem: "" });
  if (next.type === "name") remember("secret", next.secret);
  if (next.type === "name" && state?.type !== "name") fillProfile({ name: recall("name"), face: next.suggested });
  // Or each reconnection would try the refused code again.
  if (next.type === "code" && next.problem) history.replaceState(history.state, "", "/");
  if (next.type === "farewell") {
    unanswered = 0;
    line.end();
  }
  state = next;
}

/** @param {Message} message */
function received(message) {
  if (message.type === "beat") return;
  if (message.type === "taken" || message.type === "refused") unanswered = Math.max(0, unanswered - 1);
  if (message.type === "taken") Object.assign(hand, { view: hand.view === "menu" ? "" : hand.view, problem: "" });
  else if (message.type !== "refused") enter(message);
  else if (state?.type === "screen" && !hand.view) showAlert(message.text);
  else hand.problem = message.text;
  draw();
}

function lost() {
  if (reach !== "up") return;
  reach = "down";
  if (state?.type === "screen" || state?.type === "name") showAlert(say("reconnecting"), "stays");
  clearTimeout(patience);
  patience = setTimeout(() => {
    reach = "gone";
    showAlert("");
    draw();
  }, patienceMs);
  draw();
}

function opened() {
  const key = new URLSearchParams(location.search).get("k") ?? "";
  // A stray % in a typed address is no escape, and this reads it without complaint.
  const code = new URLSearchParams(`code=${location.hash.slice(1)}`).get("code");
  line.send({ type: "hello", code, key, secret: recall("secret"), language });
}

const line = new Line({ opened, received, lost });

list(part("language"), "option", Object.entries(known.languages), (option, [id, { name }]) => {
  option.value = id;
  write(option, name);
});
part("language").onchange = () => {
  speak(field("language").value);
  line.send({ type: "language", language });
  hand.problem = "";
  draw();
};
part("menu").onclick = () => hand.open("menu");
part("middle").onsubmit = (event) => {
  event.preventDefault();
  /** @type {HTMLElement} */ (part("buttons").lastElementChild).click();
};
window.onresize = draw;
// Scanning a code may change only the part after the #, which loads nothing.
window.onhashchange = hand.connect;
hand.connect();
