// Nothing that is tried in a game may harm it: variations, comments, takebacks and opened records.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { CommentEditor } from "../../../src/web/board/comments.js";
import { ConnectionError, RequestError } from "../../../src/web/board/errors.js";
import { referee } from "../../../src/web/board/referee.js";
import { follow, isOver, movesTo, nodesOf } from "../../../src/web/board/tree.js";
import { froglet } from "../binary.js";
import { BLUNDER, MATCH, POND, recordsIn, startServer } from "../server.js";
import { connect, fileOf, gameOf, play, reloaded } from "./board-support.js";

const GAME = froglet(MATCH);

/** What is on disk, once `verify` has proven it. */
function saved(game) {
  froglet(["verify", fileOf(game.kept)]);
  return recordsIn(readFileSync(fileOf(game.kept)))[0];
}

async function comment(game, node, text) {
  const editor = new CommentEditor(game);
  editor.type(node, text);
  await editor.write();
}

test("tries branch off and are saved in format 2, and the game stays as it was played", async () => {
  const game = await gameOf(BLUNDER);
  assert.equal(saved(game).format, 1);
  await play(game, game.root, "a2c2");
  await comment(game, await play(game, game.line[1], "a4c4"), "<b>better</b>: 3");
  const { format, moves, result, variations, comments } = saved(game);
  assert.deepEqual([format, moves, result], [2, ["a2a4", "a4c4c2a2"], "black"]);
  assert.deepEqual(variations, [
    { after: 0, moves: ["a2c2"] },
    { after: 1, moves: ["a4c4"] },
  ]);
  assert.deepEqual(comments, [{ in_variation: 2, after: 2, text: "<b>better</b>: 3" }]);
});

test("a deleted variation and a replaced game are brought back, after a reload too", async () => {
  let game = await gameOf(BLUNDER);
  await game.promote(await play(game, game.root, "a2c2"));
  await game.prune(follow(game.root, ["a2a4"]), game.root);
  assert.deepEqual([saved(game).moves, saved(game).variations], [["a2c2"], undefined]);
  game = await reloaded(game);
  await game.bringBack();
  assert.deepEqual(saved(game).variations, [{ after: 0, moves: ["a2a4", "a4c4c2a2"] }]);
  await game.bringBack();
  assert.deepEqual(movesTo(game.end), ["a2a4", "a4c4c2a2"]);
  assert.deepEqual(saved(game).variations, [{ after: 0, moves: ["a2c2"] }]);
});

test("an opened game keeps its players, and one taken up its moves, seed and title", async () => {
  const [first, second] = recordsIn(GAME)[0].moves;
  const game = await gameOf(
    `kind: game\nrules: froglet+6x6\nseed: 3\nwhite: Ann\nblack: Bo\nmoves: ${first}\ntitle: Club night\n`,
  );
  await play(game, game.end, second);
  assert.deepEqual([saved(game).white, saved(game).moves], ["Ann", [first, second]]);
  const { record } = await game.takenUpAt(game.line[1], { white: "human", black: "human", bot: false });
  const [{ white, seed, title, moves }] = recordsIn(record);
  assert.deepEqual([white, seed, title, moves], ["human", "3", "Club night", [first]]);
});

test("a forfeit stays one when its position is played on", async () => {
  const game = await gameOf(`kind: game\nfen: ${POND}\nmoves: []\nresult: black\ntermination: time\n`);
  await play(game, game.end, "a2a4");
  const { result, termination, variations } = saved(game);
  assert.deepEqual([result, termination, variations], ["black", "time", [{ after: 0, moves: ["a2a4"] }]]);
});

test("the opponent owes a move at the end of the game and of each variation, and nowhere else", async () => {
  const game = await gameOf(`kind: game\nfen: ${POND}\nwhite: human\nblack: Tadpole\nmoves: a2a4\n`);
  assert.deepEqual(game.opponent.bot, { name: "Tadpole" });
  await play(game, game.root, "a2a4c4", "c4c2");
  await play(game, game.root, "a2c2");
  const awaiting = nodesOf(game.root).filter((node) => game.awaitsOpponent(node));
  assert.deepEqual(awaiting.map(movesTo), [["a2a4"], ["a2c2"]]);
});

test("with the server gone a move is taken back, while a comment stays and is in the record", async (t) => {
  const game = await gameOf(`${BLUNDER}comments: [{after: 1, text: "Old\\n\\nwords"}]\nround: 3\n`);
  const tried = await play(game, game.root, "a2c2", "c2c4");
  const { frame } = await referee.enter(game.rules, game.line[1].fen, ["a4", "c4"]);
  const gone = await startServer(t);
  await gone.kill();
  connect(gone.address);
  t.after(() => connect());
  await assert.rejects(game.play(game.line[1], "a4c4", frame), ConnectionError);
  assert.equal(game.line[1].children.length, 1);
  await assert.rejects(comment(game, tried, "First"), ConnectionError);
  await assert.rejects(comment(game, tried, 'New: "words"\n# too'), ConnectionError);
  const [{ comments, variations, round }] = recordsIn(game.kept.text);
  assert.deepEqual([variations, round], [[{ after: 0, moves: ["a2c2", "c2c4"] }], 3]);
  assert.deepEqual(comments, [
    { after: 1, text: "Old\n\nwords" },
    { in_variation: 1, after: 2, text: 'New: "words"\n# too' },
  ]);
});

test("a comment that no record can hold is refused, and the game goes on", async () => {
  const game = await gameOf(BLUNDER);
  await assert.rejects(comment(game, game.end, "long ".repeat(60000)), RequestError);
  await play(game, game.root, "a2c2");
  assert.equal(saved(game).comments, undefined);
});

test("after a seeded walk of moves, takebacks, promotions and deletions, every move can still be found", async () => {
  let state = Number(process.env.WALK_SEED ?? 1);
  const pick = (choices) => choices[(state = (state * 48271) % 0x7fffffff) % choices.length];
  let game = await gameOf(GAME);
  const played = new Set();
  const changes = [
    (node) => game.takeBack(node),
    (node) => game.promote(node),
    (node) => game.wasPlayed(node) || game.prune(node, node.parent).then(() => game.bringBack()),
    async () => (game = await reloaded(game)),
  ];
  for (let round = 0; round < 40; round++) {
    const node = pick(nodesOf(game.root).filter((node) => !isOver(node)));
    let partial = { route: [], legal: false, next: (await referee.enter(game.rules, node.fen, [])).next };
    while (!partial.legal)
      partial = await referee.enter(game.rules, node.fen, [...partial.route, pick(partial.next)]);
    played.add(movesTo(await game.play(node, partial.route.join(""), partial.frame)).join(" "));
    await pick(changes)(pick(nodesOf(game.root)));
  }
  const { root } = await gameOf(readFileSync(fileOf(game.kept), "utf8"));
  assert.ok(played.size >= 25, `only ${played.size} moves were played`);
  assert.deepEqual(
    [...played].filter((moves) => !follow(root, moves.split(" "))),
    [],
  );
  assert.deepEqual(saved(game).moves, movesTo(game.end));
});
