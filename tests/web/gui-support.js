// The steps that several tests take on the board's page.

import { writeFileSync } from "node:fs";
import { recordsIn, startServer } from "./server.js";
import { choose, eventually, froglet, marked, openPage, scratch, shows } from "./support.js";

export * from "./server.js";

/** A small first board is drawn much sooner. */
export const SMALL = ["--rules", "froglet+6x6"];

export function fileOf(text) {
  const path = scratch("records.yaml");
  writeFileSync(path, text);
  return path;
}

/** Waits until a person may move, or the game is over. */
export function ready(page) {
  return page.waitForSelector("#play:not([hidden]) :is(#hint:enabled, #status.over)");
}

export async function openGui(t, args = SMALL, options = {}) {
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
export async function restart(t, page, args = []) {
  await page.server.kill();
  page.server = await startServer(t, args, page.server.data);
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

/** Presses an item of the menu, which on a phone may be folded away. */
export async function menu(page, id) {
  if (!(await page.isVisible(id))) await page.click("#menu");
  await page.click(id);
}

/** The path of the file that a press saves. */
export async function downloaded(page, id) {
  const [download] = await Promise.all([page.waitForEvent("download"), menu(page, id)]);
  const path = scratch(download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

/** Saves what is open, has `verify` prove the file, and returns its record. */
export async function save(page) {
  const path = await downloaded(page, "#save");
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

export async function sharedLink(page, what) {
  await menu(page, "#share");
  if (what) await page.selectOption("#share-what", what);
  await page.waitForSelector("#share-dialog");
  const link = await page.inputValue("#share-link");
  await page.click("#share-close");
  return link;
}

export async function paste(page, text) {
  await menu(page, "#open");
  await page.fill("#open-text", text);
  await page.click("#open-start");
}

export async function setUp(page, text) {
  await page.click("#set-up");
  await page.fill("#setup-text", text);
  await shows(page, "#setup-status", /frogs? on the board/);
  await page.waitForSelector("#setup-undo:enabled");
}
