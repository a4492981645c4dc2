// What has gone wrong, above the board. Each topic has one notice at most.

import { html, part } from "../shared/dom.js";
import { say } from "../shared/words.js";
import { EngineError, ConnectionError, RequestError, isAbort } from "./errors.js";
import { launch } from "./host.js";

/** @typedef {"outage" | "engine" | "unkept" | "damaged" | "copied" | "refusal" | "opponent"} Topic */

/** @param {Topic} topic */
export function withdraw(topic) {
  document.getElementById(`notice-${topic}`)?.remove();
}

/**
 * @param {Topic} topic
 * @param {string} text
 * @param {() => void} [retry]
 */
export function notify(topic, text, retry) {
  if (document.querySelector(`#notice-${topic} p`)?.textContent === text) return;
  withdraw(topic);
  const again = html("button", { class: "again" }, say("gui.notice.retry"));
  const dismiss = html("button", { "aria-label": say("page.dismiss") }, "×");
  dismiss.onclick = () => withdraw(topic);
  again.onclick = () => {
    withdraw(topic);
    retry?.();
  };
  const parts = [html("p", {}, text), ...(retry ? [again] : []), dismiss];
  part("notices").append(html("div", { id: `notice-${topic}`, class: "notice", role: "alert" }, ...parts));
}

/**
 * A error in words. Any other error is a bug, and is thrown again.
 * @param {unknown} error
 */
export function explained(error) {
  if (error instanceof ConnectionError)
    return say(launch.served ? "gui.notice.serverGone" : "gui.notice.noModule");
  if (error instanceof EngineError) return say("gui.notice.engine", { cause: error.message });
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
  else notify(error instanceof ConnectionError ? "outage" : "engine", explained(error), retry);
}
