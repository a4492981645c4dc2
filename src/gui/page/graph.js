// The graph of the margin over the game.

import { find, svg } from "../../render/shared/dom.js";
import { scoresOf } from "./game.js";

const GRAPH = { left: 34, right: 390, middle: 42, reach: 36 };
/** A young game is drawn to the scale of this many moves, so that the graph grows instead of stretching. */
const FEWEST_PLIES = 20;

/**
 * @param {import("./game.js").Frame[]} frames
 * @param {number} current
 * @param {(ply: number) => void} goTo
 */
export function showGraph(frames, current, goTo) {
  const { left, right, middle, reach } = GRAPH;
  const leads = frames.map(({ fen }, ply) => ({ ply, value: scoresOf(fen).w - scoresOf(fen).b }));
  const margins = frames.flatMap(({ margin }, ply) => (margin === undefined ? [] : [{ ply, value: margin }]));
  const limit = 5 * Math.ceil(Math.max(1, ...[...leads, ...margins].map(({ value }) => Math.abs(value))) / 5);
  const step = (right - left) / Math.max(FEWEST_PLIES, frames.length - 1);
  /** @param {{ply: number, value: number}[]} series */
  const pointsOf = (series) =>
    series.map(({ ply, value }) => `${left + ply * step},${middle - (value / limit) * reach}`).join(" ");
  const feet = [...margins.slice(-1), ...margins.slice(0, 1)].map(({ ply }) => ({ ply, value: 0 }));

  const graph = find("graph", SVGSVGElement);
  graph.replaceChildren(
    ...[1, 0, -1].flatMap((sign) => [
      svg("path", { class: "axis", d: `M${left} ${middle - sign * reach}H${right}` }),
      svg(
        "text",
        { x: left - 4, y: middle - sign * reach + 4, "text-anchor": "end" },
        ["−" + limit, "0", "+" + limit][sign + 1],
      ),
    ]),
    svg("polygon", { class: "area", points: pointsOf([...margins, ...feet]) }),
    svg("polyline", { class: "lead", points: pointsOf(leads) }),
    svg("polyline", { class: "expected", points: pointsOf(margins) }),
    svg("path", { class: "here", d: `M${left + current * step} ${middle - reach}v${2 * reach}` }),
  );
  graph.onclick = ({ clientX, clientY }) => {
    const { x } = new DOMPoint(clientX, clientY).matrixTransform(graph.getScreenCTM()?.inverse());
    goTo(Math.round((x - left) / step));
  };
}
