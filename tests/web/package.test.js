// The npm package, packed and installed outside the checkout, in Node and in Chromium. It needs src/wasm/build's module.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { dirname, extname, join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { BINARY, PHONE, eventually, froglet, openPage, overflowsSideways, scratch } from "./support.js";
import { ENDGAME } from "./unit/boards.js";

const repository = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const LOOP = "1g2/y1r1/gb2/4";
const TYPES = { ".js": "text/javascript", ".html": "text/html; charset=utf-8" };

const project = scratch("project");
const run = (program, ...args) =>
  execFileSync(program, args, { cwd: project, encoding: "utf8", stdio: "pipe" });
mkdirSync(project);
process.env.WASM ??= join(dirname(BINARY), "../web");
run(repository("src/web/pack"), project);
const [tarball] = readdirSync(project);
writeFileSync(join(project, "package.json"), '{"type": "module"}');
run("npm", "install", "--offline", "--no-audit", "--no-fund", `./${tarball}`);
const installed = join(project, "node_modules/froglet");
const { Engine } = await import(pathToFileURL(join(installed, "package/index.js")));

const example = (language, page = join(installed, "README.md")) =>
  readFileSync(page, "utf8").split(`\`\`\`${language}\n`)[1].split("```")[0];

async function serve() {
  const server = createServer(({ url }, response) => {
    const file = join(project, url);
    if (!existsSync(file)) return response.writeHead(404).end();
    const type = TYPES[extname(file)] ?? "application/octet-stream";
    response
      .writeHead(200, { "content-type": type, "access-control-allow-origin": "*" })
      .end(readFileSync(file));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}
const site = await serve();
const cdn = await serve();

function open(t, html, options) {
  writeFileSync(join(project, "page.html"), `<!doctype html>${html}`);
  return openPage(t, `${site}/page.html`, options);
}

async function choose(element, squares) {
  for (const square of squares.match(/[a-r]\d+/g))
    await element.locator(`.square[data-square="${square}"]`).click();
}

const says = (element, expected) => eventually(() => element.locator("#status").innerText(), expected);

test("the manual's example runs, exits by itself, and type-checks", () => {
  writeFileSync(join(project, "example.js"), example("js"));
  const record = froglet("generate puzzles --level 3 --seed 42 --count 1".split(" "));
  const { solution } = JSON.parse(froglet(["export", "--format", "jsonl"], record));
  assert.ok(run("node", "example.js").includes(solution[0]));

  const misuse =
    '// @ts-expect-error\nengine.deal({});\nawait document.createElement("froglet-board").play("a1");\n';
  writeFileSync(join(project, "example.ts"), example("js") + misuse);
  run(
    repository("tests/web/node_modules/.bin/tsc"),
    ..."--noEmit --strict --target es2022 --module nodenext example.ts".split(" "),
  );
});

test("the README's example prints a move", () => {
  writeFileSync(join(project, "readme.js"), example("js", repository("README.md")));
  assert.match(run("node", "readme.js"), /^[a-l]\d+\n$/);
});

test("the engine answers as the binary does", async () => {
  const engine = new Engine();
  const position = await engine.deal(7, "anti+6x6");
  const native = froglet([], "setoption name Rules value anti+6x6\nposition seed 7\nquery fen\ngo depth 3\n");
  assert.ok(native.startsWith(`response ${position.fen}\n`));
  const { move, lines } = await engine.search(position, { depth: 3 });
  assert.match(native, new RegExp(`score cp ${Math.round(lines[0].margin * 100)} .*\nbestmove ${move}\\b`));
  assert.equal((await engine.search(position, { depth: 2, multipv: 3 })).lines.length, 3);
  assert.deepEqual(
    await Promise.all([
      engine.bestCapture({ fen: LOOP }),
      engine.solve({ fen: "2g2/by3/5/5/3gg" }),
      engine.legalMoves({ fen: "gy2/4/4/4" }),
      engine.solve({ fen: "g3/4/4/4 w 2 0" }),
    ]),
    [{ move: "a2a4c4c2a2", points: 10 }, { move: "e1c1", margin: 3 }, ["a4c4"], { move: null, margin: 2 }],
  );
  const id = "v2-endgame-level2-froglet+6x6-5-1";
  const { explanation, ...record } = await engine.puzzle({ id });
  assert.ok(explanation);
  assert.deepEqual(
    record,
    JSON.parse(froglet(["export", "--format", "jsonl"], froglet(["generate", "puzzles", "--id", id]))),
  );
});

test("the engine stays in step after a bad call, an abort and a close", async () => {
  const engine = new Engine();
  await assert.rejects(engine.play({ fen: LOOP }, "a2b3"), /move 1 'a2b3'/);
  await assert.rejects(engine.search({ fen: LOOP, rules: "chess" }), /chess/);
  await assert.rejects(engine.legalMoves({ fen: `${LOOP}\nquit` }), /quit/);
  const deal = await engine.deal(1);
  const stopping = new AbortController();
  await assert.rejects(engine.solve(deal, { signal: AbortSignal.timeout(100) }), { name: "TimeoutError" });
  await assert.rejects(
    engine.search(deal, { depth: 60, signal: stopping.signal, onLine: () => stopping.abort() }),
    { name: "AbortError" },
  );
  const closed = [engine.solve(deal), engine.deal(2)].map((call) => assert.rejects(call, /closed/));
  engine.close();
  await Promise.all(closed);
  assert.equal((await engine.play({ fen: "gy2/4/4/4" }, "a4c4")).fen, "2g1/4/4/4 b 2 0");
});

test("the manual's page works on a phone", async (t) => {
  const page = await open(t, `<meta name="viewport" content="width=device-width">${example("html")}`, PHONE);
  await says(page.locator("froglet-puzzle"), "Choose a frog.");
  await says(page.locator("froglet-board"), "White has 0 and Black 0. White to move.");
  assert.equal(await overflowsSideways(page), false);
});

test("several elements from another origin share a page, and neither styles the other", async (t) => {
  const page = await open(
    t,
    `<style>* { color: rgb(255, 0, 0); letter-spacing: 9px } button, .board { display: none }</style>
    <p class="card muted">Mine</p>
    <froglet-puzzle fen="${LOOP}"></froglet-puzzle>
    <froglet-puzzle>
      title: The key
      ${ENDGAME.replaceAll("\n", "\n      ")}
    </froglet-puzzle>
    <froglet-puzzle>{board: ${LOOP}, points: 3, solution: [a2a4c4]}</froglet-puzzle>
    <froglet-board fen="${LOOP}"></froglet-board>
    <script>
      events = [];
      for (const type of ["solved", "move"]) addEventListener(type, ({ detail }) => events.push(detail));
    </script>
    <script type="module" src="${cdn}/node_modules/froglet/package/index.js"></script>`,
  );
  const [capture, endgame, wrong] = await page.locator("froglet-puzzle").all();
  const board = page.locator("froglet-board");
  await choose(capture, "a2a4c4");
  await choose(endgame, "e1c1");
  await says(endgame, /That keeps the win/);
  await capture.locator("#undo").press("u");
  await choose(capture, "c4c2a2");
  await says(capture, /Solved/);
  await says(endgame, /That keeps the win/);
  assert.match(await wrong.locator("[role=alert]").innerText(), /gives 10/);

  await choose(board, "a2a4");
  await board.locator("#end").click();
  await says(board, "White has 2 and Black 0. Black to move.");
  await assert.rejects(
    board.evaluate((element) => element.play("a4a2")),
    /a3/,
  );
  await board.evaluate((element) => element.play("a4c4c2a2"));
  await says(board, /Black 8\. Game over\./);
  assert.deepEqual(await page.evaluate(() => window.events), [
    { hinted: false },
    { move: "a2a4", points: 2, result: "unfinished" },
  ]);
  await board.evaluate((element) => element.setAttribute("fen", "gy2/4/4/4 b 1 1"));
  await says(board, "White has 1 and Black 1. Black to move.");

  const look = (locator) =>
    locator.evaluate((element) =>
      ["letterSpacing", "backgroundColor"].map((name) => getComputedStyle(element)[name]),
    );
  assert.deepEqual(await look(page.locator("body > p")), ["9px", "rgba(0, 0, 0, 0)"]);
  assert.equal((await look(capture.locator("#question")))[0], "normal");
});
