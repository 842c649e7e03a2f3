// A pack as a web page: its copy of the rule against the engine, and a whole pack played in two browsers.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromiumPhone, launchChromium, upright, webKitPhone } from "../../common/phones/browsers.js";
import { photograph, program, shows, textOf } from "../../common/phones/party.js";

const run = (name, words = [], input = "") =>
  execFileSync(path.join(path.dirname(program), name), words, { input, encoding: "utf8", maxBuffer: 1e8 });

const titles = ["골목길", "<img src=x onerror=alert(1)> %2 $&", "마지막 판"];
const maps = run("madang-cli", ["tilt", "generate", "--moves", "4-9", "--count", "3", "--seed", "1"]).split("\n\n");
const pack = maps.map((map, index) => `Title: ${titles[index]}\n${map}`).join("\n\n");
const solutions = run("madang-cli", ["tilt", "solve", "-"], pack).match(/[UDLR]+/g);
const ways = { U: "up", D: "down", L: "left", R: "right" };

const home = fs.mkdtempSync(path.join(os.tmpdir(), "madang-"));
fs.writeFileSync(`${home}/pack.html`, run("madang-cli", ["tilt", "page", "-"], pack));
const link = pathToFileURL(`${home}/pack.html`).href;
const browser = await launchChromium();
after(async () => {
  await browser.close();
  fs.rmSync(home, { recursive: true });
});

/** The lines that the page's rule gets wrong. It runs in the page. */
function disagreements(lines) {
  return lines.filter((line) => {
    const [map, letter, wanted, outcome] = line.split(" ");
    const rows = map.split("/");
    const pieces = rows.flatMap((row, y) =>
      [...row].flatMap((cell, x) => (/[34]/.test(cell) ? [{ x, y, red: cell === "4", dropped: false }] : [])),
    );
    const made = window.slide(rows, pieces, { x: { L: -1, R: 1 }[letter] ?? 0, y: { U: -1, D: 1 }[letter] ?? 0 });
    const cells = rows.map((row) => [...row.replace(/[34]/g, "1")]);
    for (const { x, y, red } of made.pieces.filter((piece) => !piece.dropped)) cells[y][x] = red ? "4" : "3";
    return cells.map((row) => row.join("")).join("/") !== wanted || made.outcome !== outcome;
  });
}

async function playPack(phone, name, tilt) {
  await phone.open(link);
  await photograph(phone, `${name}-pack`);
  await phone.tap("#pack button");
  for (const [index, solution] of solutions.entries()) {
    assert.equal(await textOf(phone, "#title"), titles[index]);
    await tilt(solution[0], index);
    await phone.tap(index === 0 ? "#undo" : "#restart");
    await photograph(phone, `${name}-level`);
    for (const letter of solution) await tilt(letter, index);
    assert.match(await textOf(phone, "#verdict"), /^★★★/);
    assert.ok(await phone.run(() => document.querySelector("#undo").getBoundingClientRect().bottom <= innerHeight));
    await photograph(phone, `${name}-won`);
    if (await shows(phone, "#next")) await phone.tap("#next");
  }
  return textOf(phone, "#verdict");
}

test("the page slides as the engine does", async () => {
  const phone = await chromiumPhone(browser);
  await phone.open(link);
  const lines = run("random-tilts").trim().split("\n");
  assert.equal(lines.length, 10_000);
  assert.deepEqual(await phone.run(disagreements, lines), []);
});

test("Chromium plays a pack by swipes, keys and buttons, in Korean, and keeps the stars", async () => {
  const faults = [];
  const phone = await chromiumPhone(browser, { locale: "ko", faults });
  const swipe = async (letter) => {
    await phone.page.mouse.move(160, 200);
    await phone.page.mouse.down();
    await phone.page.mouse.move(160 + ({ L: -60, R: 60 }[letter] ?? 0), 200 + ({ U: -60, D: 60 }[letter] ?? 0));
    await phone.page.mouse.up();
  };
  const key = (letter) => phone.page.keyboard.press(`Arrow${letter}${ways[letter].slice(1)}`);
  const tap = (letter) => phone.tap(`#${ways[letter]}`);
  assert.match(
    await playPack(phone, "chromium", (letter, level) => [swipe, key, tap][level](letter)),
    /모두 풀었습니다/,
  );
  await phone.reload();
  assert.equal(await textOf(phone, "#pack b"), "★★★");
  assert.deepEqual(
    faults.filter((fault) => fault !== link),
    [],
  );
});

test("WebKit plays a pack with no storage", async (context) => {
  const phone = await webKitPhone(home);
  context.after(() => phone.close());
  assert.match(await playPack(phone, "webkit", (letter) => phone.tap(`#${ways[letter]}`)), /solved them all/);
});

test("with scripts off, the maps are pictures", async () => {
  const page = await (await browser.newContext({ viewport: upright, javaScriptEnabled: false })).newPage();
  await page.goto(link);
  assert.deepEqual(await page.locator("#pack bdi").allTextContents(), titles);
  assert.ok((await page.locator("#pack svg").first().boundingBox()).height > 80);
});
