// Four phones bid and play a board against the built program: two in Chromium upright, one sideways, and one in WebKit.

import assert from "node:assert/strict";
import fs from "node:fs";
import { after, test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { chromiumPhone, launchChromium, sideways, until, webKitPhone } from "../../common/phones/browsers.js";
import {
  enterName,
  faultsOfLayout,
  mainButton,
  photograph,
  shows,
  startParty,
  textOf,
  waitToShow,
} from "../../common/phones/party.js";

const browser = await launchChromium();
after(() => browser.close());

const save = JSON.parse(fs.readFileSync(new URL("four_hands.save", import.meta.url), "utf8"));
const free = '[aria-disabled="false"]';

/** Every card that a message names, in a hand or in a sentence. */
function cardsIn(frame) {
  const text = frame.replace(/(10|[2-9AKQJ])\\n([♠♥♦♣])"/g, "$2$1 ");
  return text.match(/[♠♥♦♣](10|[2-9AKQJ])/g) ?? [];
}

async function seatFour(party, faults) {
  const sent = [];
  for (const [index, name] of ["Ann", "민지", "小明", "Dee"].entries()) {
    const phone =
      index === 3
        ? await webKitPhone(party.home)
        : await chromiumPhone(browser, { locale: ["en", "ko", "zh-CN"][index], faults });
    party.phones.push(phone);
    sent.push([]);
    if (index < 3)
      phone.page.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => sent[index].push(payload)));
    if (index === 2) await phone.resize(sideways);
    await phone.open(party.link.href);
    await enterName(phone, name);
  }
  return sent;
}

async function asked(party) {
  for (const phone of party.phones) if (await shows(phone, `#cells ${free}`)) return phone;
  return undefined;
}

test("four browsers bid and play a board, and see only what they may", { timeout: 400_000 }, async (context) => {
  const party = await startParty(context, "bridge", save);
  const faults = [];
  const sent = await seatFour(party, faults);
  await waitToShow(party.phones[0], "#racks span");
  await pause(1000);
  const hands = [];
  for (const phone of party.phones) {
    const keys = await phone.run(() => [...document.querySelectorAll("#racks span")].map((key) => key.textContent));
    hands.push(keys.map((key) => key.slice(-1) + key.slice(0, -1)));
  }
  assert.equal(new Set(hands.flat()).size, 52);
  for (const frames of sent) frames.length = 0;

  const seen = new Set();
  let opener;
  for (let turn = 0; turn < 4 + 52; turn += 1) {
    await until(() => asked(party), "a turn");
    await pause(300);
    const phone = await asked(party);
    opener ??= party.phones.indexOf(phone);
    assert.deepEqual(await phone.run(faultsOfLayout), []);
    if (turn === 0 || turn > 3) await phone.tap(`#cells ${free}`);
    if (turn < 9) await photograph(phone, `bridge-${turn}`);
    const pressed = await textOf(phone, mainButton);
    for (const card of cardsIn(pressed)) seen.add(card);
    // Partners joined one after the other, and dummy goes down after the lead.
    if (turn === 4) for (const card of hands[opener ^ 1]) seen.add(card);
    for (const [index, frames] of sent.entries()) {
      const secrets = frames
        .splice(0)
        .flatMap(cardsIn)
        .filter((card) => !seen.has(card) && !hands[index].includes(card));
      assert.deepEqual(secrets, [], `Phone ${index} was sent these at turn ${turn}`);
    }
    const before = await textOf(phone, "#middle");
    await phone.tap(mainButton);
    await until(async () => before !== (await textOf(phone, "#middle")), "the move");
  }
  await until(async () => /Play again/.test(await textOf(party.phones[0], "#buttons")), "the end");
  await photograph(party.phones[0], "bridge-end");
  assert.equal(seen.size, 52);
  assert.deepEqual(faults, []);
});
