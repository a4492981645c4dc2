// The two players: names, scores and captured frogs.

import { html, part } from "../shared/dom.js";
import { frogIcon } from "../shared/drawing.js";
import { FROGS } from "../shared/notation.js";
import { say } from "../shared/words.js";
import { playerName, scoresOf, sideOf } from "./labels.js";
import { isOver, pathTo } from "./tree.js";

/** @typedef {import("./tree.js").TreeNode} TreeNode */

/**
 * @param {TreeNode} node
 * @param {string} side
 */
function drawTaken(node, side) {
  const scoring = pathTo(node).filter(({ points, fen }) => points > 0 && sideOf(fen) !== side);
  const letters = scoring.flatMap(({ taken }) => taken.map(([, letter]) => letter));
  return Object.keys(FROGS).map((letter) => {
    const count = letters.filter((taken) => taken === letter).length;
    const label = `${count} × ${say(`board.frog.${letter}`)}`;
    const attributes = { class: count ? "" : "none muted", role: "img", "aria-label": label };
    return html("span", attributes, frogIcon(letter), String(count));
  });
}

/**
 * @param {import("./referee.js").About} about
 * @param {TreeNode} node
 */
export function showPlayers(about, node) {
  const cards = /** @type {const} */ (["white", "black"]).map((side) =>
    html(
      "div",
      { class: sideOf(node.fen) === side && !isOver(node) ? "player to-move" : "player" },
      html("h2", {}, say(`side.${side}`)),
      html("strong", { class: "score" }, String(scoresOf(node.fen)[side])),
      html("p", { class: "name muted" }, playerName(about, side)),
      html("p", { class: "taken" }, ...drawTaken(node, side)),
    ),
  );
  part("players").replaceChildren(...cards);
}
