// Comments as they are typed. Writing a record takes a moment and a server, and neither may cost a word.

import { ConnectionError } from "./errors.js";
import { unkept } from "./storage.js";
import { follow, lineFrom, movesTo } from "./tree.js";

/** @typedef {import("./tree.js").TreeNode} TreeNode */

/**
 * The game's record with its present comments, for when the referee cannot be asked to write it.
 * @param {string} record
 * @param {TreeNode[]} played
 */
function withComments(record, played) {
  const lines = [played];
  const variations = [];
  const comments = [];
  for (const [number, line] of lines.entries()) {
    for (const [index, { ply, comment, children }] of line.entries()) {
      const place = { in_variation: number || undefined, after: ply };
      if (comment.trim()) comments.push({ ...place, text: comment });
      for (const branch of children.filter((child) => child !== line[index + 1]).map(lineFrom)) {
        variations.push({ ...place, moves: branch.map(({ move }) => move) });
        lines.push(branch);
      }
    }
  }
  const rest = record
    .replace(/^(variations|comments):.*\n([ -].*\n|\n)*/gm, "")
    .replace(/^format: 1$/m, "format: 2");
  return `${rest}variations: ${JSON.stringify(variations)}\ncomments: ${JSON.stringify(comments)}\n`;
}

/**
 * Runs with the browser's own storage, which a browser may forbid.
 * @template T
 * @param {(storage: Storage) => T} use
 */
function locally(use) {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

export class CommentEditor {
  /** @type {Map<TreeNode, string>} The comments that are not written yet, each with the text that it replaced. */
  #replaced = new Map();
  #edits = 0;
  #game;
  #key;

  /**
   * Takes up what was typed just before the page was last left.
   * @param {import("./game.js").Game} game
   */
  constructor(game) {
    this.#game = game;
    this.#key = `froglet-comments-${game.kept.id}`;
    for (const { moves, text } of locally((storage) => JSON.parse(storage.getItem(this.#key) ?? "[]")) ??
      []) {
      const node = follow(game.root, moves);
      if (node) this.type(node, text);
    }
  }

  /**
   * @param {TreeNode} node
   * @param {string} text
   */
  type(node, text) {
    if (!this.#replaced.has(node)) this.#replaced.set(node, node.comment);
    node.comment = text;
    this.#edits++;
    this.#game.version++;
    const typed = Array.from(this.#replaced.keys(), (node) => ({ moves: movesTo(node), text: node.comment }));
    locally((storage) => storage.setItem(this.#key, JSON.stringify(typed)));
  }

  /** Writes what has been typed. Only text that no record can hold is taken back. */
  async write() {
    if (this.#replaced.size === 0) return;
    const { kept, line } = this.#game;
    const edits = this.#edits;
    try {
      await this.#game.commit({});
      if (edits === this.#edits && !unkept.has(kept)) this.#forget();
    } catch (error) {
      if (error instanceof ConnectionError) {
        kept.text = withComments(kept.text, line);
        await kept.save();
      } else {
        for (const [node, comment] of this.#replaced) node.comment = comment;
        this.#game.version++;
        this.#forget();
      }
      throw error;
    }
  }

  #forget() {
    this.#replaced.clear();
    locally((storage) => storage.removeItem(this.#key));
  }
}
