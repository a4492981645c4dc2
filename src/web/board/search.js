// The searches that the page asks of froglet: moves, hints, lines and captures.

import { Engine } from "./engine.js";

/**
 * @typedef {object} Line One of the best lines, from an `info` reply.
 * @property {number} rank From 1.
 * @property {number} depth
 * @property {number} margin In points, positive when White wins.
 * @property {string[]} moves
 */

/**
 * @typedef {object} Search
 * @property {string} rules
 * @property {string} fen
 * @property {number} milliseconds Infinity to go on until aborted.
 * @property {AbortSignal} signal
 * @property {number | null} [skill]
 * @property {string | null} [seed]
 * @property {number} [lines]
 * @property {(line: Line) => void} [onLine]
 * @property {() => void} [onProof] Called when the margin is proven.
 */

export const FULL_SKILL = 20;
const CAPTURE_MILLISECONDS = 10000;
const engine = new Engine();

/**
 * @param {string} text
 * @param {string} fen
 * @returns {Line | null}
 */
function lineOf(text, fen) {
  /** @param {string} name */
  const field = (name) => Number(text.match(new RegExp(` ${name} (-?\\d+)\\b`))?.[1]);
  const moves = text.split(" pv ")[1]?.split(" ");
  const hundredths = field("score cp");
  if (!moves || Number.isNaN(hundredths)) return null;
  const margin = (fen.split(" ")[1] === "w" ? hundredths : -hundredths) / 100;
  return { rank: field("multipv") || 1, depth: field("depth") || 0, margin, moves };
}

/**
 * Resolves to the best move, in a position that has one.
 * @param {Search} search
 */
export function think({ rules, fen, milliseconds, signal, skill, seed, lines = 1, onLine, onProof }) {
  const go = milliseconds < Infinity ? `go movetime ${milliseconds}` : "go infinite";
  const options = { Rules: rules, Seed: seed ?? 0, Skill: skill ?? FULL_SKILL, MultiPV: lines };
  /** @param {string} text */
  const hear = (text) => {
    const line = lineOf(text, fen);
    if (line) onLine?.(line);
    if (text.startsWith("info string exact ")) onProof?.();
  };
  return engine.ask({ options, fen, go, milliseconds, hear, signal });
}

/**
 * The move that scores most, in a position that has one, and whether that was proven in time.
 * @param {string} rules
 * @param {string} fen
 * @param {AbortSignal} signal
 */
export async function maximumCapture(rules, fen, signal) {
  const milliseconds = CAPTURE_MILLISECONDS;
  const go = `go capture movetime ${CAPTURE_MILLISECONDS}`;
  let proven = false;
  /** @param {string} text */
  const hear = (text) => (proven ||= text.startsWith("info string capture "));
  const move = await engine.ask({ options: { Rules: rules }, fen, go, milliseconds, hear, signal });
  return { move, proven };
}
