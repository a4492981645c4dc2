// The rules that an offline page needs: an attempt at a puzzle, jump by jump. Attempts never change, so undo is a stack.

import { FROGS, afterJump, boardOf, placeOf, squareAt, squaresOf } from "../shared/notation.js";
import { courseOf } from "../shared/drawing.js";

/**
 * @typedef {object} Puzzle
 * @property {string} kind
 * @property {string} title
 * @property {string} facts
 * @property {string} question
 * @property {string} notes What differs from the usual rules.
 * @property {string} id
 * @property {string} fen
 * @property {boolean} wrap
 * @property {boolean} forced
 * @property {number} openingPoints
 * @property {number} turns
 * @property {number} points
 * @property {string[] | null} solution
 * @property {string | null} answer The solution in words.
 * @property {string} outcome What the solution achieves, in words.
 */

/**
 * @typedef {object} Attempt
 * @property {Puzzle} puzzle
 * @property {import("../shared/notation.js").Board} board
 * @property {string[][]} moves The moves that have ended.
 * @property {string[]} route The move in hand.
 * @property {Map<string, string>} taken The frogs that the latest move took.
 * @property {number} points
 */

/** @typedef {{from: string, over: string, to: string}} Jump */

/**
 * @param {Puzzle} puzzle
 * @returns {Attempt}
 */
export function begin(puzzle) {
  return { puzzle, board: boardOf(puzzle.fen), moves: [], route: [], taken: new Map(), points: 0 };
}

/**
 * @param {Attempt} attempt
 * @param {string} from
 * @returns {Jump[]}
 */
export function jumpsFrom({ puzzle, board }, from) {
  const { width, height, frogs } = board;
  const { file, rank } = placeOf(from);
  return [
    [-1, 0],
    [0, -1],
    [0, 1],
    [1, 0],
  ].flatMap(([right, up]) => {
    const [toFile, toRank] = [file + 2 * right, rank + 2 * up];
    if (!puzzle.wrap && (toFile < 0 || toFile >= width || toRank < 0 || toRank >= height)) return [];
    const to = squareAt((toFile + width) % width, (toRank + height) % height);
    const { over } = courseOf(board, from, to);
    return frogs.has(over) && !frogs.has(to) ? [{ from, over, to }] : [];
  });
}

/**
 * The jumps open to the frog in hand or, with none in hand, to every frog.
 * @param {Attempt} attempt
 */
export function openJumps(attempt) {
  const frogs = attempt.route.length > 0 ? attempt.route.slice(-1) : [...attempt.board.frogs.keys()];
  return frogs.flatMap((square) => jumpsFrom(attempt, square));
}

/**
 * @param {Attempt} attempt
 * @param {Jump} jump
 * @returns {Attempt}
 */
export function withJump(attempt, jump) {
  const letter = attempt.board.frogs.get(jump.over) ?? "";
  const underWay = attempt.route.length > 1;
  return {
    ...attempt,
    board: afterJump(attempt.board, jump),
    route: [...(underWay ? attempt.route : [jump.from]), jump.to],
    taken: new Map(underWay ? attempt.taken : []).set(jump.over, letter),
    points: attempt.points + FROGS[letter].value,
  };
}

/** @param {Attempt} attempt */
export function isOpening({ board }) {
  return board.frogs.size === board.width * board.height;
}

/**
 * @param {Attempt} attempt
 * @param {string} square
 * @returns {Attempt}
 */
export function withRemoval(attempt, square) {
  const frogs = new Map(attempt.board.frogs);
  frogs.delete(square);
  const points = attempt.points + attempt.puzzle.openingPoints;
  return withMoveEnded({
    ...attempt,
    board: { ...attempt.board, frogs },
    route: [square],
    taken: new Map([[square, "g"]]),
    points,
  });
}

/** @param {Attempt} attempt */
export function mayEndMove(attempt) {
  return attempt.route.length > 1 && !(attempt.puzzle.forced && openJumps(attempt).length > 0);
}

/**
 * @param {Attempt} attempt
 * @returns {Attempt}
 */
export function withMoveEnded(attempt) {
  return { ...attempt, moves: [...attempt.moves, attempt.route], route: [] };
}

/**
 * @param {Attempt} attempt
 * @param {string} move A legal move.
 */
export function withMove(attempt, move) {
  const [start, ...landings] = squaresOf(move);
  if (landings.length === 0) return withRemoval(attempt, start);
  let from = start;
  for (const to of landings) {
    attempt = withJump(attempt, { from, over: courseOf(attempt.board, from, to).over, to });
    from = to;
  }
  return withMoveEnded(attempt);
}

/** @param {Attempt} attempt */
export function isFinished(attempt) {
  const stuck = attempt.route.length === 0 && !isOpening(attempt) && openJumps(attempt).length === 0;
  return stuck || attempt.moves.length >= attempt.puzzle.turns;
}

/**
 * Whether a finished attempt is right, by any route. Undefined if the page was published without what it takes to tell.
 * @param {Attempt} attempt
 */
export function isRight(attempt) {
  const { puzzle, moves, taken } = attempt;
  if (puzzle.kind !== "endgame") return attempt.points >= puzzle.points;
  if (!puzzle.solution?.length) return undefined;
  const key = withMove(begin(puzzle), puzzle.solution[0]);
  const sameFrogs =
    taken.size === key.taken.size && [...taken.keys()].every((square) => key.taken.has(square));
  return sameFrogs && moves[0][0] === key.moves[0][0];
}

/**
 * The moves that the solver has to find: in an endgame, only the first.
 * @param {Puzzle} puzzle
 */
export function routesToFind(puzzle) {
  return (puzzle.solution ?? []).slice(0, puzzle.turns).map(squaresOf);
}

/**
 * Each of those moves with the board that it is made on, as moves drawn on one board would hide each other.
 * @param {Puzzle} puzzle
 */
export function answerStages(puzzle) {
  let attempt = begin(puzzle);
  const stages = routesToFind(puzzle).map((route) => {
    const { board } = attempt;
    attempt = withMove(attempt, route.join(""));
    return { board, route };
  });
  return stages.length > 0 ? stages : [{ board: attempt.board, route: [] }];
}
