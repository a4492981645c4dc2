// A board for paper: few shapes and no transparency, which keeps a PDF small, and no text too small to read.

import { svg } from "../shared/dom.js";
import { CELL, bystanders, centreOf, courseOf, drawFrogs, drawTile } from "../shared/drawing.js";
import { FROGS, jumpsAlong, squareAt } from "../shared/notation.js";
import { drawMarks } from "../solver/marks.js";

/** @typedef {import("../shared/notation.js").Board} Board */

/** In mm. On a smaller square the number on a frog, 42 units high, would be under 6 pt. */
export const LEAST_CELL = 5.15;
const LEAST_TEXT_MM = 2.2;
const COORDINATE_MARGIN = 60;
const FRAME_MARGIN = 4;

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
 * The frogs that take no part in the move, as bare numbers. Each disc is the round end of a stroke.
 * @param {Board} board
 * @param {[string, string][]} frogs
 */
function drawBystanders(board, frogs) {
  const places = frogs.map(([square]) => centreOf(board, square));
  const discs = svg("path", { d: places.map(({ x, y }) => `M${x} ${y}h1`).join("") });
  const values = frogs.map(([, letter], index) =>
    svg("text", { x: places[index].x, y: places[index].y + 15 }, String(FROGS[letter].value)),
  );
  return svg("g", { class: "bystanders" }, discs, ...values);
}

/**
 * A move's arrows, to lie under the frogs. A jump across an edge is drawn leaving and arriving.
 * @param {Board} board
 * @param {string[]} route
 */
export function drawArrows(board, route) {
  const [shafts, heads] = [svg("path", { class: "shafts" }), svg("path", { class: "heads" })];
  const shapes = jumpsAlong(route).map(([from, to]) => {
    const [{ dx, dy }, start, end] = [courseOf(board, from, to), centreOf(board, from), centreOf(board, to)];
    /** @type {(back: number, aside?: number) => string} A point before the landing. */
    const at = (back, aside = 0) => `${end.x - dx * back + dy * aside} ${end.y - dy * back + dx * aside}`;
    const leaving = `M${start.x} ${start.y}l${dx * CELL} ${dy * CELL}`;
    return { shaft: `${leaving}M${at(CELL)}L${at(40)}`, head: `M${at(22)}L${at(56, 21)}L${at(56, -21)}z` };
  });
  shafts.setAttribute("d", shapes.map(({ shaft }) => shaft).join(""));
  heads.setAttribute("d", shapes.map(({ head }) => head).join(""));
  return [shafts, heads];
}

/**
 * The number of each jump, on the square where it lands: there it hides no frog's value.
 * @param {Board} board
 * @param {string[]} route
 * @param {number} size
 */
export function drawLandings(board, route, size) {
  return route.slice(1).map((square, index) => {
    const { x, y } = centreOf(board, square);
    const isFirstVisit = route.indexOf(square) === index + 1;
    const isLastVisit = route.lastIndexOf(square) === index + 1;
    const aside = square === route[0] ? 36 : isFirstVisit && isLastVisit ? 0 : 21;
    const shift = isLastVisit ? aside : -aside;
    // There is no margin on the right for a disc to reach into.
    const sideways = x > (board.width - 1) * CELL ? -shift : shift;
    return svg(
      "g",
      { class: "landing", transform: `translate(${x + sideways} ${y + shift})` },
      svg("circle", { r: size * 0.68 }),
      svg("text", { y: size * 0.36, "font-size": size }, String(index + 1)),
    );
  });
}

/**
 * @param {Board} board
 * @param {number} cell The side of a square, in mm.
 * @param {object} options
 * @param {string[]} [options.route] A move to draw.
 * @param {boolean} [options.wrap] Whether the edges are joined.
 * @param {Partial<import("../solver/walkthrough.js").Marks>} [options.marks]
 */
export function drawFigure(board, cell, { route = [], wrap = false, marks = {} } = {}) {
  const { across, down } = extentOf(board);
  const leastText = Math.max((LEAST_TEXT_MM / cell) * CELL, 22);
  const isBystander = bystanders(board, route);
  const isIdle = (/** @type {string} */ square) => isBystander(square) || marks.faded?.includes(square);
  const { under, over } = drawMarks(board, marks);
  const frogs = [...board.frogs];
  return svg(
    "svg",
    {
      class: "board",
      role: "img",
      viewBox: `${-COORDINATE_MARGIN} ${-FRAME_MARGIN} ${across * CELL} ${down * CELL}`,
      style: `width: ${across * cell}mm; height: ${down * cell}mm`,
    },
    ...drawGrid(board),
    ...under,
    ...route.slice(0, 1).map((square) => drawTile(board, square, "origin")),
    svg("rect", { class: wrap ? "rim open" : "rim", width: board.width * CELL, height: board.height * CELL }),
    drawBystanders(
      board,
      frogs.filter(([square]) => isIdle(square)),
    ),
    ...drawArrows(board, route),
    ...drawFrogs({ ...board, frogs: new Map(frogs.filter(([square]) => !isIdle(square))) }),
    ...over,
    ...drawLandings(board, route, Math.max(leastText, 36)),
    drawCoordinates(board, Math.max(leastText, 28)),
  );
}
