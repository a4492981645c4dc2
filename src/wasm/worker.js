// froglet as a Web Worker, or as a worker thread of Node. docs/wasm.md says how to use it.
//
// A string is a protocol line, and each line of the engine comes back as a string. An object is a call, and is
// answered with its `id` and a `result` or an `error`. The module is froglet.wasm, beside this script, unless
// the first message brings its bytes.

/** How long a search runs before the worker looks for messages. */
const SLICE_MILLISECONDS = 5;

/** @typedef {{ result?: any, error?: string }} Answer */
/** @typedef {(call: object) => Answer} Ask */
/**
 * @typedef {object} Host
 * @property {{ postMessage(message: unknown): void, addEventListener: Function }} port
 * @property {() => Promise<BufferSource>} readModule
 * @property {(work: () => void) => void} soon Runs work after the messages that have arrived.
 * @property {() => void} close
 */

/** @returns {Host} */
function browserHost() {
  // A timer would be held back by 4 ms or more.
  const channel = new MessageChannel();
  return {
    port: self,
    async readModule() {
      const response = await fetch(new URL("froglet.wasm", self.location.href));
      if (!response.ok) throw new Error(`${response.url}: ${response.status} ${response.statusText}`);
      return response.arrayBuffer();
    },
    soon(work) {
      channel.port1.onmessage = work;
      channel.port2.postMessage(null);
    },
    close: () => self.close(),
  };
}

/**
 * @param {any} node Node's `process`.
 * @returns {Host}
 */
function nodeHost(node) {
  const port = node.getBuiltinModule("node:worker_threads").parentPort;
  const path = node.getBuiltinModule("node:path").join(node.argv[1], "..", "froglet.wasm");
  return {
    port,
    readModule: () => node.getBuiltinModule("node:fs/promises").readFile(path),
    soon: node.getBuiltinModule("node:timers").setImmediate,
    close: () => port.close(),
  };
}

/**
 * @param {BufferSource | Promise<BufferSource>} bytes
 * @returns {Promise<Ask>}
 */
async function load(bytes) {
  const imports = { froglet: { now: () => performance.now() } };
  /** @type {any} */
  const { memory, froglet_buffer, froglet_call } = (await WebAssembly.instantiate(await bytes, imports))
    .instance.exports;
  /** @param {number} length */
  const buffer = (length) => {
    // This may grow the memory, so it comes before `memory.buffer`.
    const address = froglet_buffer(length) >>> 0;
    return new Uint8Array(memory.buffer, address, length);
  };
  return (call) => {
    const json = new TextEncoder().encode(JSON.stringify(call));
    buffer(json.length).set(json);
    return JSON.parse(new TextDecoder().decode(buffer(froglet_call())));
  };
}

/** @param {Host} host */
function serve({ port, readModule, soon, close }) {
  /** @type {Promise<Ask> | undefined} */
  let loaded;
  let scheduled = false;

  /**
   * @param {Ask} ask
   * @param {string} lines
   */
  function run(ask, lines) {
    const { result, error } = ask({ call: "run", lines, milliseconds: lines ? 0 : SLICE_MILLISECONDS });
    if (error) return port.postMessage(`info string error: ${error}`);
    for (const line of result.lines) port.postMessage(line);
    if (result.quit) return close();
    if (result.busy && !scheduled) {
      scheduled = true;
      soon(() => {
        scheduled = false;
        run(ask, "");
      });
    }
  }

  port.addEventListener("message", (/** @type {MessageEvent} */ { data }) => {
    const isModule = !loaded && (data instanceof ArrayBuffer || ArrayBuffer.isView(data));
    // A module that fails to load must still answer, or its client would wait for ever.
    loaded ??= load(isModule ? /** @type {BufferSource} */ (data) : readModule()).catch((cause) => () => ({
      error: `cannot load the module: ${cause.message}`,
    }));
    if (isModule) return;
    loaded.then((ask) => {
      if (typeof data === "string") return run(ask, data);
      try {
        port.postMessage({ id: data?.id, ...ask(data ?? {}) });
      } catch (cause) {
        port.postMessage({ id: data?.id, error: String(cause) });
      }
    });
  });
}

const node = Reflect.get(globalThis, "process");
serve(node?.getBuiltinModule ? nodeHost(node) : browserHost());
