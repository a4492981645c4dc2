// The next step toward the answer from wherever the solver stands, who may have run a loop backwards or reordered moves.

import { jumpsAlong } from "../shared/notation.js";
import {
  isFinished,
  isOpening,
  isRight,
  mayEndMove,
  openJumps,
  routesToFind,
  withJump,
  withMoveEnded,
} from "./attempt.js";

/** @typedef {import("./attempt.js").Attempt} Attempt */
/** @typedef {string[] | "end"} Step The squares of a jump or of the opening removal, or the end of the move. */

/** Only a solitaire makes the search go back on itself, and this keeps the page responsive if it does so often. */
const MOST_TRIES = 20000;

/**
 * The answer's jumps that the attempt has not made yet, in either direction.
 * @param {Attempt} attempt
 */
function jumpsLeft(attempt) {
  const left = routesToFind(attempt.puzzle).flatMap(jumpsAlong);
  for (const [from, to] of [...attempt.moves, attempt.route].flatMap(jumpsAlong)) {
    const index = left.findIndex((jump) => jump.includes(from) && jump.includes(to));
    if (index < 0) return null;
    left.splice(index, 1);
  }
  return left;
}

/**
 * Whether all the jumps hang together with a square, as they must for one frog to make them.
 * @param {string[][]} jumps
 * @param {string} square
 */
function allReachable(jumps, square) {
  const reached = new Set([square]);
  for (const at of reached) {
    for (const jump of jumps) if (jump.includes(at)) jump.forEach((end) => reached.add(end));
  }
  return jumps.every(([from]) => reached.has(from));
}

/**
 * @param {Attempt} attempt
 * @param {{tries: number}} budget
 * @returns {Step[] | null}
 */
function stepsToAnswer(attempt, budget) {
  if (isFinished(attempt)) return isRight(attempt) ? [] : null;
  const left = jumpsLeft(attempt);
  if (!left || budget.tries-- <= 0) return null;
  const inHand = attempt.route.at(-1);
  if (inHand && attempt.moves.length + 1 === attempt.puzzle.turns && !allReachable(left, inHand)) return null;

  const open = openJumps(attempt);
  /** @type {[Step, Attempt][]} */
  const options = [];
  for (const ends of left) {
    const jump = open.find(({ from, to }) => ends.includes(from) && ends.includes(to));
    if (jump) options.push([[jump.from, jump.to], withJump(attempt, jump)]);
  }
  if (mayEndMove(attempt)) options.push(["end", withMoveEnded(attempt)]);
  for (const [step, next] of options) {
    const rest = stepsToAnswer(next, budget);
    if (rest) return [step, ...rest];
  }
  return null;
}

/**
 * The next step, or nothing if the answer cannot be reached from here.
 * @param {Attempt} attempt
 * @returns {Step | undefined}
 */
export function nextStep(attempt) {
  if (isOpening(attempt)) return routesToFind(attempt.puzzle)[0];
  // A frog that has been picked up but not moved commits the solver to nothing.
  const route = attempt.route.length > 1 ? attempt.route : [];
  return stepsToAnswer({ ...attempt, route }, { tries: MOST_TRIES })?.[0];
}
