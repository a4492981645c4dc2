// The page that `export --format html` writes.

import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import {
  PHONE,
  choose,
  froglet,
  marked,
  openPage,
  overflowsSideways,
  press,
  scratch,
  shows,
  tabToBoard,
} from "./support.js";

/** The best move is a2a4c4c2a2, or the same loop backwards. */
const LOOP = "board: 1g2/y1r1/gb2/4\n";
/** The best move, c1c3c5e5e3c3a3, passes c3 twice; the frog that turns left there at once is stuck. */
const LOOP_AND_TAIL = "board: 6/3y2/2g1g1/1b1r2/2y3/2g3\n";

async function openPuzzles(t, records, { flags = [], ...options } = {}) {
  const file = scratch("puzzles.html");
  froglet(["export", "--format", "html", "-o", file, ...flags], records);
  return openPage(t, pathToFileURL(file).href, { offline: true, ...options });
}

function generated(...flags) {
  const records = froglet(["generate", "puzzles", "--seed", "1", ...flags]);
  const lines = froglet(["export", "--format", "jsonl"], records).trim().split("\n");
  return { records, puzzles: lines.map((line) => JSON.parse(line)) };
}

/** Does what each hint says until the puzzle is solved. */
async function followHints(page) {
  for (let hints = 0; hints < 60; hints++) {
    if ((await page.innerText("#status")).includes("Solved")) return;
    await press(page, "h");
    const hint = await page.innerText("#status");
    if (hint.includes("end the move")) await press(page, "e");
    else await choose(page, hint.match(/^Hint: .* (\w+)\.$/)[1]);
  }
  assert.fail("the hints lead nowhere");
}

test("a loop is right whichever way it is run", async (t) => {
  const page = await openPuzzles(t, LOOP);
  await shows(page, "#question", "Take 10 points in one move.");
  for (const route of ["a2a4c4c2a2", "a2c2c4a4a2"]) {
    await choose(page, route);
    await shows(page, "#status", /Solved/);
    await page.click("#restart");
    await shows(page, "#points", "0");
  }
});

test("stopping short is wrong, and undo goes back a step at a time", async (t) => {
  const page = await openPuzzles(t, LOOP);
  await choose(page, "a2");
  assert.deepEqual(await marked(page, "target"), ["a4", "c2"]);
  await choose(page, "a4c4");
  await page.click("#end");
  await shows(page, "#status", /That makes 3 points, and 10 can be had/);
  await page.click("#undo");
  await page.click("#undo");
  await shows(page, "#points", "2");
  await choose(page, "c4c2a2");
  await shows(page, "#status", /Solved/);
});

test("a hint is one jump, and follows the solver's own route", async (t) => {
  const page = await openPuzzles(t, LOOP_AND_TAIL);
  await page.click("#hint");
  await shows(page, "#status", "Hint: jump from c1 to c3.");
  assert.equal(await page.locator('#board [href="#jump"]').count(), 1);
  await choose(page, "c3a3");
  await page.click("#hint");
  await shows(page, "#status", /undo 1 step/);
  await page.click("#undo");
  await choose(page, "e3");
  await page.click("#hint");
  await shows(page, "#status", "Hint: jump from e3 to e5.");
});

test("the answer is drawn only on request", async (t) => {
  const page = await openPuzzles(t, LOOP);
  assert.equal(await page.locator("#board .step").count(), 0);
  assert.doesNotMatch(await page.innerText("body"), /a2/);
  await page.click("#answer");
  assert.deepEqual(await page.locator("#board .step").allTextContents(), ["1", "2", "3", "4"]);
  await shows(page, "#line", /^a2-a4-c4-c2-a2\./);
});

test("without answers there is no hint, yet the best move is recognised", async (t) => {
  const page = await openPuzzles(t, LOOP, { flags: ["--answers", "no"] });
  assert.equal(await page.isVisible("#hint"), false);
  assert.equal(await page.isVisible("#answer"), false);
  await choose(page, "a2c2c4a4a2");
  await shows(page, "#status", /Solved/);
  await page.pdf();
  assert.deepEqual(await page.locator("#booklet h1").allTextContents(), ["Froglet puzzles"]);
});

test("the keyboard is enough", async (t) => {
  const page = await openPuzzles(t, LOOP);
  await tabToBoard(page);
  await press(page, "ArrowLeft", "ArrowLeft", "ArrowDown", "Enter", "ArrowUp", "ArrowUp", " ");
  await shows(page, "#points", "2");
  await press(page, "n", "Enter", "u", "Enter", "n", "Enter", "n", "Enter");
  await shows(page, "#status", /Solved/);
});

