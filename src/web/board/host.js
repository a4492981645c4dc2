// What the page runs on. Only here do the served page and the static one differ.

import { pageData } from "../shared/dom.js";
import { servedHost } from "./served.js";
import { standaloneHost } from "./standalone.js";

/**
 * @typedef {object} Launch What the command line gave.
 * @property {boolean} served
 * @property {string} rules
 * @property {string | null} language
 * @property {boolean} bot
 * @property {import("./referee.js").Listing | null} listing
 */

/** @typedef {{send: (line: string) => void, close: () => void}} Channel */
/** @typedef {{revision: number, summary: import("./storage.js").Summary, state: any, text: string}} Item */

/**
 * @typedef {object} Store
 * @property {() => Promise<import("./storage.js").Head[]>} list A damaged item may have anything for its summary.
 * @property {(id: string) => Promise<Item | null>} get
 * @property {(id: string, item: Item) => Promise<boolean>} put False unless its revision follows the stored one.
 * @property {(id: string, revision: number) => Promise<boolean>} remove False if it has changed since.
 * @property {(id: string) => Promise<unknown>} setAside Moves it out of the list, and erases nothing.
 */

/**
 * @typedef {object} Host
 * @property {(request: object, signal?: AbortSignal) => Promise<any>} call One of ../calls/mod.rs.
 * @property {(hear: (line: string) => void, fail: (error: Error) => void) => Channel} startEngine
 * @property {Store} store
 */

/** @type {{launch: Launch, translations: Record<string, Record<string, import("../shared/words.js").Message>>}} */
export const { launch, translations } = pageData();
export const host = launch.served ? servedHost() : standaloneHost();
