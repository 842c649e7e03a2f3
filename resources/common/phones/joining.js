// The way in: the room code, a name and a face, or one's own seat among those who are away.

/** @import { Hand } from "./hand.js" */
/** @import { CodeForm, NameForm } from "./messages.js" */
import { showBands } from "./bands.js";
import { remember } from "./memory.js";
import { child, field, list, part, write } from "./parts.js";
import { enteredProfile, showProfile } from "./profile.js";
import { say, showFace } from "./words.js";

/**
 * @param {CodeForm} form
 * @param {Hand} hand
 */
export function askForCode(form, hand) {
  const press = () => {
    history.replaceState(history.state, "", `/#${encodeURIComponent(field("code").value)}`);
    hand.connect();
  };
  write(part("codeLabel"), say("code"));
  showBands({
    title: say("joinTitle"),
    note: say("codeNote"),
    problem: form.problem,
    middle: "codeForm",
    buttons: [{ text: say("next"), press }],
  });
}

/**
 * @param {NameForm} form
 * @param {Hand} hand
 */
function offerSeats(form, hand) {
  list(part("away"), "button", form.away, (button, guest) => {
    showFace(child(button, "img"), guest.face);
    write(child(button, "bdi"), guest.name);
    button.onclick = () => hand.ask({ type: "claim", guest: guest.id });
  });
  const press = form.shut ? hand.connect : () => hand.open("new");
  showBands({
    title: say("back?"),
    note: say("backNote"),
    problem: hand.problem || (form.shut && say(form.shut)),
    middle: "away",
    buttons: [{ text: say(form.shut ? "retry" : "new"), press }],
  });
}

/**
 * @param {NameForm} form
 * @param {Hand} hand
 */
export function askForName(form, hand) {
  if (form.claimed !== undefined) {
    const buttons = [{ text: say("back"), look: "quiet", press: () => hand.ask({ type: "claim" }) }];
    return showBands({ title: say("asking"), note: say("askingNote"), middle: [form.claimed], isLarge: true, buttons });
  }
  if (form.away.length > 0 && hand.view !== "new") return offerSeats(form, hand);
  if (form.shut) {
    const buttons = [{ text: say("retry"), look: "quiet", press: hand.connect }];
    return showBands({ title: say(form.shut), middle: [say("shutNote")], buttons });
  }
  const press = () => {
    remember("name", enteredProfile().name);
    hand.ask({ type: "join", ...enteredProfile() });
  };
  showProfile(form.taken, form.away.length > 0 ? [{ text: say("wasHere"), press: () => hand.open("") }] : []);
  showBands({
    title: say("joinTitle"),
    problem: hand.problem,
    middle: "nameForm",
    buttons: [{ text: say("join"), press }],
  });
}
