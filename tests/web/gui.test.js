// Playing, analysing and keeping games in the GUI. No test depends on which move the engine picks.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { test } from "node:test";
import { movesListed, openGui, save, startGame, startServer } from "./gui-support.js";
import {
  PHONE,
  choose,
  eventually,
  froglet,
  marked,
  openPage,
  overflowsSideways,
  press,
  scratch,
  shows,
  tabToBoard,
} from "./support.js";

/** White can run the loop a2a4c4c2a2 either way. The pairs on the right, out of its reach, keep the game going. */
const LOOP = "4gy2/8/4yr2/8/1g2rg2/y1r5/gb4g1/6y1 w 0 0";

function fileOf(content) {
  const path = scratch("records.yaml");
  writeFileSync(path, content);
  return path;
}

/** Waits for White's turn, and returns White's legal moves: none once the game is over. */
async function whitesMoves(page, pliesPlayed) {
  await page.waitForFunction((plies) => {
    const status = document.querySelector("#status");
    const replied = document.querySelectorAll("#moves button").length >= plies;
    return status.matches(".over") || (replied && status.textContent.includes("marked corner"));
  }, pliesPlayed);
  const reply = froglet([], `position fen ${await page.inputValue("#fen")}\nquery moves\n`);
  return reply.trim().split(" ").slice(1);
}

test("a whole game by clicks against the engine, saved as a record that verify accepts", async (t) => {
  const game = `kind: game\nfen: ${LOOP}\nwhite: human\nblack: skill=3,movetime=20\nmoves: []\nscore: [0, 0]\nresult: unfinished\n`;
  const page = await openGui(t, [fileOf(game)]);
  await choose(page, "a2a4c4c2a2");
  await whitesMoves(page, 2);
  assert.equal((await movesListed(page))[0], "a2a4c4c2a2");
  await page.click("#undo");
  await eventually(() => page.inputValue("#fen"), LOOP);

  await choose(page, "a2a4c4");
  await shows(page, "#status", /^3 points so far/);
  await page.click("#end");
  for (let plies = 2, moves; (moves = await whitesMoves(page, plies)).length > 0; plies += 2)
    await choose(page, moves.at(-1));

  const { record } = await save(page);
  assert.equal(record.moves[0], "a2a4c4");
  assert.deepEqual(record.moves, await movesListed(page));
  assert.deepEqual(record.score.map(String), await page.locator(".score").allTextContents());
  await shows(page, "#status", { white: /White wins/, black: /Black wins/, draw: /draw/ }[record.result]);
});

test("a seeded 12x12 game runs from the opening removal to its end", async (t) => {
  const page = await openGui(t);
  await startGame(page, { seed: "18446744073709551615" });
  for (let plies = 0, moves; (moves = await whitesMoves(page, plies)).length > 0; plies += 2)
    await choose(page, moves.at(-1));
  const { path, record } = await save(page);
  assert.equal(record.seed, "18446744073709551615");
  assert.notEqual(record.result, "unfinished");

  await startGame(page, { side: "both" });
  await page.setInputFiles("#file", path);
  await eventually(() => movesListed(page), record.moves);
  assert.deepEqual((await save(page)).record, record);
});

test("the engine opens when a person plays Black", async (t) => {
  const page = await openGui(t);
  await startGame(page, { side: "b", rules: "anti+6x6" });
  await shows(page, "#status", /^Black to move: choose/);
  await shows(page, "#about", "Rules froglet+6x6+fewest · seed 42");
  assert.equal(await page.isDisabled("#undo"), true);
});

test("two people enter chains, take jumps back, and step through the game", async (t) => {
  const page = await openGui(t, [fileOf(LOOP)]);
  await choose(page, "a2");
  await eventually(() => marked(page, "target"), ["a4", "c2"]);
  await choose(page, "c2c4");
  await page.click("#back");
  await eventually(() => marked(page, "target"), ["c4"]);
  await choose(page, "c2 e8g8");
  await eventually(() => movesListed(page), ["a2c2", "e8g8"]);
  assert.deepEqual(await page.locator(".score").allTextContents(), ["4", "2"]);
  assert.deepEqual(await page.locator(".taken").allTextContents(), ["0001", "0100"]);

  await press(page, "ArrowLeft", "ArrowLeft");
  await eventually(() => page.inputValue("#fen"), LOOP);
  await choose(page, "e6g6");
  await eventually(() => movesListed(page), ["e6g6"]);
  await page.click("#bring-back");
  await eventually(() => movesListed(page), ["a2c2", "e8g8"]);
  await page.click("#moves button >> nth=0");
  await eventually(() => page.inputValue("#fen"), / b 4 0$/);
});

test("under forced, the engine's word keeps a chain from stopping early", async (t) => {
  const page = await openGui(t, ["--rules", "froglet+forced", fileOf(LOOP)]);
  await choose(page, "a2a4");
  await shows(page, "#status", /must jump on/);
  assert.equal(await page.isDisabled("#end"), true);
});

