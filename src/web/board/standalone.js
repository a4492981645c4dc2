// The host of the static page: the WebAssembly module in workers, and the browser's own database.

import { browserStore } from "./database.js";
import { ConnectionError, RequestError } from "./errors.js";

const WORKER = "froglet.js";
const LOAD_ERROR = "cannot load the module";

/**
 * @param {(message: any) => void} hear
 * @param {(error: Error) => void} fail
 */
function startWorker(hear, fail) {
  try {
    const worker = new Worker(WORKER);
    worker.onerror = (event) => {
      event.preventDefault();
      fail(new ConnectionError(event.message));
    };
    worker.onmessage = ({ data }) => {
      const text = String(data.error ?? data);
      if (text.includes(LOAD_ERROR)) fail(new ConnectionError(text));
      else hear(data);
    };
    return worker;
  } catch (cause) {
    // As on a page that was opened as a file.
    throw new ConnectionError(String(cause));
  }
}

/** A worker that answers calls, in the order in which they are made. */
class CallWorker {
  /** @type {{resolve: (result: unknown) => void, reject: (error: unknown) => void}[]} */
  #waiting = [];
  /** @type {Worker | undefined} */
  #worker;

  /** @param {object} request */
  call(request) {
    return new Promise((resolve, reject) => {
      this.#worker ??= startWorker(
        ({ result, error }) => {
          const caller = this.#waiting.shift();
          if (error) caller?.reject(new RequestError(error));
          else caller?.resolve(result);
        },
        (error) => this.stop(error),
      );
      this.#waiting.push({ resolve, reject });
      this.#worker.postMessage({ call: "board", request });
    });
  }

  /** @param {unknown} reason */
  stop(reason) {
    this.#worker?.terminate();
    this.#worker = undefined;
    for (const { reject } of this.#waiting.splice(0)) reject(reason);
  }
}

/** @returns {import("./host.js").Host} */
export function standaloneHost() {
  const quick = new CallWorker();
  /** @type {CallWorker[]} A call does not pause, so one that may be long gets a worker that can be ended. */
  const idle = [];
  return {
    async call(request, signal) {
      if (!signal) return quick.call(request);
      signal.throwIfAborted();
      const worker = idle.pop() ?? new CallWorker();
      const stop = () => worker.stop(signal.reason);
      signal.addEventListener("abort", stop);
      return worker.call(request).finally(() => {
        signal.removeEventListener("abort", stop);
        idle.push(worker);
      });
    },
    startEngine(hear, fail) {
      const worker = startWorker(hear, fail);
      return { send: (line) => worker.postMessage(line), close: () => worker.terminate() };
    },
    store: browserStore,
  };
}
