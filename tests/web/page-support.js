// What the tests of the exported page share: small puzzles, and ways to export and play them.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { choose, froglet, openPage, press, scratch, tabToBoard } from "./support.js";

/** The best move is a2a4c4c2a2, or the same loop backwards. */
export const LOOP = "board: 1g2/y1r1/gb2/4\n";
/** The best move, c1c3c5e5e3c3a3, passes c3 twice; the frog that turns left there at once is stuck. */
export const LOOP_AND_TAIL = "board: 6/3y2/2g1g1/1b1r2/2y3/2g3\n";
/** a5c5 and c6c4 make 5; starting with f1d1 makes 2. */
export const SOLITAIRE = "kind: solitaire\nturns: 2\nboard: 2g3/bg4/6/6/6/4gg\n";
/** e1c1 a4c4 c5c3 wins by 3; a4c4 loses by 1. */
export const ENDGAME = "kind: endgame\nfen: 2g2/by3/5/5/3gg w 0 0\n";

export const joined = (...records) => records.join("---\n");

/** Exports a page, and returns its address. */
export function exported(records, flags = [], file = scratch("puzzles.html")) {
  froglet(["export", "--format", "html", "-o", file, ...flags], records);
  return pathToFileURL(file).href;
}

export function openPuzzles(t, records, { flags = [], ...options } = {}) {
  return openPage(t, exported(records, flags), { offline: true, ...options });
}

export function collection(name, ...flags) {
  const folder = name.endsWith("-ladder") ? "../../puzzles" : "../cases/crowded";
  const file = new URL(`${folder}/${name}.yaml`, import.meta.url);
  return froglet(["select", ...flags], readFileSync(file, "utf8"));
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
