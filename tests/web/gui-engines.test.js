// Playing a bot that knows only what a match asks of it, and what happens when one fails.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import test from "node:test";
import { fileURLToPath } from "node:url";
import {
  listed,
  openGui,
  playOne,
  playToEnd,
  ready,
  restart,
  save,
  startGame,
  startServer,
} from "./gui-support.js";
import { choose, eventually, openPage, scratch, shows } from "./support.js";

const NAME = "Tadpole <b>2</b>";

async function openWithBot(t, ...options) {
  const log = scratch("log");
  const words = [process.execPath, fileURLToPath(new URL("plain-bot.js", import.meta.url)), log, ...options];
  const page = await openGui(t, ["--engine", words.map((word) => `'${word}'`).join(" ")]);
  return Object.assign(page, { log, sent: () => readFileSync(log, "utf8").trim().split("\n") });
}

async function removeFrog(page) {
  await choose(page, await page.locator("#board .start").first().getAttribute("data-square"));
}

test("a whole game against a plain bot, under its own name, with hints and analysis from froglet", async (t) => {
  const page = await openWithBot(t);
  await shows(page, "#players", /Tadpole <b>2<\/b>/);
  await page.click("#new");
  assert.equal(await page.isVisible("#new-skill"), false);
  assert.deepEqual(await page.locator("#new-variant option").allTextContents(), ["Froglet"]);
  await page.click("#new-cancel");
  await startGame(page, { against: "bot", side: "black" });
  await page.click("#hint");
  await shows(page, "#status", /^Hint: /);
  await page.check("#analyse");
  await page.waitForSelector("#lines button");
  await playToEnd(page);

  const { white, black, engine, result } = await save(page);
  assert.deepEqual([white, black, engine], [NAME, "human", undefined]);
  assert.notEqual(result, "unfinished");
  const sent = page.sent();
  assert.deepEqual(sent.slice(0, 4), ["ugi", "isready", "uginewgame", "isready"]);
  assert.deepEqual(
    sent.slice(4).filter((line) => !/^(position fen \S+ w \d+ \d+|go movetime 100)$/.test(line)),
    [],
  );
});

test("only the rules and the skill that a bot declares are offered, and they are set before isready", async (t) => {
  const page = await openWithBot(
    t,
    "option name Rules type combo default froglet var froglet var Anti",
    "option name Skill Level type spin default 2 min 1 max 3",
  );
  await page.click("#new");
  assert.deepEqual(await page.locator("#new-variant option").allTextContents(), ["Froglet", "Anti Froglet"]);
  await shows(page, "#new-skill-value", "Skill: 2 of 3");
  await page.click("#new-cancel");
  await startGame(page, { against: "bot", variant: "Anti Froglet" });
  assert.deepEqual(page.sent().slice(1, 4), [
    "setoption name Rules value Anti",
    "setoption name Skill Level value 2",
    "isready",
  ]);
});

test("a bot that crashes or cheats is reported, and the game goes on with a new process", async (t) => {
  const page = await openWithBot(t);
  await startGame(page, { against: "bot", size: "6" });
  writeFileSync(`${page.log}.reply`, "crash");
  await removeFrog(page);
  await shows(page, "#notice-engine", /ended before bestmove/);
  writeFileSync(`${page.log}.reply`, "a1a2");
  await page.click("#notice-engine .again");
  await shows(page, "#notice-engine", /'a1a2'/);
  rmSync(`${page.log}.reply`);
  await page.click("#notice-engine .again");
  await eventually(async () => (await listed(page)).length, 2);
});

test("a bot's game is not played on by froglet when the bot is gone", async (t) => {
  const page = await openWithBot(t);
  await startGame(page, { against: "bot", size: "6" });
  const { hash } = new URL(page.url());
  await restart(t, page);
  await ready(page);
  await page.goto(page.server.address + hash);
  await shows(page, "#about", /Seed 42/);
  await removeFrog(page);
  await shows(page, "#notice-opponent", /against Tadpole <b>2<\/b>, which is not running/);
  assert.equal((await listed(page)).length, 1);
});

test("a missing engine is reported, and froglet can still be played", async (t) => {
  const page = await openGui(t, ["--engine", "no-such-froglet-engine"]);
  await shows(page, "#notice-engine", /cannot start engine no-such-froglet-engine/);
  await startGame(page, { against: "froglet" });
  await playOne(page);
  await eventually(async () => (await listed(page)).length, 2);
});

test("closing the tab ends its bot", async (t) => {
  const page = await openWithBot(t);
  await page.close();
  await eventually(() => page.sent().at(-1), "quit");
});

test("a request with no token is refused, and so is another site's page that has the token", async (t) => {
  const address = new URL((await startServer(t)).address);
  const page = await openPage(t, address.origin);
  await shows(page, "body", /Refused: the token is missing/);

  const site = createServer((_, response) => response.end("another site")).listen(0, "127.0.0.1");
  t.after(() => site.close().closeAllConnections());
  await once(site, "listening");
  const connect = (target) =>
    new Promise((resolve) => {
      const socket = new WebSocket(target);
      socket.onopen = socket.onerror = (event) => resolve(event.type);
    });
  for (const [origin, outcome] of [
    [`http://127.0.0.1:${site.address().port}/`, "error"],
    [address.href, "open"],
  ]) {
    await page.goto(origin);
    for (const route of ["engine", "froglet", "bot"]) {
      assert.equal(await page.evaluate(connect, `ws://${address.host}/${route}${address.search}`), outcome);
    }
  }
});
