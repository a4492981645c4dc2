// What the reader has done, kept in the browser under each puzzle's question, so that it outlives a new export.

/** @typedef {import("../solver/view.js").Work & {day?: number}} Saved With the day of its result. */
/** @typedef {import("../solver/attempt.js").Puzzle} Puzzle */

export const RESULTS = /** @type {const} */ (["solved", "hinted", "shown"]);

/** @type {Map<string, string>} What the browser would not store. */
const unstored = new Map();

/**
 * Stored progress is found by this, so it may never change.
 * @param {Puzzle} puzzle
 */
function storageKey({ kind, turns, wrap, forced, fewest, fen }) {
  const isEndgame = kind === "endgame";
  const switches = [wrap, forced, isEndgame && fewest].map(Number).join("");
  return `froglet ${kind} ${turns} ${switches} ${isEndgame ? fen : fen.split(" ")[0]}`;
}

/**
 * @param {Puzzle} puzzle
 * @returns {Saved}
 */
export function savedWork(puzzle) {
  const key = storageKey(puzzle);
  try {
    const { steps, hinted, result, day } = JSON.parse(unstored.get(key) ?? localStorage.getItem(key) ?? "{}");
    const known = RESULTS.find((name) => name === result);
    return { steps: Array.from(steps ?? [], String), hinted: Boolean(hinted), result: known, day };
  } catch {
    return { steps: [], hinted: false };
  }
}

/**
 * A result or a hint stands, even if another tab knows nothing of it.
 * @param {Puzzle} puzzle
 * @param {import("../solver/view.js").Work} work
 * @param {number} today
 * @returns {boolean} Whether the browser keeps it.
 */
export function saveWork(puzzle, { steps, hinted, result }, today) {
  const old = savedWork(puzzle);
  const outcome = old.result ? { result: old.result, day: old.day } : result && { result, day: today };
  const [key, text] = [
    storageKey(puzzle),
    JSON.stringify({ steps, hinted: hinted || old.hinted, ...outcome }),
  ];
  try {
    localStorage.setItem(key, text);
    unstored.delete(key);
    return true;
  } catch {
    unstored.set(key, text);
    return false;
  }
}
