// Plays each game in Chromium at a phone's size, against the built program, with a reload in mid-game.
//
// A game is a file tests/<id>/phones/<name>.json with the `save` to start from, the `guests` who join, and a pattern
// for the text that shows when it is `over`. The seats in the save belong to guests who are gone, so the table waits
// for the new ones, and nobody is needed at the screen.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

const tests = fileURLToPath(new URL("../..", import.meta.url));
const program = process.env.MADANG ?? path.join(tests, "../build/bin/madang");
const browser = await chromium.launch({
  executablePath: execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
  args: [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
  ],
});
after(() => browser.close());

function makeHome(game, save) {
  const home = fs.mkdtempSync(path.join(os.tmpdir(), "madang-"));
  fs.mkdirSync(`${home}/madang/saves`, { recursive: true });
  fs.writeFileSync(`${home}/madang/saves/${game}.json`, JSON.stringify(save));
  fs.writeFileSync(
    `${home}/madang/settings.json`,
    JSON.stringify({ version: 1, tab: game, language: "en", animation: "off", sound: false }),
  );
  return home;
}

async function startHost(home) {
  const host = spawn(program, ["--invite", "127.0.0.1:0"], {
    env: { ...process.env, HOME: home, XDG_DATA_HOME: home, QT_QPA_PLATFORM: "offscreen" },
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [printed] = await once(host.stdout, "data");
  return { host, link: new URL(String(printed).trim()) };
}

async function join(link, name, typesCode, faults) {
  const page = await browser.newPage({ viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true });
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (line) => line.text().includes("Content Security Policy") && faults.push(line.text()));
  page.on("request", (request) => request.url().startsWith(link.origin) || faults.push(request.url()));
  await page.goto(typesCode ? link.origin : link.href);
  if (typesCode) {
    await page.getByLabel("Room code").fill(link.hash.slice(1).toLowerCase());
    await page.keyboard.press("Enter");
  }
  await page.getByLabel("Your name").fill(name);
  await page.getByRole("radio", { name: "Fox" }).check();
  await page.getByRole("button", { name: "Join" }).tap();
  await page.getByText(name, { exact: true }).waitFor();
  return page;
}

/** Presses the first button that can be pressed, or else the first cell that is not marked. */
async function act(page) {
  for (const selector of ["#buttons button:enabled", '#cells button:enabled[aria-pressed="false"]']) {
    const key = page.locator(selector).first();
    // The screen may change under the finger, as it may for a person.
    if (await key.isVisible())
      return key.tap({ timeout: 1000 }).then(
        () => true,
        () => false,
      );
  }
  return false;
}

/** The cells that have more lines than words. */
function brokenWords(cells) {
  return cells
    .filter((cell) => {
      const range = document.createRange();
      range.selectNodeContents(cell);
      return range.getClientRects().length > cell.textContent.split(" ").length;
    })
    .map((cell) => cell.textContent);
}

async function play(game, { save, guests, over }, context) {
  const home = makeHome(game, save);
  let { host, link } = await startHost(home);
  const faults = [];
  const pages = [];
  context.after(async () => {
    await Promise.all(pages.map((page) => page.close()));
    host.kill("SIGKILL");
    await once(host, "exit");
    fs.rmSync(home, { recursive: true });
  });
  for (const name of guests) pages.push(await join(link, name, pages.length === 0, faults));

  let taps = 0;
  while (!(await pages[0].getByText(new RegExp(over)).isVisible())) {
    await pages[0].waitForTimeout(300);
    for (const page of pages) {
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= 320));
      assert.deepEqual(await page.locator("#cells button").evaluateAll(brokenWords), []);
      if (!(await act(page))) continue;
      taps += 1;
      if (taps === 2) await page.reload();
      if (taps === 4) {
        await page.waitForTimeout(1000);
        host.kill("SIGKILL");
        await once(host, "exit");
        await page.getByText("Reconnecting…").waitFor();
        ({ host } = await startHost(home));
        await page.getByText("Reconnecting…").waitFor({ state: "hidden" });
      }
    }
  }
  assert.ok(taps > 4);
  for (const [index, page] of pages.entries()) assert.equal(await page.locator("#name").textContent(), guests[index]);
  assert.deepEqual(faults, []);
}

for (const game of fs.readdirSync(tests)) {
  const folder = path.join(tests, game, "phones");
  for (const file of fs.existsSync(folder) ? fs.readdirSync(folder).filter((name) => name.endsWith(".json")) : []) {
    const scenario = JSON.parse(fs.readFileSync(path.join(folder, file), "utf8"));
    test(`${game}: ${file}`, { timeout: 300_000 }, (context) => play(game, scenario, context));
  }
}
