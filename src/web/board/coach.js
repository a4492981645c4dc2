// The coach on screen: the review's totals and list, why a move lost, and the map of the frogs' values.

import { button, html, part, svg } from "../shared/dom.js";
import { centreOf, drawRoute, drawTile } from "../shared/drawing.js";
import { boardOf, spelled, squaresOf } from "../shared/notation.js";
import { say } from "../shared/words.js";
import { inTenths, numbered, sideOf, signed } from "./labels.js";
import { lossesIn, lostAt, needsJudging, totalLosses } from "./review.js";
import { replaceChanged } from "./rows.js";
import { nodesOf } from "./tree.js";

/** @typedef {import("./game.js").Game} Game */
/** @typedef {import("./tree.js").TreeNode} TreeNode */

const SHOWN_MOVES = 6;
/** A loss that would be shown as 0.0 needs no reason. */
const LEAST_EXPLAINED = 0.05;

/**
 * @param {Game} game
 * @param {boolean} isRunning
 */
function reviewInWords(game, isRunning) {
  const moves = game.line.length - 1;
  const judged = game.line.filter((node) => node.judged).length;
  if (judged === 0 && !isRunning) return "";
  const { white, black } = totalLosses(game);
  const totals = say("gui.review.totals", { white: inTenths(white), black: inTenths(black) });
  if (judged < moves) return `${say("gui.review.progress", { judged, moves })} ${totals}`;
  const mistakes = lossesIn(game).filter(({ judged }) => judged?.mark).length;
  return `${say(game.opponent ? "gui.review.own" : "gui.review.all", { mistakes })} ${totals}`;
}

/**
 * Each row has the ply of its move, and a button to see it and one to retry it.
 * @param {Game} game
 * @param {boolean} isRunning
 */
export function showReview(game, isRunning) {
  button("review").disabled = !isRunning && !nodesOf(game.root).some(needsJudging);
  button("review").textContent = say(isRunning ? "gui.review.stop" : "gui.review.start");
  part("review-status").textContent = reviewInWords(game, isRunning);
  const rows = lossesIn(game).map((node) => {
    const lost = html("b", {}, `−${inTenths(lostAt(node))}`);
    return html(
      "div",
      { class: node.judged?.mark ?? "" },
      html("button", { class: "see", "data-ply": node.ply }, html("span", {}, numbered(node)), lost),
      html("button", { class: "retry", "data-ply": node.ply }, say("gui.review.retry")),
    );
  });
  replaceChanged(part("mistakes"), rows);
}

/**
 * Tells why a move lost, and returns the arrows of the better move and of the reply.
 * @param {TreeNode | undefined} node Nothing where the answer must not be given away.
 */
export function showReason(node) {
  const { lost = 0, best = "", line = [best], reply = [], reason } = node?.judged ?? {};
  part("why").replaceChildren();
  if (!node || lost < LEAST_EXPLAINED) return [];
  const lines = Object.entries({ better: line, reply }).filter(([, moves]) => moves.length > 0);
  const sentence = reason ? say(reason.key, reason.values) : "";
  part("why").append(
    html("p", { class: "reason" }, html("b", {}, `−${inTenths(lost)} `), sentence),
    ...lines.map(([name, moves]) => {
      const shown = moves.slice(0, SHOWN_MOVES).map(spelled).join(" ");
      return html("p", { class: name }, html("b", {}, say(`gui.why.${name}`)), ` ${shown}`);
    }),
  );
  const board = boardOf(node.fen);
  return lines.map(([name, [move]]) => {
    const route = squaresOf(move);
    return svg("g", { class: name }, drawTile(board, route[0], "advised", 3), ...drawRoute(board, route));
  });
}

/**
 * A label on each frog that can move, with the margin that the mover can expect from its best move.
 * @param {TreeNode} node
 */
export function drawMap({ fen, map = [] }) {
  const board = boardOf(fen);
  const sign = sideOf(fen) === "white" ? 1 : -1;
  return map.map(({ square, margin, lost }) => {
    const { x, y } = centreOf(board, square);
    const grade = lost < 0.5 ? "good" : lost < 1.5 ? "fair" : "poor";
    return svg(
      "g",
      { class: `worth ${grade}`, transform: `translate(${x} ${y - 29})`, "data-square": square },
      svg("rect", { x: -47, y: -19, width: 94, height: 38, rx: 9 }),
      svg("text", { y: 11 }, signed(sign * margin)),
    );
  });
}
