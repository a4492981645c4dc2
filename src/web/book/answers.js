// The answers: rows of small diagrams, each with its words below.

import { html } from "../shared/dom.js";
import { boardOf } from "../shared/notation.js";
import { stagesOf } from "../solver/jumps.js";
import { ideaOf, leftBy, shortForm } from "../solver/walkthrough.js";
import { LEAST_CELL, drawFigure, extentOf } from "./figure.js";
import { itemHead } from "./puzzles.js";

/** @typedef {{figure: HTMLElement, columns: number}} Note With how many of its width fit in a row. */

/** In mm, on the narrower paper: the width of a third and a half of a row, and the space between diagrams. */
const THIRD = 55.3;
const HALF = 85.5;
const STAGE_GAP = 2;
/** In mm: a diagram of which three rows fit a page with their words, and its largest square. */
const USUAL_DIAGRAM = 47;
const LARGEST_ANSWER_CELL = 8;

/**
 * A diagram for each move that the solver has to find. In an endgame that is the key.
 * @param {import("../solver/attempt.js").Puzzle} puzzle
 * @param {number} width What each may take, in mm, if its squares stay large enough.
 */
export function answerDiagrams(puzzle, width) {
  const { fen, answer, turns, wrap } = puzzle;
  const marks = { crossed: leftBy(puzzle) };
  const board = boardOf(fen);
  const { across } = extentOf(board);
  const cell = Math.max(LEAST_CELL, Math.min(width / across, LARGEST_ANSWER_CELL));
  const stages = stagesOf(board, answer?.solution.slice(0, turns) ?? []);
  const diagrams = stages.map(({ board, route }) => drawFigure(board, cell, { route, wrap, marks }));
  return { diagrams, width: diagrams.length * (across * cell + STAGE_GAP) - STAGE_GAP };
}

/**
 * @param {import("./puzzles.js").PuzzleItem} item
 * @returns {Note}
 */
export function answerNote(item) {
  const puzzle = item.entry;
  const { diagrams, width } = answerDiagrams(
    puzzle,
    puzzle.turns > 1 ? (HALF - STAGE_GAP) / 2 : USUAL_DIAGRAM,
  );
  const idea = ideaOf(puzzle);
  const lead = idea ? [html("em", {}, `${idea.title} (${idea.square}).`), " "] : [];
  const caption = html(
    "figcaption",
    {},
    html("p", {}, puzzle.answer?.text ?? ""),
    html("p", {}, ...lead, shortForm(puzzle)),
  );
  const figure = html("figure", {}, itemHead(item), html("div", { class: "stages" }, ...diagrams), caption);
  return { figure, columns: width <= THIRD ? 3 : width <= HALF + 0.01 ? 2 : 1 };
}

/**
 * Rows in which the diagrams line up, in the order of the notes.
 * @param {Note[]} notes
 */
export function noteRows(notes) {
  /** @type {Note[][]} */
  const rows = [];
  for (const note of notes) {
    const row = rows.at(-1);
    if (row && [...row, note].every(({ columns }) => columns > row.length)) row.push(note);
    else rows.push([note]);
  }
  return rows.map((row) => {
    const columns = Math.min(...row.map((note) => note.columns));
    return html("div", { class: `notes of-${columns}` }, ...row.map((note) => note.figure));
  });
}
