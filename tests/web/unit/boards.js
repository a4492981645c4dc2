// Small puzzles whose answers are known.

import { readFileSync } from "node:fs";
import { froglet } from "../binary.js";

/** The best move is a2a4c4c2a2, or the same loop backwards. */
export const LOOP = "board: 1g2/y1r1/gb2/4\n";
/** The best move, c1c3c5e5e3c3a3, passes c3 twice; the frog that turns left there at once is stuck. */
export const LOOP_AND_TAIL = "board: 6/3y2/2g1g1/1b1r2/2y3/2g3\n";
/** a5c5 and c6c4 make 5; starting with f1d1 makes 2. */
export const SOLITAIRE = "kind: solitaire\nturns: 2\nboard: 2g3/bg4/6/6/6/4gg\n";
/** e1c1 a4c4 c5c3 wins by 3; a4c4 loses by 1. */
export const ENDGAME = "kind: endgame\nfen: 2g2/by3/5/5/3gg w 0 0\n";
/** A game of one move, with a comment, a variation and another within that. */
export const ANNOTATED_GAME = `format: 2
kind: game
fen: 1g2/y1r1/gb2/4
moves: [a2c2]
score: [4, 0]
result: unfinished
variations: [{after: 0, moves: [a2a4, a4c4c2]}, {in_variation: 1, after: 1, moves: [a4c4]}]
comments: [{after: 1, text: Too <b>timid</b>.}]
`;

export const joined = (...records) => records.join("---\n");

/** Puzzles of a ladder in puzzles/, as `select` chooses them. */
export function ladder(name, ...flags) {
  const file = new URL(`../../../puzzles/${name}-ladder.yaml`, import.meta.url);
  return froglet(["select", ...flags], readFileSync(file, "utf8"));
}
