// Everything that the page knows of the rules, it learns here by asking an engine.

import { boardOf, squaresOf } from "../../render/shared/notation.js";
import { nonsense } from "./engine.js";
import { Refusal } from "./server.js";

/** @typedef {import("./game.js").Frame} Frame */

/**
 * @typedef {object} Entry A move that is being entered.
 * @property {string[]} route
 * @property {string[]} next The squares that can follow.
 * @property {boolean} legal Whether it may end here.
 * @property {number} points
 * @property {string[]} captured
 * @property {string} fen
 */

const SQUARE = String.raw`[a-r](?:1[0-8]|[1-9])`;
const ROW = String.raw`(?:[gyrb]|1[0-8](?!\d)|[1-9](?!\d)){1,18}`;
const FEN = String.raw`${ROW}(?:/${ROW}){3,17} [wb] \d{1,10} \d{1,10}`;
const MOVE = new RegExp(`^(?:${SQUARE})+$`);

/** The form of the answer to each query. */
const ANSWERS = {
  fen: new RegExp(`^response (${FEN})$`),
  rules: /^response ([\w+]+)$/,
  result: /^response (p1win|p2win|draw|none)$/,
  next: new RegExp(`^response((?: ${SQUARE})*)$`),
  trace: new RegExp(
    String.raw`^response (legal|partial) points (\d+) captured((?: ${SQUARE})*) fen (${FEN})$`,
  ),
};

/** @param {string} text */
export function isMove(text) {
  return MOVE.test(text);
}

export class Referee {
  #engine;

  /** @param {import("./engine.js").Engine} engine */
  constructor(engine) {
    this.#engine = engine;
  }

  /**
   * The first frame of a game, and its rules as the engine writes them.
   * @param {string} rules
   * @param {string} position `seed N` or `fen F`
   * @returns {Promise<{rules: string, frame: Frame}>}
   */
  async start(rules, position) {
    const [fen] = await this.#query(rules, position, "fen");
    const [written] = await this.#query(rules, position, "rules");
    const [result] = await this.#query(rules, position, "result");
    return { rules: written, frame: { fen, result, move: "", points: 0, taken: [] } };
  }

  /**
   * @param {string} rules
   * @param {string} fen
   * @param {string[]} route The squares entered so far, perhaps none.
   * @returns {Promise<Entry>}
   */
  async enter(rules, fen, route) {
    const [next] = await this.#query(rules, `fen ${fen}`, "next", route.join(""));
    const traced =
      route.length > 0
        ? await this.#trace(rules, fen, route.join(""))
        : { legal: false, points: 0, captured: [], fen };
    return { route, next: squaresOf(next), ...traced };
  }

  /**
   * The frame after a move.
   * @param {string} rules
   * @param {string} before A FEN.
   * @param {string} move
   * @returns {Promise<Frame>}
   */
  async play(rules, before, move) {
    const { legal, points, captured, fen } = await this.#trace(rules, before, move);
    if (!legal) throw new Refusal(`${move} is not a whole move`);
    const [result] = await this.#query(rules, `fen ${fen}`, "result");
    const { frogs } = boardOf(before);
    const taken = captured.flatMap((square) => {
      const letter = frogs.get(square);
      return letter ? [/** @type {[string, string]} */ ([square, letter])] : [];
    });
    return { fen, result, move, points, taken };
  }

  /**
   * @param {string} rules
   * @param {string} before
   * @param {string} move
   */
  async #trace(rules, before, move) {
    const [status, points, captured, fen] = await this.#query(rules, `fen ${before}`, "trace", move);
    return { legal: status === "legal", points: Number(points), captured: squaresOf(captured), fen };
  }

  /**
   * Each query names its position, so that none depends on the one before.
   * @param {string} rules
   * @param {string} position
   * @param {keyof typeof ANSWERS} topic
   */
  async #query(rules, position, topic, squares = "") {
    const query = `query ${topic} ${squares}`.trim();
    const reply = await this.#engine.ask(
      { send: [`position ${position}`, query], until: "response" },
      { Rules: rules },
    );
    const answer = reply.match(ANSWERS[topic]);
    if (!answer) throw nonsense(query, reply);
    return answer.slice(1);
  }
}
