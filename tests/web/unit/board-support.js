// The board's modules with a real server for their host, and no browser.

import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { after } from "node:test";
import { Game, loadGame } from "../../../src/web/board/game.js";
import { useHost } from "../../../src/web/board/host.js";
import { referee } from "../../../src/web/board/referee.js";
import { servedHost } from "../../../src/web/board/served.js";
import { Kept, listKept, removeKept } from "../../../src/web/board/storage.js";
import { squaresOf } from "../../../src/web/shared/notation.js";
import { useWords } from "../../../src/web/shared/words.js";
import { startServer } from "../server.js";
import { embedded } from "./support.js";

export const server = await startServer({ after });
const page = await (await fetch(server.address)).text();

/** Talks to the server at this address from now on. */
export function connect(address = server.address) {
  useHost(servedHost(address), embedded(page, "data"));
}

connect();
useWords(embedded(page, "words"));

export const NEVER = new AbortController().signal;

export async function removeAll() {
  for (const head of await listKept()) await removeKept(head);
}

/** A newly kept game. */
export async function gameOf(record) {
  const opened = await referee.open(record);
  const game = new Game(new Kept({ kind: "record", about: opened.about }, opened.record), opened);
  await game.kept.save();
  return game;
}

/** Plays moves one after another, and returns the last node. */
export async function play(game, node, ...moves) {
  for (const move of moves) {
    const { frame } = await referee.enter(game.rules, node.fen, squaresOf(move));
    node = await game.play(node, move, frame);
  }
  return node;
}

/** The game from what is kept of it, as after a reload. */
export function reloaded(game) {
  return loadGame(game.kept.id);
}

export function fileOf({ id }) {
  return join(server.data, `${id}.yaml`);
}

/** The text of each file in the data folder. */
export function folder() {
  const names = readdirSync(server.data).filter((name) => name !== ".lock");
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(server.data, name), "utf8")]));
}
