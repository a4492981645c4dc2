// The ways in which a request can end without an answer.

/** It was understood and turned down, which leaves everything as it was. */
export class RequestError extends Error {}

/** The server, or the WebAssembly module, cannot be reached. */
export class ConnectionError extends Error {}

/** An engine has exited, stalled or talked nonsense. */
export class EngineError extends Error {}

/** The same, of the engine that `--engine` names. */
export class BotError extends Error {}

/** @param {unknown} error */
export function isAbort(error) {
  return error instanceof DOMException && error.name === "AbortError";
}

/** Runs tasks one after another, so that none meets what another has half changed. */
export class Queue {
  /** @type {Promise<unknown>} */
  #last = Promise.resolve();

  /**
   * @template T
   * @param {() => T | Promise<T>} task
   */
  run(task) {
    const outcome = this.#last.then(task);
    this.#last = outcome.catch(() => {});
    return outcome;
  }
}
