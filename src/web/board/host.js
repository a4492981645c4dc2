// What the page runs on, and what it was started with. page-host.js fills these in, and so does a test.

/**
 * @typedef {object} Launch What the command line gave.
 * @property {boolean} served
 * @property {string | null} rules
 * @property {string | null} language
 * @property {boolean} bot
 * @property {import("./referee.js").Listing | null} listing
 */

/** @typedef {{send: (line: string) => void, close: () => void}} Channel */
/** @typedef {{revision: number, summary: import("./storage.js").Summary, state: any, text: string}} Item */

/**
 * @typedef {object} Store
 * @property {() => Promise<import("./storage.js").Head[]>} list An item that the board did not write may
 *   have anything for its summary.
 * @property {(id: string) => Promise<Item | null>} get
 * @property {(id: string, item: Item) => Promise<boolean>} put False unless its revision follows the stored one.
 * @property {(id: string, revision: number) => Promise<boolean>} remove False if it has changed since.
 */

/**
 * @typedef {object} Host
 * @property {(request: object, signal?: AbortSignal) => Promise<any>} call One of src/gui/calls.
 * @property {(hear: (line: string) => void, fail: (error: Error) => void) => Channel} startEngine
 * @property {Store} store
 */

/** @type {Launch} */
export let launch;
/** @type {{switches: string[], presets: [name: string, rules: string][]}} As src/game/rules.rs lists them. */
export let variants;
/** @type {Host} */
export let host;

/**
 * @param {Host} chosen
 * @param {{launch: Launch, variants: typeof variants}} data
 */
export function useHost(chosen, data) {
  host = chosen;
  launch = data.launch;
  variants = data.variants;
}
