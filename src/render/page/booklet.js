// The puzzles on paper: four to a page, with the answers at the back.

import { html } from "../shared/dom.js";
import { drawDiagram } from "../shared/drawing.js";
import { boardOf } from "../shared/notation.js";
import { answerStages } from "./attempt.js";

/** @typedef {import("./attempt.js").Puzzle} Puzzle */

/**
 * @param {Puzzle} puzzle
 * @param {number} index
 */
export function numberedTitle(puzzle, index) {
  return puzzle.title ? `${index + 1}. ${puzzle.title}` : `Puzzle ${index + 1}`;
}

/**
 * @param {Puzzle} puzzle
 * @param {number} index
 */
function questionFigure(puzzle, index) {
  return html(
    "figure",
    {},
    html("h2", {}, numberedTitle(puzzle, index), html("span", { class: "muted" }, puzzle.facts)),
    drawDiagram(boardOf(puzzle.fen)),
    html("p", {}, `${puzzle.question} ${puzzle.notes}`),
    html("p", { class: "blank" }),
    html("p", { class: "id muted" }, puzzle.id),
  );
}

/**
 * @param {Puzzle} puzzle
 * @param {number} index
 */
function answerFigures(puzzle, index) {
  return answerStages(puzzle).map(({ board, route }, stage, stages) =>
    html(
      "figure",
      {},
      html(
        "h2",
        {},
        numberedTitle(puzzle, index),
        html("span", { class: "muted" }, stages.length > 1 ? `move ${stage + 1}` : ""),
      ),
      drawDiagram(board, route),
      html("p", {}, stage === stages.length - 1 ? (puzzle.answer ?? "") : ""),
    ),
  );
}

/**
 * @param {HTMLElement[]} figures
 * @param {number} columns
 */
function inRows(figures, columns) {
  return Array.from({ length: Math.ceil(figures.length / columns) }, (_, row) =>
    html(
      "div",
      { class: "row" },
      ...Array.from({ length: columns }, (_, column) => figures[row * columns + column] ?? html("figure")),
    ),
  );
}

/**
 * @param {Puzzle[]} puzzles
 * @param {string} rules
 */
export function drawBooklet(puzzles, rules) {
  const questions = html(
    "section",
    {},
    html("h1", {}, "Froglet puzzles"),
    html("p", {}, rules),
    ...inRows(puzzles.map(questionFigure), 2),
  );
  if (puzzles.every((puzzle) => !puzzle.solution)) return [questions];
  return [
    questions,
    html(
      "section",
      { class: "answers" },
      html("h1", {}, "Answers"),
      ...inRows(puzzles.flatMap(answerFigures), 3),
    ),
  ];
}
