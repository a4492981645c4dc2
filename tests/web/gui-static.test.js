// The board as static files, which .ci/web makes with src/gui/site, on a plain file server.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { basename, join } from "node:path";
import test from "node:test";
import {
  POND,
  PUZZLE,
  downloaded,
  fenOf,
  listed,
  paste,
  playOne,
  playToEnd,
  ready,
  reopen,
  save,
  sharedLink,
  startGame,
  step,
  upload,
} from "./gui-support.js";
import { BINARY, choose, eventually, openPage, shows } from "./support.js";

const SITE = join(BINARY, "../../web");

/** Serves the site under a folder of a host, but for the files that are `missing`. */
async function openSite(t, missing = []) {
  const server = createServer(async ({ url }, response) => {
    const name = url.endsWith("/") ? "index.html" : basename(url);
    const isThere = url.startsWith("/frogs/") && !missing.includes(name);
    const file = isThere && (await readFile(join(SITE, name)).catch(() => null));
    const type = name.endsWith(".js") ? "text/javascript" : "text/html";
    response.writeHead(file ? 200 : 404, { "content-type": type }).end(file || "");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close().closeAllConnections());
  return openPage(t, `http://127.0.0.1:${server.address().port}/frogs/`);
}

test("a whole game against the engine, a try, a review and a fresh puzzle, all kept in the browser", async (t) => {
  const page = await openSite(t);
  await ready(page);
  await startGame(page, { against: "froglet" });
  await playToEnd(page);
  const moves = await listed(page);
  await page.click("#review");
  await shows(page, "#review-status", /^You made/);
  await step(page, "#first");
  await playOne(page, 1);

  await page.click("#fresh");
  await page.click("#fresh-start");
  await shows(page, "#puzzle-question", /^Take \d+ points in one move/);
  await page.waitForSelector("#fresh-dialog", { state: "hidden" });
  await page.goto(page.url().split("#")[0]);
  await shows(page, "#puzzle-facts", /Level 2/);
  await reopen(page, "Seed 42");
  const { format, result, moves: saved } = await save(page);
  assert.deepEqual([format, saved], [2, moves]);
  assert.notEqual(result, "unfinished");
});

test("two profiles on two sites play a whole game by links alone", async (t) => {
  const players = [await openSite(t), await openSite(t)];
  await Promise.all(players.map(ready));
  await startGame(players[0]);
  const links = [];
  while (!(await players[0].isVisible("#status.over"))) {
    const [mover, other] = players;
    await playOne(mover);
    links.push(await sharedLink(mover));
    if (links.length % 2) await paste(other, links.at(-1));
    else await other.goto(new URL(new URL(links.at(-1)).hash, other.url()).href);
    await eventually(() => fenOf(other), await fenOf(mover));
    await ready(other);
    players.reverse();
  }
  for (const page of players) {
    assert.equal((await listed(page)).length, links.length);
    await page.click("#list");
    await page.waitForSelector("#kept li");
    assert.equal(await page.locator("#kept li:has-text('Seed 42')").count(), 1);
    await page.click("#list-close");
  }

  const [page] = players;
  await paste(page, links[0]);
  await shows(page, "#notice-news", /later moves are still here/);
  await page.goto("about:blank");
  await page.goto(links[1 - (links.length % 2)].slice(0, -20));
  await shows(page, "#notice-refusal", /damaged or cut short/);
});

test("a puzzle and a position travel by link, and the board as a picture", async (t) => {
  const page = await openSite(t);
  await upload(page, `kind: solitaire\nturns: 2\nboard: 2g3/bg4/6/6/6/4gg\ntitle: Own\n`);
  await shows(page, "#puzzle-title", "Own");
  const question = await page.innerText("#puzzle-question");
  await page.goto(await sharedLink(page));
  await shows(page, "#puzzle-title", "Solitaire puzzle");
  await shows(page, "#puzzle-question", question);

  await paste(page, `rules: anti\nfen: ${POND} b 1 2`);
  await ready(page);
  await playOne(page);
  const fen = await fenOf(page);
  await page.goto(await sharedLink(page, "position"));
  await eventually(() => listed(page), []);
  assert.deepEqual([await fenOf(page), await page.innerText("#about")], [fen, "froglet+4x4+fewest"]);
  await page.click("#share");
  await page.waitForSelector("#share-dialog");
  const picture = readFileSync(await downloaded(page, "#share-picture"));
  assert.deepEqual([picture.toString("latin1", 1, 4), picture.readUInt32BE(16)], ["PNG", 1200]);
  assert.ok(picture.length > 30000, "the picture is blank");
});

test("the database is reopened and asked to persist, and one file takes its games to another browser", async (t) => {
  const page = await openSite(t);
  await page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...args) {
      window.database = this;
      return transaction.apply(this, args);
    };
    navigator.storage.persist = async () => (window.hasAsked = true);
  });
  await page.reload();
  await upload(page, PUZZLE);
  await shows(page, "#puzzle-question", /Take 10/);
  await choose(page, "a2a4c4c2a2");
  await startGame(page);
  await page.evaluate(() => window.database.close());
  const move = await playOne(page);
  assert.deepEqual(
    [await page.innerText("#notices"), await page.evaluate(() => window.hasAsked)],
    ["", true],
  );
  await page.click("#list");
  await page.waitForSelector("#list-dialog");
  const file = await downloaded(page, "#backup-save");

  const other = await openSite(t);
  await other.setInputFiles("#file", file);
  await page.close();
  await other.waitForSelector("#list-dialog");
  await reopen(other, "Seed 42");
  await eventually(() => listed(other), [move]);
  await reopen(other, "Capture puzzle");
  await shows(other, "#puzzle-status", /Solved/);
});

test("a site that lacks the module says so", async (t) => {
  await shows(await openSite(t, ["froglet.wasm"]), "#notices", /The engine could not be loaded/);
});
