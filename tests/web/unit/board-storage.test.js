// What is kept, whatever other tabs and programs do to the folder.

import assert from "node:assert/strict";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import test, { beforeEach } from "node:test";
import { backup, isBackup, loadBackup } from "../../../src/web/board/backup.js";
import { deleteRecord, recordsOf, restore } from "../../../src/web/board/files.js";
import { Game, loadGame } from "../../../src/web/board/game.js";
import { newGame, startAt, usualChoices } from "../../../src/web/board/newgame.js";
import { notices } from "../../../src/web/board/notices.js";
import { referee } from "../../../src/web/board/referee.js";
import {
  Kept,
  fetchKept,
  keptFor,
  keptForFile,
  listKept,
  settings,
  unkept,
  unreadable,
} from "../../../src/web/board/storage.js";
import { movesTo } from "../../../src/web/board/tree.js";
import { froglet } from "../binary.js";
import { BLUNDER, MATCH, POND, PUZZLE, recordsIn, startServer } from "../server.js";
import { connect, fileOf, folder, gameOf, play, removeAll, server } from "./board-support.js";

const START = `fen: ${POND}\n`;
const movesKept = async () =>
  Promise.all((await listKept()).map(async ({ id }) => movesTo((await loadGame(id)).end).join(" ")));

beforeEach(removeAll);

test("two tabs on one game both keep their moves", async () => {
  const first = await gameOf(START);
  const { summary, text, id, revision } = first.kept;
  const second = new Game(new Kept(summary, text, {}, id, revision), await referee.open(text));
  await play(first, first.end, "a2a4");
  await play(second, second.end, "a2c2");
  assert.match(notices.get("copied").text, /another tab/);
  assert.deepEqual((await movesKept()).sort(), ["a2a4", "a2c2"]);
});

test("a game that has lost its header is still a game, and is played on in a copy", async (t) => {
  const { about, record } = await referee.open(`kind: game\n${START}moves: a2a4\n`);
  const kept = await keptFor({ kind: "record", about }, record);
  writeFileSync(fileOf(kept), record);
  t.after(() => rmSync(fileOf(kept)));
  assert.deepEqual(await movesKept(), ["a2a4"]);
  const game = await loadGame(kept.id);
  await play(game, game.end, "a4c4");
  assert.deepEqual(await movesKept(), ["a2a4 a4c4"]);
  assert.equal(readFileSync(fileOf(kept), "utf8"), record);
});

test("other files in the folder are listed or named, and never changed", async (t) => {
  const files = {
    "tournament.yaml": froglet([...MATCH, "--count", "2"]),
    "0123456789.yaml": "\0\0garbage",
    "settings.yaml": "colour: green\n",
  };
  for (const [name, text] of Object.entries(files)) {
    writeFileSync(join(server.data, name), text);
    t.after(() => rmSync(join(server.data, name)));
  }
  const [{ id, summary }, ...others] = await listKept();
  assert.deepEqual([summary.name, summary.count, others], ["tournament.yaml", 2, []]);
  assert.deepEqual([...unreadable].sort(), ["0123456789", "settings"]);
  await (await fetchKept(id)).setDeleted(true);
  await settings.set("language", "eo");
  await settings.load();
  assert.equal(settings.values.language, "eo");
  for (const [name, text] of Object.entries(files)) assert.equal(folder()[name], text);
});

test("a file's records go back to their places, in whatever order they are restored", async () => {
  const file = await keptForFile(
    await referee.list(new Blob([froglet([...MATCH, "--count", "3"])]), "froglet"),
  );
  await file.save();
  const seeds = async () => (await recordsOf(file)).map(({ about }) => about.seed);
  for (const record of (await recordsOf(file)).slice(0, 2)) await deleteRecord(file, record);
  assert.deepEqual([await seeds(), file.summary.count], [["5"], 1]);
  for (const { id, summary } of (await listKept()).reverse()) {
    if (summary.deleted) await restore(await fetchKept(id));
  }
  assert.deepEqual([await seeds(), file.summary.count, (await listKept()).length], [["3", "4", "5"], 3, 1]);
});

test("a new game replaces one in which only the opponent has moved, and no other", async () => {
  const start = async (side) => {
    const kept = await newGame(startAt({ rules: "froglet", fen: POND }), { ...usualChoices(), side });
    await kept.save();
    return loadGame(kept.id);
  };
  const played = await start("white");
  await play(played, played.end, "a2a4");
  const unplayed = await start("black");
  await play(unplayed, unplayed.end, "a2c2");
  await start("white");
  assert.deepEqual(await movesKept(), ["", "a2a4"]);
  // Another tab may still have had it on the board.
  await play(unplayed, unplayed.end, "c2c4");
  assert.deepEqual(await movesKept(), ["a2c2 c2c4", "", "a2a4"]);
});

test("a backup restores games and progress, overwrites nothing, and can be loaded twice", async () => {
  const game = await gameOf(`kind: game\n${START}moves: a2a4\n`);
  await gameOf(BLUNDER);
  const { about, record } = await referee.open(PUZZLE);
  const puzzle = await keptFor({ kind: "record", about, result: "solved" }, record);
  puzzle.state.work = { result: "solved" };
  await puzzle.save();
  const file = await backup();
  assert.deepEqual([await isBackup(new Blob([file])), await isBackup(new Blob([PUZZLE]))], [true, false]);

  await removeAll();
  await play(game, game.end, "a4c4");
  await new Kept({ kind: "record", about }, record, { work: { steps: [] } }, puzzle.id).save();
  await loadBackup(file);
  await loadBackup(file);
  const games = Object.values(folder()).filter((text) => text.includes("\nkind: game"));
  assert.deepEqual(games.map((text) => recordsIn(text)[0].moves.join(" ")).sort(), [
    "a2a4",
    "a2a4 a4c4",
    "a2a4 a4c4c2a2",
  ]);
  assert.equal((await fetchKept(puzzle.id)).state.work.result, "solved");
  await assert.rejects(loadBackup(file.slice(0, -9)), /damaged or cut short/);
  await assert.rejects(loadBackup('{"froglet": "backup", "progress": {}}'), /puzzle page/);
});

test("a folder that cannot be written gives a warning, and the games stay in the tab", async (t) => {
  const file = fileOf((await gameOf(START)).kept);
  connect((await startServer(t, [], join(file, "games"))).address);
  t.after(() => {
    connect();
    unkept.clear();
  });
  const game = await gameOf(START);
  await play(game, game.end, "a2c2");
  assert.match(notices.get("unkept").text, /^Games are not being kept[^/]*$/);
  assert.deepEqual(movesTo((await loadGame((await listKept())[0].id)).end), ["a2c2"]);
});
