// The npm package. In a browser, importing it also defines the elements.

import { FrogletBoard } from "./board.js";
import { FrogletPuzzle } from "./puzzle.js";

export { Engine } from "./engine.js";
export { FrogletBoard, FrogletPuzzle };

/** @typedef {import("./engine.js").Position} Position */
/** @typedef {import("./engine.js").Limits} Limits */
/** @typedef {import("./engine.js").Line} Line */
/** @typedef {import("./engine.js").Recipe} Recipe */
/** @typedef {import("./engine.js").Puzzle} Puzzle */

if (globalThis.customElements && !customElements.get("froglet-board")) {
  customElements.define("froglet-board", FrogletBoard);
  customElements.define("froglet-puzzle", FrogletPuzzle);
}
