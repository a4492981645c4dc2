// Nothing that is tried after a game may harm it: variations, comments, opened records and the review.

import assert from "node:assert/strict";
import test from "node:test";
import {
  MATCH,
  POND,
  fenOf,
  listed,
  openGui,
  openRecord,
  playOne,
  ready,
  recordsIn,
  reopen,
  save,
  startGame,
  step,
  submitNewGame,
  upload,
} from "./gui-support.js";
import { choose, eventually, froglet, shows } from "./support.js";

const GAME = froglet(MATCH);
const viewMove = (page, index) => step(page, () => page.locator("#moves .played").nth(index).click());

test("tries branch off, outlast a reload and are saved in format 2; the game is one press away", async (t) => {
  const page = await openRecord(t, GAME);
  const [{ moves, result }, end] = [page.record, await fenOf(page)];
  assert.equal((await save(page)).format, 1);
  await viewMove(page, 5);
  const tries = [await playOne(page, 0)];
  await step(page, "#previous");
  tries.push(await playOne(page, 2));
  await page.fill("#comment", "<b>better</b>: 3");
  await shows(page, "#moves i", "<b>better</b>: 3");
  const tried = await fenOf(page);

  await page.reload();
  await ready(page);
  assert.deepEqual(
    [await listed(page), await listed(page, "tried"), await fenOf(page)],
    [moves, tries, tried],
  );
  await shows(page, "#status", /variation, not the game/);
  await step(page, "#to-game");
  assert.equal(await fenOf(page), end);
  const saved = await save(page);
  assert.deepEqual([saved.format, saved.moves, saved.result, saved.white], [2, moves, result, "random"]);
  assert.deepEqual(
    saved.variations,
    tries.map((move) => ({ after: 6, moves: [move] })),
  );
  assert.deepEqual(saved.comments, [{ in_variation: 2, after: 7, text: "<b>better</b>: 3" }]);
});

test("a deleted variation and a replaced game are brought back, after a reload too", async (t) => {
  const page = await openRecord(t, GAME);
  const { moves } = page.record;
  await viewMove(page, 5);
  const tried = await playOne(page, 2);
  await page.click("#promote");
  await eventually(() => listed(page), [...moves.slice(0, 6), tried]);
  assert.deepEqual(await listed(page, "tried"), moves.slice(6));
  await step(page, () => page.locator("#moves .tried").first().click());
  await step(page, "#prune");
  assert.deepEqual(await listed(page, "tried"), []);

  await page.reload();
  await page.click("#bring-back");
  await eventually(() => listed(page, "tried"), moves.slice(6));
  await page.click("#bring-back");
  await eventually(() => listed(page), moves);
  assert.deepEqual(await listed(page, "tried"), [tried]);
});

test("Undo takes a move back only at the end of a game in progress, and keeps it", async (t) => {
  const page = await openGui(t);
  await startGame(page, { size: "6" });
  const moves = [await playOne(page), await playOne(page), await playOne(page)];
  await viewMove(page, 0);
  await step(page, "#undo");
  assert.deepEqual(await listed(page), moves);
  await step(page, "#to-game");
  await step(page, "#undo");
  assert.deepEqual([await listed(page), await listed(page, "tried")], [moves.slice(0, 2), moves.slice(2)]);
});

test("with analysis on, nothing slides under a double click in the list", async (t) => {
  const page = await openRecord(t, GAME);
  await page.check("#analyse");
  const move = page.locator("#moves .played").nth(page.record.moves.length - 4);
  await move.scrollIntoViewIfNeeded();
  const box = await move.boundingBox();
  await move.dblclick({ delay: 150 });
  await page.waitForSelector("#lines button");
  assert.deepEqual(await move.boundingBox(), box);
  assert.deepEqual([await listed(page), await listed(page, "tried")], [page.record.moves, []]);
});

test("an opened game keeps its players, and Play from here its moves, seed and title", async (t) => {
  const { moves } = recordsIn(GAME)[0];
  const page = await openRecord(
    t,
    `kind: game\nrules: froglet+6x6\nseed: 3\nwhite: Ann\nblack: Bo\nmoves: ${moves.slice(0, 3).join(" ")}\ntitle: Club night\n`,
  );
  const next = await playOne(page);
  const saved = await save(page);
  assert.deepEqual([saved.white, saved.black, saved.moves], ["Ann", "Bo", [...moves.slice(0, 3), next]]);

  await viewMove(page, 2);
  await page.click("#take-up");
  assert.equal(await page.inputValue("#new-side"), "black");
  await submitNewGame(page);
  const taken = await save(page);
  assert.deepEqual(
    [taken.black, taken.seed, taken.title, taken.moves],
    ["human", "3", "Club night", moves.slice(0, 3)],
  );
  await reopen(page, "Ann against Bo");
  await eventually(() => listed(page), saved.moves);
});

test("a forfeit opens as one, and stays one when its position is played on", async (t) => {
  const page = await openRecord(
    t,
    `kind: game\nfen: ${POND}\nwhite: Ann\nblack: Bo\nmoves: []\nresult: black\ntermination: time\n`,
  );
  await shows(page, "#status", "Black wins. White lost on time.");
  const tried = await playOne(page);
  const { result, termination, variations } = await save(page);
  assert.deepEqual([result, termination, variations], ["black", "time", [{ after: 0, moves: [tried] }]]);
});

test("opening two records, or a bad file, loses no game", async (t) => {
  const page = await openGui(t);
  await startGame(page);
  const move = await playOne(page);
  for (const title of ["First", "<i>Second</i>"]) {
    await upload(page, `${GAME}title: ${title}\n`);
    await shows(page, "#title", title);
  }
  await upload(page, "gy2/3/4/4\n", "bad.txt");
  await shows(page, "#notice-refusal", /Could not open bad.txt: line 1.*row 2/);
  await reopen(page, "Seed 42");
  await eventually(() => listed(page), [move]);
});

test("a review marks the points lost in the list and on the graph, and each mistake can be retried", async (t) => {
  // White can take all 10 points, and takes 1.
  const page = await openRecord(t, `kind: game\nfen: ${POND}\nmoves: a2a4 a4c4c2a2\n`);
  assert.equal(await page.locator("#graph circle").count(), 0);
  await page.click("#review");
  await shows(page, "#review-status", "1 mistake was found.");
  await page.reload();
  await shows(page, "#moves .blunder b", "?? −16.0");
  assert.equal(await page.textContent("#graph text.blunder"), "−16.0");

  await step(page, "#mistakes button");
  await shows(page, "#status", "1. a2-a4 lost 16.0 points. Find a better move.");
  await choose(page, "a2c2");
  await page.click("#end");
  await shows(page, "#status", /✗ That loses/);
  await step(page, "#undo");
  await choose(page, "a2a4c4c2a2");
  await shows(page, "#status", /✓/);
  await page.click("#next-mistake");
  await page.waitForSelector("#status.over");
  assert.deepEqual(await listed(page), page.record.moves);
});

test("a weak opponent's guesses are not drawn on the graph", async (t) => {
  const page = await openGui(t);
  await startGame(page, { against: "froglet", size: "8" });
  await playOne(page);
  await eventually(async () => (await listed(page)).length, 2);
  assert.equal(await page.getAttribute("#graph .expected", "d"), "");
});
