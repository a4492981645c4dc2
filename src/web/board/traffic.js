// The panel of protocol lines, under Help.

import { find, html, part } from "../shared/dom.js";

const MOST_LINES = 500;
const MOST_CHARACTERS = 2000;

/** @type {{sent: boolean, text: string}[]} Lines wait here, so that a talkative engine costs one redrawing a frame. */
let unshown = [];

export function showTraffic() {
  const list = part("traffic");
  if (!find("traffic-panel", HTMLDetailsElement).open) return;
  const following = list.scrollTop + list.clientHeight >= list.scrollHeight - 8;
  list.append(...unshown.map(({ sent, text }) => html("li", { class: sent ? "sent" : "" }, text)));
  unshown = [];
  while (list.childElementCount > MOST_LINES) list.firstElementChild?.remove();
  if (following) list.scrollTop = list.scrollHeight;
}

/** @param {string} line Who, then `>` for a line to it or `<` for one from it, then the line. */
export function logTraffic(line) {
  const text = line.length > MOST_CHARACTERS ? `${line.slice(0, MOST_CHARACTERS)}…` : line;
  if (unshown.length === 0) requestAnimationFrame(showTraffic);
  unshown.push({ sent: /^\w+ >/.test(line), text });
  if (unshown.length > MOST_LINES) unshown.shift();
}
