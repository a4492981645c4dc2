// The list of moves: the game in two columns, and under each move its comment and what was tried in its place.

import { html, part } from "../shared/dom.js";
import { spelled } from "../shared/notation.js";
import { say } from "../shared/words.js";
import { inTenths, moveNumberOf, numbered, sideOf } from "./labels.js";
import { isGood } from "./review.js";
import { lineFrom } from "./tree.js";

/** @typedef {import("./tree.js").TreeNode} TreeNode */

const DEEPEST_INDENT = 5;
const SIGNS = { mistake: "?", blunder: "??" };

/**
 * The mark and the loss of a mistake.
 * @param {TreeNode} node
 */
function markOf({ judged }) {
  if (!judged?.mark) return [];
  const lost = inTenths(judged.lost);
  return [html("b", { title: say("gui.review.lost", { lost }) }, `${SIGNS[judged.mark]} −${lost}`)];
}

/**
 * The verdict on a try, if it has been judged.
 * @param {TreeNode} node
 */
function verdictOn(node) {
  if (!node.judged || node.judged.mark) return markOf(node);
  return [html("b", {}, isGood(node) ? "✓" : `−${inTenths(node.judged.lost)}`)];
}

export class MoveList {
  /** @type {Map<TreeNode, HTMLElement>} */
  #buttons = new Map();
  /** @type {{game?: import("./game.js").Game, version?: number}} */
  #drawn = {};
  /** @type {TreeNode | undefined} */
  #current;
  #goTo;

  /** @param {(node: TreeNode) => void} goTo */
  constructor(goTo) {
    this.#goTo = goTo;
    new ResizeObserver(() => this.#reveal()).observe(part("moves"));
  }

  /**
   * It is drawn afresh only when the tree has changed, so that nothing moves under the pointer.
   * @param {import("./game.js").Game} game
   * @param {TreeNode} current
   */
  show(game, current) {
    const list = part("moves");
    if (this.#drawn.game !== game || this.#drawn.version !== game.version) {
      this.#drawn = { game, version: game.version };
      this.#buttons.clear();
      list.replaceChildren(...this.#rows(game));
    }
    for (const [node, control] of this.#buttons) {
      // The arrow keys step along a line, so Tab need only reach where each begins.
      const isFork =
        !game.wasPlayed(node) &&
        node.parent &&
        (node.parent === game.end || game.after(node.parent) !== node);
      control.tabIndex = node === current || isFork ? 0 : -1;
      if (node === current) control.setAttribute("aria-current", "true");
      else control.removeAttribute("aria-current");
    }
    if (current === this.#current) return;
    this.#current = current;
    this.#reveal();
  }

  /** Scrolls the list, and not the page, by as little as shows the current move. */
  #reveal() {
    const list = part("moves");
    const { offsetTop = 0, offsetHeight = 0 } = (this.#current && this.#buttons.get(this.#current)) ?? {};
    list.scrollTop = Math.min(
      offsetTop,
      Math.max(list.scrollTop, offsetTop + offsetHeight - list.clientHeight),
    );
  }

  /** @param {import("./game.js").Game} game */
  #rows({ line, end }) {
    /** @type {HTMLElement[]} */
    const rows = [];
    let isRowOpen = false;
    for (const node of line) {
      const isWhites = sideOf(node.fen) === "black";
      if (node.parent) {
        if (isWhites || !isRowOpen) rows.push(html("span", { class: "number" }, String(moveNumberOf(node))));
        if (!isWhites && !isRowOpen) rows.push(html("span", { class: "gap" }, "…"));
        rows.push(this.#playedMove(node));
      }
      const others = [...(node.parent?.children ?? []), ...(node === end ? node.children : [])];
      const notes = [
        ...(node.comment.trim() ? [html("p", { class: "remark" }, node.comment)] : []),
        ...others.filter((other) => other !== node).flatMap((other) => this.#variation(other, 0)),
      ];
      rows.push(...notes);
      isRowOpen = !!node.parent && isWhites && notes.length === 0;
    }
    return rows.length > 0 ? rows : [html("p", { class: "remark muted" }, say("gui.moves.none"))];
  }

  /** @param {TreeNode} node */
  #playedMove(node) {
    const gain = html("small", {}, node.points ? `+${node.points}` : "");
    return this.#button(node, "played", html("span", {}, spelled(node.move)), ...markOf(node), gain);
  }

  /**
   * A variation as a paragraph, and then those that branch from it.
   * @param {TreeNode} first
   * @param {number} depth
   * @returns {HTMLElement[]}
   */
  #variation(first, depth) {
    const line = lineFrom(first);
    const pieces = line.flatMap((node) => [
      this.#button(node, "tried", numbered(node), ...verdictOn(node)),
      ...(node.comment.trim() ? [html("i", {}, node.comment)] : []),
    ]);
    const indent = `--depth: ${Math.min(depth, DEEPEST_INDENT)}`;
    const branches = line.flatMap((node) => node.children.slice(1));
    return [
      html("p", { class: "variation", style: indent }, ...pieces),
      ...branches.flatMap((branch) => this.#variation(branch, depth + 1)),
    ];
  }

  /**
   * @param {TreeNode} node
   * @param {string} style
   * @param {(Node | string)[]} content
   */
  #button(node, style, ...content) {
    const control = html(
      "button",
      { class: `${style} ${node.judged?.mark ?? ""}`, "data-move": node.move },
      ...content,
    );
    control.onclick = ({ detail }) => detail > 1 || this.#goTo(node);
    this.#buttons.set(node, control);
    return control;
  }
}
