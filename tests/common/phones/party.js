// A host to test against, and what a guest does on any phone.

import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { until } from "./browsers.js";

export const tests = fileURLToPath(new URL("../..", import.meta.url));
export const program = process.env.MADANG ?? path.join(tests, "../build/bin/madang");

/** The built program, inviting at that game (or the first) with that save. It ends with the test, and so do its phones. */
export async function startParty(context, game, save) {
  const home = fs.mkdtempSync(path.join(os.tmpdir(), "madang-"));
  fs.mkdirSync(`${home}/madang/saves`, { recursive: true });
  if (save) fs.writeFileSync(`${home}/madang/saves/${game}.json`, JSON.stringify(save));
  const settings = { version: 1, tab: game, language: "en", animation: "off", sound: false };
  fs.writeFileSync(`${home}/madang/settings.json`, JSON.stringify(settings));

  let host;
  const party = {
    home,
    phones: [],
    async start() {
      host = spawn(program, ["--invite", "127.0.0.1:0"], {
        env: {
          ...process.env,
          HOME: home,
          XDG_DATA_HOME: home,
          QT_QPA_PLATFORM: "offscreen",
          DBUS_SESSION_BUS_ADDRESS: "disabled:",
        },
        stdio: ["ignore", "pipe", "ignore"],
      });
      party.link = new URL(String((await once(host.stdout, "data"))[0]).trim());
    },
    async kill() {
      if (host.kill("SIGKILL")) await once(host, "exit");
    },
  };
  context.after(async () => {
    await Promise.all(party.phones.map((phone) => phone.close()));
    await party.kill();
    fs.rmSync(home, { recursive: true, force: true });
  });
  await party.start();
  return party;
}

export const textOf = (phone, selector) =>
  phone.run((selector) => document.querySelector(selector)?.textContent ?? "", selector);
export const shows = (phone, selector) =>
  phone.run((selector) => Boolean(document.querySelector(selector)?.offsetParent), selector);
export const waitToShow = (phone, selector) => until(() => shows(phone, selector), selector);
export const waitToSay = (phone, selector, pattern) =>
  until(async () => pattern.test(await textOf(phone, selector)), pattern);

export const mainButton = "#buttons button:last-child";

export async function enterName(phone, name) {
  await waitToShow(phone, "#typedName");
  await phone.type("#typedName", name);
  await phone.tap(mainButton);
  await until(async () => (await textOf(phone, "#name")) === name, name);
}

/** What is wrong with the layout, as sentences. It runs in the page. */
export function faultsOfLayout() {
  const faults = [];
  const inSight = (element) => element.offsetParent !== null;
  for (const element of [...document.querySelectorAll("body *")].filter(inSight)) {
    const box = element.getBoundingClientRect();
    const name = `${element.tagName} ${element.id} “${element.textContent}”`;
    if (box.left < 0 || box.right > innerWidth + 0.5) faults.push(`${name} is off the side`);
    if (element.matches("footer *, #alert, .card button") && (box.top < 0 || box.bottom > innerHeight))
      faults.push(`${name} is out of sight`);
    const overflows = element.scrollWidth > element.clientWidth + 1 || element.scrollHeight > element.clientHeight + 1;
    if (element.matches("footer button, #cells button, #chips span") && overflows) faults.push(`${name} overflows`);
    if (element.matches("#cells button") && parseFloat(getComputedStyle(element).fontSize) < 12)
      faults.push(`${name} is tiny`);
  }
  return faults;
}

/** Where the things are that must never move. It runs in the page. */
export function fixedPlaces() {
  const placeOf = (selector) => JSON.stringify(document.querySelector(selector)?.getBoundingClientRect());
  const isScrolled = document.getElementById("middle").scrollTop > 0 || document.getElementById("game").hidden;
  return { middle: placeOf("#middle"), buttons: placeOf("#buttons"), card: isScrolled ? null : placeOf(".card") };
}

/** With MADANG_SHOTS set to a folder, screens are photographed into it. */
export async function photograph(phone, name) {
  if (process.env.MADANG_SHOTS)
    fs.writeFileSync(path.join(process.env.MADANG_SHOTS, `${name}.png`), await phone.picture());
}
