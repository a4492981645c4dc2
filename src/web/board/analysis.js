// Live analysis: the best lines of the position on the board.

import { html, input, part } from "../shared/dom.js";
import { spelled } from "../shared/notation.js";
import { say } from "../shared/words.js";
import { signed } from "./labels.js";
import { think } from "./search.js";

const SHOWN_LINES = 3;
const SHOWN_MOVES = 10;

/** The box stays for as long as analysis is on, so that the list below it never slides. */
export function clearAnalysis() {
  part("lines").hidden = !input("analyse").checked;
  part("lines").replaceChildren();
  part("margin").textContent = part("effort").textContent = "";
}

/**
 * Rows are changed in place, so that a click or the focus survives the next report.
 * @param {import("./search.js").Line} line
 * @param {(move: string) => void} play
 */
function showLine({ rank, margin, moves, depth }, play) {
  const list = part("lines");
  while (list.childElementCount < rank) list.append(html("button", {}, html("b"), html("span")));
  const row = list.querySelectorAll("button")[rank - 1];
  row.children[0].textContent = signed(margin);
  row.children[1].textContent = moves.slice(0, SHOWN_MOVES).map(spelled).join(" ");
  // The second half of a double click would play the next position's line.
  row.onclick = ({ detail }) => detail > 1 || play(moves[0]);
  if (rank > 1) return;
  part("margin").textContent = signed(margin);
  part("effort").textContent = say("gui.analysis.depth", { depth });
}

/**
 * Runs until its signal aborts it.
 * @param {{rules: string, fen: string, signal: AbortSignal}} position
 * @param {(best: import("./search.js").Line) => void} onBest
 * @param {(move: string) => void} play
 */
export async function analyse(position, onBest, play) {
  await think({
    ...position,
    milliseconds: Infinity,
    lines: SHOWN_LINES,
    onLine(line) {
      showLine(line, play);
      if (line.rank === 1) onBest(line);
    },
    onProof: () => (part("effort").textContent = say("gui.analysis.proven")),
  });
}
