// The page's two engine processes, and what it says when something goes wrong.

import { button, part } from "../../render/shared/dom.js";
import { Engine, Failure } from "./engine.js";
import { Referee } from "./referee.js";
import { Refusal } from "./server.js";
import { Thinker } from "./thinker.js";
import { logTraffic } from "./traffic.js";

/**
 * Shows a message about something that was refused; an empty one hides it.
 * @param {string} text
 */
export function notify(text) {
  part("notice-text").textContent = text;
  part("notice").hidden = !text;
}

export class Engines {
  /** @type {Engine[]} */
  #running = [];
  failed = false;
  /** Called when the engines fail, and when they are restarted. */
  onChange = () => {};

  constructor() {
    this.#start();
    button("dismiss").onclick = () => notify("");
    button("restart").onclick = () => {
      this.#start();
      this.onChange();
    };
  }

  get referee() {
    return new Referee(this.#running[0]);
  }

  get thinker() {
    return new Thinker(this.#running[1]);
  }

  /** Resolves once both have introduced themselves, or failed. */
  ready() {
    return Promise.all(this.#running.map((engine) => engine.ready));
  }

  /**
   * Deals with whatever ended a task early.
   * @param {unknown} error
   * @param {(text: string) => void} showRefusal
   */
  report(error, showRefusal = notify) {
    if (error instanceof Refusal) showRefusal(error.message);
    else if (error instanceof Failure) this.#fail(error);
    else if (!(error instanceof DOMException && error.name === "AbortError")) throw error;
  }

  #start() {
    this.failed = false;
    part("failure").hidden = true;
    this.#running = ["rules", "search"].map(
      (role) =>
        new Engine(
          (sent, line) => logTraffic(role, sent, line),
          (failure) => this.#fail(failure),
        ),
    );
  }

  /** @param {Failure} failure */
  #fail(failure) {
    if (this.failed) return;
    this.failed = true;
    this.#running.forEach((engine) => engine.close());
    part("failure-text").textContent = `Engine trouble: ${failure.message}. Any game so far is kept.`;
    part("failure").hidden = false;
    this.onChange();
  }
}
