// Live analysis: the margins that the graph lacks, then the best lines of the position on the board.

import { html, part } from "../../render/shared/dom.js";
import { spelled } from "../../render/shared/notation.js";
import { isOver, scoresOf } from "./game.js";

/** @typedef {import("./thinker.js").Line} Line */

/**
 * @typedef {object} Study
 * @property {import("./thinker.js").Thinker} thinker
 * @property {import("./game.js").Game} game
 * @property {number} ply
 * @property {AbortSignal} signal
 * @property {(bestMove?: string) => void} onProgress
 * @property {(move: string) => void} play
 */

const SHOWN_LINES = 3;
const SHOWN_MOVES = 10;
const GLANCE_MILLISECONDS = 200;
const REVIEW_MILLISECONDS = 30;

/** @param {number} margin */
function signed(margin) {
  const size = Math.abs(margin).toFixed(1);
  return Number(size) === 0 ? size : (margin > 0 ? "+" : "−") + size;
}

/**
 * @param {boolean} analysing
 * @param {string} remark
 */
export function clearAnalysis(analysing, remark = "") {
  part("lines").hidden = !analysing;
  part("lines").replaceChildren();
  part("margin").textContent = "";
  part("effort").textContent = remark;
}

/**
 * Rows are changed in place, so that a click or the focus survives the next report.
 * @param {Line} line
 * @param {(move: string) => void} play
 */
function showLine({ rank, margin, moves, depth, speed }, play) {
  const list = part("lines");
  while (list.childElementCount < rank) list.append(html("button", {}, html("b"), html("span")));
  const row = list.querySelectorAll("button")[rank - 1];
  row.children[0].textContent = signed(margin);
  row.children[1].textContent = moves.slice(0, SHOWN_MOVES).map(spelled).join(" ");
  row.onclick = () => play(moves[0]);
  if (rank > 1) return;
  part("margin").textContent = signed(margin);
  part("effort").textContent = `depth ${depth} · ${Math.round(speed / 1000).toLocaleString("en")} kn/s`;
}

/**
 * @param {Study} study
 * @param {number} milliseconds
 */
async function studyPosition({ thinker, game, ply, signal, onProgress, play }, milliseconds) {
  const frame = game.frames[ply];
  if (isOver(frame)) return;
  /** @param {Line} line */
  const onLine = (line) => {
    showLine(line, play);
    if (line.rank > 1) return;
    frame.margin = line.margin;
    onProgress(line.moves[0]);
  };
  const onProof = () => (part("effort").textContent = "proven");
  await thinker.search({
    rules: game.rules,
    fen: frame.fen,
    milliseconds,
    signal,
    lines: SHOWN_LINES,
    onLine,
    onProof,
  });
}

/**
 * The margin of a finished game: the gap between the scores, in favour of whoever the engine says has won.
 * @param {import("./game.js").Frame} frame
 */
export function finalMargin({ fen, result }) {
  const { w, b } = scoresOf(fen);
  return Math.abs(w - b) * (result === "p2win" ? -1 : 1);
}

/**
 * Runs until its signal aborts it, unless the game is over.
 * @param {Study} study
 */
export async function analyse(study) {
  const { thinker, game, ply, signal, onProgress } = study;
  const unknown = game.frames.filter(
    (frame, index) => frame.margin === undefined && index !== ply && !isOver(frame),
  );
  if (unknown.length > 0) await studyPosition(study, GLANCE_MILLISECONDS);
  for (const frame of unknown) {
    /** @param {Line} line */
    const onLine = (line) => (frame.margin = line.margin);
    await thinker.search({
      rules: game.rules,
      fen: frame.fen,
      milliseconds: REVIEW_MILLISECONDS,
      signal,
      onLine,
    });
    onProgress();
  }
  await studyPosition(study, Infinity);
}
