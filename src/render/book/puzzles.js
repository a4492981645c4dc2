// The pages of puzzles: as many to a page as were asked for, or as leave the boards large enough.

import { sayDate } from "../page/calendar.js";
import { collection } from "../page/collection.js";
import { html } from "../shared/dom.js";
import { boardOf } from "../shared/notation.js";
import { LEAST_CELL, drawFigure, extentOf } from "./figure.js";
import { measured, overflows } from "./leaves.js";

/** @typedef {import("../page/collection.js").Item & {entry: import("../solver/attempt.js").Puzzle}} PuzzleItem */
/** @typedef {import("./leaves.js").Leaf} Leaf */

/** In mm: squares that leave room for a pencil, the largest that look well, and the narrowest text. */
const [ROOMY_CELL, LARGEST_CELL, NARROWEST_CAPTION] = [6.3, 20, 56];
const USUAL_COUNTS = [6, 4, 2, 1];
const MOST_COLUMNS = 4;

/** @param {import("../page/collection.js").Item} item */
export function itemHead({ entry, number, day }, facts = "") {
  const date = day === undefined ? "" : sayDate("date.day", day);
  const name = [date, entry.title].filter(Boolean).join(": ");
  const words = html("span", {}, html("strong", {}, name), html("small", {}, facts));
  return html("h3", {}, html("b", { class: "number" }, String(number)), words);
}

/** @param {PuzzleItem} item */
function puzzleFigure(item) {
  const { facts, question, notes, id } = item.entry;
  const caption = html(
    "figcaption",
    {},
    html("p", {}, `${question} `, html("em", {}, notes)),
    html("p", { class: "blank" }),
    html("p", { class: "id" }, id),
  );
  return html("figure", {}, itemHead(item, facts), html("div", { class: "place" }), caption);
}

/**
 * Lays figures out without their boards, and returns the side of a square that each has room for.
 * @param {HTMLElement} grid
 * @param {PuzzleItem[]} items
 * @param {{count: number, columns: number}} shape
 */
function arrange(grid, items, { count, columns }) {
  const figures = items.map(puzzleFigure);
  const extents = items.map(({ entry }) => extentOf(boardOf(entry.fen)));
  const rows = Math.ceil(count / columns);
  grid.style.gridTemplate = `repeat(${rows}, auto minmax(0, 1fr) auto) / repeat(${columns}, minmax(0, 1fr))`;
  // Empty places keep the boards of a chapter's last page about the size of the others.
  const vacant = Array.from({ length: count - items.length }, () =>
    html("figure", { class: "vacant" }, html("h3"), html("div"), html("figcaption")),
  );
  grid.replaceChildren(...figures, ...vacant);
  const cells = () =>
    figures.map((figure, index) => {
      const [{ width, height }, { across, down }] = [measured(figure.children[1]), extents[index]];
      return Math.min(width / across, height / down, LARGEST_CELL);
    });
  // The words are set no wider than the boards, which may cost the boards a line.
  const widest = Math.max(NARROWEST_CAPTION, ...cells().map((cell, index) => cell * extents[index].across));
  const inset = Math.max(measured(figures[0]).width - widest, 0) / 2;
  figures.forEach((figure) => (figure.style.paddingInline = `${inset}mm`));
  return cells();
}

/**
 * Fills the rest of a page with the first of some puzzles, and returns those that it took.
 * @param {Leaf} leaf
 * @param {PuzzleItem[]} waiting
 * @param {number | null} asked
 */
export function fillWithPuzzles(leaf, waiting, asked = collection.perPage) {
  const grid = html("div", { class: "puzzles" });
  leaf.body.append(grid);
  const counts = asked ? Array.from({ length: asked }, (_, fewer) => asked - fewer) : USUAL_COUNTS;
  for (const count of counts) {
    const items = waiting.slice(0, count);
    const shapes = Array.from({ length: Math.min(count, MOST_COLUMNS) }, (_, index) => {
      const shape = { count, columns: index + 1 };
      const cell = Math.min(...arrange(grid, items, shape));
      const isRagged = count % shape.columns > 0;
      return { ...shape, cell: overflows(leaf) ? 0 : cell, isRagged };
    });
    const fitting = shapes.filter(({ cell }) => cell >= (asked ? LEAST_CELL : ROOMY_CELL) || count === 1);
    /** @param {typeof shapes[number]} shape */
    const merit = ({ cell, isRagged }) => cell * (isRagged ? 0.8 : 1);
    if (fitting.length === 0) continue;
    const best = fitting.reduce((best, shape) => (merit(shape) > merit(best) ? shape : best));
    arrange(grid, items, best).forEach((cell, index) => {
      const { fen, wrap } = items[index].entry;
      grid.children[index].children[1].append(drawFigure(boardOf(fen), cell, { wrap }));
    });
    return items;
  }
  return [];
}
