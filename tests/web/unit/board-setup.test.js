// Text that is pasted into Set up, and the choice of rules.

import assert from "node:assert/strict";
import test from "node:test";
import { positionIn } from "../../../src/web/board/pasted.js";
import { rulesInBrief, rulesInFull, withPreset } from "../../../src/web/board/variant.js";
import { froglet } from "../binary.js";
import { POND } from "../server.js";
import "./board-support.js";

const OLD = { rules: "froglet+4x4+fewest", fen: "gy2/4/4/4 b 12 7" };
const DIAGRAM = "4 . g . .\n3 y . r .\n2 g b . .\n1 . . . .\n  a b c d";

test("a position replaces the old one wherever it is pasted, and changes only what it says", async () => {
  for (const [text, state] of [
    [DIAGRAM, "b 12 7"],
    [`${OLD.fen}\n${DIAGRAM}`, "b 12 7"],
    [`${OLD.fen}${DIAGRAM}`, "b 12 7"],
    [`${DIAGRAM}\n\n${OLD.fen}`, "b 12 7"],
    [`${OLD.fen}\n${POND}`, "b 12 7"],
    [`${POND} w`, "w 12 7"],
    [`${OLD.fen}\n${POND} w 0 0`, "w 0 0"],
    [froglet(["show"], `${POND} w 0 0`), "w 0 0"],
  ]) {
    assert.equal((await positionIn(text, OLD)).fen, `${POND} ${state}`, text);
  }
  assert.deepEqual(await positionIn(`${OLD.fen}0`, OLD), { ...OLD, fen: "gy2/4/4/4 b 12 70" });
});

test("two new positions, or half of one, are refused", async () => {
  await assert.rejects(positionIn(`${POND}\n\n${DIAGRAM}`, OLD), /2 positions/);
  await assert.rejects(positionIn(`${OLD.fen}\n${DIAGRAM.slice(0, 15)}`, OLD), /line/);
});

test("a preset's size goes with it, and a chosen size stays", () => {
  const murray = "froglet+18x18+forced+scored+mix4321";
  assert.equal(withPreset("froglet+8x8", murray), murray);
  assert.equal(withPreset(murray, "froglet+wrap"), "froglet+wrap");
  assert.equal(withPreset("froglet+8x8+fewest", "froglet"), "froglet+8x8");
});

test("the rules are told for the variant", () => {
  assert.equal(rulesInBrief("froglet+fewest"), "Fewer points win.");
  assert.doesNotMatch(rulesInFull("froglet+fewest").join(" "), /more points/i);
  assert.match(
    rulesInFull("froglet+forced+scored+mix4321").join(" "),
    /scores its point.*must jump on.*4:3:2:1/,
  );
});
