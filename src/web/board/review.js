// The review of a game: what each move lost, and the mistakes to try again.

import { button, html, part } from "../shared/dom.js";
import { say } from "../shared/words.js";
import { inTenths, sideOf } from "./labels.js";
import { numbered } from "./moves.js";
import { referee } from "./referee.js";

/** @typedef {import("./game.js").Game} Game */
/** @typedef {import("./tree.js").TreeNode} TreeNode */

/** The points that a move must lose for each mark. A smaller loss is within the search's error, unless proven. */
const MARKS = [
  { name: "blunder", sign: "??", least: 4, leastProven: 4 },
  { name: "mistake", sign: "?", least: 1.5, leastProven: 1 },
];
/** Moves that are judged together share what their searches find. */
const JUDGED_AT_ONCE = 4;

/** @param {TreeNode} node */
export function markOf({ judged }) {
  return (
    judged && MARKS.find(({ least, leastProven }) => judged.lost >= (judged.exact ? leastProven : least))
  );
}

/**
 * The mistakes that a person can learn from, which are not those of their opponent.
 * @param {Game} game
 */
export function mistakesIn({ line, opponent }) {
  return line.filter((node) => markOf(node) && (!opponent || opponent.side === sideOf(node.fen)));
}

/**
 * @param {Game} game
 * @param {TreeNode[]} nodes One after another.
 * @param {AbortSignal} signal
 */
export async function judge({ rules }, nodes, signal) {
  const moves = nodes.map(({ move }) => move);
  const judgements = await referee.judge(rules, nodes[0].parent?.fen ?? "", moves, signal);
  nodes.forEach((node, index) => (node.judged = judgements[index]));
}

/**
 * Judges each move that has not been.
 * @param {Game} game
 * @param {AbortSignal} signal
 * @param {() => void} onProgress
 */
export async function reviewGame(game, signal, onProgress) {
  for (let first; (first = game.line.findIndex((node) => node.parent && !node.judged)) > 0; onProgress()) {
    await judge(game, game.line.slice(first, first + JUDGED_AT_ONCE), signal);
    await game.keepReview();
  }
}

/**
 * @param {Game} game
 * @param {boolean} isRunning
 * @param {(mistake: TreeNode) => void} retry
 */
export function showReview(game, isRunning, retry) {
  const moves = game.line.length - 1;
  const mistakes = mistakesIn(game);
  const judged = game.line.filter((node) => node.judged).length;
  const isDone = moves > 0 && judged === moves;
  button("review").disabled = !isRunning && judged === moves;
  button("review").textContent = say(isRunning ? "gui.review.stop" : "gui.review.start");
  const outcome = say(game.opponent ? "gui.review.own" : "gui.review.all", { mistakes: mistakes.length });
  part("review-status").textContent = isDone
    ? outcome
    : isRunning || judged
      ? say("gui.review.progress", { judged, moves })
      : "";
  const rows = mistakes.map((node) => {
    const lost = html("b", {}, `−${inTenths(node.judged?.lost ?? 0)}`);
    const parts = [html("span", {}, numbered(node)), lost, html("small", {}, say("gui.review.retry"))];
    const row = html("button", { class: markOf(node)?.name ?? "" }, ...parts);
    row.onclick = () => retry(node);
    return row;
  });
  const list = part("mistakes");
  // Rows that have not changed stay, and so does the focus.
  rows.forEach((row, index) => {
    const old = list.children[index];
    if (!old) list.append(row);
    else if (old instanceof HTMLElement && old.isEqualNode(row)) old.onclick = row.onclick;
    else old.replaceWith(row);
  });
  while (list.childElementCount > rows.length) list.lastElementChild?.remove();
}
