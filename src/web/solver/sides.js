// The two players of a game or an endgame.

import { say } from "../shared/words.js";

/** @typedef {{name: string, points: number}} Side */

/**
 * The names and points of the side to move and of the other.
 * @param {string} fen
 * @returns {Side[]}
 */
export function sidesIn(fen) {
  const [, mover, white, black] = fen.split(" ");
  const sides = [
    { name: say("side.white"), points: Number(white) },
    { name: say("side.black"), points: Number(black) },
  ];
  return mover === "w" ? sides : sides.reverse();
}
