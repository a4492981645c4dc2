// A game as plain data, which is all that a reload has to keep.

/**
 * @typedef {object} Frame A position, and the move that led to it.
 * @property {string} fen
 * @property {string} result As `query result` gives it.
 * @property {string} move
 * @property {number} points
 * @property {[string, string][]} taken The square and letter of each frog that the move took.
 * @property {number} [margin] What a search expects, positive when White wins.
 */

/**
 * @typedef {object} Opponent
 * @property {string} side The side that the engine plays.
 * @property {number} skill
 * @property {number} milliseconds
 */

/**
 * @typedef {object} Game
 * @property {string} rules
 * @property {string | null} seed
 * @property {Opponent | null} opponent
 * @property {Record<string, string>} names Each side's name in a record.
 * @property {Frame[]} frames The start, and then one for each move.
 * @property {string | null} source The record that it was opened from.
 */

/** @typedef {{game: Game, ply: number, analysing: boolean}} Kept */

/** @type {Record<string, string>} */
export const SIDES = { w: "White", b: "Black" };
export const HUMAN = "human";

/** Another run of the server on the same port starts afresh. */
const STORAGE_KEY = `froglet ${location.search.slice(-8)}`;

/** @param {string} fen */
export function sideOf(fen) {
  return fen.split(" ")[1];
}

/**
 * @param {string} fen
 * @returns {Record<string, number>}
 */
export function scoresOf(fen) {
  const [, , white, black] = fen.split(" ");
  return { w: Number(white), b: Number(black) };
}

/** @param {Frame} frame */
export function isOver(frame) {
  return frame.result !== "none";
}

/**
 * @param {Game} game
 * @param {Frame} frame
 */
export function isEnginesTurn(game, frame) {
  return game.opponent?.side === sideOf(frame.fen) && !isOver(frame);
}

/**
 * The frame to which undo returns: the last before the end in which a person was to move, or -1.
 * @param {Game} game
 */
export function undoPly(game) {
  return game.frames.slice(0, -1).findLastIndex((frame) => !isEnginesTurn(game, frame));
}

/**
 * Names the engine by its settings, as `match` does.
 * @param {Opponent | null} opponent
 */
export function namesFor(opponent) {
  return {
    w: HUMAN,
    b: HUMAN,
    ...(opponent && { [opponent.side]: `skill=${opponent.skill},movetime=${opponent.milliseconds}` }),
  };
}

/**
 * The opponent in a game that this page saved.
 * @param {Record<string, string>} names
 * @returns {Opponent | null}
 */
export function opponentIn(names) {
  const side = names.w === HUMAN ? "b" : "w";
  const settings = names[side].match(/^skill=(1?\d|20),movetime=(\d{1,5})$/);
  return settings && Object.values(names).includes(HUMAN)
    ? { side, skill: Number(settings[1]), milliseconds: Number(settings[2]) }
    : null;
}

/**
 * Keeps the game for this tab, and for the next one opened if this one is closed.
 * @param {Kept} kept
 */
export function keep(kept) {
  try {
    for (const storage of [sessionStorage, localStorage]) storage.setItem(STORAGE_KEY, JSON.stringify(kept));
  } catch {
    // Play goes on in a browser that stores nothing.
  }
}

/** @returns {Kept | null} */
export function recall() {
  try {
    return JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? localStorage.getItem(STORAGE_KEY) ?? "null");
  } catch {
    return null;
  }
}
