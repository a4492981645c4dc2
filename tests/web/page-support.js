// What the tests of the exported page share: small puzzles, and ways to export and play them.

import { pathToFileURL } from "node:url";
import { choose, froglet, openPage, press, scratch, tabToBoard } from "./support.js";

export * from "./unit/boards.js";

/** Exports a page, and returns its address. */
export function exported(records, flags = [], file = scratch("puzzles.html")) {
  froglet(["export", "--format", "html", "-o", file, ...flags], records);
  return pathToFileURL(file).href;
}

export function openPuzzles(t, records, { flags = [], ...options } = {}) {
  return openPage(t, exported(records, flags), { offline: true, ...options });
}

/** Presses Answer, and means it. */
export async function giveUp(page) {
  await press(page, "a");
  await page.click("dialog .yes");
}

export function catalogue(language) {
  return JSON.parse(froglet(["export", "--format", "strings", "--lang", language]));
}

async function type(page, squares) {
  if (!(await page.evaluate(() => document.activeElement.matches(".board")))) await tabToBoard(page);
  for (const square of squares.match(/[a-r]\d+/g)) {
    const cursor = await page.getAttribute("#board .cursor", "data-square");
    const right = square.charCodeAt(0) - cursor.charCodeAt(0);
    const up = square.slice(1) - cursor.slice(1);
    await press(page, ...Array(Math.abs(right)).fill(right > 0 ? "ArrowRight" : "ArrowLeft"));
    await press(page, ...Array(Math.abs(up)).fill(up > 0 ? "ArrowUp" : "ArrowDown"), "Enter");
  }
}

/** Each way to choose squares and press buttons, and the browser that it needs. */
export const HANDS = {
  mouse: { play: choose, press: (page, name) => page.click(`#${name}`), options: {} },
  touch: {
    play: (page, squares) => choose(page, squares, "tap"),
    press: (page, name) => page.tap(`#${name}`),
    options: { viewport: { width: 320, height: 553 }, hasTouch: true, isMobile: true },
  },
  keyboard: { play: type, press: (page, name) => press(page, name === "next" ? "]" : name[0]), options: {} },
};

export async function centreOf(page, square) {
  const { x, y, width, height } = await page.locator(`#board .square[data-square="${square}"]`).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}
