// A board as SVG, from the shapes in shapes.svg. It only draws what it is told.

import { svg } from "./dom.js";
import { jumpsAlong, placeOf, squareAt } from "./notation.js";

/** @typedef {import("./notation.js").Board} Board */

export const CELL = 100;
const LABELLED_MARGIN = 48;
const PLAIN_MARGIN = 16;
const STEP_OFFSET = 44;

/**
 * @param {Board} board
 * @param {string} square
 */
export function centreOf(board, square) {
  const { file, rank } = placeOf(square);
  return { x: (file + 0.5) * CELL, y: (board.height - rank - 0.5) * CELL };
}

/**
 * Which way a jump heads on screen, and the square that it passes over. A longer span than two squares
 * is a jump the other way, across the edge.
 * @param {Board} board
 * @param {string} from
 * @param {string} to
 */
export function courseOf(board, from, to) {
  const start = placeOf(from);
  const end = placeOf(to);
  /** @param {number} span */
  const heading = (span) => (Math.abs(span) > 2 ? -Math.sign(span) : Math.sign(span));
  const right = heading(end.file - start.file);
  const up = heading(end.rank - start.rank);
  const over = squareAt(
    (start.file + right + board.width) % board.width,
    (start.rank + up + board.height) % board.height,
  );
  return { dx: right, dy: -up, over };
}

/**
 * The board's outline, coordinates included.
 * @param {Board} board
 */
function outlineOf(board) {
  const margins = LABELLED_MARGIN + PLAIN_MARGIN;
  return {
    x: -LABELLED_MARGIN,
    y: -PLAIN_MARGIN,
    width: board.width * CELL + margins,
    height: board.height * CELL + margins,
  };
}

/** @param {Board} board */
export function viewBoxOf(board) {
  return Object.values(outlineOf(board)).join(" ");
}

/**
 * @param {Board} board
 * @param {string} square
 * @param {string} style
 */
export function drawTile(board, square, style, inset = 0) {
  const { x, y } = centreOf(board, square);
  const side = CELL - 2 * inset;
  return svg("rect", {
    class: style,
    x: x - side / 2,
    y: y - side / 2,
    width: side,
    height: side,
    rx: 3 * inset,
    "data-square": square,
  });
}

/**
 * The bank, the squares and their coordinates.
 * @param {Board} board
 */
export function drawSquares(board) {
  /** @type {SVGElement[]} */
  const parts = [svg("rect", { class: "bank", rx: 16, ...outlineOf(board) })];
  for (let file = 0; file < board.width; file++) {
    const label = squareAt(file, 0)[0];
    parts.push(
      svg("text", { class: "coordinate", x: (file + 0.5) * CELL, y: board.height * CELL + 33 }, label),
    );
    for (let rank = 0; rank < board.height; rank++) {
      parts.push(drawTile(board, squareAt(file, rank), (file + rank) % 2 ? "square" : "square odd"));
    }
  }
  for (let rank = 1; rank <= board.height; rank++) {
    parts.push(
      svg("text", { class: "coordinate", x: -24, y: (board.height - rank) * CELL + 60 }, String(rank)),
    );
  }
  return parts;
}

/**
 * @param {Board} board
 * @param {(square: string) => boolean} isFaded
 */
export function drawFrogs(board, isFaded = () => false) {
  return [...board.frogs].map(([square, letter]) => {
    const style = isFaded(square) ? "faded" : "";
    return svg("use", {
      href: `#frog-${letter}`,
      class: style,
      "data-frog": square,
      ...centreOf(board, square),
    });
  });
}

/**
 * A frog on its own, the size of a letter.
 * @param {string} letter
 */
export function frogIcon(letter) {
  return svg(
    "svg",
    { class: "icon", viewBox: "-50 -50 100 100", "aria-hidden": "true" },
    svg("use", { href: `#frog-${letter}` }),
  );
}

/**
 * The arrow of one jump. Across an edge it is drawn leaving and arriving.
 * @param {Board} board
 * @param {string} from
 * @param {string} to
 */
function drawJump(board, from, to) {
  const { dx, dy } = courseOf(board, from, to);
  const start = centreOf(board, from);
  const end = centreOf(board, to);
  const middles = new Set([
    `${start.x + dx * CELL} ${start.y + dy * CELL}`,
    `${end.x - dx * CELL} ${end.y - dy * CELL}`,
  ]);
  return [...middles].map((middle) =>
    svg("use", { href: "#jump", class: "jump", transform: `matrix(${dx} ${dy} ${-dy} ${dx} ${middle})` }),
  );
}

/**
 * A jump's number, where its arrow leaves the first square.
 * @param {Board} board
 * @param {string} from
 * @param {string} to
 * @param {number} number
 */
function drawStep(board, from, to, number) {
  const { dx, dy } = courseOf(board, from, to);
  const { x, y } = centreOf(board, from);
  const transform = `translate(${x + dx * STEP_OFFSET} ${y + dy * STEP_OFFSET})`;
  // Two digits must fit the disc in any font.
  const fit = number > 9 && { textLength: 29, lengthAdjust: "spacingAndGlyphs" };
  return svg(
    "g",
    { class: "step", transform },
    svg("circle", { r: 21 }),
    svg("text", { y: 9.5, ...fit }, String(number)),
  );
}

/**
 * A move as arrows, its jumps numbered when there are several.
 * @param {Board} board
 * @param {string[]} route
 */
export function drawRoute(board, route) {
  const jumps = jumpsAlong(route);
  const steps = jumps.map(([from, to], index) => drawStep(board, from, to, index + 1));
  return [...jumps.flatMap(([from, to]) => drawJump(board, from, to)), ...(steps.length > 1 ? steps : [])];
}

/**
 * Tells the squares that take no part in a move. Without a move, all take part.
 * @param {Board} board
 * @param {string[]} route
 * @returns {(square: string) => boolean}
 */
export function bystanders(board, route) {
  const involved = new Set([
    ...route,
    ...jumpsAlong(route).map(([from, to]) => courseOf(board, from, to).over),
  ]);
  return (square) => route.length > 0 && !involved.has(square);
}
