// All that the page knows of rules, records and puzzles, it asks for here. src/gui/calls answers.

import { say } from "../shared/words.js";
import { host } from "./host.js";
import { withdraw } from "./notices.js";

/**
 * @typedef {object} Standing A position, and what the move to it won.
 * @property {string} fen
 * @property {"white" | "black" | "draw" | "unfinished"} result
 * @property {number} points
 * @property {[string, string][]} taken The square and letter of each frog that came off.
 */

/**
 * @typedef {object} PartialMove A move that is being entered.
 * @property {string[]} route
 * @property {string[]} next The squares that can follow.
 * @property {boolean} legal Whether it may end here.
 * @property {Standing} frame
 */

/**
 * @typedef {object} About What a list says of a record.
 * @property {"game" | "position" | "capture" | "solitaire" | "endgame"} kind
 * @property {string} rules
 * @property {string} fen For a game, where it ends.
 * @property {string | null} [title]
 * @property {string | null} [seed]
 * @property {number | null} [level]
 * @property {string | null} [white]
 * @property {string | null} [black]
 * @property {number} [moves]
 * @property {Standing["result"]} [result]
 * @property {string | null} [termination]
 */

/** @typedef {{about: About, record: string}} Listed */
/** @typedef {{records: Listed[], more: boolean}} Listing */
/** @typedef {{step: [number, string] | null, comment: string}} FlatNode Its step is its parent's index and a move. */
/** @typedef {Listed & {nodes: (FlatNode & {frame: Standing})[], end: number}} OpenedGame */
/** @typedef {Listed & {puzzle: import("../solver/attempt.js").Puzzle}} OpenedPuzzle */
/** @typedef {{white: string, black: string, bot: boolean}} Players */

/**
 * @typedef {object} Judgement What froglet makes of a move, at full strength.
 * @property {number} margin After it, positive when White wins.
 * @property {number} lost
 * @property {string} best
 * @property {"mistake" | "blunder" | null} mark
 * @property {string[]} [line] The best move and what follows. A review by version 0.2.0 lacks this and the rest.
 * @property {string[]} [reply] What follows the move that was played.
 * @property {{key: string, values: import("../shared/words.js").Values} | null} [reason]
 */

/** @typedef {{square: string, margin: number, lost: number}} FrogValue What a frog's best move leads to. */

/**
 * @param {object} request
 * @param {AbortSignal} [signal]
 */
async function call(request, signal) {
  const answer = await host.call(request, signal);
  withdraw("outage");
  return answer;
}

export const referee = {
  /**
   * @param {string} rules
   * @param {string} fen
   * @param {string[]} route The squares entered so far, perhaps none.
   * @returns {Promise<PartialMove>}
   */
  async enter(rules, fen, route) {
    return { route, ...(await call({ ask: "enter", rules, fen, route })) };
  },

  /**
   * @param {Blob} file
   * @param {string} rules Those of the records that name none.
   * @returns {Promise<Listing>}
   */
  async list(file, rules) {
    const codes = new Uint8Array(await file.arrayBuffer());
    // Widened to UTF-16, each byte is one character.
    const bytes = new TextDecoder("utf-16le").decode(Uint16Array.from(codes));
    return call({ ask: "list", rules, bytes });
  },

  /**
   * @param {string} record
   * @param {AbortSignal} [signal] For a puzzle, which may take seconds.
   * @returns {Promise<OpenedGame | OpenedPuzzle>}
   */
  open(record, signal) {
    return call({ ask: "open", record, language: say("language.tag") }, signal);
  },

  /**
   * @param {{source: string, nodes: FlatNode[], end: number, players?: Players}} game
   * @returns {Promise<Listed>}
   */
  write(game) {
    return call({ ask: "write", game });
  },

  /**
   * @param {{kind: string, level: number, seed: number}} recipe
   * @param {AbortSignal} signal
   * @returns {Promise<string>}
   */
  compose(recipe, signal) {
    return call({ ask: "compose", ...recipe }, signal);
  },

  /**
   * @param {string} rules
   * @param {string} fen
   * @param {string[]} moves At most eight.
   * @param {AbortSignal} signal
   * @returns {Promise<Judgement[]>}
   */
  judge(rules, fen, moves, signal) {
    return call({ ask: "judge", rules, fen, moves }, signal);
  },

  /**
   * @param {string} rules
   * @param {string} fen
   * @param {AbortSignal} signal
   * @returns {Promise<FrogValue[]>} One for each frog that can move, the best first.
   */
  map(rules, fen, signal) {
    return call({ ask: "map", rules, fen }, signal);
  },
};
