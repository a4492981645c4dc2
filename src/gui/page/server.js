// What the page asks of the server: a line to an engine, and records turned into games and back.

/**
 * @typedef {object} Opened A record, as a start and the moves from it.
 * @property {string} label
 * @property {string} rules
 * @property {string | null} seed
 * @property {string} fen
 * @property {string[]} moves
 * @property {string | null} white
 * @property {string | null} black
 * @property {string | null} source The record itself, from which saving keeps what the page does not know.
 */

/** @typedef {{records: Opened[], more: boolean}} Listing */

/** A request that was understood and turned down, which leaves everything as it was. */
export class Refusal extends Error {}

/**
 * The address of one of the server's routes, with the token that the page was opened with.
 * @param {string} route
 */
export function addressOf(route) {
  return new URL(route + location.search, location.href);
}

/**
 * @param {string} route
 * @param {Blob | string} body
 */
async function post(route, body) {
  const response = await fetch(addressOf(route), { method: "POST", body }).catch(() => {
    throw new Refusal("froglet gui is no longer running, or the file is too large for it");
  });
  if (!response.ok) throw new Refusal(await response.text());
  return response;
}

/**
 * @param {Blob} file
 * @returns {Promise<Listing>}
 */
export async function readRecords(file) {
  return (await post("/open", file)).json();
}

/** @param {Omit<Opened, "label">} game */
export async function writeRecord(game) {
  return (await post("/save", JSON.stringify(game))).blob();
}
