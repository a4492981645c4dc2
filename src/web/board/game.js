// A game with all that was tried in it. Each change is written as a record and kept before it is shown.

import { sideOf } from "./labels.js";
import { referee } from "./referee.js";
import { flattened, graft, grow, isOver, lineFrom, pathTo } from "./tree.js";

/** @typedef {import("./tree.js").TreeNode} TreeNode */
/** @typedef {{record: string, restoresEnd: boolean}} Earlier The game before a line was deleted or promoted. */

const MOST_UNDONE = 50;

export class Game {
  /** Counts the changes, so that what is drawn from the tree knows when it is out of date. */
  version = 0;

  /**
   * @param {import("./storage.js").Kept} kept
   * @param {import("./referee.js").OpenedGame} opened
   */
  constructor(kept, { nodes, end, about, record }) {
    const tree = graft(nodes);
    this.kept = kept;
    this.root = tree[0];
    /** The game as it was played, from its start. Every other node is in a variation. */
    this.line = pathTo(tree[end]);
    this.about = kept.summary.about = about;
    this.rules = about.rules;
    /** @type {import("./opponent.js").Opponent | null} */
    this.opponent = kept.state.opponent ?? null;
    kept.text = record;
    /** @type {{move: string, judged?: import("./referee.js").Judgement}[]} */
    const review = kept.state.review ?? [];
    for (const [ply, node] of this.line.entries()) {
      if (review[ply]?.move !== node.move) break;
      node.judged = review[ply].judged;
    }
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
      await this.#commit({ end: isLive ? node : this.end, revert: () => (parent.children = children) });
    }
    return node;
  }

  /**
   * Ends the game earlier. The moves that are taken back stay, as a variation.
   * @param {TreeNode} end
   */
  takeBack(end) {
    return this.#commit({ end });
  }

  /**
   * @param {TreeNode} node
   * @param {string} text
   */
  setComment(node, text) {
    const { comment } = node;
    node.comment = text;
    return this.#commit({ revert: () => (node.comment = comment) });
  }

  /**
   * Makes the variation through this node the game, and the rest of the game a variation.
   * @param {TreeNode} node
   */
  promote(node) {
    return this.#commit({ end: this.lastAfter(node), earlier: this.#withPresent(true) });
  }

  /**
   * Deletes a variation from this node on.
   * @param {TreeNode} node
   * @param {TreeNode} parent
   */
  prune(node, parent) {
    const { children } = parent;
    parent.children = children.filter((child) => child !== node);
    return this.#commit({ earlier: this.#withPresent(false), revert: () => (parent.children = children) });
  }

  /** Undoes the latest deletion or promotion, and keeps whatever has been played since. */
  async bringBack() {
    const { record, restoresEnd } = this.earlier[this.earlier.length - 1];
    const opened = await referee.open(record);
    if (!("nodes" in opened)) return;
    const nodes = graft(opened.nodes, this.root);
    const earlier = this.earlier.slice(0, -1);
    await this.#commit(restoresEnd ? { earlier, end: nodes[opened.end], source: record } : { earlier });
  }

  /**
   * The record of a copy that other players take up from this node, with the same seed, title and variations.
   * @param {TreeNode} node
   * @param {import("./referee.js").Players} players
   */
  takenUpAt(node, players) {
    return referee.write({ source: this.kept.text, ...flattened(this.root, node), players });
  }

  keepReview() {
    this.version++;
    this.kept.state.review = this.line.map(({ move, judged }) => ({ move, judged }));
    return this.kept.saveIfCurrent();
  }

  /** @param {boolean} restoresEnd */
  #withPresent(restoresEnd) {
    return [...this.earlier, { record: this.kept.text, restoresEnd }].slice(-MOST_UNDONE);
  }

  /**
   * A change that cannot be written is reverted, so that Save always has the game that is shown.
   * @param {{end?: TreeNode, earlier?: Earlier[], source?: string, revert?: () => void}} change
   */
  async #commit({ end = this.end, earlier = this.earlier, source = this.kept.text, revert }) {
    const { about, record } = await referee.write({ source, ...flattened(this.root, end) }).catch((error) => {
      revert?.();
      throw error;
    });
    this.version++;
    this.line = pathTo(end);
    this.about = this.kept.summary.about = about;
    this.kept.text = record;
    this.kept.state.earlier = earlier;
    await this.kept.save();
  }
}
