// The exported page as a whole: progress, links, the daily puzzle, the lesson and games.

import assert from "node:assert/strict";
import { test } from "node:test";
import { ENDGAME, LOOP, LOOP_AND_TAIL, SOLITAIRE, exported, joined, openPuzzles } from "./page-support.js";
import { choose, eventually, froglet, inProfile, openPage, press, scratch, shows } from "./support.js";

const ONE_JUMP = "board: gr2/4/4/4\n";
const chips = (page) =>
  page.locator("#overview a").evaluateAll((links) => links.map((link) => link.classList[1] ?? ""));

test("progress outlives the browser and a new export, and tells how each was solved", async () => {
  const [profile, file] = [scratch("profile"), scratch("book.html")];
  await inProfile(
    profile,
    exported(joined(LOOP, ONE_JUMP, SOLITAIRE, LOOP_AND_TAIL), [], file),
    async (page) => {
      await choose(page, "a2a4c4c2a2");
      await press(page, "a", "]", "h");
      await page.reload();
      await choose(page, "a4c4");
      await press(page, "]", "a");
      await choose(page, "a5c5 c6c4");
      await press(page, "]");
      await choose(page, "c1c3c5");
      assert.deepEqual(await chips(page), ["solved", "hinted", "shown", ""]);
    },
  );
  const records = joined(SOLITAIRE, `title: Renamed\n${LOOP}`, LOOP_AND_TAIL, ENDGAME, ONE_JUMP);
  await inProfile(profile, exported(records, ["--lang", "de"], file), async (page) => {
    assert.deepEqual(await chips(page), ["shown", "solved", "", "", "hinted"]);
    await shows(page, "#progress", "2 von 5 gelöst");
    await shows(page, "#title", "Rätsel 3");
    await shows(page, "#points", "3");
    await press(page, "u");
    await shows(page, "#points", "2");
  });
});

test("a page whose storage is refused or damaged still works", async (t) => {
  const page = await openPuzzles(t, joined(LOOP, ONE_JUMP));
  await choose(page, "a2a4");
  for (const damage of ["{", "null", '{"steps": ["a2a4", "z9", 7], "result": "won"}']) {
    await page.evaluate(
      (text) => Object.keys(localStorage).forEach((key) => localStorage.setItem(key, text)),
      damage,
    );
    await page.reload();
    await shows(page, "#progress", "0 of 2 solved");
  }
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("", "SecurityError");
      },
    }),
  );
  await page.reload();
  await choose(page, "a2a4c4c2a2");
  await press(page, "]");
  await shows(page, "#progress", "1 of 2 solved");
  await shows(page, "#unsaved", /stores nothing/);
});

test("a link names a puzzle by number or id, and says so if there is none", async (t) => {
  const address = exported(joined(LOOP, `id: één 2\n${LOOP_AND_TAIL}`));
  const page = await openPage(t, `${address}#${encodeURIComponent("één 2")}`);
  await shows(page, "#question", /13 points/);
  for (const anchor of ["3", "0", "%zz"]) {
    await page.goto(`${address}#${anchor}`);
    await shows(page, "#notice-text", `This page has no puzzle “${anchor}”.`);
  }
  await page.goto(`${address}#2`);
  await shows(page, "#question", /13 points/);
  assert.equal(await page.isVisible("#notice"), false);
});

test("the daily puzzle changes at the reader's midnight, with an archive and a streak", async (t) => {
  const address = exported(joined(LOOP_AND_TAIL, ONE_JUMP, LOOP, SOLITAIRE, ENDGAME), [
    "--daily",
    "2032-02-27",
  ]);
  const page = await openPage(t, "about:blank", { timezoneId: "Pacific/Auckland" });
  const at = async (time) => {
    await page.clock.setFixedTime(new Date(`2032-${time}+13:00`));
    await page.goto(address);
  };
  await at("02-26T23:59:59");
  await shows(page, "#notice-text", "The first puzzle comes out on 27 February 2032.");
  assert.equal(await page.isVisible("#board"), false);

  await at("02-28T23:59:59");
  await shows(page, "#title", "28 February 2032");
  await choose(page, "a4c4");
  await shows(page, "#streak", "Streak: 1 day");
  assert.equal(await page.isDisabled("#next"), true);
  await page.clock.setFixedTime(new Date("2032-02-29T00:00:00+13:00"));
  await shows(page, "#title", "29 February 2032");
  await shows(page, "#streak", "Streak: 1 day");
  await choose(page, "a2a4c4c2a2");
  await page.click('#overview [href="#2032-02-27"]');
  await choose(page, "c1c3c5e5e3c3a3");
  await shows(page, "#progress", "3 of 3 solved");
  await shows(page, "#streak", "Streak: 2 days");

  await page.pdf();
  assert.equal(await page.locator(".leaf.puzzle .board").count(), 3, "later puzzles are not printed");

  await page.goto(`${address}#2032-03-01`);
  await shows(page, "#notice-text", "That puzzle comes out on 1 March 2032.");
  await at("03-02T00:00:00");
  await shows(page, "#streak", "Streak: 0 days");
  assert.deepEqual(await page.locator("#overview h3").allTextContents(), ["February 2032", "March 2032"]);
  await at("03-03T00:00:00");
  await shows(page, "#notice-text", /has ended/);
});

test("the lesson is played as it says, and leads to the puzzles without counting", async (t) => {
  const page = await openPuzzles(t, joined(SOLITAIRE, ENDGAME, "rules: sphere\nboard: 6/6/6/6/4r1/g4y\n"));
  await page.click("#learn");
  const lessons = ["a3c3", "a1c1c3e3", "a2c2c4a4", "f4b4", "a3c3 c4c2", "e1c1 c5c3"];
  for (const [index, moves] of lessons.entries()) {
    await shows(page, "#facts", `Lesson ${index + 1} of 6`);
    await choose(page, moves);
    await shows(page, "#status", /Solved/);
    await page.click("#onward");
  }
  await shows(page, "#title", "Puzzle 1");
  await shows(page, "#progress", "0 of 3 solved");
});

test("a game is replayed move by move to its recorded score", async (t) => {
  const records = froglet(
    "match --seed 3 --count 1 --rules froglet+4x4+scored --white random --black greedy".split(" "),
  );
  const { moves, score } = JSON.parse(froglet(["export", "--format", "jsonl"], records).split("\n")[0]);
  const page = await openPuzzles(t, records);
  const frogs = () => page.locator("#game-board [data-frog]:not(.faded)").count();
  assert.equal(await page.title(), "Froglet games");
  await shows(page, "#game-question", "random (White) against greedy (Black).");
  assert.equal(await frogs(), 16);
  await press(page, "ArrowRight");
  await shows(
    page,
    "#game-status",
    `Move 1 of ${moves.length}: White played ${moves[0]}, for 1 point. Black to move.`,
  );
  assert.equal(await frogs(), 15);
  await page.click("#game-moves li:nth-last-child(3) button");
  await page.click("#game-play");
  await eventually(() => page.locator("#game-tally strong").allTextContents(), score.map(String));
  await shows(page, "#game-status", /wins by|drawn/);
});
