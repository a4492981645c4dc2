// Playing puzzles of each kind: what may be done, what is right, and what the solver is told.

import assert from "node:assert/strict";
import { test } from "node:test";
import { jumpsAlong, squaresOf } from "../../../src/web/shared/notation.js";
import { begin, withStep } from "../../../src/web/solver/attempt.js";
import { nextStep } from "../../../src/web/solver/hint.js";
import { kindOf } from "../../../src/web/solver/kinds/index.js";
import { remarkOn, rulesInForce } from "../../../src/web/solver/remarks.js";
import { froglet } from "../binary.js";
import { ENDGAME, LOOP, ladder } from "./boards.js";
import { exportedData } from "./support.js";

const puzzlesOf = (records, flags) => exportedData(records, flags).items.map(({ entry }) => entry);
const start = (record, flags) => begin(puzzlesOf(record, flags)[0]);
const said = (attempt) => remarkOn(attempt).text;

/** Makes whole moves, ending each that could go on. */
function play(attempt, ...moves) {
  for (const move of moves) {
    for (const jump of jumpsAlong(squaresOf(move))) attempt = withStep(attempt, jump.join(""));
    if (attempt.route.length > 0) attempt = withStep(attempt, "end");
  }
  return attempt;
}

test("a loop is right whichever way it is run, and a miss is told what it lacks", () => {
  const loop = start(LOOP);
  for (const move of ["a2a4c4c2a2", "a2c2c4a4a2"]) assert.equal(play(loop, move).verdict, "right");
  assert.match(said(play(loop, "a2a4c4")), /That makes 3, which is 7 points short of 10/);
  assert.match(said(play(loop, "a2c2c4a4")), /So close! That makes 8, only 2 points short/);
  assert.equal(withStep(loop, "a2c4"), undefined);
  assert.equal(withStep(play(loop, "a2a4"), "a4c4"), undefined);
});

test("jumps cross the edge only under wrap, and must go on only under forced", () => {
  const board = "board: 6/6/6/6/4r1/g4y\n";
  const across = withStep(start(`rules: sphere+forced\n${board}`), "a1e1");
  assert.equal(withStep(across, "end"), undefined);
  assert.equal(withStep(across, "e1e3").verdict, "right");
  assert.equal(withStep(start("board: 6/6/6/6/r5/g4y\n"), "a1e1"), undefined);
});

test("a solitaire's moves may come in any order", () => {
  const solitaire = start("kind: solitaire\nturns: 2\nboard: gb4/6/6/6/6/gr4\n");
  assert.equal(said(play(solitaire, "a1c1")), "Move 2 of 2. Choose a frog.");
  assert.equal(play(solitaire, "a1c1", "a6c6").verdict, "right");
  assert.equal(play(solitaire, "a6c6", "a1c1").verdict, "right");
});

test("an endgame's rules say who wins", () => {
  assert.equal(rulesInForce(start(ENDGAME).puzzle).at(-1), "rules.most");
  assert.equal(rulesInForce(start(`rules: anti\n${ENDGAME}`).puzzle).at(-1), "rules.fewest");
});

test("each of several winning moves is accepted", () => {
  const tied = start("kind: endgame\nfen: gb3g/6/6/6/6/gb3g w 1 0\n");
  for (const move of ["a1c1", "a6c6"])
    assert.equal(said(play(tied, move)), "✓ Solved! White wins by 1 point.");
});

test("after the key, the page and the solver agree on every move", () => {
  const [puzzle] = puzzlesOf(ladder("endgame", "--level", "7", "--limit", "1"));
  const ask = (moves, query) =>
    froglet([], `position fen ${puzzle.fen} moves ${moves.join(" ")}\nquery ${query}\n`)
      .trim()
      .replace("response ", "");
  const opening = puzzle.answer.solution.slice(0, 2);
  const verdicts = new Set();
  for (const move of ask(opening, "moves").split(" ")) {
    const record = `kind: endgame\nfen: ${ask([...opening, move], "fen")}\n`;
    const wins = JSON.parse(froglet(["export", "--format", "jsonl"], record)).points < 0;
    assert.equal(play(begin(puzzle), opening[0], move).verdict !== "wrong", wins, move);
    verdicts.add(wins);
  }
  assert.equal(verdicts.size, 2);
});

test("a winning move that leaves the stored tree solves the puzzle there", () => {
  const pairs = "1gg3gg2gg";
  let attempt = start(`kind: endgame\nfen: ${pairs}/12/12/${pairs}/12/12/${pairs} w 90 0\n`);
  while (attempt.verdict === "open") attempt = play(attempt, attempt.choices.at(-1)[0]);
  assert.match(said(attempt), /^✓ Solved! The page follows this line no further\. White wins by/);
});

test("without answers, an endgame's move is written out to send in and does not count", () => {
  const endgame = start(ENDGAME, ["--answers", "no"]);
  assert.match(said(play(endgame, "e1c1")), /^Your move is e1-c1\..* send it in/);
  assert.equal(kindOf(endgame.puzzle).canJudge(endgame.puzzle), false);
});

test("hints alone solve puzzles of every kind and preset", () => {
  const records = ["capture", "solitaire", "endgame"].map((kind) =>
    ladder(kind, "--level", "8..", "--limit", "4"),
  );
  for (const flags of ["--rules sphere", "--rules murray", "--rules anti --kind endgame"]) {
    records.push(froglet(`generate puzzles --seed 1 --count 2 --level 3 ${flags}`.split(" ")));
  }
  for (const puzzle of puzzlesOf(records.join(""))) {
    let attempt = begin(puzzle);
    while (attempt.verdict === "open") attempt = withStep(attempt, nextStep(attempt));
    assert.equal(attempt.verdict, "right", puzzle.id);
  }
});
