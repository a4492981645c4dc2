// A game with all that was tried in it. Each change is written as a record and kept before it is shown.

import { RequestError } from "./errors.js";
import { hashOf } from "./hash.js";
import { sideOf } from "./labels.js";
import { opponentIn } from "./opponent.js";
import { referee } from "./referee.js";
import { fetchKept } from "./storage.js";
import { flattened, graft, grow, isOver, lineFrom, nodesOf, pathTo } from "./tree.js";

/** @typedef {import("./tree.js").TreeNode} TreeNode */
/** @typedef {{record: string, restoresEnd: boolean}} Earlier The game before a line was deleted or promoted. */

const MOST_UNDONE = 50;

/**
 * Names a move by the position that it is made in, for what is kept of it besides the record.
 * @param {TreeNode} node
 */
export function keyOf({ parent, move }) {
  return hashOf(`${parent?.fen} ${move}`);
}

/**
 * Resolves to nothing unless the item is a game.
 * @param {string} id
 */
export async function loadGame(id) {
  const kept = await fetchKept(id);
  const opened = kept && (await referee.open(kept.text).catch(ifRefused));
  return opened && "nodes" in opened ? new Game(kept, opened) : undefined;
}

/** @param {unknown} error */
function ifRefused(error) {
  if (!(error instanceof RequestError)) throw error;
}

export class Game {
  /** Counts the changes, so that what is drawn from the tree knows when it is out of date. */
  version = 0;

  /**
   * @param {import("./storage.js").Kept} kept
   * @param {import("./referee.js").OpenedGame} opened
   */
  constructor(kept, { nodes, end, about }) {
    const tree = graft(nodes);
    this.kept = kept;
    this.root = tree[0];
    /** The game as it was played, from its start. Every other node is in a variation. */
    this.line = pathTo(tree[end]);
    this.about = about;
    this.rules = about.rules;
    /** @type {import("./opponent.js").Opponent | null} */
    this.opponent = kept.state.opponent ?? opponentIn(about);
    kept.state.judged ??= {};
    this.#takeOverReview();
    for (const node of nodesOf(this.root)) node.judged = kept.state.judged[keyOf(node)];
  }

