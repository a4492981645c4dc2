// The WebAssembly module, under Node and in Chromium, against the native program. `src/wasm/build` makes it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { once } from "node:events";
import { resolve } from "node:path";
import { test } from "node:test";
import { Worker } from "node:worker_threads";
import { gzipSync } from "node:zlib";
import { BINARY, froglet, openPage } from "./support.js";

const built = (name) => resolve(BINARY, "../../web", name);

/** A worker, with ways to wait for its lines and answers. */
function start(t) {
  const worker = new Worker(built("froglet.js"));
  t.after(() => worker.terminate());
  const messages = [];
  worker.on("message", (message) => messages.push(message));
  async function until(isLast) {
    while (!messages.some(isLast)) await once(worker, "message");
    return messages.splice(0, messages.findIndex(isLast) + 1);
  }
  return {
    worker,
    ask(lines, closing) {
      worker.postMessage(lines);
      return until((line) => line.startsWith(closing));
    },
    async call(call) {
      worker.postMessage({ id: 7, ...call });
      return (await until((message) => message.id === 7)).at(-1);
    },
  };
}

const native = (lines) => froglet([], `${lines}\n`).trimEnd().split("\n");
const untimed = (lines) => lines.map((line) => line.replace(/ nps \d+ time \d+/, ""));

test("the module is under 1.5 MB gzipped", () => {
  assert.ok(gzipSync(readFileSync(built("froglet.wasm"))).length < 1.5e6);
});

test("it plays a whole game, which the native program accepts", async (t) => {
  const { ask } = start(t);
  await ask("ugi\nposition seed 42", "ugiok");
  const moves = [];
  while ((await ask("query gameover", "response"))[0] === "response false") {
    moves.push((await ask("go movetime 5", "bestmove")).at(-1).split(" ")[1]);
    await ask(`moves ${moves.at(-1)}\nisready`, "readyok");
  }
  assert.ok(moves.length > 40);
  const ending = [...(await ask("query fen", "response")), ...(await ask("query result", "response"))];
  assert.deepEqual(ending, native(`position seed 42 moves ${moves.join(" ")}\nquery fen\nquery result`));
  assert.match(ending[1], /win|draw/);
});

test("deals, searches and counts are the native program's, however often they pause", async (t) => {
  const { ask } = start(t);
  const scripts = [
    "position seed 18446744073709551615\nquery fen\ngo depth 12",
    "setoption name Rules value murray\nposition seed 3\nquery fen\ngo nodes 200000",
    "setoption name Rules value sphere+18x18\nposition seed 4\nquery fen\ngo depth 6",
    "setoption name Rules value anti+5x4\nposition seed 5\nquery fen\ngo solve",
    "setoption name Rules value froglet\nposition fen 1g2/y1r1/gb2/4\ngo capture",
    "position seed 6\nperft 7",
  ];
  const script = `${scripts.join("\n")}\nugi`;
  assert.deepEqual(untimed(await ask(script, "ugiok")), untimed(native(script)));
});

test("bench counts the native program's nodes", async (t) => {
  const { result } = await start(t).call({ call: "bench" });
  assert.equal(result.nodes, Number(/^(\d+) nodes/m.exec(froglet(["bench"]))[1]));
});

test("an id gives the native program's puzzle, and a bad call an error", async (t) => {
  const { call } = start(t);
  const ids = [
    "v2-capture-level8-froglet+9x9-18446744073709551615-1",
    "v2-capture-level3-froglet+18x18+forced-42-0",
    "v2-capture-level3-froglet-played-42-0",
    "v2-solitaire-level4-froglet+6x6+wrap-42-0",
    "v2-endgame-level4-froglet+5x5+fewest-42-0",
  ];
  for (const puzzle of ids) {
    const { result } = await call({ call: "puzzle", puzzle });
    assert.equal(result, froglet(["generate", "puzzles", "--id", puzzle]));
  }
  assert.match((await call({ call: "puzzle", puzzle: "toad" })).error, /^not a puzzle id/);
  assert.match((await call({ call: "croak" })).error, /unknown variant/);
});

test("stop and isready are heard in every long search, and quit ends the worker", async (t) => {
  const { ask, worker } = start(t);
  for (const go of ["go infinite", "go depth 99", "go solve", "go ponder movetime 1"]) {
    await ask(`position seed 1\n${go}`, go.includes("movetime") ? "info" : "info depth 5");
    assert.ok(!(await ask("isready", "readyok")).some((line) => line.startsWith("bestmove")));
    assert.match((await ask("stop", "bestmove")).at(-1), /^bestmove [a-l]\d+$/);
  }
  await ask("perft 30\nisready", "readyok");
  assert.deepEqual(await ask("stop\nquery p1turn", "response"), ["response true"]);
  assert.match((await ask("setoption name Threads value 2", "info"))[0], /cannot start 2 threads/);
  worker.postMessage("quit");
  assert.deepEqual(await once(worker, "exit"), [0]);
});

test("in a browser it loads from beside its script or from bytes, and hears stop", async (t) => {
  const server = createServer(({ url }, response) => {
    response.setHeader("content-type", url === "/froglet.js" ? "text/javascript" : "text/html");
    response.end(["/froglet.js", "/froglet.wasm"].includes(url) ? readFileSync(built(url.slice(1))) : "");
  }).listen(0, "127.0.0.1");
  t.after(() => server.close());
  await once(server, "listening");
  const page = await openPage(t, `http://127.0.0.1:${server.address().port}/`);
  const endings = await page.evaluate(async () => {
    const blob = URL.createObjectURL(await (await fetch("froglet.js")).blob());
    const [beside, fromBytes, lost] = [new Worker("froglet.js"), new Worker(blob), new Worker(blob)];
    fromBytes.postMessage(await (await fetch("froglet.wasm")).arrayBuffer());
    const search = (worker) =>
      new Promise((done) => {
        worker.onmessage = ({ data }) => {
          if (data.startsWith("info depth 10")) worker.postMessage("stop");
          if (/^(bestmove|info string)/.test(data)) done(data);
        };
        worker.postMessage("go infinite");
      });
    return Promise.all([beside, fromBytes, lost].map(search));
  });
  assert.match(endings.join("\n"), /^(bestmove [a-l]\d+\n){2}info string error: cannot load the module/);
});
