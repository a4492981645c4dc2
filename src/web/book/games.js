// Games on paper: the first and last boards, and the moves with their comments and variations.

import { momentsOf, scoreSheet } from "../page/moments.js";
import { html } from "../shared/dom.js";
import { LEAST_CELL, drawFigure, extentOf } from "./figure.js";
import { itemHead } from "./puzzles.js";

/** In mm. */
const WIDEST_DIAGRAM = 85.5;
const LARGEST_CELL = 8;
/** A paragraph stays on one page, so a longer score is cut into several. */
const MOST_LETTERS = 1500;

/**
 * The moves as running text, with each variation in brackets.
 * @param {import("../page/moments.js").Moment} start
 */
function scoreOf(start) {
  const rows = scoreSheet(start);
  const moves = rows.map(({ moment, depth, opens }, index) => {
    const next = rows[index + 1] ?? { depth: 0, opens: false };
    const closed = Math.max(depth - next.depth + (next.opens ? 1 : 0), 0);
    const move = `${opens ? "(" : ""}${moment.ply}.\u00a0${moment.route.join("-")}`;
    return `${move}${moment.comment && ` {${moment.comment}}`}${")".repeat(closed)}`;
  });
  return [start.comment, ...moves].join(" ").trim();
}

/**
 * @param {import("../page/collection.js").Item} item
 * @param {import("../page/collection.js").StoredGame} game
 * @returns {HTMLElement[]} Blocks that stay whole.
 */
export function gameBlocks(item, game) {
  const moments = momentsOf(game);
  const [start] = moments;
  const cell = Math.max(LEAST_CELL, Math.min(WIDEST_DIAGRAM / extentOf(start.board).across, LARGEST_CELL));
  const diagrams = [start, moments[game.end]].map(({ board }) => drawFigure(board, cell));
  const caption = html("figcaption", {}, html("p", {}, `${game.players} ${game.notes} ${game.result}`));
  const figure = html(
    "figure",
    {},
    itemHead(item, game.facts),
    html("div", { class: "stages" }, ...diagrams),
    caption,
  );
  const paragraphs =
    scoreOf(start).match(new RegExp(`[^]{1,${MOST_LETTERS}}(?: |$)|[^]{${MOST_LETTERS}}`, "gu")) ?? [];
  return [
    html("div", { class: "notes of-1" }, figure),
    ...paragraphs.map((text) => html("p", { class: "sheet", dir: "ltr" }, text)),
  ];
}
