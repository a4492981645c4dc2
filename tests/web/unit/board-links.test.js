// Positions, puzzles and games in links.

import assert from "node:assert/strict";
import test, { beforeEach } from "node:test";
import { gameRecord, isLink, linkTo, mergeLinked, recordIn } from "../../../src/web/board/links.js";
import { referee } from "../../../src/web/board/referee.js";
import { movesTo } from "../../../src/web/board/tree.js";
import { froglet } from "../binary.js";
import { BLUNDER, POND } from "../server.js";
import { folder, gameOf, reloaded, removeAll, server } from "./board-support.js";

const BOARD = "https://example.org/frogs/";
const follow = (record) => referee.open(recordIn(linkTo(BOARD, record)));
const withMoves = (moves, black = "Bo") => ({ kind: "game", fen: POND, white: "Ann", black, moves });

beforeEach(removeAll);

test("a whole game on the largest board, and a forfeit, come back from their links", async () => {
  const longest = froglet(
    "match --rules murray --seed 18446744073709551615 --white random --black random".split(" "),
  );
  const forfeit = `kind: game\nfen: ${POND}\nmoves: []\nresult: black\ntermination: time\ntitle: Ĉu? 🐸\n`;
  for (const record of [longest, forfeit]) {
    const game = await gameOf(record);
    assert.ok(linkTo(BOARD, gameRecord(game)).length < 4000);
    assert.deepEqual((await follow(gameRecord(game))).about, game.about);
  }
});

test("a link holds no token, comment, variation or key of the user's", async () => {
  const game = await gameOf(
    `${BLUNDER}notes: mine\ncomments: [{after: 1, text: mine}]\nvariations: [{after: 0, moves: [a2c2]}]\n`,
  );
  const link = linkTo(`${server.address}#${game.kept.id}`, gameRecord(game));
  assert.match(link, /^http:\/\/127\.0\.0\.1:\d+\/#1\.[\w-]+\.\w+$/);
  assert.deepEqual(Object.keys(JSON.parse(recordIn(link))), ["kind", "rules", "fen", "moves"]);
});

test("a link survives mail, but any cut or changed character is refused", () => {
  const link = linkTo(BOARD, withMoves("a2a4"));
  const mailed = `Your move (${link.slice(0, 60)}\n> ${link.slice(60)}).\n\nAnn`;
  assert.ok(isLink(mailed) && !isLink(`# A game\n${BLUNDER}`));
  assert.equal(recordIn(mailed), recordIn(link));
  for (let at = link.indexOf("#") + 3; at < link.length; at++) {
    assert.throws(() => recordIn(link.slice(0, at)), /damaged or cut short/);
    const other = link[at] === "a" ? "b" : "a";
    assert.throws(() => recordIn(link.slice(0, at) + other + link.slice(at + 1)), /damaged or cut short/);
  }
  assert.throws(() => recordIn(link + "a".repeat(20000)), /too long/);
  assert.throws(() => recordIn(BOARD), /holds no game/);
  assert.throws(() => recordIn(link.replace("#1.", "#2.")), /later version/);
});

test("only a link that continues a kept game changes it, and that keeps its comments", async () => {
  const game = await gameOf(JSON.stringify({ ...withMoves("a2a4"), comments: [{ after: 1, text: "Mine" }] }));
  const relationOf = async (record) => (await mergeLinked(await follow(record))).relation;
  const before = folder();
  assert.equal(await relationOf(withMoves([])), "older");
  assert.equal(await relationOf(withMoves("a2a4")), "same");
  assert.equal(await relationOf(withMoves("a2c2 c2c4")), "differs");
  assert.equal(await relationOf(withMoves("a2a4 a4c4", "Cy")), "new");
  assert.deepEqual(folder(), before);
  assert.equal(await relationOf(withMoves("a2a4 a4c4")), "continues");
  const { line, end } = await reloaded(game);
  assert.deepEqual([movesTo(end), line[1].comment], [["a2a4", "a4c4"], "Mine"]);
});
