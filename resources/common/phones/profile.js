// The form for a name and a face, which serves for joining and in the menu.

/** @import { Button } from "./bands.js" */
/** @import { Profile } from "./messages.js" */
import { showButtons } from "./bands.js";
import { child, field, list, part, write } from "./parts.js";
import { known, language, say, showFace } from "./words.js";

let face = "";

/** @param {Profile} profile */
export function fillProfile(profile) {
  field("typedName").value = profile.name;
  face = profile.face;
}

/** @returns {Profile} */
export const enteredProfile = () => ({ name: field("typedName").value, face });

/**
 * @param {string[]} taken the faces that others have
 * @param {Button[]} others what else can be done here
 */
export function showProfile(taken, others) {
  write(part("nameLabel"), say("name"));
  write(part("facesLabel"), say("face"));
  field("typedName").maxLength = known.longestName;
  list(part("faces"), "label", Object.keys(known.colours), (label, id) => {
    const radio = child(label, "input");
    const isTaken = taken.includes(id);
    Object.assign(radio, { type: "radio", name: "face", value: id, disabled: isTaken, checked: id === face });
    radio.onchange = () => (face = id);
    radio.setAttribute("aria-label", known.languages[language].faces[id]);
    label.className = isTaken ? "taken" : "";
    showFace(child(label, "img"), id);
  });
  showButtons(part("others"), others);
}