test("touch is enough, and the page fits a phone", async (t) => {
  const page = await openPuzzles(t, `title: ${"long".repeat(40)}\n${LOOP}---\n${LOOP_AND_TAIL}`, PHONE);
  assert.equal(await overflowsSideways(page), false);
  await choose(page, "a2a4c4c2a2", "tap");
  await shows(page, "#progress", "1 of 2 solved");
  await page.tap("#next");
  await page.reload();
  await shows(page, "#question", "Take 13 points in one move.");
});

test("jumps cross the edge only under wrap, and must go on only under forced", async (t) => {
  const board = "board: 6/6/6/6/4r1/g4y\n";
  const page = await openPuzzles(t, `rules: sphere+forced\n${board}---\n${LOOP}`);
  await shows(page, "#notes", "Jumps may cross the edges. A frog that can jump on must.");
  await choose(page, "a1e1");
  assert.equal(await page.isDisabled("#end"), true);
  await choose(page, "e1e3");
  await shows(page, "#status", /Solved/);
  await page.click("#next");
  await choose(page, "a3");
  assert.deepEqual(await marked(page, "target"), ["a1"]);
});

test("a solitaire's moves may come in any order", async (t) => {
  const page = await openPuzzles(t, "kind: solitaire\nturns: 2\nboard: gb4/6/6/6/6/gr4\n");
  for (const moves of ["a1c1 a6c6", "a6c6 a1c1"]) {
    await choose(page, moves);
    await shows(page, "#status", /Solved! That makes 7 points/);
    await page.click("#restart");
  }
  for (const frogs of [4, 3, 4]) {
    await page.click("#answer");
    assert.equal(
      await page.locator("#board [data-frog]").count(),
      frogs,
      "the answer is drawn a move at a time",
    );
  }
});

test("an endgame asks for the key move and shows the rest", async (t) => {
  const { records, puzzles } = generated("--kind", "endgame", "--count", "1");
  const page = await openPuzzles(t, records);
  const [key, reply] = puzzles[0].solution;
  const fen = froglet(["export", "--format", "csv"], records).split("\n")[1].split(",")[1];
  const moves = froglet([], `position fen ${fen}\nquery moves\n`).trim().split(" ").slice(1);
  for (const [move, verdict] of [
    [moves.find((move) => !key.startsWith(move)), /not the key move/],
    [key, /Solved/],
  ]) {
    await press(page, "r");
    await choose(page, move);
    await press(page, "e");
    await shows(page, "#status", verdict);
  }
  assert.ok((await page.innerText("#line")).replaceAll("-", "").startsWith(`Best play goes on ${reply}`));
});

for (const flags of ["--difficulty expert", "--kind solitaire", "--rules sphere", "--rules murray"]) {
  test(`hints alone solve puzzles made with ${flags}`, async (t) => {
    const page = await openPuzzles(t, generated("--count", "2", ...flags.split(" ")).records);
    await followHints(page);
    await press(page, "]");
    await followHints(page);
    await shows(page, "#progress", "2 of 2 solved");
  });
}

test("a title stays text", async (t) => {
  const title = "</script><b>Tom & Jerry's</b> <!-- $1";
  const page = await openPuzzles(t, `title: ${JSON.stringify(title)}\nauthor: <i>Ann</i>\n${LOOP}`);
  await shows(page, "#title", title);
  await shows(page, "#facts", /<i>Ann<\/i>/);
  await page.pdf();
  assert.equal(await page.locator("b, i").count(), 0);
});

test("printed, it is four puzzles a page and then the answers", async (t) => {
  const page = await openPuzzles(t, generated("--count", "8").records);
  for (const format of ["A4", "Letter"]) {
    const pdf = (await page.pdf({ format })).toString("latin1");
    assert.equal(pdf.match(/\/Type \/Page\b/g).length, 3, format);
  }
  assert.equal(await page.locator("#booklet section:not(.answers) .board").count(), 8);
  assert.equal(await page.locator("#booklet section:not(.answers) .step").count(), 0);
  assert.equal(await page.locator("#booklet .answers .board:has(.step)").count(), 8);
});

test("the page and the SVG export draw an answer alike", async (t) => {
  const { records } = generated("--count", "1", "--kind", "solitaire", "--rules", "sphere");
  const page = await openPuzzles(t, records);
  const shapes = (board) =>
    [...board.querySelectorAll("rect, use, text, .step")]
      .map((shape) =>
        ["class", "href", "x", "y", "transform"].map((name) => shape.getAttribute(name) || "").join(),
      )
      .sort();
  await page.pdf();
  const onPage = await page.locator(".answers .board").last().evaluate(shapes);
  const picture = scratch("puzzle.svg");
  froglet(["export", "--format", "svg", "-o", picture], records);
  await page.goto(pathToFileURL(picture).href);
  assert.deepEqual(await page.locator(".board").last().evaluate(shapes), onPage);
});
