// The host of the page that `froglet gui` serves.

import { EngineError, ConnectionError, RequestError } from "./errors.js";

const REQUEST_ERRORS = [413, 422];

/**
 * The address of one of the server's routes, with the token that the page was opened with.
 * @param {string} page
 * @param {string} route
 */
export function addressOf(page, route) {
  return new URL(route + new URL(page).search, page).href;
}

/**
 * @param {string} address
 * @param {object} request
 * @param {AbortSignal} [signal]
 */
async function post(address, request, signal) {
  const lost = () => {
    signal?.throwIfAborted();
    throw new ConnectionError();
  };
  const body = JSON.stringify(request);
  const response = await fetch(address, { method: "POST", body, signal }).catch(lost);
  const text = await response.text().catch(lost);
  if (response.ok) return JSON.parse(text);
  // A server that does not know the token is another run on the same port.
  throw REQUEST_ERRORS.includes(response.status) ? new RequestError(text) : new ConnectionError(text);
}

/**
 * @param {string} address
 * @param {(notice: any) => void} hear Gets each message but a failure.
 * @param {(error: Error) => void} fail
 * @returns {import("./host.js").Channel}
 */
export function openSocket(address, hear, fail) {
  const socket = new WebSocket(address.replace(/^http/, "ws"));
  const opened = new Promise((resolve) => (socket.onopen = resolve));
  socket.onclose = () => fail(new ConnectionError());
  socket.onmessage = ({ data }) => {
    const notice = JSON.parse(data);
    if ("failure" in notice) fail(new EngineError(notice.failure));
    else hear(notice);
  };
  return {
    send: (line) => void opened.then(() => socket.readyState === WebSocket.OPEN && socket.send(line)),
    close: () => socket.close(),
  };
}

/**
 * @param {string} page The address that the server printed.
 * @returns {import("./host.js").Host}
 */
export function servedHost(page) {
  const store = addressOf(page, "/store");
  return {
    call: (request, signal) => post(addressOf(page, "/call"), request, signal),
    startEngine: (hear, fail) => openSocket(addressOf(page, "/froglet"), ({ line }) => hear(line), fail),
    store: {
      list: () => post(store, { ask: "list" }),
      get: (id) => post(store, { ask: "get", id }),
      put: (id, item) => post(store, { ask: "put", id, item }),
      remove: (id, revision) => post(store, { ask: "remove", id, revision }),
    },
  };
}
