// Starting `froglet gui` for a test, and the steps that several tests take on its page.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { BINARY, froglet, openPage, scratch, shows } from "./support.js";

/** Starts the server, and returns the address that it prints. */
export async function startServer(t, ...args) {
  const server = spawn(BINARY, ["gui", "--no-open", ...args], { stdio: ["ignore", "pipe", "ignore"] });
  const exited = once(server, "exit");
  t.after(async () => {
    server.kill("SIGINT");
    await exited;
  });
  for await (const address of createInterface(server.stdout)) return address;
  throw new Error("the server printed no address");
}

/** Opens the page, and waits until its first game can be played. */
export async function openGui(t, args = [], options = {}) {
  const page = await openPage(t, await startServer(t, ...args), options);
  await page.waitForSelector("#hint:enabled");
  return page;
}

/** The real engine, behind a command that notes each process's id. */
export function trackedEngine() {
  const file = scratch("pids");
  const pids = () => (existsSync(file) ? readFileSync(file, "utf8").trim().split("\n").map(Number) : []);
  return {
    args: ["--engine", `sh -c 'echo $$ >> "$0"; exec "$1"' '${file}' '${BINARY}'`],
    running: () => pids().filter(isRunning),
  };
}

function isRunning(pid) {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

export async function startGame(page, { side = "w", rules = "", seed = "42" }) {
  await page.click("#new");
  await page.selectOption("#new-side", side);
  if (side !== "both") await page.selectOption("#new-time", "100");
  await page.fill("#new-rules", rules);
  await page.fill("#new-seed", seed);
  await page.click("#new-start");
  await shows(page, "#about", new RegExp(`seed ${seed}$`));
}

/** Saves the game, has `verify` prove the file, and returns its path and its record. */
export async function save(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#save")]);
  const path = scratch("game.yaml");
  await download.saveAs(path);
  froglet(["verify", path]);
  return { path, record: JSON.parse(froglet(["export", "--format", "jsonl", path])) };
}

export async function movesListed(page) {
  return (await page.locator("#moves button span").allTextContents()).map((move) => move.replaceAll("-", ""));
}
