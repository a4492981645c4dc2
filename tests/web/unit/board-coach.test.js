// The review's figures, and the schedule of Practice.

import assert from "node:assert/strict";
import test, { beforeEach } from "node:test";
import { nextExercise, recordAttempt } from "../../../src/web/board/practice.js";
import { judge, lossesIn, lostAt, solves, totalLosses } from "../../../src/web/board/review.js";
import { DAY_MILLISECONDS } from "../../../src/web/board/storage.js";
import { follow } from "../../../src/web/board/tree.js";
import { say } from "../../../src/web/shared/words.js";
import { froglet } from "../binary.js";
import { BLUNDER, MATCH } from "../server.js";
import { NEVER, gameOf, play, reloaded, removeAll } from "./board-support.js";

beforeEach(removeAll);

test("each loss has a sentence, the worst is first, and the totals leave nothing out", async () => {
  const game = await gameOf(froglet(MATCH));
  await judge(game, game.line, NEVER);
  const losses = lossesIn(game);
  assert.ok(losses.length >= 3);
  assert.deepEqual(
    losses.map(lostAt),
    losses.map(lostAt).sort((one, other) => other - one),
  );
  for (const { judged } of losses) assert.match(say(judged.reason.key, judged.reason.values), /[a-f]\d.*\.$/);
  const sum = (parity) =>
    game.line.filter(({ ply }) => ply % 2 === parity).reduce((all, node) => all + lostAt(node), 0);
  assert.deepEqual(totalLosses(game), { white: sum(1), black: sum(0) });
});

test("any move as good as the engine's solves a mistake, and tries keep their verdicts", async () => {
  const game = await gameOf(BLUNDER);
  const tries = ["a2a4c4c2a2", "a2c2c4a4a2", "a2c2"];
  for (const move of tries) await judge(game, [game.line[1], await play(game, game.root, move)], NEVER);
  const { root, line } = await reloaded(game);
  assert.deepEqual(
    tries.map((move) => solves(follow(root, [move]), line[1])),
    [true, true, false],
  );
});

test("games that were never reviewed give exercises, and one that was missed comes back sooner", async (t) => {
  assert.deepEqual(await nextExercise(NEVER), { due: Infinity });
  await gameOf(`${BLUNDER}title: One\n`);
  await gameOf(`${BLUNDER}title: Two\n`);
  await gameOf(`${BLUNDER}white: skill=5,movetime=100\nblack: human\ntitle: The opponent's\n`);
  let now = Date.now();
  t.mock.method(Date, "now", () => now);
  const attempt = async (isSolved) => {
    const { game, mistake } = await nextExercise(NEVER);
    await recordAttempt(game, mistake, isSolved);
    return game.about.title;
  };
  const missed = await attempt(false);
  const solved = await attempt(true);
  assert.deepEqual([missed, solved].sort(), ["One", "Two"]);
  assert.equal(await attempt(true), missed);
  assert.deepEqual(await nextExercise(NEVER), { due: now + DAY_MILLISECONDS });
  now += DAY_MILLISECONDS;
  assert.equal(await attempt(true), missed);
  now += 2 * DAY_MILLISECONDS;
  assert.equal(await attempt(true), solved);
});
