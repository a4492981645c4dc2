// froglet's own engine, over the protocol. Searches take turns, and one that fails starts it afresh.

import { EngineError, Queue, RequestError } from "./errors.js";
import { host } from "./host.js";
import { withdraw } from "./notices.js";
import { logTraffic } from "./traffic.js";

/**
 * @typedef {object} Exchange
 * @property {Record<string, string | number>} options Set first, where they have changed.
 * @property {string} fen
 * @property {string} go
 * @property {number} milliseconds The time that it is meant to take; Infinity if it runs until stopped.
 * @property {(line: string) => void} hear Gets each line before `bestmove`.
 * @property {AbortSignal} signal Sends `stop`.
 */

/** How late the engine may be before it counts as stalled. The static page may first have to fetch it. */
const PATIENCE_MILLISECONDS = 30000;
const ERROR_PREFIX = "info string error: ";

export class Engine {
  #queue = new Queue();
  /** @type {{channel: import("./host.js").Channel, options: Map<string, string | number>} | undefined} */
  #running;
  /** @type {{hear: (line: string) => void, reject: (error: Error) => void} | undefined} */
  #waiting;

  /**
   * Resolves to the best move, which is `0000` if there is none.
   * @param {Exchange} exchange
   */
  ask(exchange) {
    return this.#queue.run(() => this.#run(exchange));
  }

  /** @param {Exchange} exchange */
  async #run({ options, fen, go, milliseconds, hear, signal }) {
    signal.throwIfAborted();
    const { channel, options: set } = (this.#running ??= this.#start());
    /** @type {number[]} */
    const timers = [];
    /** @type {(line: string, allowed?: number) => void} */
    const send = (line, allowed = Infinity) => {
      const stalled = () => this.#fail(new EngineError(`no bestmove after '${line}'`));
      if (allowed < Infinity) timers.push(setTimeout(stalled, allowed + PATIENCE_MILLISECONDS));
      logTraffic(`froglet > ${line}`);
      channel.send(line);
    };
    const stop = () => send("stop", 0);
    for (const [name, value] of Object.entries(options)) {
      if (set.get(name) !== value) send(`setoption name ${name} value ${value}`);
      set.set(name, value);
    }
    send(`position fen ${fen}`);
    send(go, milliseconds);
    signal.addEventListener("abort", stop);
    const move = await this.#bestMove((line) => signal.aborted || hear(line)).finally(() => {
      this.#waiting = undefined;
      timers.forEach(clearTimeout);
      signal.removeEventListener("abort", stop);
    });
    signal.throwIfAborted();
    return move;
  }

  #start() {
    const isCurrent = () => this.#running?.channel === channel;
    /** @type {import("./host.js").Channel} */
    const channel = host.startEngine(
      (line) => {
        logTraffic(`froglet < ${line}`);
        if (!isCurrent()) return;
        withdraw("engine");
        this.#waiting?.hear(line);
      },
      (error) => isCurrent() && this.#fail(error),
    );
    return { channel, options: new Map() };
  }

  /**
   * @param {(line: string) => void} hearOther
   * @returns {Promise<string>}
   */
  #bestMove(hearOther) {
    return new Promise((resolve, reject) => {
      let message = "";
      /** @param {string} line */
      const hear = (line) => {
        if (line.startsWith(ERROR_PREFIX)) message ||= line.slice(ERROR_PREFIX.length);
        else if (!line.startsWith("bestmove ")) hearOther(line);
        else if (message) reject(new RequestError(message));
        else resolve(line.split(" ")[1]);
      };
      this.#waiting = { hear, reject };
    });
  }

  /** @param {Error} error */
  #fail(error) {
    this.#running?.channel.close();
    this.#running = undefined;
    this.#waiting?.reject(error);
  }
}
