// One drag may pass several landings.

import { placeOf, squareAt } from "./notation.js";

/**
 * Whether a dragged frog that has passed a landing is setting off on a further jump, and so means to land there.
 * To wander off the landing in any other way is to change one's mind.
 * @param {import("./board.js").Scene} scene
 * @param {string} landing
 * @param {string} over The square under the pointer.
 */
export function goesOnFrom({ board, targets = [] }, landing, over) {
  const start = placeOf(landing);
  const end = placeOf(over);
  const right = end.file - start.file;
  const up = end.rank - start.rank;
  if (right * up !== 0 || ![1, 2].includes(Math.abs(right + up))) return false;
  /** @param {number} squares */
  const ahead = (squares) =>
    squareAt(start.file + squares * Math.sign(right), start.rank + squares * Math.sign(up));
  // Under `wrap`, the way to one target may lead over another.
  return board.frogs.has(ahead(1)) && !board.frogs.has(ahead(2)) && !targets.includes(ahead(2));
}
