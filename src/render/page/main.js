// The collection: choosing a puzzle, counting those solved, and printing.

import { bindKeys, button, html, pageData, part, select } from "../shared/dom.js";
import { drawBooklet, numberedTitle } from "./booklet.js";
import { Solving } from "./solving.js";

/** @type {import("./attempt.js").Puzzle[]} */
const puzzles = pageData();
const chooser = select("puzzles");
const solved = new Set();
const solving = new Solving(() => {
  const index = chooser.selectedIndex;
  solved.add(index);
  chooser.options[index].text = `${numberedTitle(puzzles[index], index)} ✓`;
  part("progress").textContent = `${solved.size} of ${puzzles.length} solved`;
});

/** @param {number} index */
function openPuzzle(index) {
  const puzzle = puzzles[index];
  chooser.selectedIndex = index;
  for (const key of /** @type {const} */ (["title", "facts", "question", "notes", "id"]))
    part(key).textContent = puzzle[key];
  part("title").hidden = !puzzle.title;
  button("previous").disabled = index === 0;
  button("next").disabled = index === puzzles.length - 1;
  solving.start(puzzle);
}

/**
 * The address names the puzzle, so that a reload or a link comes back to it.
 * @param {number} index
 */
function goToPuzzle(index) {
  openPuzzle(index);
  history.replaceState(null, "", `#${index + 1}`);
}

function openPuzzleInAddress() {
  const index = Number(location.hash.slice(1)) - 1;
  openPuzzle(index in puzzles ? index : 0);
}

puzzles.forEach((puzzle, index) => chooser.append(html("option", {}, numberedTitle(puzzle, index))));
part("chooser").hidden = puzzles.length === 1;
chooser.onchange = () => goToPuzzle(chooser.selectedIndex);
button("previous").onclick = () => goToPuzzle(chooser.selectedIndex - 1);
button("next").onclick = () => goToPuzzle(chooser.selectedIndex + 1);
button("print").onclick = () => print();
bindKeys({
  e: "end",
  u: "undo",
  Backspace: "undo",
  r: "restart",
  h: "hint",
  a: "answer",
  "[": "previous",
  "]": "next",
});
addEventListener("hashchange", openPuzzleInAddress);
// A large collection opens at once because its booklet is drawn only for the printer.
addEventListener("beforeprint", () =>
  part("booklet").replaceChildren(...drawBooklet(puzzles, part("rules").textContent ?? "")),
);
openPuzzleInAddress();
