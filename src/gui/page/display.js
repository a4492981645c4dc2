// The playing screen, drawn from the state of the table.

import { button, counted, input, part } from "../../render/shared/dom.js";
import { boardOf, squaresOf } from "../../render/shared/notation.js";
import { SIDES, isEnginesTurn, isOver, scoresOf, sideOf, undoPly } from "./game.js";

/**
 * @typedef {object} State
 * @property {import("./game.js").Game} game
 * @property {number} ply The frame on the board.
 * @property {import("./referee.js").Entry | null} entry Present when a person may move.
 */

/**
 * @param {State} state
 * @returns {import("../../render/shared/board.js").Scene}
 */
export function sceneAt({ game, ply, entry }) {
  const frame = game.frames[ply];
  const board = boardOf(frame.fen);
  const latest = { board, trail: squaresOf(frame.move), ghosts: new Map(frame.taken) };
  if (!entry?.route.length) return { ...latest, starts: entry?.next };
  const { route, next, captured, fen } = entry;
  const inHand = { selected: route.at(-1), targets: next };
  if (route.length === 1) return { ...latest, ...inHand };
  const ghosts = new Map([...board.frogs].filter(([square]) => captured.includes(square)));
  return { board: boardOf(fen), trail: route, ghosts, ...inHand };
}

/** @param {import("./game.js").Frame} frame */
function resultInWords({ fen, result }) {
  const { w, b } = scoresOf(fen);
  return (
    { p1win: `White wins, ${w} to ${b}.`, p2win: `Black wins, ${b} to ${w}.` }[result] ?? `A draw, ${w} each.`
  );
}

/** @param {State} state */
function statusOf({ game, ply, entry }) {
  const frame = game.frames[ply];
  const mover = SIDES[sideOf(frame.fen)];
  const later = game.frames.length - 1 - ply;
  if (isOver(frame)) return resultInWords(frame);
  if (!entry)
    return isEnginesTurn(game, frame) && later === 0 ? `${mover} is thinking…` : `${mover} to move.`;
  if (entry.route.length > 1) {
    return `${counted(entry.points, "point")} so far. ${entry.legal ? "Jump on, or end the move here." : "This frog must jump on."}`;
  }
  if (entry.route.length === 1) return "Jump to a marked square, or choose another frog.";
  if (later > 0) return `${mover} to move. A new move here replaces the ${counted(later, "later move")}.`;
  const { width, height, frogs } = boardOf(frame.fen);
  return `${mover} to move: ${frogs.size === width * height ? "remove" : "choose"} a frog with a marked corner.`;
}

/**
 * @param {State} state
 * @param {boolean} failed Whether the engine is gone.
 */
export function showControls(state, failed) {
  const { game, ply, entry } = state;
  const frame = game.frames[ply];
  part("status").textContent = failed && !isOver(frame) ? "Restart the engine to go on." : statusOf(state);
  part("status").className = isOver(frame) ? "over" : "";
  button("end").disabled = !entry?.legal;
  button("back").disabled = !entry?.route.length;
  button("undo").disabled = undoPly(game) < 0 && !entry?.route.length;
  button("hint").disabled = !entry;
  button("first").disabled = button("previous").disabled = ply === 0;
  button("next").disabled = button("last").disabled = ply === game.frames.length - 1;
  input("fen").value = frame.fen;
  part("about").textContent = `Rules ${game.rules}${game.seed === null ? "" : ` · seed ${game.seed}`}`;
}
