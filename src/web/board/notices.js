// What the page has to tell. Each topic has one notice at most, which notice-bar.js shows.

import { say } from "../shared/words.js";
import { BotError, ConnectionError, EngineError, RequestError, isAbort } from "./errors.js";
import { launch } from "./host.js";

/** @typedef {"outage" | "engine" | "bot" | "unkept" | "copied" | "refusal" | "opponent" | "news"} Topic */

/** @type {Map<Topic, {text: string, retry?: () => void}>} */
export const notices = new Map();
let onChange = () => {};

/** @param {() => void} listener */
export function watchNotices(listener) {
  onChange = listener;
}

/** @param {Topic} topic */
export function withdraw(topic) {
  if (notices.delete(topic)) onChange();
}

/**
 * @param {Topic} topic
 * @param {string} text
 * @param {() => void} [retry]
 */
export function notify(topic, text, retry = notices.get(topic)?.retry) {
  notices.set(topic, { text, retry });
  onChange();
}

/**
 * An error in words. One of any other class is a bug, and is thrown again.
 * @param {unknown} error
 */
export function explained(error) {
  if (error instanceof ConnectionError)
    return say(launch.served ? "gui.notice.serverGone" : "gui.notice.noModule");
  if (error instanceof EngineError) return say("gui.notice.engine", { cause: error.message });
  if (error instanceof BotError) return say("gui.notice.bot", { cause: error.message });
  if (error instanceof RequestError) return error.message;
  throw error;
}

/**
 * @param {unknown} error
 * @param {() => void} [retry]
 */
export function report(error, retry) {
  if (isAbort(error)) return;
  if (error instanceof RequestError) notify("refusal", error.message);
  else if (error instanceof ConnectionError) notify("outage", explained(error), retry);
  else notify(error instanceof BotError ? "bot" : "engine", explained(error), retry);
}
