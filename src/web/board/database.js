// The static page's store: the browser's IndexedDB.

import { RequestError } from "./errors.js";

const DATABASE = "froglet";
const ITEMS = "items";

/** @type {Promise<IDBDatabase> | undefined} */
let connection;
let hasAskedToPersist = false;

/** @returns {Promise<IDBDatabase>} */
function connect() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(DATABASE);
    request.onupgradeneeded = () => request.result.createObjectStore(ITEMS);
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      request.result.onversionchange = () => request.result.close();
      resolve(request.result);
    };
  });
}

/**
 * Reads and then writes in one transaction, so that no other tab comes between.
 * @template T
 * @param {(items: IDBObjectStore) => IDBRequest[]} read
 * @param {(found: any[], items: IDBObjectStore) => T} write
 * @returns {Promise<T>}
 */
async function transact(read, write) {
  const attempt = async () => {
    connection ??= connect();
    const transaction = (await connection).transaction(ITEMS, "readwrite");
    const items = transaction.objectStore(ITEMS);
    const requests = read(items);
    return new Promise((resolve, reject) => {
      transaction.onabort = () => reject(transaction.error);
      requests[requests.length - 1].onsuccess = () => {
        const found = requests.map(({ result }) => result);
        const outcome = write(found, items);
        transaction.oncomplete = () => resolve(outcome);
      };
    });
  };
  // A browser may close the connection at any time, as Safari does to a tab in the background.
  const reconnect = () => {
    connection = undefined;
    return attempt();
  };
  try {
    return await attempt().catch(reconnect);
  } catch (cause) {
    throw new RequestError(cause instanceof Error ? cause.name : String(cause));
  }
}

/**
 * @template T
 * @param {string} id
 * @param {(item: any, items: IDBObjectStore) => T} write
 */
function withItem(id, write) {
  return transact(
    (items) => [items.get(id)],
    ([item], items) => write(item, items),
  );
}

/** @type {import("./host.js").Store} */
export const browserStore = {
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
  put(id, item) {
    if (!hasAskedToPersist) navigator.storage?.persist?.().catch(() => {});
    hasAskedToPersist = true;
    return withItem(id, (old, items) => {
      const isNext = (old ? old.revision : 0) === item.revision - 1;
      if (isNext) items.put(item, id);
      return isNext;
    });
  },
  remove: (id, revision) =>
    withItem(id, (old, items) => {
      const isCurrent = old?.revision === revision;
      if (isCurrent) items.delete(id);
      return isCurrent;
    }),
};
