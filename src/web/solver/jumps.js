// The rules that an offline page needs: which jumps are open, and what a move does to a board.

import { courseOf } from "../shared/drawing.js";
import { FROGS, afterJump, jumpsAlong, placeOf, squareAt, squaresOf } from "../shared/notation.js";

/** @typedef {import("../shared/notation.js").Board} Board */
/** @typedef {{from: string, over: string, to: string}} Jump */

/**
 * @param {Board} board
 * @param {string} from
 * @param {boolean} wrap
 * @returns {Jump[]}
 */
export function jumpsFrom(board, from, wrap) {
  const { width, height, frogs } = board;
  const { file, rank } = placeOf(from);
  return [
    [-1, 0],
    [0, -1],
    [0, 1],
    [1, 0],
  ].flatMap(([right, up]) => {
    const toFile = file + 2 * right;
    const toRank = rank + 2 * up;
    if (!wrap && (toFile < 0 || toFile >= width || toRank < 0 || toRank >= height)) return [];
    const to = squareAt((toFile + width) % width, (toRank + height) % height);
    const { over } = courseOf(board, from, to);
    return frogs.has(over) && !frogs.has(to) ? [{ from, over, to }] : [];
  });
}

/**
 * Whether the opening removal is due.
 * @param {Board} board
 */
export function isFull(board) {
  return board.frogs.size === board.width * board.height;
}

/**
 * The jumps open to the frog in hand or, with none in hand, to every frog.
 * @param {import("./attempt.js").Attempt} attempt
 */
export function openJumps({ puzzle, board, route }) {
  const frogs = route.length > 0 ? route.slice(-1) : [...board.frogs.keys()];
  return frogs.flatMap((square) => jumpsFrom(board, square, puzzle.wrap));
}

/** @param {import("./attempt.js").Attempt} attempt */
export function isStuck(attempt) {
  return !isFull(attempt.board) && openJumps(attempt).length === 0;
}

/**
 * @param {Board} board
 * @param {string} move A legal move, or the start of one.
 * @param {number} openingPoints What the opening removal scores.
 */
export function afterMove(board, move, openingPoints) {
  const route = squaresOf(move);
  if (route.length === 1) {
    const frogs = new Map([...board.frogs].filter(([square]) => square !== move));
    return { board: { ...board, frogs }, route, taken: new Map([[move, "g"]]), points: openingPoints };
  }
  /** @type {Map<string, string>} */
  const taken = new Map();
  for (const [from, to] of jumpsAlong(route)) {
    const { over } = courseOf(board, from, to);
    taken.set(over, board.frogs.get(over) ?? "");
    board = afterJump(board, { from, over, to });
  }
  const points = [...taken.values()].reduce((sum, letter) => sum + FROGS[letter].value, 0);
  return { board, route, taken, points };
}

/**
 * Each move of a line with the board that it is made on, as moves drawn on one board would hide each other.
 * @param {Board} board
 * @param {string[]} moves
 */
export function stagesOf(board, moves) {
  return moves.map((move) => {
    const stage = { board, route: squaresOf(move) };
    board = afterMove(board, move, 0).board;
    return stage;
  });
}
