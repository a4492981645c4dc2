// The WebAssembly module in a worker, which takes one request at a time.

/**
 * @typedef {object} Port
 * @property {(message: unknown) => void} post
 * @property {(isBusy: boolean) => void} keepAlive Whether Node waits for the worker before it exits.
 * @property {() => void} close
 */
/** @typedef {(hear: (message: any) => void, fail: (error: Error) => void) => Promise<Port>} Start */

const SCRIPT = new URL("./worker.js", import.meta.url);
const MODULE = new URL("./froglet.wasm", import.meta.url);
const node = Reflect.get(globalThis, "process");

/** @param {URL} url */
export async function download(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: ${response.status} ${response.statusText}`);
  return response;
}

/** @type {Start} */
async function startInBrowser(hear, fail) {
  const bytes = await (await download(MODULE)).arrayBuffer();
  // A worker's script must have the page's own origin, which one on a CDN lacks.
  const isOwn = SCRIPT.origin === location.origin;
  const worker = new Worker(isOwn ? SCRIPT : URL.createObjectURL(await (await download(SCRIPT)).blob()));
  worker.onmessage = ({ data }) => hear(data);
  worker.onerror = (event) => {
    event.preventDefault();
    fail(new Error(event.message ?? `cannot start ${SCRIPT}`));
  };
  worker.postMessage(bytes, [bytes]);
  return { post: (message) => worker.postMessage(message), keepAlive() {}, close: () => worker.terminate() };
}

/** @type {Start} */
async function startInNode(hear, fail) {
  const { Worker } = node.getBuiltinModule("node:worker_threads");
  const worker = new Worker(SCRIPT, { execArgv: [] });
  worker.on("message", hear);
  worker.on("error", fail);
  return {
    post: (message) => worker.postMessage(message),
    keepAlive: (isBusy) => (isBusy ? worker.ref() : worker.unref()),
    close: () => worker.terminate(),
  };
}

export class Thread {
  /** @type {Promise<Port> | undefined} It is started when first needed, and again after it has ended. */
  #port;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** @type {{hear: (message: any) => void, fail: (reason: unknown) => void} | undefined} */
  #listener;
  #closings = 0;

  /**
   * Posts a message when the earlier requests are done, and passes on each reply until `hear` returns true.
   * @param {unknown} message
   * @param {(reply: any) => boolean} hear
   * @param {AbortSignal} [signal] Ends the worker, as not all its work can be interrupted.
   * @returns {Promise<void>}
   */
  request(message, hear, signal) {
    const closings = this.#closings;
    const done = this.#queue.then(() => {
      if (closings !== this.#closings) throw new Error("the engine was closed");
      signal?.throwIfAborted();
      return this.#exchange(message, hear, signal);
    });
    this.#queue = done.catch(() => {});
    return done;
  }

  /**
   * @param {object} call
   * @returns {Promise<any>}
   */
  async call(call) {
    /** @type {{result?: unknown, error?: string}} */
    let answer = {};
    await this.request(call, (reply) => Boolean((answer = reply)));
    if (answer.error) throw new Error(answer.error);
    return answer.result;
  }

  /** Ends the worker, and rejects every request that is not done. */
  close() {
    this.#closings++;
    this.#end(new Error("the engine was closed"));
  }

  /** @param {unknown} reason */
  #end(reason) {
    this.#port?.then((port) => port.close()).catch(() => {});
    this.#port = undefined;
    this.#listener?.fail(reason);
  }

  #start() {
    const start = node?.getBuiltinModule ? startInNode : startInBrowser;
    const fail = (/** @type {unknown} */ error) => this.#port === port && this.#end(error);
    /** @type {Promise<Port>} */
    const port = start((reply) => this.#port === port && this.#listener?.hear(reply), fail);
    port.catch(fail);
    return port;
  }

  /**
   * @param {unknown} message
   * @param {(reply: any) => boolean} hear
   * @param {AbortSignal} [signal]
   */
  async #exchange(message, hear, signal) {
    const started = (this.#port ??= this.#start());
    const abort = () => this.#end(signal?.reason);
    signal?.addEventListener("abort", abort);
    try {
      await new Promise((resolve, reject) => {
        this.#listener = {
          fail: reject,
          hear: (reply) => {
            try {
              if (hear(reply)) resolve(undefined);
            } catch (error) {
              this.#end(error);
            }
          },
        };
        started.then((port) => {
          port.keepAlive(true);
          port.post(message);
        }, reject);
      });
      (await started).keepAlive(false);
    } finally {
      this.#listener = undefined;
      signal?.removeEventListener("abort", abort);
    }
  }
}
