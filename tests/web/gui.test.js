// The board as a player meets it: playing, new games, Set up, puzzles, languages, keyboard and phones.

import assert from "node:assert/strict";
import test from "node:test";
import {
  POND,
  PUZZLE,
  SMALL,
  menu,
  fenOf,
  listed,
  openGui,
  openRecord,
  playOne,
  playToEnd,
  ready,
  restart,
  save,
  startGame,
  submitNewGame,
  upload,
} from "./gui-support.js";
import { PHONE, choose, eventually, marked, overflowsSideways, press, shows, tabToBoard } from "./support.js";

const arrows = (page) => page.locator("#board .jump").count();

test("a whole game against the engine, which opens when a person plays Black", async (t) => {
  const page = await openGui(t);
  await startGame(page, { against: "froglet", side: "black" });
  assert.equal((await listed(page)).length, 1);
  await playToEnd(page);
  const { format, white, black, seed, moves, result } = await save(page);
  assert.deepEqual([format, white, black, seed], [1, "skill=5,movetime=100", "human", "42"]);
  assert.deepEqual(moves, await listed(page));
  assert.notEqual(result, "unfinished");
  assert.equal(await page.isVisible("#traffic-panel"), false);
  await page.click("#help");
  await page.click("#traffic-panel summary");
  await shows(page, "#traffic", /froglet > go movetime 100[^]*froglet < bestmove/);
  await page.click("#guide-panel summary");
  await shows(page, "#guide", /^Green frogs \(g\)[^`*|#]*Count the safe moves[^`*|#]*$/);
  assert.equal(await page.locator("#guide .board").first().locator("[data-frog]").count(), 7);
});

test("a chain is entered and taken back, outlasts the analysis, and has a hint that stays", async (t) => {
  const page = await openRecord(t, POND);
  await page.click("#hint");
  await shows(page, "#status", /^Hint: a2-(a4-c4-c2|c2-c4-a4)-a2$/);
  const [hint, drawn] = [await page.innerText("#status"), await arrows(page)];
  await choose(page, hint.slice(6, 14));
  await eventually(() => arrows(page), drawn / 2);
  await shows(page, "#status", hint);
  await page.check("#analyse");
  await page.waitForSelector("#lines button");
  await page.uncheck("#analyse");
  await page.click("#back");
  await eventually(() => marked(page, "target"), ["c4"]);
  await page.click("#end");
  await eventually(() => listed(page), [hint.slice(6, 11).replace("-", "")]);
});

test("the aim, the help, the board and the tally are true for the variant", async (t) => {
  const page = await openGui(t, ["--rules", "anti+4x4"]);
  await shows(page, "#aim", "Anti Froglet 4×4 Fewer points win.");
  await page.click("#help");
  await shows(page, "#help-rules", /fewer points wins/);
  assert.doesNotMatch(await page.innerText("body"), /more points/i);
  await page.click("#help-close");
  const border = () =>
    page.locator("#board .bank").evaluate((bank) => getComputedStyle(bank).strokeDasharray);
  assert.equal(await border(), "none");
  await startGame(page, { variant: "Sphere Froglet", size: "6" });
  await shows(page, "#aim", /More points win. Jumps may cross the edges/);
  assert.notEqual(await border(), "none");

  await startGame(page, { variant: "Murray's Leap-frog", size: "6" });
  await playOne(page);
  assert.deepEqual(
    await page
      .locator(".player:first-child :is(.score, .taken span)")
      .evaluateAll((parts) => parts.map((part) => part.lastChild.textContent)),
    ["1", "1", "0", "0", "0"],
  );

  await upload(page, `rules: froglet+forced\nfen: ${POND}\n`);
  await shows(page, "#about", "froglet+4x4+forced");
  await ready(page);
  await choose(page, "a2a4");
  await shows(page, "#status", /must jump on/);
  assert.equal(await page.isEnabled("#end"), false);
});

test("New game refuses in plain words, and remembers its choices on a new server", async (t) => {
  const page = await openGui(t);
  await page.click("#new");
  await page.selectOption("#new-variant", { label: "Murray's Leap-frog" });
  assert.equal(await page.inputValue("#new-height"), "18");
  await page.selectOption("#new-variant", { label: "Sphere Froglet" });
  await page.selectOption("#new-width", "7");
  await page.click("#new-start");
  await shows(page, "#new-error", /even and at least 6, and this one is 7×12/);
  await page.selectOption("#new-width", "8");
  await page.fill("#new-skill", "11");
  await page.fill("#new-seed", "18446744073709551616");
  await page.click("#new-start");
  await shows(page, "#new-error", /^A seed is a whole number/);
  await page.fill("#new-seed", "18446744073709551615");
  await submitNewGame(page);
  await restart(t, page);
  await shows(page, "#about", "froglet+8x12+wrap · Seed 18446744073709551615");
  await page.click("#new");
  const values = await Promise.all(["variant", "width", "skill"].map((id) => page.inputValue(`#new-${id}`)));
  assert.deepEqual(values, ["froglet+wrap", "8", "11"]);
  await page.click("#new-cancel");
  await page.click("#list");
  await shows(page, "#kept", /^You against froglet, skill 11\n.*\nDelete$/);
});

test("Set up takes scores and a diagram below the old FEN, finds moves, and gives the person the move", async (t) => {
  const page = await openGui(t);
  await page.click("#set-up");
  await page.selectOption("#setup-side", "b");
  await page.fill("#setup-white", "12");
  await eventually(() => page.inputValue("#setup-text"), / b 12 0$/);
  const diagram = "4 . g . .\n3 y . r .\n2 g b . .\n1 . . . .\n  a b c d";
  await page.fill("#setup-text", `${await page.inputValue("#setup-text")}\n${diagram}`);
  await shows(page, "#setup-status", /^5 frogs/);
  await page.click("#setup-capture");
  await shows(page, "#setup-status", /^The maximum is 10 points/);
  await page.click("#setup-best");
  await shows(page, "#setup-status", /^Best, proven: a2-.*margin is \+2.0/);
  await page.click("#setup-clear");
  await page.click("#setup-play");
  await shows(page, "#setup-status", "No frog can jump on this board.");
  await page.click("#setup-undo");
  await shows(page, "#setup-status", /^5 frogs/);

  // Pasted, and not entered.
  await page.fill("#setup-text", `${POND} b 3 4`);
  await page.click("#setup-play");
  await submitNewGame(page);
  assert.deepEqual([await fenOf(page), (await save(page)).black], [`${POND} b 3 4`, "human"]);
});

test("a file's puzzles come in turn, after a reload too, with their own Help and a way back", async (t) => {
  const page = await openRecord(t, `fen: ${POND}\ntitle: My game\n`);
  await upload(page, `${PUZZLE}---\n${PUZZLE}title: Second\n`);
  await page.locator("#kept ul .pick").first().click();
  await shows(page, "#puzzle-question", "Take 10 points in one move.");
  await choose(page, "a2a4c4c2a2");
  await shows(page, "#puzzle-status", /Solved/);
  assert.equal((await save(page)).kind, "capture");
  await page.reload();
  await page.click("#puzzle-onward");
  await shows(page, "#puzzle-title", "Second");
  await page.click("#help");
  await shows(page, "#help-rules", /Find the one move/);
  assert.doesNotMatch(await page.innerText("#help-dialog"), /Two players|variation/);
  await page.click("#help-close");
  await page.click("#back-to-game");
  await ready(page);
  await shows(page, "#title", "My game");

  await page.click("#fresh");
  await page.selectOption("#fresh-kind", "endgame");
  await page.selectOption("#fresh-level", "3");
  await page.click("#fresh-start");
  await shows(page, "#puzzle-question", /to move and win/);
  const { kind, level } = await save(page);
  assert.deepEqual([kind, level], ["endgame", 3]);
});

test("the page speaks the browser's language, or the one that is chosen", async (t) => {
  const page = await openGui(t, SMALL, { locale: "de-DE" });
  await shows(page, "#new", "Neue Partie");
  await page.click("#help");
  await page.selectOption("#language", "eo");
  await shows(page, "h1", "Ranaro");
  await restart(t, page);
  await shows(page, "#aim", /^Ranaro 6×6/);
  await restart(t, page, ["--lang", "en"]);
  await shows(page, "#new", "New game");
});

test("the keyboard is enough, and never loses its place", async (t) => {
  const page = await openRecord(t, POND);
  const focused = () =>
    page.evaluate(() => document.activeElement.dataset.move ?? document.activeElement.getAttribute("class"));
  await tabToBoard(page);
  await press(page, "n", "Enter");
  await page.waitForSelector("#board .target");
  await press(page, "n", "Enter");
  await page.waitForSelector("#end:enabled");
  await page.press("#end", "Enter");
  await eventually(() => listed(page), ["a2a4"]);
  assert.equal(await focused(), "board");
  await page.press("#first", "Enter");
  await eventually(focused, "board");
  await page.press("#moves button", "Enter");
  await ready(page);
  await press(page, "u");
  await eventually(() => listed(page, "tried"), ["a2a4"]);
  assert.equal(await focused(), "board");
  await page.press("#set-up", "Enter");
  await page.press("#setup-close", "Enter");
  await ready(page);
  assert.equal(await focused(), "board");
});

for (const [width, height] of [
  [320, 568],
  [568, 320],
]) {
  test(`by touch at ${width}x${height}, each board and its buttons share the screen`, async (t) => {
    const page = await openGui(t, ["--lang", "de"], { ...PHONE, viewport: { width, height } });
    const assertFits = async (...selectors) => {
      await page.evaluate(() => scrollTo(0, 0));
      for (const selector of selectors) {
        await page.waitForSelector(selector);
        const box = await page.locator(selector).boundingBox();
        assert.ok(box.x >= 0 && box.x + box.width <= width && box.y + box.height <= height, selector);
      }
      assert.equal(await overflowsSideways(page), false);
    };
    await playOne(page, 0, "tap");
    await assertFits(
      "#board svg",
      "#end",
      "#hint",
      "#to-game",
      "#to-review",
      "#aim",
      "#menu span",
      "#new span",
    );
    assert.ok((await page.locator("#board svg").boundingBox()).width >= 270);
    await menu(page, "#set-up");
    await assertFits("#setup-board svg", "#palette", "#setup-play");
    await page.tap("#fresh");
    await page.tap("#fresh-start");
    await assertFits("#puzzle-board svg", "#puzzle-hint", "#back-to-game span", "#menu");
  });
}
