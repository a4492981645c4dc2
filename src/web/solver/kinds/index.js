// What differs between the kinds of puzzle, behind one interface.

import { endgame } from "./endgame.js";
import { capture, solitaire } from "./solo.js";

/** @typedef {import("../attempt.js").Attempt} Attempt */
/** @typedef {import("../attempt.js").Puzzle} Puzzle */
/** @typedef {{text: string, tone?: "right" | "wrong"}} Remark */

/**
 * @typedef {object} Kind
 * @property {(puzzle: Puzzle) => string[]} rules The keys of the rules that it adds to those of jumping.
 * @property {(puzzle: Puzzle) => {fen: string, fewest: boolean}} essence What tells its questions apart.
 * @property {(puzzle: Puzzle) => boolean} canJudge Whether a page can tell when it is solved.
 * @property {(attempt: Attempt) => Attempt} judged The attempt once a move has ended, with any reply made.
 * @property {(attempt: Attempt) => Remark} verdict On an attempt that is over.
 * @property {(attempt: Attempt) => string[]} turn Sentences on whose move it is.
 * @property {(attempt: Attempt) => import("../sides.js").Side[] | undefined} score If there is an opponent.
 * @property {(attempt: Attempt) => {answers: string[][], made: string[][]}} goals The lines that hints may
 *   lead along, and the routes made that count toward them.
 * @property {(attempt: Attempt) => boolean} isLastMove Whether the move in hand must finish such a line.
 */

/** @type {Record<Puzzle["kind"], Kind>} */
const KINDS = { capture, solitaire, endgame };

/** @param {Puzzle} puzzle */
export function kindOf(puzzle) {
  return KINDS[puzzle.kind];
}
