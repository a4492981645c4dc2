// A board for paper: few shapes and no transparency, which keeps a PDF small, and no text too small to read.

import { svg } from "../shared/dom.js";
import { CELL, bystanders, centreOf, drawFrogs, drawRoute, drawTile } from "../shared/drawing.js";
import { FROGS, squareAt } from "../shared/notation.js";

/** @typedef {import("../shared/notation.js").Board} Board */

/** In mm. On a smaller square the number on a frog, 42 units high, would be under 6 pt. */
export const LEAST_CELL = 5.2;
const LEAST_TEXT_MM = 2.2;
const COORDINATE_MARGIN = 60;
const FRAME_MARGIN = 4;
const STEP_TEXT = 27;

/**
 * How many squares wide and high a board is with its coordinates.
 * @param {Board} board
 */
export function extentOf({ width, height }) {
  const margins = (COORDINATE_MARGIN + FRAME_MARGIN) / CELL;
  return { across: width + margins, down: height + margins };
}

/** @param {Board} board */
function drawGrid({ width, height }) {
  const [right, bottom] = [width * CELL, height * CELL];
  const shaded = Array.from({ length: width * height }, (_, index) => [
    index % width,
    Math.floor(index / width),
  ])
    .filter(([file, row]) => (file + height - row) % 2 === 1)
    .map(([file, row]) => `M${file * CELL} ${row * CELL}h${CELL}v${CELL}h${-CELL}z`);
  const files = Array.from({ length: width - 1 }, (_, file) => `M${(file + 1) * CELL} 0V${bottom}`);
  const ranks = Array.from({ length: height - 1 }, (_, rank) => `M0 ${(rank + 1) * CELL}H${right}`);
  return [
    svg("path", { class: "shade", d: shaded.join("") }),
    svg("path", { class: "lines", d: [...files, ...ranks].join("") }),
  ];
}

/**
 * @param {Board} board
 * @param {number} size
 */
function drawCoordinates({ width, height }, size) {
  const files = Array.from({ length: width }, (_, file) =>
    svg("text", { x: (file + 0.5) * CELL, y: height * CELL + 10 + size * 0.8 }, squareAt(file, 0)[0]),
  );
  const ranks = Array.from({ length: height }, (_, rank) =>
    svg("text", { class: "rank", x: -12, y: (height - rank - 0.5) * CELL + size * 0.35 }, String(rank + 1)),
  );
  return svg("g", { class: "labels", "font-size": size }, ...files, ...ranks);
}

/**
 * A frog that takes no part in the move, as its bare number.
 * @param {Board} board
 * @param {[string, string]} frog
 */
function drawBystander(board, [square, letter]) {
  const { x, y } = centreOf(board, square);
  const value = svg("text", { x, y: y + 15 }, String(FROGS[letter].value));
  return svg("g", { class: "bystander" }, svg("circle", { cx: x, cy: y, r: 31 }), value);
}

/**
 * @param {Board} board
 * @param {number} cell The side of a square, in mm.
 * @param {{route?: string[], wrap?: boolean}} options A move to draw, and whether the edges are joined.
 */
export function drawFigure(board, cell, { route = [], wrap = false } = {}) {
  const { across, down } = extentOf(board);
  const leastText = Math.max((LEAST_TEXT_MM / cell) * CELL, 22);
  const isIdle = bystanders(board, route);
  const frogs = [...board.frogs];
  return svg(
    "svg",
    {
      class: "board",
      role: "img",
      viewBox: `${-COORDINATE_MARGIN} ${-FRAME_MARGIN} ${across * CELL} ${down * CELL}`,
      style: `width: ${across * cell}mm; height: ${down * cell}mm; --step: ${Math.max(leastText / STEP_TEXT, 1)}`,
    },
    ...drawGrid(board),
    ...route.slice(0, 1).map((square) => drawTile(board, square, "origin")),
    svg("rect", { class: wrap ? "rim open" : "rim", width: board.width * CELL, height: board.height * CELL }),
    ...frogs.filter(([square]) => isIdle(square)).map((frog) => drawBystander(board, frog)),
    ...drawFrogs({ ...board, frogs: new Map(frogs.filter(([square]) => !isIdle(square))) }),
    ...drawRoute(board, route),
    drawCoordinates(board, Math.max(leastText, 28)),
  );
}
