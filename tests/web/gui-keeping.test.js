// What is on the board is kept, whatever happens to the tab, the server or the folder.

import assert from "node:assert/strict";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import {
  MATCH,
  POND,
  fileOf,
  listed,
  openGui,
  playOne,
  ready,
  recordsIn,
  reopen,
  restart,
  save,
  setUp,
  startGame,
  startServer,
  upload,
} from "./gui-support.js";
import { choose, eventually, froglet, openPage, shows } from "./support.js";

const keptFiles = (data) =>
  readdirSync(data)
    .filter((name) => /^[0-9a-f]+\.yaml$/.test(name))
    .map((name) => join(data, name));

test("with the server killed a game can be stepped through and saved, and a new server resumes it", async (t) => {
  const page = await openGui(t);
  await startGame(page, { against: "froglet", size: "6" });
  await playOne(page);
  await eventually(async () => (await listed(page)).length, 2);
  await ready(page);
  const moves = await listed(page);
  await page.server.kill();
  await page.click("#previous");
  await shows(page, "#notice-outage", /no longer running. Save still works/);
  assert.deepEqual((await save(page)).moves, moves);

  await restart(t, page);
  await ready(page);
  assert.deepEqual(await listed(page), moves);
  await playOne(page);
  await eventually(async () => (await listed(page)).length, 4);
  assert.doesNotMatch(await page.content(), new RegExp(page.server.data));
});

test("a half-built position, and text that is no position yet, outlast a reload and a new server", async (t) => {
  const page = await openGui(t);
  await setUp(page, POND);
  await choose(page, "d1");
  await shows(page, "#setup-status", /^6 frogs/);
  await page.reload();
  await eventually(() => page.inputValue("#setup-text"), "1g2/y1r1/gb2/3g w 0 0");
  await page.fill("#setup-text", "gy2/3");
  await shows(page, "#setup-status", /no position yet/);
  await restart(t, page);
  await eventually(() => page.inputValue("#setup-text"), "gy2/3");
  assert.equal((await save(page)).board, ".g..\ny.r.\ngb..\n...g\n");
});

test("games and a file's records are listed, reopened, deleted and restored", async (t) => {
  const page = await openGui(t);
  await startGame(page);
  const move = await playOne(page);
  await upload(page, froglet([...MATCH, "--count", "3"]), "round.yaml");
  await page.waitForSelector("#list-dialog");
  await reopen(page, "Seed 4 ·");
  await shows(page, "#about", /Seed 4$/);

  await restart(t, page);
  await page.click("#list");
  await page.click("#kept .pick:has-text('round.yaml')");
  await page.click("#kept ul li:has-text('Seed 5') .delete");
  await shows(page, "#kept .pick[aria-expanded]", /2 records/);
  await page.click("#kept li:has-text('Seed 42') .delete");
  await shows(page, "#bin-title", "Deleted (2)");
  assert.equal(await page.locator("#kept li:has-text('Seed 42')").count(), 0);
  await page.click("#bin-title");
  await page.click("#bin li:has-text('Seed 42') .restore");
  await reopen(page, "Seed 42");
  await eventually(() => listed(page), [move]);
});

test("two tabs on one game both keep their moves", async (t) => {
  const first = await openGui(t);
  await startGame(first, { size: "6" });
  const second = await openPage(t, first.server.address);
  await shows(second, "#about", /Seed 42/);
  const moves = [await playOne(first, 0), await playOne(second, 1)];
  await shows(second, "#notice-copied", /another tab/);
  for (const [index, page] of [first, second].entries()) {
    await page.reload();
    await eventually(() => listed(page), [moves[index]]);
  }
});

for (const [what, damage] of Object.entries({
  head: () => "\0\0garbage",
  record: (text) => text.slice(0, text.indexOf("moves:")),
})) {
  test(`a file whose ${what} is damaged is set aside, not erased`, async (t) => {
    const page = await openGui(t);
    const [file] = keptFiles(page.server.data);
    const damaged = damage(readFileSync(file, "utf8"));
    writeFileSync(file, damaged);
    await restart(t, page);
    await shows(page, "#notice-damaged", /set aside/);
    await playOne(page);
    assert.equal(readFileSync(file.replace(/yaml$/, "damaged-1"), "utf8"), damaged);
  });
}

test("a folder that cannot be written gives a warning, and the games stay in the tab", async (t) => {
  const { address } = await startServer(t, [], join(fileOf(""), "games"));
  const page = await openPage(t, address);
  await shows(page, "#notice-unkept", /^Games are not being kept[^/]*$/);
  await startGame(page);
  const move = await playOne(page);
  await startGame(page, { seed: "7" });
  await reopen(page, "Seed 42");
  assert.deepEqual((await save(page)).moves, [move]);
});

/** Each position that a record's game or variations reach, as its seed and the moves to it. */
function routesIn({ seed, moves, variations = [] }) {
  const lines = [moves];
  for (const { in_variation = 0, after, moves } of variations)
    lines.push([...lines[in_variation].slice(0, after), ...moves]);
  return lines.flatMap((line) => line.map((_, ply) => [seed, ...line.slice(0, ply + 1)].join(" ")));
}

test("after a seeded walk of presses, reloads and restarts, every move can still be found", async (t) => {
  let state = Number(process.env.WALK_SEED ?? 1);
  const below = (bound) => (state = (state * 48271) % 0x7fffffff) % bound;
  const page = await openGui(t);
  await startGame(page, { size: "6" });
  const press = async (id) => (await page.isEnabled(id)) && page.click(id);
  const pick = async (selector) => {
    const count = await page.locator(selector).count();
    if (count) await page.locator(selector).nth(below(count)).click();
  };
  const played = new Set();
  const note = async () => routesIn(await save(page)).forEach((route) => played.add(route));
  const play = async () => {
    if (!(await page.isEnabled("#take-up"))) return;
    const [move, before] = [await playOne(page, below(9)), played.size];
    await note();
    assert.ok(
      [...played].some((route) => route.endsWith(move)),
      `${move}, after ${before} others`,
    );
  };
  const others = [
    ...[
      "#undo",
      "#undo",
      "#first",
      "#previous",
      "#next",
      "#last",
      "#to-game",
      "#promote",
      "#hint",
      "#analyse",
    ].map((id) => () => press(id)),
    () => pick("#moves button"),
    () =>
      press("#prune")
        .then(() => save(page))
        .then(() => page.reload())
        .then(() => ready(page))
        .then(() => press("#bring-back")),
    () =>
      page
        .click("#list")
        .then(() => page.waitForSelector("#kept .pick"))
        .then(() => pick("#kept .pick"))
        .then(() => page.waitForSelector("#list-dialog", { state: "hidden" })),
    () => startGame(page, { size: "6", seed: String(below(1000)) }),
    () => page.reload(),
    () => restart(t, page),
  ];
  // Each of them comes twice, in an order that the seed decides, and a move follows each.
  for (const steps = [...others, ...others]; steps.length > 0;) {
    await steps.splice(below(steps.length), 1)[0]();
    await page.waitForSelector("#play:not([hidden])");
    await note();
    await play();
  }

  await page.server.kill();
  const files = keptFiles(page.server.data);
  files.forEach((file) => froglet(["verify", file]));
  const found = new Set(files.flatMap((file) => recordsIn(readFileSync(file)).flatMap(routesIn)));
  assert.ok(played.size >= 20, `only ${played.size} moves were played`);
  assert.deepEqual(
    [...played].filter((route) => !found.has(route)),
    [],
  );
});
