// The graph of the margin over the game, with its mistakes.

import { find, svg } from "../shared/dom.js";
import { inTenths, numbered, scoresOf } from "./labels.js";
import { lostAt } from "./review.js";
import { isOver, pathTo } from "./tree.js";
import { hasSwitch } from "./variant.js";

/** @typedef {import("./tree.js").TreeNode} TreeNode */

const GRAPH = { left: 30, right: 272, middle: 62, reach: 48 };
/** A young game is drawn to the scale of this many moves, so that the graph grows instead of stretching. */
const FEWEST_PLIES = 12;
/** The room that a mistake's number takes. */
const LABEL = { width: 36, height: 14 };

/**
 * The dots of the mistakes, and the numbers of those that have room above or below. The worst choose first.
 * @param {{node: TreeNode, x: number, y: number}[]} mistakes
 */
function drawMistakes(mistakes) {
  /** @type {{x: number, y: number}[]} */
  const taken = [];
  const worstFirst = mistakes.toSorted((one, other) => lostAt(other.node) - lostAt(one.node));
  return worstFirst.flatMap(({ node, x, y }) => {
    const lost = `−${inTenths(lostAt(node))}`;
    const style = node.judged?.mark ?? "";
    const dot = svg(
      "circle",
      { class: style, cx: x, cy: y, r: 3 },
      svg("title", {}, `${numbered(node)} ${lost}`),
    );
    const centre = Math.max(GRAPH.left + LABEL.width / 2, Math.min(x, GRAPH.right - 4));
    const spots = [y - 5, y + 14].map((baseline) => ({ x: centre, y: baseline }));
    const spot = spots.find(({ x, y }) =>
      taken.every((other) => Math.abs(other.x - x) >= LABEL.width || Math.abs(other.y - y) >= LABEL.height),
    );
    if (!spot) return [dot];
    taken.push(spot);
    return [dot, svg("text", { class: style, ...spot, "text-anchor": "middle" }, lost)];
  });
}

/**
 * @param {import("./game.js").Game} game
 * @param {TreeNode} current
 * @param {(node: TreeNode) => void} goTo
 */
export function showGraph(game, current, goTo) {
  const { left, right, middle, reach } = GRAPH;
  const { line } = game;
  const sign = hasSwitch(game.rules, "fewest") ? -1 : 1;
  /** @param {TreeNode} node */
  const leadAt = ({ fen }) => sign * (scoresOf(fen).white - scoresOf(fen).black);
  const leads = line.map((node) => ({ node, value: leadAt(node) }));
  const margins = line.flatMap((node) => {
    const value = isOver(node) ? leadAt(node) : (node.judged?.margin ?? node.margin);
    return value === undefined ? [] : [{ node, value }];
  });
  const limit = 5 * Math.ceil(Math.max(1, ...[...leads, ...margins].map(({ value }) => Math.abs(value))) / 5);
  const step = (right - left) / Math.max(FEWEST_PLIES, line.length - 1);
  /** @param {{node: TreeNode, value: number}} point */
  const spotOf = ({ node, value }) => [left + node.ply * step, middle - (value / limit) * reach];
  /** @param {{node: TreeNode, value: number}[]} series */
  const pointsOf = (series) => series.map(spotOf).join(" ");
  // The line has a gap wherever nothing has been searched.
  /** @type {(typeof margins)[]} */
  const runs = [];
  for (const point of margins) {
    if (runs.at(-1)?.at(-1)?.node !== point.node.parent) runs.push([]);
    runs[runs.length - 1].push(point);
  }
  const area = runs.map((run) => {
    const feet = [run[run.length - 1], run[0]].map(({ node }) => ({ node, value: 0 }));
    return `M${pointsOf([...run, ...feet])}z`;
  });
  const mistakes = margins
    .filter(({ node }) => node.judged?.mark)
    .map((point) => {
      const [x, y] = spotOf(point);
      return { node: point.node, x, y };
    });
  const here = pathTo(current).findLast((node) => game.wasPlayed(node))?.ply ?? 0;

  const graph = find("graph", SVGSVGElement);
  graph.replaceChildren(
    ...[1, 0, -1].flatMap((level) => [
      svg("path", { class: "axis", d: `M${left} ${middle - level * reach}H${right}` }),
      svg(
        "text",
        { x: left - 4, y: middle - level * reach + 4, "text-anchor": "end" },
        ["−" + limit, "0", "+" + limit][level + 1],
      ),
    ]),
    svg("path", { class: "area", d: area.join("") }),
    svg("polyline", { class: "lead", points: pointsOf(leads) }),
    svg("path", { class: "expected", d: runs.map((run) => `M${pointsOf(run)}h0`).join("") }),
    svg("path", { class: "here", d: `M${left + here * step} ${middle - reach}v${2 * reach}` }),
    ...drawMistakes(mistakes),
  );
  graph.onclick = ({ clientX, clientY }) => {
    const { x } = new DOMPoint(clientX, clientY).matrixTransform(graph.getScreenCTM()?.inverse());
    goTo(line[Math.max(0, Math.min(Math.round((x - left) / step), line.length - 1))]);
  };
}
