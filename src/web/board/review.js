// The review of a game: what each move lost, and which to try again.

import { sideOf } from "./labels.js";
import { referee } from "./referee.js";

/** @typedef {import("./game.js").Game} Game */
/** @typedef {import("./tree.js").TreeNode} TreeNode */

/** A smaller loss is within the search's error. */
const LEAST_LOSS = 0.5;
/** Moves that are judged together share what their searches find. */
const JUDGED_AT_ONCE = 4;

/** @param {TreeNode} node */
export function lostAt({ judged }) {
  return judged?.lost ?? 0;
}

/** @param {TreeNode} node */
function moverOf({ fen }) {
  return sideOf(fen) === "white" ? "black" : "white";
}

/**
 * Whether a move is as good as the engine's.
 * @param {TreeNode} node
 */
export function isGood({ judged }) {
  return !!judged && !judged.mark && judged.lost < LEAST_LOSS;
}

/**
 * @param {TreeNode} tried
 * @param {TreeNode} mistake
 */
export function solves(tried, mistake) {
  return tried.move === mistake.judged?.best || isGood(tried);
}

/**
 * Whether a move still lacks its judgement, or the reason for it.
 * @param {TreeNode} node
 */
export function needsJudging({ parent, judged }) {
  return !!parent && !judged?.line;
}

/**
 * The moves that a person can learn from, which are not those of their opponent. The worst is first.
 * @param {Game} game
 */
export function lossesIn({ line, opponent }) {
  const losses = line.filter((node) => node.judged && !isGood(node) && moverOf(node) !== opponent?.side);
  return losses.sort((one, other) => lostAt(other) - lostAt(one));
}

/**
 * All that each side has lost, however small the steps.
 * @param {Game} game
 */
export function totalLosses({ line }) {
  const totals = { white: 0, black: 0 };
  for (const node of line) totals[moverOf(node)] += lostAt(node);
  return totals;
}

/**
 * Judges those of the nodes that need it, in order, and keeps the verdicts.
 * @param {Game} game
 * @param {TreeNode[]} nodes
 * @param {AbortSignal} signal
 */
export async function judge(game, nodes, signal, onProgress = () => {}) {
  for (const [index, first] of nodes.entries()) {
    if (!first.parent || !needsJudging(first)) continue;
    const batch = [first];
    for (const next of nodes.slice(index + 1, index + JUDGED_AT_ONCE)) {
      if (next.parent === batch.at(-1) && needsJudging(next)) batch.push(next);
    }
    const moves = batch.map(({ move }) => move);
    const judgements = await referee.judge(game.rules, first.parent.fen, moves, signal);
    batch.forEach((node, place) => game.setJudged(node, judgements[place]));
    await game.kept.write();
    onProgress();
  }
}
