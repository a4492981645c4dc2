// The engine that `--engine` names. It only ever plays, and each game has a process of its own.

import { BotError, EngineError, Queue } from "./errors.js";
import { withdraw } from "./notices.js";
import { addressOf, openSocket } from "./served.js";
import { logTraffic } from "./traffic.js";

/**
 * @typedef {object} Offer What a bot declares.
 * @property {string | null} name
 * @property {{min: number, max: number, usual: number} | null} skill
 * @property {string[] | null} rules Each at any size; null if it takes any rules string.
 */

/** @typedef {{rules: string, skill: number | null, seed: string | null}} Terms */

class BotProcess {
  /** @type {{resolve: (answer: any) => void, reject: (error: Error) => void} | undefined} */
  #waiting;
  #queue = new Queue();
  /** @type {Error | undefined} */
  error;
  /** @type {string | undefined} The game that it was set up for. */
  game;
  #channel = openSocket(
    addressOf(location.href, "/bot"),
    (notice) => {
      if ("traffic" in notice) return logTraffic(notice.traffic.replace(/^\[\d+\] /, ""));
      withdraw("bot");
      this.#waiting?.resolve(notice.answer);
    },
    (error) => this.end(error instanceof EngineError ? new BotError(error.message) : error),
  );
  /** @type {Promise<Offer>} */
  offer = this.ask();

  /**
   * A bot need not know `stop`, so each request waits for the answer to the one before.
   * @param {object} [request]
   * @returns {Promise<any>}
   */
  ask(request) {
    const exchange = () =>
      new Promise((resolve, reject) => {
        if (this.error) return reject(this.error);
        this.#waiting = { resolve, reject };
        if (request) this.#channel.send(JSON.stringify(request));
      });
    return this.#queue.run(exchange);
  }

  /** @param {Error} error */
  end(error) {
    this.error ??= error;
    this.#channel.close();
    this.#waiting?.reject(this.error);
  }
}

export class Bot {
  /** @type {Offer | undefined} Known once it has greeted. */
  offer;
  /** @type {BotProcess | undefined} */
  #process;

  async greet() {
    return (this.offer ??= await this.#running().offer);
  }

  /**
   * Starts a game, unless this one is under way. It fails if the bot refuses the terms.
   * @param {Terms} terms
   */
  async setUp(terms) {
    const game = JSON.stringify(terms);
    if (![undefined, game].includes(this.#process?.game)) this.dismiss();
    const process = this.#running();
    const isNew = !process.game;
    process.game = game;
    this.offer = await process.offer;
    if (isNew) await process.ask({ ask: "set-up", ...terms });
    return process;
  }

  /**
   * @param {Terms} terms
   * @param {string} fen
   * @param {number} milliseconds
   * @returns {Promise<string>} A legal move.
   */
  async move(terms, fen, milliseconds) {
    return (await this.setUp(terms)).ask({ ask: "move", rules: terms.rules, fen, milliseconds });
  }

  /** Ends the process of a game that has been left. */
  dismiss() {
    if (this.#process?.game) this.#process.end(new DOMException("dismissed", "AbortError"));
  }

  #running() {
    if (!this.#process || this.#process.error) this.#process = new BotProcess();
    return this.#process;
  }
}
