// The two players: names, scores and captured frogs.

import { html, part } from "../../render/shared/dom.js";
import { frogIcon } from "../../render/shared/drawing.js";
import { FROGS } from "../../render/shared/notation.js";
import { HUMAN, SIDES, isOver, scoresOf, sideOf } from "./game.js";

/** @typedef {import("./game.js").Game} Game */

/**
 * @param {Game} game
 * @param {string} side
 * @param {string} engineName
 */
function nameOf({ opponent, names }, side, engineName) {
  if (opponent?.side === side) return `${engineName.replace(/ [\d.]+$/, "")}, skill ${opponent.skill}`;
  if (names[side] !== HUMAN) return names[side];
  return opponent ? "You" : `Player ${side === "w" ? 1 : 2}`;
}

/**
 * @param {import("./game.js").Frame[]} frames
 * @param {string} side
 */
function drawTaken(frames, side) {
  const scoring = frames.filter((frame) => frame.points > 0 && sideOf(frame.fen) !== side);
  const letters = scoring.flatMap((frame) => frame.taken.map(([, letter]) => letter));
  return Object.entries(FROGS).map(([letter, { name }]) => {
    const count = letters.filter((taken) => taken === letter).length;
    return html(
      "span",
      { class: count ? "" : "none muted", role: "img", "aria-label": `${count} ${name}` },
      frogIcon(letter),
      String(count),
    );
  });
}

/**
 * @param {Game} game
 * @param {number} ply
 * @param {string} engineName
 */
export function showPlayers(game, ply, engineName) {
  const frame = game.frames[ply];
  const cards = Object.entries(SIDES).map(([side, colour]) =>
    html(
      "div",
      { class: sideOf(frame.fen) === side && !isOver(frame) ? "player to-move" : "player" },
      html("h2", {}, colour),
      html("strong", { class: "score" }, String(scoresOf(frame.fen)[side])),
      html("p", { class: "name muted" }, nameOf(game, side, engineName)),
      html("p", { class: "taken" }, ...drawTaken(game.frames.slice(0, ply + 1), side)),
    ),
  );
  part("players").replaceChildren(...cards);
}
