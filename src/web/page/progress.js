// What the reader has done, kept in the browser under each puzzle's question, so that it outlives a new export.

import { kindOf } from "../solver/kinds/index.js";

/**
 * @typedef {import("../solver/view.js").Work & {day?: number, begun?: number}} Saved
 * With the day of its result, and the day on which it was first in hand.
 */
/** @typedef {import("../solver/attempt.js").Puzzle} Puzzle */

/** The best first. */
export const RESULTS = /** @type {const} */ (["solved", "hinted", "shown"]);

const PREFIX = "froglet ";
const PROBE = "froglet-probe";
const IS_OURS = /^froglet \w+ \d+ [01]{3} /;

/**
 * Stored progress is found by this, so it may never change.
 * @param {Puzzle} puzzle
 */
function storageKey(puzzle) {
  const { fen, fewest } = kindOf(puzzle).essence(puzzle);
  const switches = [puzzle.wrap, puzzle.forced, fewest].map(Number).join("");
  return `${PREFIX}${puzzle.kind} ${puzzle.turns} ${switches} ${fen}`;
}

/**
 * @param {any} value From storage or a file, and so perhaps damaged.
 * @returns {Saved}
 */
function savedIn(value) {
  const { steps, hinted, result, day, begun } = value ?? {};
  return {
    steps: Array.isArray(steps) ? steps.map(String) : [],
    hinted: Boolean(hinted),
    result: RESULTS.find((name) => name === result),
    day: Number.isInteger(day) ? day : undefined,
    begun: Number.isInteger(begun) ? begun : undefined,
  };
}

/**
 * Orders work by how far it got.
 * @param {Saved} work
 */
function rank({ result, steps }) {
  if (result) return RESULTS.indexOf(result);
  return RESULTS.length + (steps.length > 0 ? 0 : 1);
}

export class Progress {
  /** Whether the browser took the latest change. */
  isStored = true;
  #storage;
  /** @type {Map<string, string>} What the browser would not store. */
  #unstored = new Map();

  /** @param {() => Storage} storage Even asking for it may throw. */
  constructor(storage) {
    this.#storage = storage;
    try {
      storage().setItem(PROBE, "1");
      storage().removeItem(PROBE);
    } catch {
      this.isStored = false;
    }
  }

  /** @param {Puzzle} puzzle */
  of(puzzle) {
    return this.#read(storageKey(puzzle));
  }

  /**
   * A result or a hint stands, even if another tab knows nothing of it.
   * @param {Puzzle} puzzle
   * @param {Saved} work
   */
  save(puzzle, work) {
    const old = this.of(puzzle);
    const { result, day } = old.result ? old : work;
    this.#write(storageKey(puzzle), {
      steps: work.steps,
      hinted: work.hinted || old.hinted,
      result,
      day: result && day,
      begun: old.begun ?? work.begun,
    });
  }

  /**
   * Opens a puzzle again whose answer was shown. Having seen that counts as a hint.
   * @param {Puzzle} puzzle
   */
  retry(puzzle) {
    this.#write(storageKey(puzzle), { steps: [], hinted: true });
  }

  /** @param {Puzzle} puzzle */
  reset(puzzle) {
    const key = storageKey(puzzle);
    this.#unstored.delete(key);
    try {
      this.#storage().removeItem(key);
    } catch {
      this.isStored = false;
    }
  }

  /** All the progress that this page can see, that of other exports too, as the text of a backup file. */
  backup() {
    const keys = new Set([...this.#storedKeys(), ...this.#unstored.keys()]);
    const entries = [...keys].filter((key) => IS_OURS.test(key)).map((key) => [key, this.#read(key)]);
    return JSON.stringify({ froglet: "backup", version: 1, progress: Object.fromEntries(entries) }, null, 1);
  }

  /**
   * Takes from a backup file whatever got further than the work here.
   * @param {string} text
   * @returns {number | "foreign" | "newer" | "empty"} How many puzzles it holds, or what is wrong with it.
   */
  restore(text) {
    let file;
    try {
      file = JSON.parse(text);
    } catch {
      return "foreign";
    }
    if (file?.froglet !== "backup") return "foreign";
    if (file.version !== 1) return "newer";
    const entries = Object.entries(file.progress ?? {}).filter(([key]) => IS_OURS.test(key));
    for (const [key, value] of entries) {
      const theirs = savedIn(value);
      const ours = this.#read(key);
      const further = rank(theirs) < rank(ours) ? theirs : ours;
      this.#write(key, { ...further, hinted: ours.hinted || theirs.hinted });
    }
    return entries.length || "empty";
  }

  #storedKeys() {
    try {
      const storage = this.#storage();
      return Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? "");
    } catch {
      return [];
    }
  }

  /** @param {string} key */
  #read(key) {
    try {
      return savedIn(JSON.parse(this.#unstored.get(key) ?? this.#storage().getItem(key) ?? "{}"));
    } catch {
      return savedIn({});
    }
  }

  /**
   * @param {string} key
   * @param {Saved} work
   */
  #write(key, work) {
    const text = JSON.stringify(work);
    try {
      this.#storage().setItem(key, text);
      this.#unstored.delete(key);
    } catch {
      this.#unstored.set(key, text);
    }
    this.isStored = this.#unstored.size === 0;
  }
}
