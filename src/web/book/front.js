// What comes before the puzzles: the cover, the contents, and the rules with their worked examples.

import { collection } from "../page/collection.js";
import { html, svg } from "../shared/dom.js";
import { CELL, drawFrogs, drawTile, frogIcon } from "../shared/drawing.js";
import { FROGS, boardOf, squareAt, squaresOf } from "../shared/notation.js";
import { say } from "../shared/words.js";
import { rulesInForce } from "../solver/remarks.js";
import { answerDiagrams } from "./answers.js";
import { drawArrows, drawFigure, drawLandings, extentOf } from "./figure.js";
import { sectionHead } from "./leaves.js";

/** @typedef {import("../solver/attempt.js").Puzzle} Puzzle */

const COVER_BOARD = boardOf("3b2/2r1y1/gy3g/3r2");
const COVER_ROUTE = squaresOf("a2c2c4e4e2");
const EXAMPLE_CELL = 6;

function coverPicture() {
  const board = COVER_BOARD;
  const tiles = Array.from({ length: board.width * board.height }, (_, index) => {
    const [file, rank] = [index % board.width, Math.floor(index / board.width)];
    return drawTile(board, squareAt(file, rank), (file + rank) % 2 ? "pad" : "pad odd", 3);
  });
  const arrows = drawArrows(board, COVER_ROUTE);
  const viewBox = `0 0 ${board.width * CELL} ${board.height * CELL}`;
  return svg(
    "svg",
    { class: "art", role: "img", viewBox },
    ...tiles,
    ...arrows,
    ...drawFrogs(board),
    ...drawLandings(board, COVER_ROUTE, 27),
  );
}

/** @param {string} extent What the book holds. */
export function coverOf(extent) {
  const { title, author } = collection;
  const heading = html("h1", {}, title);
  heading.style.fontSize = `${Math.max(16, Math.min(54, 260 / Math.sqrt(title.length + 1)))}pt`;
  return [
    html("div", { class: "banner" }, heading, html("p", {}, extent)),
    coverPicture(),
    html("p", { class: "author" }, author),
  ];
}

/** @param {{title: string, about?: string, range?: string, page: string}} entry */
export function contentsLine({ title, about = "", range = "", page }) {
  const parts = [html("strong", {}, title), html("span", {}, about), html("i"), html("small", {}, range)];
  return html("p", { class: "listed" }, ...parts, html("b", {}, page));
}

/**
 * The lessons of a name as worked examples: each board, and its answer.
 * @param {string} name
 */
function example(name) {
  const lessons = collection.lessons.filter((lesson) => lesson.name === name);
  // A rule's own lesson is simpler than that of the method.
  const simplest = lessons.filter(({ topic }) => topic === lessons[0].topic);
  return simplest.map((lesson) => {
    const { fen, wrap, goal, notes, answer } = lesson;
    const board = boardOf(fen);
    const { diagrams } = answerDiagrams(lesson, extentOf(board).across * EXAMPLE_CELL);
    const posed = diagrams.length > 1 ? [] : [drawFigure(board, EXAMPLE_CELL, { wrap })];
    const text = answer?.remark ?? `${goal} ${notes} ${say("answer.title")}: ${answer?.text}`;
    const words = html("p", {}, html("strong", {}, say("book.example")), " ", text);
    return html("div", { class: "example" }, html("div", { class: "stages" }, ...posed, ...diagrams), words);
  });
}

/**
 * The rules that some puzzles need, in blocks that stay whole.
 * @param {Puzzle[]} puzzles
 */
export function rulesFor(puzzles) {
  const needed = new Set(puzzles.flatMap(rulesInForce));
  /** @param {string[]} keys */
  const said = (...keys) => keys.filter((key) => needed.has(key)).map((key) => html("p", {}, say(key)));
  /** @type {(title: string, ...content: Element[]) => HTMLElement} */
  const block = (title, ...content) =>
    html("section", { class: "rule" }, html("h3", {}, say(title)), ...content);
  /** Where the puzzles differ, each says which way it goes. @type {(usual: string, other: string, note: string) => HTMLElement[]} */
  const either = (usual, other, note) =>
    needed.has(usual) && needed.has(other) ? [...said(usual), html("p", {}, say(note))] : said(usual, other);
  const values = Object.entries(FROGS).map(([letter, { value }]) =>
    html("span", {}, frogIcon(letter), say("book.worth", { points: value })),
  );
  const kinds = ["capture", "solitaire", "endgame"].filter((kind) => needed.has(`rules.${kind}`));
  const notation = [
    "book.notation",
    "book.notationLoop",
    ...(kinds.includes("solitaire") ? ["book.notationMoves"] : []),
    ...(kinds.includes("endgame") ? ["book.notationKey"] : []),
  ];
  const winner = either("rules.most", "rules.fewest", "book.someFewest");
  return [
    sectionHead(say("rules.title")),
    block(
      "book.jumping",
      ...said("rules.jump"),
      html("p", { class: "values" }, ...values),
      ...(kinds.length === 1 ? example("jump") : []),
      ...either("rules.chain", "rules.forced", "book.someForced"),
      ...said("rules.opening"),
    ),
    ...kinds.map((kind) =>
      block(
        `kind.${kind}`,
        ...said(`rules.${kind}`),
        ...(kind === "endgame" ? winner : []),
        ...example(kind),
      ),
    ),
    ...(needed.has("rules.wrap")
      ? [block("lesson.wrap.title", html("p", {}, say("book.wrap")), ...example("wrap"))]
      : []),
    block(
      "book.writing",
      html("p", {}, notation.map((key) => say(key)).join(" ")),
      ...(puzzles.some(({ answer }) => answer) ? [html("p", {}, say("book.diagrams"))] : []),
    ),
    html("p", { class: "colophon" }, say("language.note")),
  ];
}
