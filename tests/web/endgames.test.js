// Playing endgames on the exported page.

import assert from "node:assert/strict";
import { test } from "node:test";
import { ENDGAME, LOOP, collection, joined, openPuzzles } from "./page-support.js";
import { choose, eventually, froglet, press, shows } from "./support.js";

const score = (page) => page.locator("#tally .score").allTextContents();

test("the rules say who moves and who wins", async (t) => {
  const page = await openPuzzles(t, joined(ENDGAME, `rules: anti\n${ENDGAME}`));
  await shows(page, "#rules", /take turns.*any frog\. Nobody may pass.*\s+Whoever then has more points wins/);
  await press(page, "]");
  await shows(page, "#rules", /fewer points wins/);
});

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
  await shows(page, "#explanation", /Best try: a4-c4 is met by c5-c3\. Black wins by 1 point\./);
});

test("each of several winning moves is accepted", async (t) => {
  const page = await openPuzzles(t, "kind: endgame\nfen: gb3g/6/6/6/6/gb3g w 1 0\n");
  for (const move of ["a1c1", "a6c6"]) {
    await choose(page, move);
    await shows(page, "#status", "✓ Solved! White wins by 1 point.");
    await page.click("#restart");
  }
});

test("after the key, the page and the solver agree on every move", async (t) => {
  const { rules, ...puzzle } = JSON.parse(
    froglet(["export", "--format", "jsonl"], collection("endgame-hard", "--limit", "1")),
  );
  const page = await openPuzzles(t, JSON.stringify({ rules, ...puzzle }), { reducedMotion: "reduce" });
  const start = froglet(["export", "--format", "csv"], JSON.stringify(puzzle)).split("\n")[1].split(",")[1];
  const ask = (moves, query) =>
    froglet([], `position fen ${start} moves ${moves.join(" ")}\nquery ${query}\n`)
      .trim()
      .replace("response ", "");
  const opening = puzzle.solution.slice(0, 2);
  const play = async (move) => {
    await choose(page, move);
    if (await page.isEnabled("#end")) await press(page, "e");
    await shows(page, "#status", /answer|Solved|ends the game/);
    return !(await page.innerText("#status")).startsWith("✗");
  };
  const verdicts = new Set();
  for (const move of ask(opening, "moves").split(" ")) {
    const fen = ask([...opening, move], "fen");
    const { points } = JSON.parse(froglet(["export", "--format", "jsonl"], `kind: endgame\nfen: ${fen}\n`));
    await press(page, "r");
    await play(opening[0]);
    assert.equal(await play(move), points < 0, move);
    verdicts.add(points < 0);
  }
  assert.equal(verdicts.size, 2);
});

test("a winning move that leaves the stored tree solves the puzzle there", async (t) => {
  const pairs = "1gg3gg2gg";
  const fen = `${pairs}/12/12/${pairs}/12/12/${pairs} w 90 0`;
  const page = await openPuzzles(t, `kind: endgame\nfen: ${fen}\n`, { reducedMotion: "reduce" });
  const { tree } = JSON.parse(await page.textContent("#data")).items[0].entry.answer;
  for (let node = 0; node !== null; node = tree[node].at(-1)[3]) {
    await choose(page, tree[node].at(-1)[0]);
    if (await page.isEnabled("#end")) await press(page, "e");
    await shows(page, "#status", /answered|Solved/);
  }
  await shows(page, "#status", /^✓ Solved! The page follows this line no further\. White wins by/);
  await shows(page, "#progress", "1 of 1 solved");
});

test("without answers, a move is written out to send in and does not count", async (t) => {
  const page = await openPuzzles(t, joined(ENDGAME, LOOP), { flags: ["--answers", "no"] });
  await choose(page, "e1c1");
  await shows(page, "#status", /^Your move is e1-c1\..* send it in/);
  await eventually(() => page.innerText("#progress"), "0 of 1 solved");
});
