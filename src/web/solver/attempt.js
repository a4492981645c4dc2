// An attempt at a puzzle, step by step. Attempts never change, so undo is a stack.

import { boardOf } from "../shared/notation.js";
import { afterMove, isFull, isStuck, openJumps } from "./jumps.js";
import { kindOf } from "./kinds/index.js";

/**
 * What `render::entry::PuzzleEntry` writes. Its texts are already in the page's language.
 * @typedef {object} Puzzle
 * @property {"capture" | "solitaire" | "endgame"} kind
 * @property {string} title
 * @property {string} facts
 * @property {string} question
 * @property {string} notes What differs from the usual rules.
 * @property {string} id
 * @property {string} fen
 * @property {boolean} wrap
 * @property {boolean} forced
 * @property {boolean} fewest
 * @property {number} openingPoints
 * @property {number} turns
 * @property {number} points
 * @property {Answer | null} answer
 */

/**
 * @typedef {object} Answer
 * @property {string[]} solution
 * @property {string} text The solution and what it achieves.
 * @property {string | null} remark On other keys that are as good, or in the place of a walkthrough.
 * @property {{idea: string, square: string} | null} idea The main one, and where it shows.
 * @property {string[]} steps The walkthrough, for walkthrough.js to read.
 * @property {Branch[][]} tree For an endgame, the solver's moves in each stored position. The first is the start.
 */

/**
 * A move, the final margin that it leads to, the best defence, and the stored position after its first move.
 * @typedef {[string, number, string[], number | null]} Branch
 */

/** @typedef {string} Step A jump such as `a1c1`, the square of the opening removal, or `end`. */

/**
 * @typedef {object} Attempt
 * @property {Puzzle} puzzle
 * @property {Step[]} steps
 * @property {import("../shared/notation.js").Board} board
 * @property {string[][]} moves The moves that have ended, the defence's included.
 * @property {string[]} route The move in hand.
 * @property {Map<string, string>} taken The frogs that the latest move took.
 * @property {number} points
 * @property {number} conceded The defence's points.
 * @property {"open" | "right" | "wrong" | "unjudged"} verdict
 * @property {Branch[]} choices What is known of the moves that the solver of an endgame has now.
 * @property {Branch} [branch] The latest of those that was played.
 * @property {Attempt} [unanswered] The attempt before the defence's reply, if the latest step drew one.
 */

/**
 * @param {Puzzle} puzzle
 * @returns {Attempt}
 */
export function begin(puzzle) {
  /** @type {Attempt} */
  const attempt = {
    puzzle,
    steps: [],
    board: boardOf(puzzle.fen),
    moves: [],
    route: [],
    taken: new Map(),
    points: 0,
    conceded: 0,
    verdict: "open",
    choices: puzzle.answer?.tree[0] ?? [],
  };
  return isStuck(attempt) ? { ...attempt, verdict: "right" } : attempt;
}

/** @param {Attempt} attempt */
export function mayEndMove(attempt) {
  return attempt.route.length > 1 && !(attempt.puzzle.forced && openJumps(attempt).length > 0);
}

/**
 * The attempt after one more step, unless that cannot be made.
 * @param {Attempt} attempt
 * @param {Step} step
 * @returns {Attempt | undefined}
 */
export function withStep(attempt, step) {
  if (attempt.verdict !== "open") return undefined;
  const stepped = { ...attempt, steps: [...attempt.steps, step], unanswered: undefined };
  if (step === "end") return mayEndMove(attempt) ? withMoveEnded(stepped) : undefined;
  const isRemoval = isFull(attempt.board) && attempt.board.frogs.get(step) === "g";
  if (!isRemoval && !openJumps(attempt).some(({ from, to }) => from + to === step)) return undefined;
  const { board, route, taken, points } = afterMove(attempt.board, step, attempt.puzzle.openingPoints);
  const underWay = attempt.route.length > 1;
  const next = {
    ...stepped,
    board,
    route: underWay ? [...attempt.route, route[1]] : route,
    taken: new Map([...(underWay ? attempt.taken : []), ...taken]),
    points: attempt.points + points,
  };
  return isRemoval || isStuck(next) ? withMoveEnded(next) : next;
}

/**
 * @param {Attempt} attempt
 * @returns {Attempt}
 */
function withMoveEnded(attempt) {
  const ended = { ...attempt, moves: [...attempt.moves, attempt.route], route: [] };
  return kindOf(attempt.puzzle).judged(ended);
}

/**
 * The attempt before the first of some steps and after each, as far as they can be made.
 * @param {Puzzle} puzzle
 * @param {Step[]} steps
 */
export function retraced(puzzle, steps) {
  const attempts = [begin(puzzle)];
  for (const step of steps) {
    const next = withStep(attempts[attempts.length - 1], step);
    if (!next) break;
    attempts.push(next);
  }
  return attempts;
}
