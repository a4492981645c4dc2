// A bot that knows only what a match asks, and plays the first single jump that it sees on a flat board.
// Usage: node plain-bot.js LOG [OPTION LINE...]. It writes what it is sent to LOG. A file LOG.reply replaces its move.

import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { createInterface } from "node:readline";

const [log, ...options] = process.argv.slice(2);

function choose(fen) {
  const rows = fen.split("/").map((row) => row.replace(/\d+/g, (run) => ".".repeat(run)));
  const name = (x, y) => "abcdefghijklmnopqr"[x] + (rows.length - y);
  const squares = rows.flatMap((row, y) => [...row].map((frog, x) => ({ frog, x, y })));
  const frogs = squares.filter(({ frog }) => frog !== ".");
  const green = frogs.find(({ frog }) => frog === "g");
  if (frogs.length === squares.length) return name(green.x, green.y);
  for (const { x, y } of frogs) {
    for (const [dx, dy] of [
      [1, 0],
      [-1, 0],
      [0, 1],
      [0, -1],
    ]) {
      const [over, to] = [1, 2].map((far) => rows[y + far * dy]?.[x + far * dx]);
      if (to === "." && over !== ".") return name(x, y) + name(x + 2 * dx, y + 2 * dy);
    }
  }
}

let board;
for await (const line of createInterface(process.stdin)) {
  appendFileSync(log, `${line}\n`);
  const [command, , rows] = line.split(" ");
  if (command === "ugi") console.log(["id name Tadpole <b>2</b>", ...options, "ugiok"].join("\n"));
  if (command === "isready") console.log("readyok");
  if (command === "position") board = rows;
  if (command === "quit") break;
  if (command !== "go") continue;
  const reply = existsSync(`${log}.reply`) ? readFileSync(`${log}.reply`, "utf8") : choose(board);
  if (reply === "crash") {
    console.error(`${"  at a line of a traceback\n".repeat(15)}Out of frogs`);
    process.exit(3);
  }
  console.log(`bestmove ${reply}`);
}
process.exit();
