// Squares, moves and the rows of a FEN, as text.

/**
 * @typedef {object} Board
 * @property {number} width
 * @property {number} height
 * @property {Map<string, string>} frogs The letter of the frog on each occupied square.
 */

/** @type {Record<string, {value: number}>} */
export const FROGS = {
  g: { value: 1 },
  y: { value: 2 },
  r: { value: 3 },
  b: { value: 4 },
};

const FILES = "abcdefghijklmnopqr";

/**
 * @param {number} file From 0.
 * @param {number} rank From 0.
 */
export function squareAt(file, rank) {
  return `${FILES[file]}${rank + 1}`;
}

/** @param {string} square */
export function placeOf(square) {
  return { file: FILES.indexOf(square[0]), rank: Number(square.slice(1)) - 1 };
}

/**
 * @param {string} move
 * @returns {string[]}
 */
export function squaresOf(move) {
  return move.match(/[a-r]\d+/g) ?? [];
}

/**
 * The two ends of each jump.
 * @param {string[]} route The squares of a move.
 */
export function jumpsAlong(route) {
  return route.slice(1).map((to, index) => [route[index], to]);
}

/**
 * A move as people read it. Commands accept this form too.
 * @param {string} move
 */
export function spelled(move) {
  return squaresOf(move).join("-");
}

/**
 * @param {string} fen A FEN, or only its rows.
 * @returns {Board}
 */
export function boardOf(fen) {
  const rows = fen
    .split(" ")[0]
    .split("/")
    .map((row) => row.replace(/\d{1,2}/g, (run) => ".".repeat(Number(run))));
  const frogs = new Map();
  rows.forEach((row, index) => {
    [...row].forEach((letter, file) => {
      if (letter in FROGS) frogs.set(squareAt(file, rows.length - 1 - index), letter);
    });
  });
  return { width: rows[0].length, height: rows.length, frogs };
}

/** @param {Board} board */
export function rowsOf({ width, height, frogs }) {
  /** @param {number} rank */
  const row = (rank) =>
    Array.from({ length: width }, (_, file) => frogs.get(squareAt(file, rank)) ?? ".").join("");
  const rows = Array.from({ length: height }, (_, index) => row(height - 1 - index));
  return rows.join("/").replace(/\.+/g, (run) => String(run.length));
}

/**
 * A copy of the board with one frog carried to another square and one lifted off.
 * @param {Board} board
 * @param {{from: string, over: string, to: string}} jump
 * @returns {Board}
 */
export function afterJump(board, { from, over, to }) {
  const frogs = new Map(board.frogs);
  frogs.set(to, frogs.get(from) ?? "");
  frogs.delete(from);
  frogs.delete(over);
  return { ...board, frogs };
}
