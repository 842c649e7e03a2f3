// Shows what the host has sent for a game. It knows no game, only parts.

/** @import { Button } from "./bands.js" */
/** @import { Display, Key, Pawn, Rack, Remark } from "./messages.js" */
import { showAlert, showBands } from "./bands.js";
import { showCells } from "./cells.js";
import { showTrays } from "./dice.js";
import { child, list, part, write, writeWithDetail } from "./parts.js";
import { say, showFace } from "./words.js";

/** A finger that was already on its way must not answer the next question. */
const settleMs = 250;
const doubleTapMs = 450;
const longestRow = 6;

let question = "";
let askedAt = 0;
let tappedAt = -Infinity;
let hasSeenPrelude = false;
/** @type {number | undefined} */
let pickedTap;
/** @type {number | undefined} the cell whose entry is shown large */
let enlarged;

/**
 * @param {HTMLElement} element
 * @param {Remark} remark
 */
function showRemark(element, remark) {
  showFace(child(element, "img"), remark.face);
  write(child(element, "span"), remark.text);
}

/**
 * @param {HTMLElement} lane
 * @param {Pawn} pawn
 */
function showPawn(lane, pawn) {
  const element = child(lane, "p");
  element.className = `pawn${pawn.isOwn ? " own" : ""}${pawn.along > 0.5 ? " far" : ""}`;
  element.style.setProperty("--along", String(pawn.along));
  showRemark(element, pawn);
}

/**
 * @param {HTMLElement} parent
 * @param {Key[]} keys that are only to be looked at
 */
function showKeys(parent, keys) {
  list(parent, "span", keys, (element, key) => {
    element.className = key.look ?? "";
    writeWithDetail(element, key.text);
  });
}

/**
 * @param {HTMLElement} element
 * @param {Rack} rack
 */
function showRack(element, rack) {
  element.className = rack.isLarge ? "large" : "";
  write(child(element, "h2"), rack.label);
  showKeys(child(element, "div"), rack.cards);
}

/** @param {Display} display */
function showFacts(display) {
  list(part("track"), "div", display.track, showPawn);
  showTrays(display.trays, display.stamp);
  list(part("racks"), "section", display.racks, showRack);

  part("chipsPart").hidden = display.chips.length === 0;
  write(part("chipsLabel"), display.chipsLabel);
  part("chips").className = !display.isCard && display.chips.length <= longestRow ? "row" : "";
  showKeys(part("chips"), display.chips);
  list(part("scores"), "p", display.scores, (element, score) => {
    showRemark(element, score);
    write(child(element, "b"), score.figure);
  });
  part("newsPart").hidden = display.news.length === 0;
  write(part("newsLabel"), display.newsLabel);
  list(part("news"), "p", display.news, showRemark);
  write(part("footnote"), display.footnote);
}

const isDoubleTap = () => performance.now() - tappedAt < doubleTapMs;

/** Whether a press now was meant for what is on the screen. */
function isMeant() {
  if (tappedAt <= askedAt && isDoubleTap()) return false;
  const isSettled = performance.now() - askedAt >= settleMs;
  showAlert(isSettled ? "" : say("changed"));
  return isSettled;
}

/**
 * @param {Display} display
 * @param {object} hand
 * @param {((tap: number) => void) | undefined} hand.send missing while the line is down
 * @param {() => void} hand.redraw
 * @param {Button} hand.idle for a display that has no button of its own
 */
export function showGame(display, { send, redraw, idle }) {
  if (question !== display.question) {
    question = display.question;
    askedAt = performance.now();
    hasSeenPrelude = false;
    pickedTap = enlarged = undefined;
  }

  /** @param {() => void} act */
  const pressing = (act) => () => {
    if (!isMeant()) return;
    tappedAt = performance.now();
    act();
    redraw();
  };
  /**
   * @param {string} text
   * @param {Key} key
   * @returns {Button}
   */
  const buttonFor = (text, { tap, look }) => {
    if (!send || tap === undefined) return { text };
    const press = pressing(() => {
      enlarged = undefined;
      send(tap);
    });
    return { text, look, press };
  };

  if (enlarged !== undefined) {
    const cell = display.cells[enlarged];
    const back = { text: say("back"), look: "quiet", press: pressing(() => (enlarged = undefined)) };
    const buttons = cell.tap === undefined ? [back] : [back, buttonFor(say(cell.look ? "unmark" : "choose"), cell)];
    return showBands({ title: display.title, note: display.note, middle: [cell.text], isLarge: true, buttons });
  }

  const prelude = hasSeenPrelude ? undefined : display.prelude;
  const shown = prelude ? { ...display, ...prelude, cells: [] } : display;
  const picked = shown.cells.find((cell) => cell.confirmation && cell.tap === pickedTap);
  const goOn = pressing(() => {
    hasSeenPrelude = true;
    askedAt = performance.now();
  });
  let buttons = shown.buttons.map((key) => buttonFor(key.text, key));
  if (picked) buttons = [buttonFor(picked.confirmation ?? "", picked)];
  if (prelude) buttons = [{ text: prelude.button, press: send && goOn }];
  if (buttons.length === 0) buttons = [{ ...idle, press: () => isDoubleTap() || idle.press?.() }];
  showBands({ title: shown.title, note: shown.note, middle: "game", buttons });
  showFacts(shown);

  /**
   * @param {Key} cell
   * @param {boolean} isWhole
   */
  const pressCell = (cell, isWhole) => {
    if (!isWhole) pressing(() => (enlarged = shown.cells.indexOf(cell)))();
    else if (cell.confirmation) pressing(() => (pickedTap = cell.tap))();
    else buttonFor("", cell).press?.();
  };
  showCells(shown, picked, send && pressCell);
}
