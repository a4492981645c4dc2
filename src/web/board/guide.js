// The guide to strategy, from the little Markdown that docs/strategy.md uses. Its diagrams become boards.

import { html, svg } from "../shared/dom.js";
import { drawFrogs, drawSquares, viewBoxOf } from "../shared/drawing.js";
import { boardOf } from "../shared/notation.js";

/** @param {string} text */
function inline(text) {
  const pieces = text.replace(/\[([^\]]*)\]\([^)]*\)/g, "$1").split(/(`[^`]+`|\*\*[^*]+\*\*)/);
  return pieces.map((piece) => {
    if (piece.startsWith("`")) return html("code", {}, piece.slice(1, -1));
    return piece.startsWith("**") ? html("b", {}, piece.slice(2, -2)) : piece;
  });
}

/** @param {string[]} lines */
function diagram(lines) {
  const rows = lines.filter((line) => /^\s*\d/.test(line)).map((line) => line.replace(/[\d\s]/g, ""));
  const board = boardOf(rows.join("/"));
  const attributes = {
    class: "board",
    viewBox: viewBoxOf(board),
    role: "img",
    "aria-label": rows.join(" / "),
  };
  return svg("svg", attributes, ...drawSquares(board), ...drawFrogs(board));
}

/** @param {string[]} lines */
function table([head, , ...rows]) {
  /** @type {(tag: "th" | "td", line: string) => HTMLElement} */
  const row = (tag, line) =>
    html(
      "tr",
      {},
      ...line
        .split("|")
        .slice(1, -1)
        .map((cell) => html(tag, {}, ...inline(cell))),
    );
  return html("table", {}, row("th", head), ...rows.map((line) => row("td", line)));
}

/** @param {string} markdown */
export function drawGuide(markdown) {
  const [, ...blocks] = markdown.replaceAll("\r", "").trim().split("\n\n");
  return blocks.map((block) => {
    if (block.startsWith("```")) return diagram(block.split("\n"));
    if (block.startsWith("|")) return table(block.split("\n"));
    return block.startsWith("#")
      ? html("h3", {}, block.replace(/^#+ /, ""))
      : html("p", {}, ...inline(block));
  });
}
