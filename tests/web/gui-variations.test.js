// Studying a game: variations, the review and its reasons, the map, and Practice.

import assert from "node:assert/strict";
import test from "node:test";
import {
  BLUNDER,
  MATCH,
  POND,
  fenOf,
  listed,
  menu,
  openGui,
  openRecord,
  playOne,
  ready,
  restart,
  save,
  startGame,
  step,
  submitNewGame,
  upload,
} from "./gui-support.js";
import { PHONE, choose, eventually, froglet, marked, shows } from "./support.js";

const viewMove = (page, index) => step(page, () => page.locator("#moves .played").nth(index).click());
const triedCount = async (page) => (await listed(page, "tried")).length;

test("the opponent answers in a variation, however the move was made", async (t) => {
  const page = await openGui(t);
  await startGame(page, { against: "froglet", size: "6" });
  await playOne(page);
  await eventually(async () => (await listed(page)).length, 2);
  const moves = await listed(page);
  await step(page, "#first");

  await playOne(page, 1);
  await eventually(() => triedCount(page), 2);
  await ready(page);
  const answered = await fenOf(page);
  await step(page, "#first");
  await playOne(page, 1);
  await eventually(() => fenOf(page), answered);

  await page.check("#analyse");
  await page.locator("#lines button").first().click();
  await eventually(() => triedCount(page), 4);
  await page.uncheck("#analyse");

  await page.evaluate(() => (WebSocket.prototype.send = () => {}));
  await step(page, "#first");
  await choose(page, (await marked(page, "start"))[2]);
  await shows(page, "#status", /is thinking/);
  await page.reload();
  await eventually(() => triedCount(page), 6);
  assert.deepEqual(await listed(page), moves);
  assert.equal(await page.getAttribute("#graph .expected", "d"), "");

  // Undo takes a move back only at the end of a game in progress, and keeps it.
  await ready(page);
  await step(page, "#undo");
  assert.deepEqual(await listed(page), moves);
  await step(page, "#to-game");
  await step(page, "#undo");
  assert.deepEqual([await listed(page), await triedCount(page)], [[], 8]);
});

test("a long game's list holds still, its graph's labels stand apart, and it can be taken up", async (t) => {
  const page = await openRecord(t, froglet(MATCH));
  const { moves } = page.record;
  await page.click("#review");
  await shows(page, "#review-status", /mistakes were found/);
  const labels = await page
    .locator("#graph text")
    .evaluateAll((all) => all.map((text) => text.getBoundingClientRect().toJSON()));
  const overlap = (one, other) =>
    one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;
  assert.ok(labels.length >= 6);
  assert.ok(labels.every((one, index) => !labels.slice(index + 1).some((other) => overlap(one, other))));

  await page.check("#analyse");
  const move = page.locator("#moves .played").nth(moves.length - 4);
  await move.scrollIntoViewIfNeeded();
  const box = await move.boundingBox();
  await move.dblclick({ delay: 150 });
  await page.waitForSelector("#lines button");
  assert.deepEqual([await move.boundingBox(), await triedCount(page)], [box, 0]);
  await page.uncheck("#analyse");

  await step(page, "#first");
  await page.check("#map");
  await eventually(() => marked(page, "worth"), await marked(page, "start"));
  const tried = await playOne(page, 1);
  await page.click("#promote");
  await eventually(() => listed(page), [tried]);
  await page.click("#bring-back");
  await eventually(() => listed(page), moves);
  await step(page, "#prune");
  await viewMove(page, 2);
  await page.click("#take-up");
  await submitNewGame(page);
  const taken = await save(page);
  assert.deepEqual([taken.black, taken.moves], ["human", moves.slice(0, 3)]);
});

test("on a phone, Review says what a move lost and why, and a retry keeps its verdict", async (t) => {
  const page = await openRecord(t, BLUNDER, PHONE);
  await page.tap("#to-review");
  await shows(page, "#review-status", "1 mistake was found. Points lost in all: White 16.0, Black 0.0.");
  await step(page, "#mistakes .see");
  await shows(page, "#why .reason", /^−16.0 3 jumps too few: a2-a4-c4-c2-a2 goes on from a4/);
  const arrows = () =>
    Promise.all(["better", "reply"].map((name) => page.locator(`#board .${name} .jump`).count()));
  assert.deepEqual(await arrows(), [4, 3]);

  await step(page, "#mistakes .retry");
  await shows(page, "#status", "1. a2-a4 lost 16.0 points. Find a better move.");
  assert.deepEqual([await arrows(), await page.innerText("#why")], [[0, 0], ""]);
  await choose(page, "a2c2");
  await page.click("#end");
  await shows(page, "#status", /✗ That loses/);
  await page.reload();
  await shows(page, "#status", /✗ That loses/);
  assert.deepEqual(await arrows(), [4, 3]);
  await step(page, "#undo");
  await choose(page, "a2c2c4a4a2");
  await shows(page, "#status", /✓/);
  await page.click("#next-mistake");
  await page.waitForSelector("#status.over");
  assert.deepEqual(await page.locator("#moves .tried b").allInnerTexts(), ["?? −12.0", "✓"]);
});

test("Practice remembers across a restart what was missed, and leads back to the game", async (t) => {
  const page = await openRecord(t, `${BLUNDER}title: One\n`);
  for (const [title, record] of Object.entries({ Two: BLUNDER, Live: `fen: ${POND}\n` })) {
    await upload(page, `${record}title: ${title}\n`);
    await shows(page, "#title", title);
  }
  const exercise = async (press) => {
    await menu(page, press);
    await shows(page, "#status", /Find a better move/);
    await ready(page);
    return page.innerText("#title");
  };
  const missed = await exercise("#practice");
  await choose(page, "a2c2");
  await page.click("#end");
  await shows(page, "#status", /✗/);
  assert.notEqual(await exercise("#next-mistake"), missed);
  await choose(page, "a2c2c4a4a2");
  await shows(page, "#status", /✓/);
  await page.click("#back-to-game");
  await shows(page, "#title", "Live");

  await restart(t, page);
  await shows(page, "#title", "Live");
  assert.equal(await exercise("#practice"), missed);
  await choose(page, "a2a4c4c2a2");
  await shows(page, "#status", /✓/);
  await page.click("#next-mistake");
  await shows(page, "#practice-status", /^Nothing more is due/);
});
