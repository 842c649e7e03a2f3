// Plays each game from phones against the built program: one in Chromium in English, one in WebKit in Korean with no
// storage, and one in Chromium in Chinese, held sideways and with its storage blocked. In mid-game they reload, and the
// host is killed. At every step nothing may overflow or move.
//
// A game is a file tests/<id>/phones/<name>.json with the `save` to start from, the `guests` who join, and a pattern
// for what the first one's button says when it is `over`. The seats in the save belong to guests who are gone, so the
// table waits for the new ones, and nobody is needed at the screen.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { after, test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { chromiumPhone, launchChromium, sideways, until, webKitPhone } from "./browsers.js";
import {
  enterName,
  faultsOfLayout,
  fixedPlaces,
  mainButton,
  photograph,
  shows,
  startParty,
  tests,
  textOf,
  waitToShow,
} from "./party.js";

const browser = await launchChromium();
after(() => browser.close());

async function gather(party, guests, faults) {
  const english = await chromiumPhone(browser, { faults });
  party.phones.push(english);
  await english.open(party.link.origin);
  await waitToShow(english, "#code");
  await english.type("#code", party.link.hash.slice(1).toLowerCase());
  await english.tap(mainButton);

  const korean = await webKitPhone(party.home);
  party.phones.push(korean);
  await korean.open(party.link.href);
  await waitToShow(korean, "#typedName");
  assert.ok(await korean.run(() => !window.localStorage));
  await korean.run(() => {
    const chooser = document.getElementById("language");
    chooser.value = "ko";
    chooser.dispatchEvent(new Event("change"));
  });

  const chinese = await chromiumPhone(browser, { locale: "zh-TW", blocksStorage: true, faults });
  party.phones.push(chinese);
  await chinese.resize(sideways);
  await chinese.open(party.link.href);

  for (const [index, phone] of party.phones.entries()) await enterName(phone, guests[index]);
}

/** Presses the last button if it can be pressed, or else the first cell that is not marked. */
async function act(phone) {
  const free = '[aria-disabled="false"]';
  for (const selector of [`#buttons ${free}:not(.quiet):last-child`, `#cells ${free}[aria-pressed="false"]`]) {
    // The screen may change under the finger, as it may for a person.
    if (await shows(phone, selector))
      return phone.tap(selector).then(
        () => true,
        () => false,
      );
  }
  return false;
}

async function restartHost(party) {
  await pause(1000);
  await party.kill();
  await waitToShow(party.phones[0], "#alert");
  assert.equal(await shows(party.phones[0], ':is(#buttons, #cells) [aria-disabled="false"]:not(.quiet)'), false);
  await party.start();
  for (const phone of party.phones) await until(() => phone.run(() => !document.querySelector(".down")), "the line");
}

async function play(name, game, { save, guests, over }, context) {
  const party = await startParty(context, game, save);
  const faults = [];
  await gather(party, guests, faults);
  const isOver = async () => new RegExp(over).test(await textOf(party.phones[0], "#buttons"));

  const places = party.phones.map(() => ({}));
  const taps = party.phones.map(() => 0);
  for (let step = 0; !(await isOver()); step += 1) {
    await pause(260);
    if (step === 3) for (const phone of party.phones) await phone.reload();
    if (step === 6) await restartHost(party);
    for (const [index, phone] of party.phones.entries()) {
      if (step < 16) await photograph(phone, `${name}-${index}-${step}`);
      assert.deepEqual(await phone.run(faultsOfLayout), []);
      for (const [part, place] of Object.entries(await phone.run(fixedPlaces))) {
        if (place) assert.equal(place, (places[index][part] ??= place), `The ${part} of phone ${index} has moved`);
      }
      if (!(await isOver()) && (await act(phone))) taps[index] += 1;
    }
  }
  assert.ok(
    taps.every((count) => count > 1),
    `Taps: ${taps}`,
  );
  for (const [index, phone] of party.phones.entries()) {
    await photograph(phone, `${name}-${index}-end`);
    assert.equal(await textOf(phone, "#name"), guests[index]);
    assert.match(await textOf(phone, "#subtitle"), [/[a-z]/, /\p{Script=Hangul}/u, /\p{Script=Han}/u][index]);
  }
  assert.deepEqual(faults, []);
}

for (const game of fs.readdirSync(tests)) {
  const folder = path.join(tests, game, "phones");
  for (const file of fs.existsSync(folder) ? fs.readdirSync(folder).filter((name) => name.endsWith(".json")) : []) {
    const scenario = JSON.parse(fs.readFileSync(path.join(folder, file), "utf8"));
    const name = `${game}-${path.basename(file, ".json")}`;
    test(name, { timeout: 400_000 }, (context) => play(name, game, scenario, context));
  }
}
