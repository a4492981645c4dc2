// What is kept: games, puzzles, set-ups, opened files and the settings. Nothing here overwrites what it has not
// seen, or changes an item that the board did not write.

import { say } from "../shared/words.js";
import { ConnectionError, Queue, RequestError } from "./errors.js";
import { hashOf } from "./hash.js";
import { host, launch } from "./host.js";
import { notify, report, withdraw } from "./notices.js";
import { referee } from "./referee.js";

/**
 * @typedef {object} Summary
 * @property {"record" | "setup" | "file" | "settings"} kind
 * @property {number} changed Milliseconds since 1970.
 * @property {number} [deleted] When it went to the bin.
 * @property {import("./referee.js").About} [about]
 * @property {boolean} [unplayed] Whether it is a new game in which no person has done anything yet.
 * @property {number | null} [due] When a game's next exercise is. Null if it has none; absent until it is reviewed.
 * @property {string} [name] A file's.
 * @property {number} [count] A file's records.
 * @property {boolean} [more] Whether a file had more than those.
 * @property {string} [result] How a puzzle was solved.
 */

/** @typedef {{id: string, revision: number, summary: Summary}} Head */

export const BIN_DAYS = 30;
export const DAY_MILLISECONDS = 86400000;
const SETTINGS = "settings";

/** @type {Map<string, Kept>} What this tab has read or written, so that one object stands for each item. */
const known = new Map();
/** @type {Set<Kept>} What the store did not take. It stays in the list for as long as the tab is open. */
export const unkept = new Set();
/** @type {Set<string>} The ids of the items that hold no record. */
export const unreadable = new Set();
/** @type {Head[]} The store's latest list, which has to do while the store cannot be reached. */
let listed = [];

function randomId() {
  const bytes = crypto.getRandomValues(new Uint8Array(8));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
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
export function isSound(summary) {
  const { kind, changed, about } = summary ?? {};
  const isDescribed = typeof about?.fen === "string" && typeof about.rules === "string";
  return Number.isFinite(changed) && (["file", SETTINGS].includes(kind) || isDescribed);
}

export class Kept {
  /** @type {(kept: Kept) => void} Told when a new item is first written, or a copy takes its place. */
  static onNamed = () => {};
  isWriting = false;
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
    return this.write({ mayCopy: true });
  }

  /** @param {boolean} deleted */
  setDeleted(deleted) {
    this.summary = { ...this.summary, deleted: deleted ? Date.now() : undefined };
    return this.write();
  }

  /** Writes it with the date that it has. By default it gives way to another tab's change. */
  write({ mayCopy = false } = {}) {
    return this.#queue.run(async () => {
      const { id, revision } = this;
      this.isWriting = true;
      try {
        if (!(await this.#put(id, revision))) {
          if (!mayCopy) return;
          await this.#putAnew();
        }
        if (unkept.delete(this) && unkept.size === 0) withdraw("unkept");
      } catch (error) {
        unkept.add(this);
        warnUnkept(error);
      } finally {
        this.isWriting = false;
      }
      known.set(this.id, this);
      if (revision === 0 || this.id !== id) Kept.onNamed(this);
    });
  }

  /** Takes its own place again if another tab has removed it, and otherwise a new one. */
  async #putAnew() {
    const { id, revision } = this;
    if (await this.#put(id, 0)) return;
    await this.#put(randomId(), 0);
    known.delete(id);
    if (revision > 0) notify("copied", say("gui.notice.copied"));
  }

  /**
   * @param {string} id
   * @param {number} last The revision that the store should have.
   */
  async #put(id, last) {
    const { summary, state, text } = this;
    if (!(await host.store.put(id, { revision: last + 1, summary, state, text }))) return false;
    this.id = id;
    this.revision = last + 1;
    return true;
  }
}

/**
 * An item; or the text of one that the board did not write; or nothing.
 * @param {string} id
 * @returns {Promise<Kept | string | undefined>}
 */
async function read(id) {
  const held = known.get(id);
  if (held && unkept.has(held)) return held;
  const item = await host.store.get(id).catch((error) => {
    if (error instanceof ConnectionError) throw error;
    return null;
  });
  if (!item) return undefined;
  if (!isSound(item.summary)) return String(item.text ?? "");
  if (held && (held.isWriting || held.revision >= item.revision)) return held;
  const kept = new Kept(item.summary, String(item.text), Object(item.state), id, item.revision);
  known.set(id, kept);
  return kept;
}