  /** Version 0.2.0 kept a list along the game's own moves, and no marks. */
  #takeOverReview() {
    const { state } = this.kept;
    for (const [ply, node] of this.line.entries()) {
      const { move, judged } = state.review?.[ply] ?? {};
      if (move !== node.move) break;
      if (!judged) continue;
      const isMistake = judged.lost >= (judged.exact ? 1 : 1.5);
      const mark = judged.lost >= 4 ? "blunder" : "mistake";
      state.judged[keyOf(node)] = { ...judged, mark: isMistake ? mark : null };
    }
    delete state.review;
  }

  get end() {
    return this.line[this.line.length - 1];
  }

  /** @returns {Earlier[]} */
  get earlier() {
    return this.kept.state.earlier ?? [];
  }

  /** @param {TreeNode} node */
  wasPlayed(node) {
    return this.line[node.ply] === node;
  }

  /**
   * Whether a move here is the game's next, and not a try.
   * @param {TreeNode} node
   */
  isLive(node) {
    return node === this.end && !isOver(node) && !this.about.termination;
  }

  /** @param {TreeNode} node */
  isOpponentsTurn(node) {
    return this.opponent?.side === sideOf(node.fen) && !isOver(node);
  }

  /**
   * Whether the opponent owes a move here: in the game, or at the end of a variation, however it was reached.
   * @param {TreeNode} node
   */
  awaitsOpponent(node) {
    const endsVariation = !this.wasPlayed(node) && node.children.length === 0;
    return this.isOpponentsTurn(node) && (this.isLive(node) || endsVariation);
  }

  /**
   * @param {TreeNode} node
   * @returns {TreeNode | undefined}
   */
  after(node) {
    return (this.wasPlayed(node) && this.line[node.ply + 1]) || node.children[0];
  }

  /** @param {TreeNode} node */
  lastAfter(node) {
    return this.wasPlayed(node) ? this.end : (lineFrom(node).at(-1) ?? node);
  }

  /**
   * The last position before this one in which a person was to move.
   * @param {TreeNode} node
   */
  beforeOwnMove(node) {
    return pathTo(node).findLast((earlier) => earlier !== node && !this.isOpponentsTurn(earlier));
  }

  /**
   * @param {TreeNode} parent
   * @param {string} move
   * @param {import("./referee.js").Standing} standing
   */
  async play(parent, move, standing) {
    const { children } = parent;
    parent.children = [...children];
    const node = grow(parent, move, standing);
    const isLive = this.isLive(parent);
    if (isLive || !children.includes(node)) {
      const revert = () => (parent.children = children);
      const unplayed = this.kept.summary.unplayed && this.awaitsOpponent(parent);
      await this.commit({ end: isLive ? node : this.end, revert, unplayed });
    }
    return node;
  }

  /**
   * Ends the game earlier. The moves that are taken back stay, as a variation.
   * @param {TreeNode} end
   */
  takeBack(end) {
    return this.commit({ end });
  }

  /**
   * Goes on to where a longer game from the same start ends.
   * @param {import("./referee.js").OpenedGame} longer
   */
  extend({ nodes, end }) {
    return this.commit({ end: graft(nodes, this.root)[end] });
  }

  /**
   * Makes the variation through this node the game, and the rest of the game a variation.
   * @param {TreeNode} node
   */
  promote(node) {
    return this.commit({ end: this.lastAfter(node), earlier: this.#withPresent(true) });
  }

  /**
   * Deletes a variation from this node on.
   * @param {TreeNode} node
   * @param {TreeNode} parent
   */
  prune(node, parent) {
    const { children } = parent;
    parent.children = children.filter((child) => child !== node);
    return this.commit({ earlier: this.#withPresent(false), revert: () => (parent.children = children) });
  }

  /** Undoes the latest deletion or promotion, and keeps whatever has been played since. */
  async bringBack() {
    const { record, restoresEnd } = this.earlier[this.earlier.length - 1];
    const opened = await referee.open(record);
    if (!("nodes" in opened)) return;
    const nodes = graft(opened.nodes, this.root);
    const earlier = this.earlier.slice(0, -1);
    await this.commit(restoresEnd ? { earlier, end: nodes[opened.end], source: record } : { earlier });
  }

  /**
   * The record of a copy that other players take up from this node, with the same seed, title and variations.
   * @param {TreeNode} node
   * @param {import("./referee.js").Players} players
   */
  takenUpAt(node, players) {
    return referee.write({ source: this.kept.text, ...flattened(this.root, node), players });
  }

  /**
   * @param {TreeNode} node
   * @param {import("./referee.js").Judgement} judged
   */
  setJudged(node, judged) {
    this.version++;
    node.judged = judged;
    this.kept.state.judged[keyOf(node)] = judged;
  }

  /** @param {boolean} restoresEnd */
  #withPresent(restoresEnd) {
    return [...this.earlier, { record: this.kept.text, restoresEnd }].slice(-MOST_UNDONE);
  }

  /**
   * A change that cannot be written is reverted, so that Save always has the game that is shown.
   * @param {{end?: TreeNode, earlier?: Earlier[], source?: string, revert?: () => void, unplayed?: boolean}} change
   */
  async commit({ end = this.end, earlier = this.earlier, source = this.kept.text, revert, unplayed }) {
    const { about, record } = await referee.write({ source, ...flattened(this.root, end) }).catch((error) => {
      revert?.();
      throw error;
    });
    this.version++;
    this.line = pathTo(end);
    this.about = about;
    this.kept.summary = { ...this.kept.summary, about, unplayed, due: undefined };
    this.kept.text = record;
    this.kept.state.earlier = earlier;
    await this.kept.save();
  }
}
