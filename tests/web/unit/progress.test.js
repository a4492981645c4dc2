// Stored progress, its backup file, and the streak.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Progress } from "../../../src/web/page/progress.js";
import { creditedDay, streakOf } from "../../../src/web/page/streak.js";
import { ENDGAME, LOOP, SOLITAIRE, joined } from "./boards.js";
import { exportedData } from "./support.js";

const puzzles = exportedData(joined(LOOP, SOLITAIRE, ENDGAME)).items.map(({ entry }) => entry);
const [loop, solitaire, endgame] = puzzles;
const work = (result, more) => ({ steps: [], hinted: false, result, ...more });
const results = (progress) => puzzles.map((puzzle) => progress.of(puzzle).result);

function progressIn(stored = new Map()) {
  return new Progress(() => ({
    length: stored.size,
    key: (index) => [...stored.keys()][index],
    getItem: (key) => stored.get(key) ?? null,
    setItem: (key, text) => stored.set(key, text),
    removeItem: (key) => stored.delete(key),
  }));
}

test("the first result and any hint stand, until a retry or a reset", () => {
  const progress = progressIn();
  progress.save(loop, work("shown", { day: 5 }));
  progress.save(loop, work("solved", { day: 6 }));
  assert.deepEqual(progress.of(loop), work("shown", { day: 5, begun: undefined }));
  progress.retry(loop);
  progress.save(loop, work(undefined));
  assert.deepEqual([progress.of(loop).result, progress.of(loop).hinted], [undefined, true]);
  progress.reset(loop);
  assert.equal(progress.of(loop).hinted, false);
});

test("damaged storage counts as no progress", () => {
  const stored = new Map();
  const progress = progressIn(stored);
  progress.save(loop, work("solved"));
  for (const damage of ["{", "null", '{"steps": 7, "result": "won", "day": "x"}']) {
    stored.set([...stored.keys()][0], damage);
    assert.deepEqual(progress.of(loop), progressIn().of(loop));
  }
});

test("without storage, progress lasts for the visit and can be saved to a file", () => {
  const progress = new Progress(() => assert.fail("refused"));
  assert.equal(progress.isStored, false);
  progress.save(loop, work("solved"));
  const elsewhere = progressIn();
  assert.equal(elsewhere.restore(progress.backup()), 1);
  assert.deepEqual(results(elsewhere), ["solved", undefined, undefined]);
});

test("loading a file loses no result, and neither saving nor loading touches another key", () => {
  const old = progressIn(new Map([["session", "secret"]]));
  old.save(loop, work("shown"));
  old.save(solitaire, work("solved"));
  old.save(endgame, work(undefined, { steps: ["e1c1"] }));
  const file = JSON.parse(old.backup());
  assert.equal(Object.keys(file.progress).length, 3);
  file.progress.session = {};

  const stored = new Map();
  const progress = progressIn(stored);
  progress.save(loop, work("solved"));
  progress.save(solitaire, work("hinted"));
  assert.equal(progress.restore(JSON.stringify(file)), 3);
  assert.deepEqual(results(progress), ["solved", "solved", undefined]);
  assert.deepEqual(progress.of(endgame).steps, ["e1c1"]);
  assert.equal(stored.size, 3);
});

test("a file that holds no progress is told apart from a foreign one", () => {
  const files = [
    "",
    "null",
    "{}",
    '{"froglet":"backup","version":2}',
    '{"froglet":"backup","version":1,"games":[]}',
  ];
  const outcomes = files.map((text) => progressIn().restore(text));
  assert.deepEqual(outcomes, ["foreign", "foreign", "foreign", "newer", "empty"]);
});

test("a streak counts the puzzles solved in their turns", () => {
  const streak = (days, today, ...works) =>
    streakOf(
      works.map((own, place) => ({ turn: { first: place * days, days }, work: own })),
      today,
    );
  const solvedOn = (day) => work("solved", { day });
  assert.equal(streak(1, 2, solvedOn(0), solvedOn(1), work()), 2);
  assert.equal(streak(1, 2, solvedOn(1), solvedOn(1), solvedOn(2)), 2);
  assert.equal(streak(1, 2, solvedOn(0), work(), work()), 0);
  assert.equal(streak(1, 2, solvedOn(0), work("shown", { day: 1 }), work()), 0);
  assert.equal(streak(1, 2, solvedOn(0), work(undefined, { begun: 1 }), work()), 1);
  assert.equal(streak(1, 3, solvedOn(0), work(undefined, { begun: 1 }), work(), work()), 0);
  assert.equal(streak(7, 15, solvedOn(6), solvedOn(7), work()), 2);
  assert.equal(streak(1, 9, solvedOn(0), solvedOn(1)), 0);
});

test("a puzzle begun in its turn may be finished on the day after", () => {
  const turn = { first: 10, days: 1 };
  assert.equal(creditedDay(turn, 10, 11), 10);
  assert.equal(creditedDay(turn, 11, 11), 11);
  assert.equal(creditedDay(turn, 10, 12), 12);
});
