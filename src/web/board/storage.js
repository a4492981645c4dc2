// What is kept: games, puzzles, set-ups, opened files and the settings. Nothing here overwrites what it has not seen.

import { say } from "../shared/words.js";
import { ConnectionError, Queue, RequestError } from "./errors.js";
import { host, launch } from "./host.js";
import { notify, report, withdraw } from "./notices.js";

/**
 * @typedef {object} Summary
 * @property {"record" | "setup" | "file" | "settings"} kind
 * @property {number} changed Milliseconds since 1970.
 * @property {number} [deleted] When it went to the bin.
 * @property {import("./referee.js").About} [about]
 * @property {string} [name] A file's.
 * @property {number} [count] A file's records.
 * @property {boolean} [more] Whether a file had more than those.
 * @property {string} [result] How a puzzle was solved.
 */

/** @typedef {{id: string, revision: number, summary: Summary}} Head */

export const BIN_DAYS = 30;
const DAY_MILLISECONDS = 86400000;
const SETTINGS = "settings";

/** @type {Map<string, Kept>} What the store did not take. It stays in the list for as long as the tab is open. */
const unkept = new Map();

function randomId() {
  const bytes = crypto.getRandomValues(new Uint8Array(8));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * An id that follows from a text, by FNV-1a.
 * @param {string} text
 */
function idOf(text) {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++)
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x1000193);
  return (hash >>> 0).toString(16).padStart(8, "0") + text.length.toString(16);
}

/** @param {unknown} error */
function warnUnkept(error) {
  if (!(error instanceof RequestError)) return report(error);
  notify(
    "unkept",
    say(launch.served ? "gui.notice.noFolder" : "gui.notice.noStorage", { cause: error.message }),
  );
}

/** @param {any} summary */
function isSound(summary) {
  const { kind, changed, about } = summary ?? {};
  const isDescribed = typeof about?.fen === "string" && typeof about.rules === "string";
  return Number.isFinite(changed) && (["file", SETTINGS].includes(kind) || isDescribed);
}

/** @param {string} id */
export async function setAside(id) {
  await host.store.setAside(id).then(() => notify("damaged", say("gui.notice.damaged")), warnUnkept);
}

export class Kept {
  /** @type {(kept: Kept) => void} Told when a new item is first written, or a copy takes its place. */
  static onNamed = () => {};
  #queue = new Queue();

  /**
   * @param {Omit<Summary, "changed">} summary
   * @param {string} text Its records.
   * @param {any} state What only the page needs.
   */
  constructor(summary, text, state = {}, id = randomId(), revision = 0) {
    /** @type {Summary} */
    this.summary = { changed: Date.now(), ...summary };
    this.text = text;
    this.state = state;
    this.id = id;
    this.revision = revision;
  }

  /** Writes a change. If another tab has made one too, this goes on as a copy. */
  save() {
    this.summary = { ...this.summary, changed: Date.now(), deleted: undefined };
    return this.#write(true);
  }

  /** Writes what can be worked out again, and so is not worth a copy. */
  saveIfCurrent() {
    return this.#write(false);
  }

  /** @param {boolean} deleted */
  setDeleted(deleted) {
    this.summary = { ...this.summary, deleted: deleted ? Date.now() : undefined };
    return this.#write(false);
  }

  /** @param {boolean} mayCopy */
  #write(mayCopy) {
    return this.#queue.run(async () => {
      const { id, revision, summary, state, text } = this;
      const put = () => host.store.put(this.id, { revision: this.revision + 1, summary, state, text });
      try {
        if (!(await put())) {
          if (!mayCopy) return;
          this.id = randomId();
          this.revision = 0;
          await put();
          if (revision > 0) notify("copied", say("gui.notice.copied"));
        }
        this.revision++;
        if (unkept.delete(id) && unkept.size === 0) withdraw("unkept");
      } catch (error) {
        unkept.set(this.id, this);
        warnUnkept(error);
      }
      if (revision === 0 || this.id !== id) Kept.onNamed(this);
    });
  }
}

/**
 * Resolves to nothing if there is no such item, or it cannot be read.
 * @param {string} id
 */
export async function fetchKept(id) {
  if (unkept.has(id)) return unkept.get(id);
  const item = await host.store.get(id).catch((error) => {
    if (error instanceof ConnectionError) throw error;
    return null;
  });
  if (!item || !isSound(item.summary)) return undefined;
  return new Kept(item.summary, String(item.text), Object(item.state), id, item.revision);
}

/**
 * The item for a record or a file. Opening the same again finds the same item, unless that has been changed.
 * @param {Omit<Summary, "changed">} summary
 * @param {string} text
 */
export async function keptFor(summary, text) {
  const id = idOf(summary.kind + text);
  const known = await fetchKept(id);
  return known?.text === text ? known : new Kept(summary, text, {}, known ? undefined : id);
}

/** All but the settings, the latest first. It sets damaged items aside, and empties the bin of old ones. */
export async function listKept() {
  /** @type {Map<string, Head>} */
  const heads = new Map();
  for (const head of (await host.store.list().catch(warnUnkept)) ?? []) {
    const { id, revision, summary } = head;
    if (!isSound(summary)) await setAside(id);
    else if (Date.now() - (summary.deleted ?? Infinity) > BIN_DAYS * DAY_MILLISECONDS) {
      await host.store.remove(id, revision).catch(warnUnkept);
    } else heads.set(id, head);
  }
  const all = [...new Map([...heads, ...unkept]).values()].filter(({ id }) => id !== SETTINGS);
  return all.sort((one, other) => other.summary.changed - one.summary.changed);
}

/** Choices that outlast a visit. Each is written by itself, over the latest of the others. */
export const settings = {
  /** @type {Record<string, any>} */
  values: {},
  queue: new Queue(),

  async load() {
    this.values = (await fetchKept(SETTINGS).catch(() => undefined))?.state ?? {};
  },

  /**
   * @param {string} name
   * @param {unknown} value
   */
  set(name, value) {
    this.values[name] = value;
    const write = async () => {
      const { revision = 0, state = {} } = (await fetchKept(SETTINGS)) ?? {};
      /** @type {Summary} */
      const summary = { kind: SETTINGS, changed: Date.now() };
      const item = { revision: revision + 1, summary, state: { ...state, [name]: value }, text: "" };
      await host.store.put(SETTINGS, item);
    };
    // A store that fails is reported when a game is written.
    return this.queue.run(write).catch(() => {});
  },
};
