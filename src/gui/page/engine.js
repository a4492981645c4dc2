// One engine process, reached through the server: exchanges take turns, and each has a deadline.

import { Refusal, addressOf } from "./server.js";

/**
 * @typedef {object} Exchange
 * @property {string[]} send
 * @property {string} until The first word of the reply that closes it.
 * @property {number} [milliseconds] The time that the engine is meant to take; Infinity if it runs until stopped.
 * @property {(line: string) => void} [hear] Gets each line before the closing one.
 * @property {AbortSignal} [signal] Sends `stop`.
 */

/** How late an engine may be before it counts as stalled. */
const PATIENCE_MILLISECONDS = 10000;
const ERROR_PREFIX = "info string error: ";

/** The engine cannot be used any more. */
export class Failure extends Error {}

/**
 * The failure of an engine whose reply makes no sense.
 * @param {string} asked
 * @param {string} reply
 */
export function nonsense(asked, reply) {
  return new Failure(`the engine answered '${asked}' with '${reply.slice(0, 120)}'`);
}

export class Engine {
  name = "The engine";
  /** @type {Map<string, string | null>} The options that it declared, in lower case, and what each was last set to. */
  #options = new Map();
  /** @type {Promise<unknown>} */
  #queue;
  /** @type {{hear: (line: string) => void, reject: (failure: Failure) => void} | null} */
  #waiting = null;
  /** @type {Failure | null} */
  #failure = null;
  #socket;
  #log;
  #onFailure;

  /**
   * @param {(sent: boolean, line: string) => void} log
   * @param {(failure: Failure) => void} onFailure Called once, unless the engine is closed first.
   */
  constructor(log, onFailure) {
    this.#log = log;
    this.#onFailure = onFailure;
    this.#socket = new WebSocket(addressOf("/engine").href.replace(/^http/, "ws"));
    this.#socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    this.#socket.onclose = () => this.#fail(new Failure("the connection to froglet gui was lost"));
    this.#queue = new Promise((resolve) =>
      ["open", "close"].forEach((event) => this.#socket.addEventListener(event, resolve)),
    );
    this.ready = this.ask({ send: ["ugi"], until: "ugiok", hear: (line) => this.#learn(line) }).catch(
      () => {},
    );
  }

  /**
   * Resolves to the closing line. Rejects with a Refusal if the engine reported an error on the way.
   * @param {Exchange} exchange
   * @param {Record<string, string | number>} options Set first, where the engine has them and they have changed.
   * @returns {Promise<string>}
   */
  ask(exchange, options = {}) {
    const reply = this.#queue.then(() => {
      exchange.signal?.throwIfAborted();
      if (this.#failure) throw this.#failure;
      return this.#run({ ...exchange, send: [...this.#settings(options), ...exchange.send] });
    });
    this.#queue = reply.catch((error) => {
      // Which option was refused, if any, is not known, so all are sent again.
      if (error instanceof Refusal) for (const name of this.#options.keys()) this.#options.set(name, null);
    });
    return reply;
  }

  close() {
    this.#onFailure = () => {};
    this.#fail(new DOMException("closed", "AbortError"));
  }

  /** @param {Record<string, string | number>} options */
  #settings(options) {
    return Object.entries(options).flatMap(([name, value]) => {
      const known = this.#options.get(name.toLowerCase());
      if (known === undefined || known === String(value)) return [];
      this.#options.set(name.toLowerCase(), String(value));
      return [`setoption name ${name} value ${value}`];
    });
  }

  /** @param {Exchange} exchange */
  async #run({ send, until, milliseconds = 0, hear, signal }) {
    /** @type {number[]} */
    const timers = [];
    /** @param {number} allowed */
    const expectWithin = (allowed) => {
      const stalled = () =>
        this.#fail(new Failure(`the engine stalled: no '${until}' after '${send.at(-1)}'`));
      if (allowed < Infinity) timers.push(setTimeout(stalled, allowed + PATIENCE_MILLISECONDS));
    };
    const stop = () => {
      this.#send("stop");
      expectWithin(0);
    };
    signal?.addEventListener("abort", stop);
    expectWithin(milliseconds);
    send.forEach((line) => this.#send(line));
    const reply = await this.#closingLine(until, (line) => signal?.aborted || hear?.(line)).finally(() => {
      this.#waiting = null;
      timers.forEach(clearTimeout);
      signal?.removeEventListener("abort", stop);
    });
    signal?.throwIfAborted();
    return reply;
  }

  /**
   * @param {string} until
   * @param {(line: string) => void} hearOther
   * @returns {Promise<string>}
   */
  #closingLine(until, hearOther) {
    return new Promise((resolve, reject) => {
      let complaint = "";
      /** @param {string} line */
      const hear = (line) => {
        if (line.startsWith(ERROR_PREFIX)) complaint ||= line.slice(ERROR_PREFIX.length);
        else if (line.split(" ")[0] !== until) hearOther(line);
        else if (complaint) reject(new Refusal(complaint));
        else resolve(line);
      };
      this.#waiting = { hear, reject };
    });
  }

  /** @param {string} command It may hold pasted text. */
  #send(command) {
    const line = command.replace(/\p{Cc}/gu, " ");
    this.#log(true, line);
    this.#socket.send(line);
  }

  /** @param {{line: string} | {failure: string}} message */
  #receive(message) {
    if ("failure" in message) return this.#fail(new Failure(message.failure));
    this.#log(false, message.line);
    this.#waiting?.hear(message.line.trim().replace(/\s+/g, " "));
  }

  /** @param {string} line */
  #learn(line) {
    this.name = line.match(/^id name (.+)/)?.[1].slice(0, 60) ?? this.name;
    const option = line.match(/^option name (.+?) type /);
    if (option) this.#options.set(option[1].toLowerCase(), null);
  }

  /** @param {Error} failure */
  #fail(failure) {
    if (this.#failure) return;
    this.#failure = failure;
    this.#socket.close();
    this.#waiting?.reject(failure);
    this.#onFailure(failure);
  }
}
