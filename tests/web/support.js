// What the browser tests share: the binary, a scratch folder, Chromium, and ways to read and play a board.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";

export { BINARY, froglet } from "./binary.js";

/** Generous, as it only ever matters on a loaded machine or in a failing test. */
const PATIENCE_MILLISECONDS = Number(process.env.PATIENCE_MILLISECONDS ?? 60000);

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

const folder = mkdtempSync(join(tmpdir(), "froglet-web-"));
// The headless shell opens a page in far less time than the whole browser.
const BROWSERS = process.env.CHROMIUM ? [process.env.CHROMIUM] : ["chromium-headless-shell", "chromium"];
const [CHROMIUM] = spawnSync("which", BROWSERS, { encoding: "utf8" }).stdout.split("\n");
const LAUNCH = { executablePath: CHROMIUM, args: ["--disable-gpu", "--disable-quic"] };
const browser = await chromium.launch(LAUNCH);
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

let files = 0;

/** A path that no other test uses. */
export function scratch(name) {
  return join(folder, `${files++}-${name}`);
}

/** Opens a page in a fresh profile. The test fails if a script on it throws. */
export async function openPage(t, address, options = {}) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, ...options });
  const page = await context.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  page.setDefaultTimeout(PATIENCE_MILLISECONDS);
  t.after(async () => {
    await context.close();
    assert.deepEqual(errors, []);
  });
  await page.goto(address);
  return page;
}

/** Starts a browser of its own on a profile folder, uses a page in it, and quits. */
export async function inProfile(profile, address, use) {
  const context = await chromium.launchPersistentContext(profile, LAUNCH);
  try {
    const page = await context.newPage();
    await page.goto(address);
    await use(page);
  } finally {
    await context.close();
  }
}

/** Waits until `read` gives the expected value, or text that matches the expected pattern. */
export async function eventually(read, expected) {
  const check = expected instanceof RegExp ? assert.match : assert.deepEqual;
  for (const deadline = Date.now() + PATIENCE_MILLISECONDS; ; await sleep(15)) {
    const actual = await read();
    try {
      return check(actual, expected);
    } catch (mismatch) {
      if (Date.now() > deadline) throw mismatch;
    }
  }
}

export function shows(page, selector, expected) {
  return eventually(() => page.locator(selector).innerText(), expected);
}

/** Clicks or taps each square of a move, or of a part of one. */
export async function choose(page, squares, how = "click") {
  for (const square of squares.match(/[a-r]\d+/g)) {
    await page.locator(`main:not([hidden]) .square[data-square="${square}"]`)[how]();
  }
}

/** The squares that carry a mark: `target` or `start`. */
export function marked(page, mark) {
  return page.locator(`#board .${mark}`).evaluateAll((marks) => marks.map((m) => m.dataset.square).sort());
}

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

export async function tabToBoard(page) {
  for (let presses = 0; presses < 20; presses++) {
    await press(page, "Tab");
    if (await page.evaluate(() => document.activeElement.matches(".board"))) return;
  }
  assert.fail("the Tab key never reaches the board");
}

export function overflowsSideways(page) {
  return page.evaluate((width) => document.documentElement.scrollWidth > width, page.viewportSize().width);
}
