// Playing a bot that knows only what a match asks of it, and what happens when one fails.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import test from "node:test";
import { fileURLToPath } from "node:url";
import { SMALL, fileOf, listed, openGui, playToEnd, save, startGame, startServer } from "./gui-support.js";
import { choose, eventually, openPage, scratch, shows } from "./support.js";

const NAME = "Tadpole <b>2</b>";

const BOT = fileURLToPath(new URL("plain-bot.js", import.meta.url));
const quoted = (words) => words.map((word) => `'${word}'`).join(" ");

async function openWithBot(t, ...options) {
  const log = scratch("log");
  const page = await openGui(t, [...SMALL, "--engine", quoted([process.execPath, BOT, log, ...options])]);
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

test("only the rules and the skill that a bot declares are offered, and they are set before isready; it ends with its tab", async (t) => {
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
  await page.close();
  await eventually(() => page.sent().at(-1), "quit");
});

test("a bot that cannot start, crashes or cheats is reported in its own words, until it recovers", async (t) => {
  const log = scratch("log");
  const program = scratch("private-program");
  const page = await openGui(t, [...SMALL, "--engine", quoted([program, BOT, log])]);
  await shows(page, "#notice-bot p", "Your bot failed: its program was not found");
  assert.doesNotMatch(await page.content(), /private-program|plain-bot/);
  symlinkSync(process.execPath, program);
  writeFileSync(`${log}.reply`, "crash");
  await page.click("#notice-bot .again");
  await removeFrog(page);
  await shows(page, "#notice-bot p", /ended before bestmove[^]*\nOut of frogs$/);
  const isInSight = (text) =>
    text.scrollHeight === text.clientHeight && text.getBoundingClientRect().bottom < innerHeight;
  assert.ok(await page.locator("#notice-bot p").evaluate(isInSight));
  writeFileSync(`${log}.reply`, "a1a2");
  await page.click("#notice-bot .again");
  await shows(page, "#notice-bot", /'a1a2'/);
  rmSync(`${log}.reply`);
  await page.click("#previous");
  await page.click("#next");
  await eventually(async () => (await listed(page)).length, 2);
  await shows(page, "#notices", "");
});

test("in a saved game against a bot that is gone, nobody moves under its name", async (t) => {
  const game = `kind: game\nrules: froglet+6x6\nseed: 42\nwhite: human\nblack: ${NAME}\nmoves: []\n`;
  const page = await openGui(t, [fileOf(game)]);
  await removeFrog(page);
  await shows(page, "#notice-opponent", /against Tadpole <b>2<\/b>, which is not running/);
  assert.deepEqual([(await listed(page)).length, await page.locator("#board .start").count()], [1, 0]);
});

test("a request with no token is refused, and so is another site's page that has the token", async (t) => {
  const address = new URL((await startServer(t, SMALL)).address);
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
    for (const route of ["froglet", "bot"]) {
      assert.equal(await page.evaluate(connect, `ws://${address.host}/${route}${address.search}`), outcome);
    }
  }
});
