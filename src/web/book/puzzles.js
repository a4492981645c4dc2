// The pages of puzzles: as many to a page as were asked for, or as leave the boards large enough.

import { sayDate } from "../page/calendar.js";
import { collection } from "../page/collection.js";
import { html } from "../shared/dom.js";
import { boardOf } from "../shared/notation.js";
import { say } from "../shared/words.js";
import { LEAST_CELL, drawFigure, extentOf } from "./figure.js";
import { measured } from "./leaves.js";

/** @typedef {import("../page/collection.js").Item & {entry: import("../solver/attempt.js").Puzzle}} PuzzleItem */
/** @typedef {import("./leaves.js").Leaf} Leaf */

/** In mm: squares that leave room for a pencil, the largest that look well, and the narrowest text. */
const ROOMY_CELL = 6.3;
const LARGEST_CELL = 20;
const NARROWEST_CAPTION = 56;
const MOST_COLUMNS = 4;
/** The lines for an answer: their height in mm, as book.css has it, and the most that are drawn. */
const LINE_HEIGHT = 6.5;
const MOST_LINES = 3;

/**
 * The last few puzzles of a chapter get more room rather than leave most of a page empty.
 * @param {number} waiting
 */
function usualCounts(waiting) {
  return [6, 4, 2, 1].filter((count) => count <= 2 || waiting > count - 2);
}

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
  const head = itemHead(item, facts);
  // It keeps room for the number, which is known once the answers have their pages.
  head.append(
    html("small", { class: "pointer" }, item.entry.answer ? say("book.answerOn", { page: 888 }) : ""),
  );
  return html("figure", {}, head, html("div", { class: "place" }), caption);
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
      const { width, height } = measured(figure.children[1]);
      const { across, down } = extents[index];
      return Math.min(width / across, height / down, LARGEST_CELL);
    });
  // The words are set no wider than the boards, which may cost the boards a line.
  const widest = Math.max(NARROWEST_CAPTION, ...cells().map((cell, index) => cell * extents[index].across));
  const inset = Math.max(measured(figures[0]).width - widest, 0) / 2;
  figures.forEach((figure) => (figure.style.paddingInline = `${inset}mm`));
  return cells();
}

/**
 * Draws the boards, and gives the room that they leave to the lines for an answer.
 * @param {HTMLElement} grid
 * @param {PuzzleItem[]} items
 * @param {{count: number, columns: number}} shape
 */
function drawBoards(grid, items, shape) {
  const cells = arrange(grid, items, shape);
  const rows = Math.ceil(shape.count / shape.columns);
  grid.style.gridTemplateRows = `repeat(${rows}, auto auto minmax(auto, 1fr))`;
  items.forEach(({ entry: { fen, wrap } }, index) => {
    grid.children[index].children[1].append(drawFigure(boardOf(fen), cells[index], { wrap }));
  });
  const blanks = [...grid.querySelectorAll(".blank")];
  const lines = blanks.map((blank) => Math.min(Math.floor(measured(blank).height / LINE_HEIGHT), MOST_LINES));
  blanks.forEach((blank, index) => {
    blank.append(...Array.from({ length: Math.max(lines[index], 1) }, () => html("span")));
    blank.classList.add("ruled");
  });
}

/**
 * The grids in which the boards could be large enough if they had no words, which is quicker to tell than measuring.
 * @param {PuzzleItem[]} items
 * @param {number} count
 * @param {{width: number, height: number}} room
 * @param {number} least
 */
function shapesFor(items, count, room, least) {
  const extents = items.map(({ entry }) => extentOf(boardOf(entry.fen)));
  /** @param {number} columns */
  const mayFit = (columns) =>
    extents.every(
      ({ across, down }) =>
        across * least * columns <= room.width && down * least * Math.ceil(count / columns) <= room.height,
    );
  return Array.from({ length: Math.min(count, MOST_COLUMNS) }, (_, index) => ({
    count,
    columns: index + 1,
  })).filter(({ columns }) => count === 1 || mayFit(columns));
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
  const counts = asked
    ? Array.from({ length: asked }, (_, fewer) => asked - fewer)
    : usualCounts(waiting.length);
  const room = measured(grid);
  const least = asked ? LEAST_CELL : ROOMY_CELL;
  for (const count of counts) {
    const items = waiting.slice(0, count);
    const fitting = shapesFor(items, count, room, least).flatMap((shape) => {
      const cell = Math.min(...arrange(grid, items, shape));
      const isAwkward = count % shape.columns > 0 || room.width / shape.columns < NARROWEST_CAPTION + 8;
      const fits = count === 1 || (cell >= least && grid.scrollHeight <= grid.clientHeight + 1);
      return fits ? [{ ...shape, merit: isAwkward ? 0.8 * cell : cell }] : [];
    });
    if (fitting.length === 0) continue;
    const best = fitting.reduce((best, shape) => (shape.merit > best.merit ? shape : best));
    drawBoards(grid, items, best);
    return items;
  }
  return [];
}
