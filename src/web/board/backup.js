// All kept games and puzzles as one file. Loading one adds to what is there, and overwrites nothing.

import { say } from "../shared/words.js";
import { RequestError } from "./errors.js";
import { hashOf } from "./hash.js";
import { fetchKept, isSound, keptAt, listKept } from "./storage.js";

const VERSION = 1;

export async function backup() {
  const games = [];
  for (const head of await listKept()) {
    const kept = !head.summary.deleted && (await fetchKept(head.id));
    if (kept) games.push({ id: kept.id, summary: kept.summary, state: kept.state, text: kept.text });
  }
  return JSON.stringify({ froglet: "backup", version: VERSION, games });
}

/** @param {Blob} file */
export async function isBackup(file) {
  return /^\s*\{\s*"froglet"\s*:\s*"backup"/.test(await file.slice(0, 100).text());
}

/** @param {string} text */
function gamesIn(text) {
  let parsed;
  try {
    parsed = JSON.parse(text);
  } catch {
    throw new RequestError(say("gui.backup.damaged"));
  }
  const { version, games } = parsed;
  if (version > VERSION) throw new RequestError(say("gui.backup.newer"));
  if (!Array.isArray(games)) throw new RequestError(say("gui.backup.noGames"));
  /** @param {any} game */
  const isItem = (game) =>
    /^[a-z0-9]{8,32}$/.test(game?.id) && isSound(game.summary) && typeof game.text === "string";
  if (!games.every(isItem)) throw new RequestError(say("gui.backup.damaged"));
  return games;
}

/**
 * Resolves to the number of items in it.
 * @param {string} file
 */
export async function loadBackup(file) {
  const games = gamesIn(file);
  for (const { id, summary, state, text } of games) {
    let kept = await keptAt(id, summary, text);
    if (kept.text !== text) kept = await keptAt(hashOf(id + text), summary, text);
    const solvesPuzzle = summary.result && !kept.summary.result;
    kept.state = solvesPuzzle ? { ...kept.state, ...state } : { ...state, ...kept.state };
    kept.summary = { ...kept.summary, result: kept.summary.result ?? summary.result, deleted: undefined };
    await kept.write({ mayCopy: true });
  }
  return games.length;
}
