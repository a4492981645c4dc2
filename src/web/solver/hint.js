// The next step toward the answer from wherever the solver stands, who may have run a loop backwards or reordered moves.

import { jumpsAlong, squaresOf } from "../shared/notation.js";
import { withStep } from "./attempt.js";
import { isFull, openJumps } from "./jumps.js";
import { kindOf } from "./kinds/index.js";

/** @typedef {import("./attempt.js").Attempt} Attempt */
/** @typedef {import("./attempt.js").Step} Step */

/** Only a solitaire makes the search go back on itself, and this keeps the page responsive if it does so often. */
const MOST_TRIES = 20000;

/**
 * The jumps of an answer that some routes have not made, in either direction. Null if they made another.
 * @param {string[][]} jumps
 * @param {string[][]} routes
 */
function jumpsLeft(jumps, routes) {
  const left = [...jumps];
  for (const [from, to] of routes.flatMap(jumpsAlong)) {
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
 * A step after which the jumps that are left can all be made.
 * @param {Attempt} attempt
 * @param {string[][] | null} left
 * @param {{tries: number}} budget
 * @returns {Step | undefined}
 */
function stepAlong(attempt, left, budget) {
  if (!left || budget.tries-- <= 0) return undefined;
  const { puzzle, route } = attempt;
  const isLastMove = kindOf(puzzle).isLastMove(attempt);
  if (route.length > 0 && isLastMove && !allReachable(left, route[route.length - 1])) return undefined;
  const open = openJumps(attempt);
  const steps = left.flatMap((ends) =>
    open.filter(({ from, to }) => ends.includes(from) && ends.includes(to)).map(({ from, to }) => from + to),
  );
  return [...steps, "end"].find((step) => {
    const next = withStep(attempt, step);
    if (next?.verdict !== "open") return next?.verdict === "right";
    return next.unanswered ?? stepAlong(next, jumpsLeft(left, [squaresOf(step)]), budget);
  });
}

/**
 * The next step, or nothing if no stored answer can be reached from here.
 * @param {Attempt} attempt
 * @returns {Step | undefined}
 */
export function nextStep(attempt) {
  const { puzzle } = attempt;
  if (attempt.verdict !== "open") return undefined;
  if (isFull(attempt.board)) return puzzle.answer?.solution[0];
  // A frog that has been picked up but not moved commits the solver to nothing.
  const route = attempt.route.length > 1 ? attempt.route : [];
  const { answers, made } = kindOf(puzzle).goals(attempt);
  const budget = { tries: MOST_TRIES };
  return answers
    .map((answer) => jumpsLeft(answer.map(squaresOf).flatMap(jumpsAlong), [...made, route]))
    .map((left) => stepAlong({ ...attempt, route }, left, budget))
    .find(Boolean);
}