test("a reload keeps the game", async (t) => {
  const page = await openGui(t, [fileOf(LOOP)]);
  await choose(page, "e8g8");
  await eventually(() => movesListed(page), ["e8g8"]);
  await page.reload();
  await shows(page, "#status", /^Black to move: choose/);
  await choose(page, "e6g6");
  await eventually(() => movesListed(page), ["e8g8", "e6g6"]);
});

test("hint, analysis, graph and traffic", async (t) => {
  const page = await openGui(t, [
    fileOf(froglet(["generate", "positions", "--seed", "1", "--count", "1", "--plies", "6"])),
  ]);
  await page.click("#hint");
  await shows(page, "#status", /^Hint: [a-l]\d+-/);
  assert.ok((await page.locator('#board [href="#jump"]').count()) > 0);

  await page.check("#analyse");
  await eventually(() => page.locator("#lines button").count(), 3);
  await shows(page, "#margin", /^[+−]?\d+\.\d$/);
  await eventually(async () => (await page.getAttribute("#graph .expected", "points")).split(" ").length, 7);
  await page.click("#traffic-panel summary");
  await shows(page, "#traffic", /search > go infinite\n(.*\n)*search < info depth/);
  await page.click("#lines button >> nth=1");
  await eventually(async () => (await movesListed(page)).length, 7);
});

test("a position is set up by hand or by FEN, solved, and played", async (t) => {
  const page = await openGui(t);
  await page.click("#set-up");
  await page.fill("#setup-fen", "gg/g");
  await page.click("#setup-capture");
  await shows(page, "#setup-status.wrong", /row 2/);

  await page.fill("#setup-fen", ".G../Y.R./G.../....");
  await press(page, "Enter");
  await shows(page, "#setup-status", "4 frogs on the board.");
  await page.getByLabel("blue frog").click();
  await choose(page, "b2 d1 d1");
  await page.click("#setup-capture");
  await shows(page, "#setup-status", /^The maximum is 10 points: a2-/);
  assert.equal(await page.locator("#setup .step").count(), 4);

  await page.click("#setup-play");
  await page.click("#new-start");
  await shows(page, "#status", /^White to move: choose/);
  assert.equal((await save(page)).record.fen, "1g2/y1r1/gb2/4 w 0 0");
});

test("bad rules and seeds are explained in the dialog", async (t) => {
  const page = await openGui(t);
  await page.click("#new");
  for (const [rules, seed, cause] of [
    ["chess", "1", /chess/],
    ["", "1 moves a1", /not a whole number/],
    ["", "9".repeat(30), /seed/],
  ]) {
    await page.fill("#new-rules", rules);
    await page.fill("#new-seed", seed);
    await page.click("#new-start");
    await shows(page, "#new-error", cause);
  }
  await page.click("#new-cancel");
  await startGame(page, { rules: "sphere" });
});

test("a file of several records offers a choice, and its text stays text", async (t) => {
  const games = froglet([
    "match",
    "--seed",
    "1",
    "--count",
    "2",
    "--rules",
    "froglet+6x6",
    "--white",
    "random",
    "--black",
    "greedy",
  ]);
  const edited = games.replaceAll("white: random", "title: <u>Cup</u></script>\nwhite: <u>Ann</u>");
  const page = await openPage(t, await startServer(t, fileOf(Buffer.from(`\ufeff${edited}`, "utf16le"))));
  await shows(page, "#pick-list", /<u>Cup<\/u><\/script>/);
  await page.selectOption("#pick-list", { index: 1 });
  await page.click("#pick-open");
  await shows(page, "#about", /seed 2$/);
  await shows(page, ".name >> nth=0", "<u>Ann</u>");
  assert.equal(await page.locator("u").count(), 0);
  assert.equal((await save(page)).record.title, "<u>Cup</u></script>");
});

test("a bad file is explained, and the game stays", async (t) => {
  const page = await openGui(t, [fileOf(LOOP)]);
  await page.setInputFiles(
    "#file",
    fileOf(`kind: game\nfen: ${LOOP}\nmoves: [a2a4, a1a3]\nscore: [0, 0]\nresult: unfinished\n`),
  );
  await shows(page, "#notice", /Could not open .*move 2 'a1a3'/);
  assert.equal(await page.inputValue("#fen"), LOOP);
});

test("the keyboard is enough", async (t) => {
  const page = await openGui(t, [fileOf(LOOP)]);
  await tabToBoard(page);
  await press(page, "n", "Enter");
  await eventually(() => marked(page, "target"), ["a4", "c2"]);
  await press(page, "n", "Enter");
  await shows(page, "#status", /^2 points so far/);
  await press(page, "e");
  await eventually(() => movesListed(page), ["a2a4"]);
  await press(page, "u");
  await eventually(() => movesListed(page), []);
});

test("touch is enough, and every screen fits a phone", async (t) => {
  const page = await openGui(t, [fileOf(LOOP)], PHONE);
  await choose(page, "a2a4c4c2a2", "tap");
  await eventually(() => movesListed(page), ["a2a4c4c2a2"]);
  for (const control of ["#analyse", "#traffic-panel summary", "#set-up", "#new"]) {
    await page.tap(control);
    assert.equal(await overflowsSideways(page), false, control);
  }
});
