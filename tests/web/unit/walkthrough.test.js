import assert from "node:assert/strict";
import test from "node:test";
import { rowsOf } from "../../../src/web/shared/notation.js";
import { afterMove } from "../../../src/web/solver/jumps.js";
import { hintsIn, picturesOf, shortForm, stepsOf, textOf } from "../../../src/web/solver/walkthrough.js";
import { froglet } from "../binary.js";
import { ENDGAME, ladder } from "./boards.js";
import { exportedData } from "./support.js";

const RECORDS = ["capture", "solitaire", "endgame", "anti"]
  .map((name) => ladder(name, "--shuffle", "1", "--limit", "16"))
  .join("");

test("the page words each step as show does, in every language", () => {
  for (const language of ["en", "de", "eo"]) {
    const { items } = exportedData(RECORDS, ["--lang", language]);
    const steps = items.flatMap(({ entry }) =>
      stepsOf(entry).map((step, index) => `${index + 1}. ${textOf(step)}`),
    );
    assert.deepEqual(steps, froglet(["show", "--explain", "--lang", language], RECORDS).match(/^\d+\. .*/gm));
    assert.equal(new Set(items.map(({ entry }) => shortForm(entry))).size, items.length);
  }
});

test("every step has a picture, and no hint plays a move of the answer", () => {
  for (const { entry } of exportedData(RECORDS).items) {
    const pictures = picturesOf(entry);
    assert.deepEqual([...new Set(pictures.map(({ step }) => step))], [...stepsOf(entry).keys()]);
    const first = pictures.find(({ step }) => step === hintsIn(entry));
    assert.ok(first.step > 0);
    assert.equal(first.route.join(""), entry.answer.solution[0]);
  }
});

test("an endgame's pictures keep the score and the side to move", () => {
  const pictures = picturesOf(exportedData(ENDGAME).items[0].entry).slice(-3);
  assert.deepEqual(
    pictures.map(({ route, won, mover }) => [route.join(""), won, mover]),
    [
      ["e1c1", [1, 0], 0],
      ["a4c4", [1, 2], 1],
      ["c5c3", [5, 2], 0],
    ],
  );
  assert.equal(rowsOf(afterMove(pictures[1].board, "a4c4", 0).board), rowsOf(pictures[2].board));
});
