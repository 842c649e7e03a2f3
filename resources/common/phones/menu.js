// A guest's menu, and the two screens behind it.

/** @import { Hand } from "./hand.js" */
/** @import { Display } from "./messages.js" */
import { showBands } from "./bands.js";
import { enteredProfile, showProfile } from "./profile.js";
import { say } from "./words.js";

/**
 * @param {Display} display
 * @param {Hand} hand
 */
export function showMenu(display, hand) {
  const back = { text: say("back"), press: () => hand.open(hand.before) };
  if (hand.view === "help") return showBands({ title: say("help"), middle: display.help, buttons: [back] });
  if (hand.view === "leave") {
    const leave = { text: say("leave"), look: "hot", press: () => hand.ask({ type: "leave" }) };
    return showBands({ title: say("leave?"), middle: [say("leaveNote")], buttons: [back, leave] });
  }
  showProfile(display.taken, [
    { text: say("help"), press: () => hand.open("help") },
    { text: say("leave"), press: () => hand.open("leave") },
  ]);
  showBands({
    title: say("menu"),
    note: display.title,
    problem: hand.problem,
    middle: "nameForm",
    buttons: [{ text: say("done"), press: () => hand.ask({ type: "join", ...enteredProfile() }) }],
  });
}
