// A stored game's positions, and its moves in the order in which they are written out.

import { boardOf } from "../shared/notation.js";
import { afterMove } from "../solver/jumps.js";
import { sidesIn } from "../solver/sides.js";

/**
 * @typedef {object} Moment A position of the game or of a variation.
 * @property {import("../shared/notation.js").Board} board
 * @property {string[]} route The move that led here.
 * @property {Map<string, string>} taken
 * @property {number} points What that move won.
 * @property {import("../solver/sides.js").Side[]} sides The first to move, and the other.
 * @property {number} ply
 * @property {string} comment
 * @property {boolean} isPlayed Whether it is in the game itself.
 * @property {Moment} [parent]
 * @property {Moment} [next] Where its own line goes on.
 * @property {Moment[]} variations The other moves from here.
 */

/**
 * The start of the game, its positions in order, and then those of its variations.
 * @param {import("./collection.js").StoredGame} game
 */
export function momentsOf({ fen, nodes, end, openingPoints }) {
  /** @type {Moment[]} */
  const moments = [];
  for (const [index, { step, comment = "" }] of nodes.entries()) {
    const own = { comment, isPlayed: index <= end, variations: [] };
    if (!step) {
      moments.push({ ...afterMove(boardOf(fen), "", 0), ...own, sides: sidesIn(fen), ply: 0 });
      continue;
    }
    const parent = moments[step[0]];
    const after = afterMove(parent.board, step[1], openingPoints);
    const sides = parent.sides.map((side, place) =>
      place === parent.ply % 2 ? { ...side, points: side.points + after.points } : side,
    );
    const moment = { ...after, ...own, sides, ply: parent.ply + 1, parent };
    if (!parent.next && parent.isPlayed === moment.isPlayed) parent.next = moment;
    else parent.variations.push(moment);
    moments.push(moment);
  }
  return moments;
}

/**
 * The moves after a moment as a score sheet has them: each variation follows the move that it replaces.
 * @param {Moment} start
 * @returns {{moment: Moment, depth: number, opens: boolean}[]} `opens` marks a variation's first move.
 */
export function scoreSheet(start) {
  const rows = [];
  // A stack, as variations may be nested deeper than calls can be.
  const waiting = [{ moment: start, depth: 0, opens: false, isListed: true }];
  for (let row = waiting.pop(); row; row = waiting.pop()) {
    const { moment, depth, opens, isListed } = row;
    if (!isListed) rows.push({ moment, depth, opens });
    if (moment.next) {
      rows.push({ moment: moment.next, depth, opens: false });
      waiting.push({ moment: moment.next, depth, opens: false, isListed: true });
    }
    for (const variation of [...moment.variations].reverse()) {
      waiting.push({ moment: variation, depth: depth + 1, opens: true, isListed: false });
    }
  }
  return rows;
}