/**
 * The item with this id, or else a new one that can be written. The id grows until it is not another's.
 * @param {string} id
 * @param {Omit<Summary, "changed">} summary
 * @param {string} text
 * @returns {Promise<Kept>}
 */
export async function keptAt(id, summary, text) {
  const found = await read(id);
  if (typeof found === "string") return keptAt(`${id}0`, summary, text);
  return found ?? new Kept(summary, text, {}, id);
}

/**
 * The item for a record or a file. Opening the same again finds the same item, with all that was done in it.
 * @param {Omit<Summary, "changed">} summary
 * @param {string} text
 */
export function keptFor(summary, text) {
  return keptAt(hashOf(summary.kind + text), summary, text);
}

/**
 * @param {import("./referee.js").Listing} listing
 * @param {string} [name]
 */
export function keptForFile({ records, more }, name) {
  const text = records.map(({ record }) => record).join("");
  return keptFor({ kind: "file", name, count: records.length, more }, text);
}

/**
 * Resolves to nothing if there is no such item, or it holds no record. For one that the board did not write,
 * such as a game that has lost its header, it gives the board's own copy, which may not be written yet.
 * @param {string} id
 */
export async function fetchKept(id) {
  const found = await read(id);
  if (typeof found !== "string") return found;
  try {
    const listing = await referee.list(new Blob([found]), launch.rules ?? "froglet");
    const [{ about, record }, ...others] = listing.records;
    return others.length > 0
      ? keptForFile(listing, `${id}.yaml`)
      : keptFor({ kind: "record", about }, record);
  } catch (error) {
    if (!(error instanceof RequestError)) throw error;
    return undefined;
  }
}

/** @param {Head} head It is removed only if it is still at this revision. */
export async function removeKept({ id, revision }) {
  await host.store.remove(id, revision).catch(warnUnkept);
  known.delete(id);
}

/** The store's list, less what has been in the bin for long enough. */
async function readList() {
  const heads = [];
  unreadable.clear();
  for (const head of await host.store.list()) {
    if (!isSound(head.summary)) {
      const copy = await fetchKept(head.id);
      if (!copy) unreadable.add(head.id);
      else if (copy.revision === 0) heads.push({ id: head.id, revision: 0, summary: copy.summary });
    } else if (Date.now() - (head.summary.deleted ?? Infinity) > BIN_DAYS * DAY_MILLISECONDS) {
      await removeKept(head);
    } else heads.push(head);
  }
  return heads;
}

/** All but the settings, the latest first. */
export async function listKept() {
  /** @type {Iterable<Head>} */
  let newer = unkept;
  try {
    listed = await readList();
  } catch (error) {
    warnUnkept(error);
    newer = known.values();
  }
  const heads = new Map([...listed, ...newer].map((head) => [head.id, head]));
  const all = [...heads.values()].filter(({ summary }) => summary.kind !== SETTINGS);
  return all.sort((one, other) => other.summary.changed - one.summary.changed);
}

/** The games that are not in the bin, the latest first. */
export async function listGames() {
  return (await listKept()).filter(({ summary }) => summary.about?.kind === "game" && !summary.deleted);
}

/** Choices that outlast a visit. Each is written by itself, over the latest of the others. */
export const settings = {
  /** @type {Record<string, any>} */
  values: {},
  queue: new Queue(),

  async load() {
    const kept = await keptAt(SETTINGS, { kind: SETTINGS }, "").catch(() => undefined);
    this.values = { ...kept?.state };
  },

  /**
   * @param {string} name
   * @param {unknown} value
   */
  set(name, value) {
    this.values[name] = value;
    const write = async () => {
      const { id, revision, summary, state } = await keptAt(SETTINGS, { kind: SETTINGS }, "");
      await host.store.put(id, {
        revision: revision + 1,
        summary,
        state: { ...state, [name]: value },
        text: "",
      });
    };
    // A store that fails is reported when a game is written.
    return this.queue.run(write).catch(() => {});
  },
};
