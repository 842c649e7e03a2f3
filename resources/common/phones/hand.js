// A phone as a hand at the table. It knows no game: the host sends the words and the things to press.

/** @import { CodeForm, Message, NameForm } from "./messages.js" */
import { Line } from "./line.js";
import { list, part, showFace, write } from "./parts.js";
import { showScreen } from "./screen.js";

const alertMs = 2500;
const form = /** @type {HTMLFormElement} */ (part("form"));
const answer = /** @type {HTMLInputElement} */ (part("answer"));

/** @type {Message["type"] | undefined} */
let showing;
let alertTimer = 0;

function greet() {
  line.send({ type: "hello", code: location.hash.slice(1), secret: localStorage.getItem("secret") ?? "" });
}

/** @param {CodeForm | NameForm} asked */
function showForm(asked) {
  const asksName = asked.type === "name";
  write(part("label"), asked.label);
  write(part("submit"), asked.button);
  write(part("problem"), asked.problem);
  part("faces").hidden = !asksName;
  if (asksName) {
    localStorage.setItem("secret", asked.secret);
    offerFaces(asked);
  } else if (asked.problem) {
    // Or each reconnection would try the refused code again.
    history.replaceState(null, "", "/");
  }
  if (showing === asked.type) return;
  answer.value = asksName ? (localStorage.getItem("name") ?? "") : "";
  answer.autocapitalize = asksName ? "words" : "characters";
  answer.maxLength = asksName ? asked.longest : 10;
  answer.focus();
}

/** @param {NameForm} asked */
function offerFaces(asked) {
  write(part("facesLabel"), asked.facesLabel);
  list(part("faceGrid"), "label", asked.faces, (label, face) => {
    const radio = label.querySelector("input") ?? label.appendChild(document.createElement("input"));
    const image = label.querySelector("img") ?? label.appendChild(document.createElement("img"));
    Object.assign(radio, { type: "radio", name: "face", value: face.id });
    if (showing !== "name") radio.checked = face.id === asked.suggested;
    image.alt = face.name;
    showFace(image, face);
  });
}

/** @param {string} text */
function showAlert(text) {
  clearTimeout(alertTimer);
  write(part("alert"), text);
}

/** @param {Message} message */
function received(message) {
  if (message.type === "beat") return;
  if (message.type === "refused") {
    showAlert(message.text);
    alertTimer = setTimeout(() => showAlert(""), alertMs);
    return;
  }
  if (part("page").inert) showAlert("");
  part("page").inert = false;
  document.documentElement.lang = message.language;
  localStorage.setItem("reconnecting", message.reconnecting);

  write(part("title"), message.title);
  part("title").classList.toggle("short", /^\d+$/.test(message.title));
  write(part("note"), message.type === "screen" ? message.note : "");
  part("who").hidden = part("game").hidden = message.type !== "screen";
  form.hidden = message.type !== "code" && message.type !== "name";
  if (message.type === "screen") showScreen(message, (question, tap) => line.send({ type: "tap", question, tap }));
  else if (message.type === "farewell") line.end();
  else showForm(message);
  showing = message.type;
}

function lost() {
  part("page").inert = true;
  showAlert(localStorage.getItem("reconnecting") ?? "…");
}

const line = new Line({ opened: greet, received, lost });

form.addEventListener("submit", (event) => {
  event.preventDefault();
  if (showing === "code") {
    history.replaceState(null, "", `#${encodeURIComponent(answer.value.trim())}`);
    // On a new line, so that the same refusal is sent again.
    line.connect();
  } else {
    localStorage.setItem("name", answer.value);
    line.send({ type: "join", name: answer.value, face: new FormData(form).get("face") });
  }
});
// Scanning another code only changes the part after the #, which loads nothing.
window.onhashchange = () => location.reload();
