// Starting `froglet gui` for a test, and the records that its tests share.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { BINARY, froglet } from "./binary.js";

/** A short game with chains, between two players who are not at the board. */
export const MATCH = "match --rules froglet+6x6 --seed 3 --white random --black greedy".split(" ");
/** White can take all 10 points, with a2a4c4c2a2 or the same loop backwards. */
export const POND = "1g2/y1r1/gb2/4";
/** White takes 2 of those points, and Black the rest. */
export const BLUNDER = `kind: game\nfen: ${POND}\nmoves: a2a4 a4c4c2a2\n`;
export const PUZZLE = `kind: capture\nboard: ${POND}\npoints: 10\nsolution: a2a4c4c2a2\n`;

const folder = mkdtempSync(join(tmpdir(), "froglet-board-"));
process.once("exit", () => rmSync(folder, { recursive: true }));

/** The records of a text, as objects. */
export function recordsIn(text) {
  return froglet(["export", "--format", "jsonl"], text).trim().split("\n").map(JSON.parse);
}

/** Starts the server on a new port. It keeps its games in `data`, or else in a new folder. */
export async function startServer(t, args = [], data = mkdtempSync(join(folder, "data-"))) {
  const server = spawn(BINARY, ["gui", "--no-open", "--data", data, ...args], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const exited = once(server, "exit");
  const kill = (signal = "SIGKILL") => {
    server.kill(signal);
    return exited;
  };
  t.after(() => kill("SIGINT"));
  for await (const address of createInterface(server.stdout)) return { address, data, kill };
  throw new Error("the server printed no address");
}
