// Phones in two engines, behind the same few functions. Chromium is driven by Playwright, and WebKit, which is
// Safari's engine, by WebDriver.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import net from "node:net";
import { setTimeout as pause } from "node:timers/promises";
import { chromium } from "playwright-core";

export const upright = { width: 320, height: 480 };
export const sideways = { width: 568, height: 320 };

const found = (command) => execFileSync("sh", ["-c", command], { encoding: "utf8" }).trim();

export async function until(holds, what) {
  for (const end = Date.now() + 60_000; Date.now() < end; await pause(50)) {
    const result = await holds();
    if (result) return result;
  }
  throw new Error(`Waited in vain for ${what}`);
}

export function launchChromium() {
  return chromium.launch({
    executablePath: found("command -v chromium"),
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
    ],
  });
}

function blockStorage() {
  Object.defineProperty(window, "localStorage", {
    get() {
      throw new DOMException("Blocked", "SecurityError");
    },
  });
}

export async function chromiumPhone(browser, { locale = "en-GB", blocksStorage = false, faults = [] } = {}) {
  const context = await browser.newContext({ viewport: upright, hasTouch: true, isMobile: true, locale });
  if (blocksStorage) await context.addInitScript(blockStorage);
  const page = await context.newPage();
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (line) => line.text().includes("Content Security Policy") && faults.push(line.text()));
  page.on("request", (request) => new URL(request.url()).hostname === "127.0.0.1" || faults.push(request.url()));
  return {
    page,
    open: (link) => page.goto(link),
    reload: () => page.reload(),
    run: (script, value) => page.evaluate(script, value),
    tap: (selector) => page.locator(selector).first().tap({ timeout: 2000, force: true }),
    type: (selector, text) => page.locator(selector).fill(text),
    resize: (size) => page.setViewportSize(size),
    picture: () => page.screenshot(),
    close: () => context.close(),
  };
}

async function freePort() {
  const server = net.createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

function clickWhatLiesOver(selector) {
  const target = document.querySelector(selector);
  target.scrollIntoView({ block: "nearest" });
  const box = target.getBoundingClientRect();
  const over = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
  (over.closest("button") ?? over).click();
}

// Its window cannot be as narrow as a phone, so the page is enlarged instead.
const zoom = 2;

/** It has no storage at all, and a screen of its own. */
export async function webKitPhone(home) {
  const screen = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "800x1200x24", "-nolisten", "tcp"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const display = `:${String((await once(screen.stdout, "data"))[0]).trim()}`;
  const port = await freePort();
  const driver = spawn("WebKitWebDriver", ["--host=127.0.0.1", `--port=${port}`], {
    env: {
      ...process.env,
      DISPLAY: display,
      HOME: home,
      NO_AT_BRIDGE: "1",
      GDK_DPI_SCALE: String(zoom),
      DBUS_SESSION_BUS_ADDRESS: "disabled:",
      WEBKIT_DISABLE_COMPOSITING_MODE: "1",
    },
    stdio: "ignore",
    detached: true,
  });
  let session = "";
  const ask = async (path, body, method = body ? "POST" : "GET") => {
    const answer = await fetch(`http://127.0.0.1:${port}${session}${path}`, {
      method,
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(30_000),
    });
    const { value } = await answer.json();
    if (!answer.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  await until(() => ask("/status").catch(() => false), "WebKit's driver");
  const options = {
    binary: found("ls /usr/lib/*/webkit2gtk-4.?/MiniBrowser | tail -1"),
    args: ["--automation", "--enable-html5-local-storage=false"],
  };
  session = `/session/${(await ask("/session", { capabilities: { alwaysMatch: { "webkitgtk:browserOptions": options } } })).sessionId}`;

  const run = (script, value = null) =>
    ask("/execute/sync", { script: `return (${script})(arguments[0])`, args: [value] });
  const phone = {
    open: (url) => ask("/url", { url }),
    reload: () => ask("/refresh", {}),
    run,
    // WebDriver misplaces its own clicks on an enlarged page.
    tap: (selector) => run(clickWhatLiesOver, selector),
    type: (selector, text) =>
      run(([selector, text]) => (document.querySelector(selector).value = text), [selector, text]),
    async resize({ width, height }) {
      await ask("/window/rect", { width: width * zoom, height: height * zoom });
      await until(() => run((width) => innerWidth === width, width), "WebKit's size");
    },
    // WebDriver's own screenshot can wait for ever for a frame. This one needs ImageMagick.
    picture: () => execFileSync("import", ["-display", display, "-window", "root", "-resize", "50%", "png:-"]),
    async close() {
      await ask("", undefined, "DELETE").catch(() => {});
      process.kill(-driver.pid);
      screen.kill();
      await once(screen, "exit");
    },
  };
  await phone.resize(upright);
  return phone;
}
