// What is on the board is kept, and is seen to be, whatever happens to the tab or the server.

import assert from "node:assert/strict";
import { cpSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import {
  MATCH,
  POND,
  listed,
  openGui,
  openRecord,
  playOne,
  ready,
  reopen,
  restart,
  save,
  setUp,
  startGame,
  startServer,
  step,
  upload,
} from "./gui-support.js";
import { choose, eventually, froglet, openPage, scratch, shows } from "./support.js";

test("with the server killed a game is listed, commented and saved, and a plain gui resumes it", async (t) => {
  const page = await openGui(t);
  await startGame(page, { against: "froglet", size: "6" });
  await playOne(page);
  await eventually(async () => (await listed(page)).length, 2);
  await ready(page);
  const moves = await listed(page);
  await page.server.kill();
  await page.fill("#comment", "Typed in the dark");
  await shows(page, "#notice-outage", /no longer running. Save still works/);
  await page.click("#previous");
  await page.click("#list");
  await shows(page, "#kept", /Seed 42 · 2 moves/);
  await page.click("#list-close");
  const saved = await save(page);
  assert.deepEqual([saved.moves, saved.comments], [moves, [{ after: 2, text: "Typed in the dark" }]]);

  const warned = page.waitForEvent("dialog").then((dialog) => dialog.accept().then(() => dialog.type()));
  await restart(t, page);
  assert.equal(await warned, "beforeunload");
  await ready(page);
  assert.deepEqual(await listed(page), moves);
  await playOne(page);
  await eventually(async () => (await listed(page)).length, 4);
  assert.doesNotMatch(await page.content(), new RegExp(page.server.data));
});

test("a comment outlasts a reload that comes before it is written, and so does a half-built position", async (t) => {
  const page = await openRecord(t, POND);
  await page.route("**/call?*", () => {}, { times: 1 });
  await page.fill("#comment", "<b>Quick</b>");
  await page.reload();
  await shows(page, "#moves .remark", "<b>Quick</b>");
  assert.deepEqual((await save(page)).comments, [{ after: 0, text: "<b>Quick</b>" }]);

  await setUp(page, `${POND} b`);
  await choose(page, "d1");
  await shows(page, "#setup-status", /^6 frogs/);
  await page.fill("#setup-text", "gy2/3");
  await shows(page, "#setup-status", /no position yet/);
  await restart(t, page);
  await eventually(() => page.inputValue("#setup-text"), "gy2/3");
  assert.equal((await save(page)).board, ".g..\ny.r.\ngb..\n...g\n");
});

test("a file in the data folder is never changed, and its records reopen with what was done in them", async (t) => {
  const page = await openGui(t);
  const file = join(page.server.data, "tournament.yaml");
  const games = froglet([...MATCH, "--count", "3"]);
  writeFileSync(file, games);
  await restart(t, page, [file]);
  await reopen(page, "Seed 4 ·");
  await page.fill("#comment", "Well played");
  await upload(page, "gy2/3/4/4\n", "bad.txt");
  await shows(page, "#notice-refusal", /Could not open bad.txt: line 1.*row 2/);

  await restart(t, page, [file]);
  await page.click("#kept ul li:has-text('Seed 3') .delete");
  await shows(page, "#kept .pick[aria-expanded]", /2 records/);
  await page.click("#bin-title");
  await page.click("#bin .restore");
  await shows(page, "#kept ul", /^1\..*\n.*Seed 3[^]*Seed 4[^]*Seed 5/);
  await page.click("#kept ul .pick:has-text('Seed 4')");
  await shows(page, "#notice-news", /your later moves and comments/);
  await shows(page, "#moves .remark", "Well played");
  assert.equal(readFileSync(file, "utf8"), games);
});

test("a data folder that version 0.2.0 wrote opens whole", async (t) => {
  const data = scratch("data");
  cpSync(new URL("../frozen/board-0.2.0", import.meta.url), data, { recursive: true });
  const names = readdirSync(data);
  const page = await openPage(t, (await startServer(t, [], data)).address);
  await shows(page, "#title", "Club night");
  await shows(page, "#moves .blunder b", "?? −16.0");
  await shows(page, "#moves i", "Too timid.");
  await page.click("#bring-back");
  await eventually(() => listed(page, "tried"), ["a2c2", "a2a4c4c2a2"]);
  await step(page, "#mistakes .see");
  await page.click("#review");
  await shows(page, "#why .reason", /jumps too few/);

  await reopen(page, "Capture puzzle");
  await shows(page, "#puzzle-status", /Solved/);
  await reopen(page, "Set-up");
  await shows(page, "#setup-status", /^3 frogs/);
  await reopen(page, "Seed 42");
  await playOne(page);
  await eventually(async () => (await listed(page)).length, 4);
  await page.click("#list");
  await page.click("#kept .pick:has-text('round.yaml')");
  await shows(page, "#kept ul", /Seed 3[^]*Seed 4/);
  assert.deepEqual(
    readdirSync(data).filter((name) => name !== ".lock"),
    names,
  );
});
