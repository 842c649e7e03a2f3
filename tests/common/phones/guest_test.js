// What a guest meets outside any game: the menu, the dead ends that must not be, and hostile browsers.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { chromiumPhone, launchChromium, until } from "./browsers.js";
import {
  enterName,
  faultsOfLayout,
  mainButton,
  photograph,
  shows,
  startParty,
  textOf,
  waitToSay,
  waitToShow,
} from "./party.js";

const browser = await launchChromium();
after(() => browser.close());

async function arrive(party, options) {
  const phone = await chromiumPhone(browser, options);
  party.phones.push(phone);
  await phone.open(party.link.href);
  return phone;
}

async function expectScreen(phone, title) {
  await waitToSay(phone, "#title", title);
  await photograph(phone, `guest-${title.source.replace(/\W/g, "")}`);
  assert.deepEqual(await phone.run(faultsOfLayout), []);
  assert.ok(await shows(phone, '#buttons [aria-disabled="false"]'), `${title} is a dead end`);
}

test("the menu changes name, face and language, and leaves", async (context) => {
  const party = await startParty(context);
  const ann = await arrive(party);
  await waitToShow(ann, "#faces");
  await ann.tap('[value="fox"]');
  await enterName(ann, "Ann");

  const bo = await arrive(party);
  await expectScreen(bo, /Join the game/);
  assert.ok(await shows(bo, '.taken [value="fox"]:disabled'));
  await enterName(bo, "Bo");
  await expectScreen(bo, /You're in/);
  await bo.tap("#menu");
  await bo.type("#typedName", "ANN");
  await bo.tap(mainButton);
  await waitToSay(bo, "#note.problem", /Another player/);
  await expectScreen(bo, /Menu/);
  await bo.page.selectOption("#language", "ko");
  await bo.tap('[value="cat"]');
  await enterName(bo, "보라");
  await waitToSay(bo, "#title", /입장/);
  assert.match(await bo.run(() => document.getElementById("face").src), /cat/);

  await ann.tap("#menu");
  await ann.tap("#others button:last-child");
  await expectScreen(ann, /Leave the game/);
  await ann.tap(mainButton);
  await expectScreen(ann, /You have left/);
  await ann.tap(mainButton);
  await enterName(ann, "Ann");
});

test("another tab takes over, and the first can take it back", async (context) => {
  const party = await startParty(context);
  const ann = await arrive(party);
  await enterName(ann, "Ann");
  const other = await ann.page.context().newPage();
  await other.goto(party.link.origin);
  await expectScreen(ann, /another tab/);
  await ann.tap(mainButton);
  await waitToSay(ann, "#name", /Ann/);
  await other.getByText("Open in another tab").waitFor();
});

test("a host that is gone is named, and found again", async (context) => {
  const party = await startParty(context);
  const ann = await arrive(party);
  await enterName(ann, "Ann");
  await party.kill();
  await expectScreen(ann, /The host is gone/);
  await party.start();
  await waitToSay(ann, "#title", /You're in/);
});

test("a socket that never opens is reported, and not begun again", async (context) => {
  const party = await startParty(context);
  const phone = await chromiumPhone(browser);
  party.phones.push(phone);
  await phone.page.addInitScript(() => {
    window.sockets = 0;
    window.WebSocket = class {
      static CONNECTING = 0;
      readyState = 0;
      number = (window.sockets += 1);
    };
  });
  await phone.open(party.link.href);
  await phone.run(() => window.dispatchEvent(new Event("online")));
  await expectScreen(phone, /cannot be reached/);
  assert.equal(await phone.run(() => window.sockets), 1);
});

test("forced dark mode changes no colour", async (context) => {
  const party = await startParty(context);
  const phone = await arrive(party);
  await until(() => textOf(phone, "#nameLabel"), "the form");
  await phone.page.waitForLoadState("networkidle");
  const usual = await phone.picture();
  const tools = await phone.page.context().newCDPSession(phone.page);
  // A phone forces dark colours only while it is in dark mode itself.
  await phone.page.emulateMedia({ colorScheme: "dark" });
  await tools.send("Emulation.setAutoDarkModeOverride", { enabled: true });
  assert.ok(usual.equals(await phone.picture()));
  await phone.run(() => {
    document.documentElement.style.colorScheme = "normal";
    document.querySelector('[name="color-scheme"]').remove();
  });
  assert.ok(!usual.equals(await phone.picture()), "The mode was never on");
});
