// Searches, on an engine of their own so that the referee is never kept waiting.

import { nonsense } from "./engine.js";
import { isMove } from "./referee.js";

/**
 * @typedef {object} Line One of the best lines, from an `info` reply.
 * @property {number} rank From 1.
 * @property {number} depth
 * @property {number} speed Nodes a second.
 * @property {number} margin In points, positive when White wins.
 * @property {string[]} moves
 */

/**
 * @typedef {object} Search
 * @property {string} rules
 * @property {string} fen
 * @property {number} milliseconds Infinity to go on until aborted.
 * @property {AbortSignal} signal
 * @property {number} [skill]
 * @property {string | null} [seed]
 * @property {number} [lines]
 * @property {(line: Line) => void} [onLine]
 * @property {() => void} [onProof] Called when the margin is proven.
 */

export const FULL_SKILL = 20;
const CAPTURE_MILLISECONDS = 10000;

/**
 * @param {string} text
 * @param {string} fen
 * @returns {Line | null}
 */
function lineOf(text, fen) {
  /** @param {string} name */
  const field = (name) => Number(text.match(new RegExp(` ${name} (-?\\d{1,15})\\b`))?.[1]);
  const moves = text.split(" pv ")[1]?.split(" ") ?? [];
  const hundredths = field("score cp");
  if (!text.startsWith("info ") || Number.isNaN(hundredths) || moves.length === 0 || !moves.every(isMove))
    return null;
  const margin = (fen.split(" ")[1] === "w" ? hundredths : -hundredths) / 100;
  return { rank: field("multipv") || 1, depth: field("depth") || 0, speed: field("nps") || 0, margin, moves };
}

export class Thinker {
  #engine;

  /** @param {import("./engine.js").Engine} engine */
  constructor(engine) {
    this.#engine = engine;
  }

  get name() {
    return this.#engine.name;
  }

  /**
   * Resolves to the best move, in a position that has one.
   * @param {Search} search
   */
  async search({ rules, fen, milliseconds, signal, skill = FULL_SKILL, seed, lines = 1, onLine, onProof }) {
    const go = milliseconds < Infinity ? `go movetime ${milliseconds}` : "go infinite";
    /** @param {string} text */
    const hear = (text) => {
      const line = lineOf(text, fen);
      if (line && line.rank >= 1 && line.rank <= lines) onLine?.(line);
      if (text.startsWith("info string exact ")) onProof?.();
    };
    const exchange = { send: [`position fen ${fen}`, go], until: "bestmove", milliseconds, hear, signal };
    const reply = await this.#engine.ask(exchange, {
      Rules: rules,
      Seed: seed ?? 0,
      Skill: skill,
      MultiPV: lines,
    });
    const move = reply.split(" ")[1] ?? "";
    if (!isMove(move)) throw nonsense(go, reply);
    return move;
  }

  /**
   * The move that scores most, if there is a move, and whether that was proven in time.
   * @param {string} rules
   * @param {string} fen
   * @param {AbortSignal} signal
   */
  async maximumCapture(rules, fen, signal) {
    const go = `go capture movetime ${CAPTURE_MILLISECONDS}`;
    let proven = false;
    /** @param {string} text */
    const hear = (text) => (proven ||= text.startsWith("info string capture "));
    const exchange = {
      send: [`position fen ${fen}`, go],
      until: "bestmove",
      milliseconds: CAPTURE_MILLISECONDS,
      hear,
      signal,
    };
    const reply = await this.#engine.ask(exchange, { Rules: rules });
    const move = reply.split(" ")[1] ?? "";
    if (move !== "0000" && !isMove(move)) throw nonsense(go, reply);
    return { move: isMove(move) ? move : null, proven };
  }
}
