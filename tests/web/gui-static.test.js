// The board as static files, which .ci/web makes with src/gui/site, on a plain file server.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { basename, join } from "node:path";
import test from "node:test";
import { listed, playOne, playToEnd, ready, reopen, save, startGame, step } from "./gui-support.js";
import { BINARY, eventually, openPage, shows } from "./support.js";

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
  await page.goto(page.url().split("#")[0]);
  await shows(page, "#puzzle-facts", /Level 2/);
  await reopen(page, "Seed 42");
  const { format, result, moves: saved } = await save(page);
  assert.deepEqual([format, saved], [2, moves]);
  assert.notEqual(result, "unfinished");
});

test("two tabs both keep their moves, and a damaged item is set aside", async (t) => {
  const first = await openSite(t);
  await startGame(first, { size: "6" });
  const second = await first.context().newPage();
  await second.goto(first.url());
  await shows(second, "#about", /Seed 42/);
  const moves = [await playOne(first, 0), await playOne(second, 1)];
  await shows(second, "#notice-copied", /another tab/);
  await first.evaluate(async () => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open("froglet"));
    await done(database.transaction("items", "readwrite").objectStore("items").put("garbage", "0123456789"));
  });
  for (const [index, page] of [first, second].entries()) {
    await page.reload();
    await eventually(() => listed(page), [moves[index]]);
  }
  await shows(first, "#notice-damaged", /set aside/);
});

test("a site that lacks the module says so", async (t) => {
  await shows(await openSite(t, ["froglet.wasm"]), "#notices", /The engine could not be loaded/);
});
