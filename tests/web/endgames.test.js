// Playing endgames on the exported page.

import assert from "node:assert/strict";
import { test } from "node:test";
import { ENDGAME, openPuzzles } from "./page-support.js";
import { choose, shows } from "./support.js";

const score = (page) => page.locator("#tally .score").allTextContents();

test("a wrong move is refuted, and the key is played out against the defence", async (t) => {
  const page = await openPuzzles(t, ENDGAME);
  await choose(page, "a4c4");
  await shows(page, "#status", "✗ Black answers c5-c3, and then with best play: Black wins by 1 point.");
  assert.deepEqual(await score(page), ["White 2", "Black 4"]);
  await shows(page, "#explanation", /c5-c3, e1-c1/);
  await page.click("#undo");
  await choose(page, "e1c1");
  await shows(page, "#status", "That keeps the win. Black answered a4-c4. White to move.");
  assert.deepEqual(await score(page), ["White 1", "Black 2"]);
  await shows(page, "#tally [aria-current=true]", /White/);
  await shows(page, "#progress", "0 of 1 solved");
  await choose(page, "c5c3");
  await shows(page, "#status", "✓ Solved! White wins by 3 points.");
  await shows(
    page,
    "#explanation",
    /Try a4-c4, which takes 2\. But that opens c5-c3 for Black, who takes 4\./,
  );
});
