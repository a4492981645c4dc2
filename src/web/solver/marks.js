// What a walkthrough points at, drawn on a board on screen or on paper.

import { svg } from "../shared/dom.js";
import { centreOf, drawTile } from "../shared/drawing.js";

/**
 * The shapes that lie under the frogs, and those that lie over them.
 * @param {import("../shared/notation.js").Board} board
 * @param {Partial<import("./walkthrough.js").Marks>} marks
 */
export function drawMarks(board, { lattice = [], framed = [], ringed = [], crossed = [] }) {
  const rings = ringed.map((square) => {
    const { x, y } = centreOf(board, square);
    return svg("path", {
      class: "odd-square",
      d: `M${x} ${y - 46}l46 46l-46 46l-46 -46z`,
      "data-square": square,
    });
  });
  // It sits in a corner, where it hides neither the frog's number nor a jump.
  const crosses = crossed.map((square) => {
    const { x, y } = centreOf(board, square);
    return svg(
      "g",
      { class: "left-behind", transform: `translate(${x + 28} ${y - 28})`, "data-square": square },
      svg("circle", { r: 20 }),
      svg("path", { d: "M-9 -9L9 9M-9 9L9 -9" }),
    );
  });
  const shaded = lattice.map((square) => drawTile(board, square, "lattice"));
  const frames = framed.map((square) => drawTile(board, square, "framed", 4));
  return { under: [...shaded, ...frames, ...rings], over: crosses };
}
