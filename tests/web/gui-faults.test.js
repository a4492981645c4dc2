// The GUI when its engine fails, its tab closes, or a request comes from elsewhere.

import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { movesListed, openGui, save, startServer, trackedEngine } from "./gui-support.js";
import { BINARY, choose, eventually, marked, openPage, shows } from "./support.js";

function faultyEngine(...fault) {
  const words = [
    process.execPath,
    fileURLToPath(new URL("faulty-engine.js", import.meta.url)),
    BINARY,
    ...fault,
  ];
  return ["--engine", words.map((word) => `'${word}'`).join(" ")];
}

async function makeOpeningMove(page) {
  const [square] = await marked(page, "start");
  await choose(page, square);
  return square;
}

test("a killed engine is reported, and the game goes on with a new one", async (t) => {
  const engine = trackedEngine();
  const page = await openGui(t, engine.args);
  await makeOpeningMove(page);
  await shows(page, "#status", /^White to move: choose/);
  const moves = await movesListed(page);

  process.kill(engine.running()[0], "SIGKILL");
  await shows(page, "#failure", /the engine exited/);
  assert.deepEqual((await save(page)).record.moves, moves);
  await page.click("#restart");
  await shows(page, "#status", /^White to move: choose/);
  assert.deepEqual(await movesListed(page), moves);
  await eventually(() => engine.running().length, 2);
});

test("a missing engine is reported", async (t) => {
  const page = await openPage(t, await startServer(t, "--engine", "./no-such-engine"));
  await shows(page, "#failure", /cannot start engine \.\/no-such-engine/);
});

for (const [fault, message] of [
  [["go", "bestmove <u>pass</u>"], /answered 'go movetime 500' with 'bestmove <u>pass<\/u>'/],
  [["go", "bestmove a1l12"], /played an illegal move/],
  [["go", "bestmove 0000"], /with 'bestmove 0000'/],
]) {
  test(`an engine that answers ${fault[1]} is reported, and the game is kept`, async (t) => {
    const page = await openGui(t, faultyEngine(...fault));
    const square = await makeOpeningMove(page);
    await shows(page, "#failure", message);
    assert.deepEqual(await movesListed(page), [square]);
  });
}

test("an engine that answers a query with nonsense is reported", async (t) => {
  const page = await openPage(t, await startServer(t, ...faultyEngine("query fen", "response 42")));
  await shows(page, "#failure", /answered 'query fen' with 'response 42'/);
});

test("a stalled engine is reported, and the game is kept", async (t) => {
  const page = await openGui(t, faultyEngine("go"));
  const square = await makeOpeningMove(page);
  await shows(page, "#failure", /stalled: no 'bestmove' after 'go movetime 500'/);
  assert.deepEqual(await movesListed(page), [square]);
});

test("closing the tab ends its engines, even in the middle of a search", async (t) => {
  const engine = trackedEngine();
  const page = await openGui(t, engine.args);
  await page.check("#analyse");
  await page.waitForSelector("#lines button");
  assert.equal(engine.running().length, 2);
  await page.close();
  await eventually(engine.running, []);
});

test("a request with no token is refused, and so is another site's page that has the token", async (t) => {
  const engine = trackedEngine();
  const address = new URL(await startServer(t, ...engine.args));
  const page = await openPage(t, address.origin);
  await shows(page, "body", /Refused: the token is missing/);

  const site = createServer((_, response) => response.end("another site")).listen(0, "127.0.0.1");
  t.after(() => site.close().closeAllConnections());
  await once(site, "listening");
  await page.goto(`http://127.0.0.1:${site.address().port}/`);
  const connect = (target) =>
    new Promise((resolve) => {
      const socket = new WebSocket(target);
      socket.onopen = socket.onerror = (event) => resolve(event.type);
    });
  const target = `ws://${address.host}/engine${address.search}`;
  assert.equal(await page.evaluate(connect, target), "error");
  assert.deepEqual(engine.running(), []);
  await page.goto(address.href);
  assert.equal(await page.evaluate(connect, target), "open");
});
