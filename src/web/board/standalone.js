// The host of the static page: the WebAssembly module in workers, and the browser's own database.

import { ConnectionError, RequestError } from "./errors.js";

const WORKER = "froglet.js";
const LOAD_ERROR = "cannot load the module";
const DATABASE = "froglet";
const ITEMS = "items";
const DAMAGED = "damaged";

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

/** @returns {import("./host.js").Store} */
function browserStore() {
  /** @type {Promise<IDBDatabase> | undefined} */
  let opened;
  const openDatabase = () =>
    new Promise((resolve, reject) => {
      const request = indexedDB.open(DATABASE);
      request.onupgradeneeded = () => {
        request.result.createObjectStore(ITEMS);
        request.result.createObjectStore(DAMAGED, { autoIncrement: true });
      };
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });

  /**
   * Reads and then writes in one transaction, so that no other tab comes between.
   * @template T
   * @param {(items: IDBObjectStore) => IDBRequest[]} read
   * @param {(found: any[], items: IDBObjectStore) => T} then
   * @returns {Promise<T>}
   */
  async function transact(read, then) {
    try {
      const transaction = (await (opened ??= openDatabase())).transaction([ITEMS, DAMAGED], "readwrite");
      const items = transaction.objectStore(ITEMS);
      const requests = read(items);
      return await new Promise((resolve, reject) => {
        transaction.onabort = () => reject(transaction.error);
        requests[requests.length - 1].onsuccess = () => {
          const outcome = then(
            requests.map(({ result }) => result),
            items,
          );
          transaction.oncomplete = () => resolve(outcome);
        };
      });
    } catch (cause) {
      throw new RequestError(cause instanceof Error ? cause.name : String(cause));
    }
  }

  /** @type {<T>(id: string, then: (item: any, items: IDBObjectStore) => T) => Promise<T>} */
  const withItem = (id, then) =>
    transact(
      (items) => [items.get(id)],
      ([item], items) => then(item, items),
    );

  return {
    list: () =>
      transact(
        (items) => [items.getAllKeys(), items.getAll()],
        ([ids, all]) =>
          all.map((/** @type {any} */ item, /** @type {number} */ index) => ({
            id: ids[index],
            revision: item?.revision,
            summary: item?.summary,
          })),
      ),
    get: (id) => withItem(id, (item) => item ?? null),
    put: (id, item) =>
      withItem(id, (old, items) => (old ? old.revision : 0) === item.revision - 1 && !!items.put(item, id)),
    remove: (id, revision) => withItem(id, (old, items) => old?.revision === revision && !!items.delete(id)),
    setAside: (id) =>
      withItem(id, (item, items) => {
        items.transaction.objectStore(DAMAGED).add({ id, item });
        items.delete(id);
      }),
  };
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
    store: browserStore(),
  };
}
