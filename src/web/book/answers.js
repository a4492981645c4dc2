// The answers: rows of small diagrams, each with its words below.

import { html } from "../shared/dom.js";
import { boardOf } from "../shared/notation.js";
import { stagesOf } from "../solver/jumps.js";
import { LEAST_CELL, drawFigure, extentOf } from "./figure.js";
import { itemHead } from "./puzzles.js";

/** @typedef {{figure: HTMLElement, columns: number}} Note With how many of its width fit in a row. */

/** In mm, on the narrower paper: the width of a third and a half of a row, and the space between diagrams. */
const [THIRD, HALF, STAGE_GAP] = [55.3, 85.5, 2];
/** In mm: a diagram of which three rows fit a page with their words, and its largest square. */
const [USUAL_DIAGRAM, LARGEST_ANSWER_CELL] = [47, 8];

/**
 * A diagram for each move that the solver has to find. In an endgame that is the key.
 * @param {import("../solver/attempt.js").Puzzle} puzzle
 * @param {number} width What each may take, in mm, if its squares stay large enough.
 */
export function answerDiagrams({ fen, answer, turns, wrap }, width) {
  const board = boardOf(fen);
  const { across } = extentOf(board);
  const cell = Math.max(LEAST_CELL, Math.min(width / across, LARGEST_ANSWER_CELL));
  const stages = stagesOf(board, answer?.solution.slice(0, turns) ?? []);
  const diagrams = stages.map(({ board, route }) => drawFigure(board, cell, { route, wrap }));
  return { diagrams, width: diagrams.length * (across * cell + STAGE_GAP) - STAGE_GAP };
}

/**
 * @param {HTMLElement} head
 * @param {{diagrams: SVGElement[], width: number}} pictures
 * @param {string[]} texts
 * @returns {Note}
 */
function noteOf(head, { diagrams, width }, texts) {
  const caption = html("figcaption", {}, ...texts.map((text) => html("p", {}, text)));
  const figure = html("figure", {}, head, html("div", { class: "stages" }, ...diagrams), caption);
  return { figure, columns: width <= THIRD ? 3 : width <= HALF + 0.01 ? 2 : 1 };
}

/** @param {import("./puzzles.js").PuzzleItem} item */
export function answerNote(item) {
  const { answer, turns } = item.entry;
  const pictures = answerDiagrams(item.entry, turns > 1 ? (HALF - STAGE_GAP) / 2 : USUAL_DIAGRAM);
  return noteOf(
    itemHead(item),
    pictures,
    answer ? [answer.text, [...answer.ideas.slice(0, 1), ...answer.remarks].join(" ")] : [],
  );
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
