// The techniques chapter: the method for each kind of puzzle, and a worked example of each idea in the book.

import { collection } from "../page/collection.js";
import { html } from "../shared/dom.js";
import { boardOf } from "../shared/notation.js";
import { say } from "../shared/words.js";
import { ideaOf, picturesOf, shortForm, stepsOf, textOf } from "../solver/walkthrough.js";
import { answerDiagrams } from "./answers.js";
import { drawFigure, extentOf } from "./figure.js";
import { sectionHead } from "./leaves.js";

/** @typedef {import("../page/collection.js").Lesson} Lesson */

/** In mm. */
const METHOD_CELL = 7;
const IDEA_CELL = 6;

/**
 * @param {Lesson} lesson
 * @param {number} cell
 */
function answerOf(lesson, cell) {
  return answerDiagrams(lesson, extentOf(boardOf(lesson.fen)).across * cell).diagrams;
}

/** @param {Lesson} lesson */
function taskOf({ goal, notes }) {
  return html("p", {}, html("strong", {}, say("book.example")), ` ${goal} ${notes}`);
}

/**
 * A whole walkthrough, under the board, the lattice of each frog that it counts, and the answer.
 * @param {Lesson} lesson
 */
function method(lesson) {
  const { kind, fen, wrap } = lesson;
  const steps = stepsOf(lesson);
  const counted = picturesOf(lesson).filter(({ step }) => steps[step].facts.some(({ fields }) => fields.odd));
  const diagrams = [
    drawFigure(boardOf(fen), METHOD_CELL, { wrap }),
    ...counted.map(({ board, marks }) => drawFigure(board, METHOD_CELL, { wrap, marks })),
    ...answerOf(lesson, METHOD_CELL),
  ];
  return html(
    "section",
    { class: "rule method" },
    html("h3", {}, say(`method.${kind}.title`)),
    html("p", {}, say(`method.${kind}`)),
    taskOf(lesson),
    html("div", { class: "stages" }, ...diagrams),
    html("ol", {}, ...steps.map((step) => html("li", {}, textOf(step)))),
  );
}

/** @param {Lesson} lesson */
function technique(lesson) {
  const idea = ideaOf(lesson);
  const words = html(
    "div",
    {},
    html("h4", {}, lesson.title),
    html("p", {}, idea?.clue ?? ""),
    taskOf(lesson),
    html("p", {}, html("strong", {}, lesson.answer?.text ?? ""), ` ${idea?.here} ${shortForm(lesson)}`),
  );
  const diagrams = html("div", { class: "stages" }, ...answerOf(lesson, IDEA_CELL));
  return html("section", { class: "example technique" }, diagrams, words);
}

/** The chapter, in blocks that stay whole. */
export function techniques() {
  const lessons = collection.lessons.filter(({ topic }) => topic !== "rule");
  const blocks = lessons.map((lesson) => (lesson.topic === "method" ? method(lesson) : technique(lesson)));
  return [sectionHead(say("book.techniques")), ...blocks];
}
