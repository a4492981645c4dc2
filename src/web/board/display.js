// The playing screen, drawn from the view state.

import { button, find, html, input, part } from "../shared/dom.js";
import { boardOf, spelled, squaresOf } from "../shared/notation.js";
import { say } from "../shared/words.js";
import { isFull } from "../solver/jumps.js";
import { inTenths, numbered, resultInWords, sideOf } from "./labels.js";
import { lostAt, solves } from "./review.js";
import { isOver } from "./tree.js";
import { hasSwitch, rulesInBrief, rulesInFull, rulesName } from "./variant.js";

/** @typedef {import("./tree.js").TreeNode} TreeNode */

/**
 * @typedef {object} ViewState The position on the board, and what is going on in it.
 * @property {TreeNode} node
 * @property {import("./referee.js").PartialMove} [partial] Present when a person may move.
 * @property {string[]} [starts] The squares on which a move can start.
 * @property {boolean} [isThinking] Whether the opponent is.
 * @property {string | null} [hint] Null while it is looked for.
 * @property {string} [best] The first move of the analysis.
 * @property {Exercise} [exercise]
 */

/**
 * @typedef {object} Exercise A move that is being retried, here or just before.
 * @property {TreeNode} mistake
 * @property {boolean} [isPractice] Whether it came from Practice, whose schedule the first try then sets.
 * @property {boolean} [isGraded]
 */

/**
 * @param {ViewState} state
 * @returns {import("../shared/board.js").Scene}
 */
export function sceneAt({ node, partial, starts }) {
  const latest = { board: boardOf(node.fen), trail: squaresOf(node.move), ghosts: new Map(node.taken) };
  if (!partial?.route.length) return { ...latest, starts: partial?.next };
  const { route, next, frame } = partial;
  const inHand = { selected: route.at(-1), targets: next };
  if (route.length === 1) return { ...latest, ...inHand, movable: starts };
  return { board: boardOf(frame.fen), trail: route, ghosts: new Map(frame.taken), ...inHand };
}

/**
 * What is left of a move after the squares entered, or nothing if the frog has gone another way.
 * @param {string | null | undefined} move
 * @param {import("./referee.js").PartialMove | undefined} partial
 */
export function restOf(move, partial) {
  const squares = squaresOf(move ?? "");
  const route = partial?.route ?? [];
  if (route.length <= 1) return squares;
  return route.every((square, index) => square === squares[index]) ? squares.slice(route.length - 1) : [];
}

/**
 * @param {TreeNode} node
 * @param {TreeNode} mistake
 */
function retryInWords(node, mistake) {
  if (node === mistake.parent) {
    return say("gui.retry.task", { move: numbered(mistake), lost: inTenths(lostAt(mistake)) });
  }
  if (solves(node, mistake)) return say("gui.retry.good");
  if (!node.judged) return say("gui.status.searching");
  return say("gui.retry.bad", { lost: inTenths(lostAt(node)) });
}

/**
 * @param {import("./game.js").Game} game
 * @param {ViewState} state
 */
function statusOf(game, { node, partial, isThinking, hint, exercise }) {
  const side = say(`side.${sideOf(node.fen)}`);
  const entered = partial?.route.length ?? 0;
  const advised = restOf(hint, partial);
  if (hint === null) return say("gui.status.searching");
  if (hint && advised.length > 0) {
    return entered > 1 && advised.length === 1
      ? say("gui.hint.end")
      : say("gui.hint.move", { move: spelled(hint) });
  }
  if (partial && entered > 1) {
    const gain = say("gui.status.soFar", { points: partial.frame.points });
    return `${gain} ${say(partial.legal ? "prompt.jumpOn" : "prompt.mustJumpOn")}`;
  }
  if (entered === 1) return say("prompt.jump");
  if (exercise) return retryInWords(node, exercise.mistake);
  const result = resultInWords(node === game.end ? game.about : node);
  if (result) return game.wasPlayed(node) ? result : say("gui.status.variationEnds", { result });
  if (isThinking) return say("gui.status.thinking", { side });
  const turn = say("turn.side", { side });
  if (!game.isLive(node))
    return `${turn} ${say(game.wasPlayed(node) ? "gui.status.earlier" : "gui.status.variation")}`;
  return partial ? `${turn} ${say(isFull(boardOf(node.fen)) ? "prompt.remove" : "gui.status.choose")}` : turn;
}

/**
 * @param {import("./game.js").Game} game
 * @param {ViewState} state
 */
export function showControls(game, state) {
  const { node, partial, exercise } = state;
  const isPlayed = game.wasPlayed(node);
  const hasEnded = node === game.end && !game.isLive(node) && !partial?.route.length && !exercise;
  part("status").textContent = statusOf(game, state);
  part("status").className = hasEnded ? "over" : "";
  part("play").classList.toggle("trying", !isPlayed);
  button("end").disabled = !partial?.legal;
  button("back").disabled = !partial?.route.length;
  button("undo").disabled = !game.beforeOwnMove(node) && !partial?.route.length;
  button("hint").disabled = !partial;
  button("next-mistake").hidden = !exercise;
  button("next-mistake").textContent = say(exercise?.isPractice ? "gui.practice.next" : "gui.retry.next");
  button("to-review").disabled = game.line.length === 1;
  button("to-review").className = hasEnded ? "primary" : "";
  part("play").classList.toggle("solving", node === exercise?.mistake.parent);
  part("why").hidden = !exercise && !game.line.some(({ judged }) => judged);
  button("first").disabled = button("previous").disabled = !node.parent;
  button("next").disabled = !game.after(node);
  button("last").disabled = game.lastAfter(node) === node;
  button("to-game").disabled = node === game.end && !exercise;
  button("to-game").hidden = !!exercise?.isPractice;
  button("promote").disabled = button("prune").disabled = isPlayed;
  button("bring-back").disabled = game.earlier.length === 0;
  button("take-up").disabled = isOver(node);
  input("fen").value = node.fen;
}

/** @param {TreeNode} node */
export function showComment({ comment }) {
  const field = find("comment", HTMLTextAreaElement);
  if (field.value !== comment) field.value = comment;
}

/** @param {import("./referee.js").About} about */
export function showAbout({ rules, seed, title }) {
  part("aim").replaceChildren(html("b", {}, rulesName(rules)), ` ${rulesInBrief(rules)}`);
  part("title").textContent = title ?? rulesName(rules);
  part("about").textContent = [rules, seed && say("fact.seed", { seed })].filter(Boolean).join(" · ");
  part("rules").replaceChildren(...rulesInFull(rules).map((text) => html("p", {}, text)));
  part("board").classList.toggle("wraps", hasSwitch(rules, "wrap"));
}
