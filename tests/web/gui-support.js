// Starting `froglet gui` for a test, and the steps that several tests take on its page.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { BINARY, choose, eventually, froglet, marked, openPage, scratch, shows } from "./support.js";

/** A short game with chains, between two players who are not at the board. */
export const MATCH = [
  "match",
  "--rules",
  "froglet+6x6",
  "--seed",
  "3",
  "--white",
  "random",
  "--black",
  "greedy",
];
export const POND = "1g2/y1r1/gb2/4";

export function fileOf(text) {
  const path = scratch("records.yaml");
  writeFileSync(path, text);
  return path;
}

/** The records of a text, as objects. */
export function recordsIn(text) {
  return froglet(["export", "--format", "jsonl"], text).trim().split("\n").map(JSON.parse);
}

/** Starts the server on a new port. It keeps its games in `data`. */
export async function startServer(t, args = [], data = scratch("data")) {
  const server = spawn(BINARY, ["gui", "--no-open", "--data", data, ...args], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const exited = once(server, "exit");
  const kill = (signal = "SIGKILL") => (server.kill(signal), exited);
  t.after(() => kill("SIGINT"));
  for await (const address of createInterface(server.stdout)) return { address, data, kill };
  throw new Error("the server printed no address");
}

/** Waits until a person may move, or the game is over. */
export function ready(page) {
  return page.waitForSelector("#play:not([hidden]) :is(#hint:enabled, #status.over)");
}

export async function openGui(t, args = [], options = {}) {
  const server = await startServer(t, args);
  const page = await openPage(t, server.address, options);
  await ready(page);
  return Object.assign(page, { server });
}

/** Opens a record from the command line. */
export async function openRecord(t, text, options = {}) {
  return Object.assign(await openGui(t, [fileOf(text)], options), { record: recordsIn(text)[0] });
}

/** Kills the server, and goes to the address of a new one with the same data. */
export async function restart(t, page) {
  await page.server.kill();
  page.server = await startServer(t, [], page.server.data);
  await page.goto(page.server.address);
}

export async function startGame(page, { against = "person", side, variant, size = "4", seed = "42" } = {}) {
  await page.click("#new");
  await page.selectOption("#new-against", against);
  if (side) await page.selectOption("#new-side", side);
  if (against !== "person") await page.selectOption("#new-time", "100");
  if (variant) await page.selectOption("#new-variant", { label: variant });
  for (const id of ["#new-width", "#new-height"]) await page.selectOption(id, size);
  await page.fill("#new-seed", seed);
  await submitNewGame(page);
}

export async function submitNewGame(page) {
  await page.click("#new-start");
  await page.waitForSelector("#new-dialog", { state: "hidden" });
  await ready(page);
}

export function fenOf(page) {
  return page.inputValue("#fen");
}

/** Presses something that leads to another position, and waits for that. */
export async function step(page, press) {
  const before = await fenOf(page);
  await (typeof press === "string" ? page.click(press) : press());
  await eventually(async () => (await fenOf(page)) !== before, true);
  await page.waitForSelector("#hint:enabled, #take-up:disabled");
}

/** Plays one jump of the frog with this index among those that can move, or removes it. Returns the move. */
export async function playOne(page, index = 0, how = "click") {
  await page.waitForSelector("#board .start");
  const [before, starts] = [await fenOf(page), await marked(page, "start")];
  const squares = [starts[index % starts.length]];
  const isPlayed = async () => (await fenOf(page)) !== before;
  await step(page, async () => {
    await choose(page, squares[0], how);
    if (!/\d/.test(before.split(" ")[0])) return;
    await page.waitForSelector("#board .target");
    squares.push((await marked(page, "target"))[0]);
    await choose(page, squares[1], how);
    await eventually(async () => (await isPlayed()) || page.isEnabled("#end"), true);
    if (!(await isPlayed())) await page[how]("#end");
  });
  return squares.join("");
}

export async function playToEnd(page) {
  while (!(await page.isVisible("#status.over"))) await playOne(page);
}

export async function upload(page, text, name = "games.yaml") {
  await page.setInputFiles("#file", { name, mimeType: "text/plain", buffer: Buffer.from(text) });
}

/** Saves what is open, has `verify` prove the file, and returns its record. */
export async function save(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#save")]);
  const path = scratch("game.yaml");
  await download.saveAs(path);
  froglet(["verify", path]);
  return JSON.parse(froglet(["export", "--format", "jsonl", path]));
}

/** The moves in the list that were `played`, or `tried`. */
export function listed(page, kind = "played") {
  return page.locator(`#moves .${kind}`).evaluateAll((moves) => moves.map((move) => move.dataset.move));
}

/** Opens the item of the list of games whose row has this text. */
export async function reopen(page, text) {
  if (!(await page.isVisible("#list-dialog"))) await page.click("#list");
  await page.locator("#kept .pick", { hasText: text }).first().click();
  await page.waitForSelector("#list-dialog", { state: "hidden" });
}

export async function setUp(page, text) {
  await page.click("#set-up");
  await page.fill("#setup-text", text);
  await shows(page, "#setup-status", /frogs? on the board/);
  await page.waitForSelector("#setup-undo:enabled");
}
