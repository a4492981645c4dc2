// The host of the page that `froglet gui` serves.

import { EngineError, ConnectionError, RequestError } from "./errors.js";

const REQUEST_ERRORS = [413, 422];

/**
 * The address of one of the server's routes, with the token that the page was opened with.
 * @param {string} route
 */
function addressOf(route) {
  return new URL(route + location.search, location.href).href;
}

/**
 * @param {string} route
 * @param {object} request
 * @param {AbortSignal} [signal]
 */
async function post(route, request, signal) {
  const lost = () => {
    signal?.throwIfAborted();
    throw new ConnectionError();
  };
  const body = JSON.stringify(request);
  const response = await fetch(addressOf(route), { method: "POST", body, signal }).catch(lost);
  const text = await response.text().catch(lost);
  if (response.ok) return JSON.parse(text);
  // A server that does not know the token is another run on the same port.
  throw REQUEST_ERRORS.includes(response.status) ? new RequestError(text) : new ConnectionError(text);
}

/**
 * @param {string} route
 * @param {(notice: any) => void} hear Gets each message but a failure.
 * @param {(error: Error) => void} fail
 * @returns {import("./host.js").Channel}
 */
export function openSocket(route, hear, fail) {
  const socket = new WebSocket(addressOf(route).replace(/^http/, "ws"));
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

/** @returns {import("./host.js").Host} */
export function servedHost() {
  return {
    call: (request, signal) => post("/call", request, signal),
    startEngine: (hear, fail) => openSocket("/froglet", ({ line }) => hear(line), fail),
    store: {
      list: () => post("/store", { ask: "list" }),
      get: (id) => post("/store", { ask: "get", id }),
      put: (id, item) => post("/store", { ask: "put", id, item }),
      remove: (id, revision) => post("/store", { ask: "remove", id, revision }),
      setAside: (id) => post("/store", { ask: "set-aside", id }),
    },
  };
}
