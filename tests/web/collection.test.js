// The exported page as a whole: progress, links, the daily puzzle, the lesson and games.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  ANNOTATED_GAME,
  ENDGAME,
  LOOP,
  LOOP_AND_TAIL,
  SOLITAIRE,
  exported,
  giveUp,
  joined,
  openPuzzles,
} from "./page-support.js";
import { PHONE, choose, eventually, froglet, inProfile, openPage, press, scratch, shows } from "./support.js";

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
      await press(page, "]");
      await giveUp(page);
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

test("progress stored by the page of version 0.2.0 is still there", async (t) => {
  const stored = JSON.parse(readFileSync(new URL("../frozen/progress-0.2.0.json", import.meta.url), "utf8"));
  const page = await openPuzzles(t, joined(LOOP, `rules: anti\n${ENDGAME}`, SOLITAIRE, LOOP_AND_TAIL), {
    flags: ["--daily", "2032-02-27"],
    timezoneId: "UTC",
  });
  await page.clock.setFixedTime(new Date("2032-03-01T12:00:00Z"));
  await page.evaluate((stored) => Object.assign(localStorage, stored), stored);
  await page.reload();
  assert.deepEqual(await chips(page), ["solved", "shown", "hinted", ""]);
  await shows(page, "#streak", "Streak: 1 day");
  await shows(page, "#points", "3");
});

test("progress is saved to a file, reset and loaded, and a missed puzzle is tried again", async (t) => {
  const page = await openPuzzles(t, joined(LOOP, ONE_JUMP));
  await giveUp(page);
  await press(page, "]");
  await choose(page, "a4c4");
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#save")]);
  await page.click("#reset");
  await page.click("dialog .yes");
  assert.deepEqual(await chips(page), ["", ""]);
  await shows(page, "#points", "0");
  await page.setInputFiles("#backup", await download.path());
  await shows(page, "#notice-text", "Loaded your progress on 2 puzzles.");
  assert.deepEqual(await chips(page), ["shown", "solved"]);
  await page.click("#retry");
  await choose(page, "a2a4c4c2a2");
  await shows(page, "#progress", "2 of 2 solved");
});

test("Back goes to the previous puzzle, and the focus survives Next", async (t) => {
  const page = await openPuzzles(t, joined(LOOP, ONE_JUMP, LOOP_AND_TAIL));
  const focused = () => page.evaluate(() => document.activeElement.id || document.activeElement.classList[0]);
  await choose(page, "a2a4c4c2a2");
  await page.press("#onward", "Enter");
  assert.equal(await focused(), "board");
  await page.press("#next", "Enter");
  assert.equal(await focused(), "board");
  await page.click("#learn");
  for (const title of ["Puzzle 3", "Puzzle 2", "Puzzle 1"]) {
    await page.goBack();
    await shows(page, "#title", title);
  }
});

test("a page whose storage is refused says so in view, and still works", async (t) => {
  const page = await openPuzzles(t, joined(LOOP, ONE_JUMP), PHONE);
  assert.equal(await page.isVisible("#unsaved"), false);
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("", "SecurityError");
      },
    }),
  );
  await page.reload();
  assert.ok((await page.locator("#unsaved").boundingBox()).y < 50);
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
  await shows(page, "#notice-text", /A new puzzle is out/);
  await press(page, "]");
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

test("midnight takes away neither the puzzle in hand nor its streak", async (t) => {
  const flags = ["--daily", "2032-02-01", "--every", "7"];
  const page = await openPuzzles(t, joined(ONE_JUMP, LOOP, SOLITAIRE), { flags, timezoneId: "UTC" });
  await page.clock.setFixedTime(new Date("2032-02-03T12:00:00Z"));
  await page.reload();
  await choose(page, "a4c4");
  await page.clock.setFixedTime(new Date("2032-02-14T23:59:59Z"));
  await page.goto(page.url().split("#")[0]);
  await shows(page, "#title", "8 February 2032");
  await page.clock.setFixedTime(new Date("2032-02-15T00:00:01Z"));
  await shows(page, "#notice-text", /A new puzzle is out/);
  await page.reload();
  await shows(page, "#title", "8 February 2032");
  await shows(page, "#streak", "Streak: 1 puzzle");
  await choose(page, "a2a4c4c2a2");
  await shows(page, "#streak", "Streak: 2 puzzles");
});

test("the lesson is played as it says, and leads to the puzzles without counting", async (t) => {
  const page = await openPuzzles(t, joined(SOLITAIRE, ENDGAME, "rules: sphere\nboard: 6/6/6/6/4r1/g4y\n"));
  await page.click("#learn");
  const { lessons } = JSON.parse(await page.textContent("#data"));
  for (const [index, { kind, answer }] of lessons.entries()) {
    await shows(page, "#facts", `Lesson ${index + 1} of ${lessons.length}`);
    const moves = answer.solution.filter((_, ply) => kind !== "endgame" || ply % 2 === 0).join(" ");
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

test("a game's comments and variations are shown, played and printed", async (t) => {
  const page = await openPuzzles(t, ANNOTATED_GAME);
  await shows(page, "#game-moves", /a2-c2[^]*Too <b>timid<\/b>\.[^]*a2-a4[^]*a4-c4-c2[^]*a4-c4/);
  await press(page, "ArrowRight");
  await shows(page, "#game-comment", "Too <b>timid</b>.");
  await page.click("#game-moves .opens button");
  await press(page, "ArrowRight");
  await shows(page, "#game-status", "Variation, move 2: Black plays a4-c4-c2, for 4 points.");
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  assert.equal(
    (await page.textContent("#book .sheet")).replaceAll("\u00a0", ""),
    "1.a2-c2 {Too <b>timid</b>.} (1.a2-a4 2.a4-c4-c2 (2.a4-c4))",
  );
});
