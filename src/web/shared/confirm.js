// Keeps a slip of the finger from doing what cannot be undone.

import { html } from "./dom.js";
import { say } from "./words.js";

/** What most systems count as a double click. */
export const DOUBLE_TAP_MILLISECONDS = 500;
const DOUBLE_TAP_PIXELS = 20;

/**
 * Asks a question in a dialog, in which Enter and Escape both decline.
 * @param {HTMLElement} holder
 * @param {string} name The messages are `confirm.NAME` and, on the button, `confirm.NAME.yes`.
 * @param {() => void} act
 */
export function confirmThen(holder, name, act) {
  const question = say(`confirm.${name}`);
  const no = html("button", { class: "no", autofocus: "" }, say("confirm.no"));
  const yes = html("button", { class: "yes primary" }, say(`confirm.${name}.yes`));
  const attributes = { class: "confirm", role: "alertdialog", "aria-label": question };
  const dialog = html("dialog", attributes, html("p", {}, question), no, yes);
  no.onclick = () => dialog.close();
  yes.onclick = () => {
    dialog.close();
    act();
  };
  dialog.onclose = () => dialog.remove();
  holder.append(dialog);
  dialog.showModal();
}

/**
 * Drops the second half of a double tap if the first has put another button under the finger.
 * @param {HTMLElement} holder
 */
export function ignoreStrayTaps(holder) {
  /** @type {{button: Element, event: MouseEvent} | undefined} */
  let last;
  /** @param {MouseEvent} event */
  const screen = (event) => {
    const button = event.target instanceof Element && event.target.closest("button");
    // A click that the keyboard makes has no count.
    if (!button || event.detail === 0) return;
    if (last && button !== last.button && isDoubleTap(last.event, event)) event.stopPropagation();
    else last = { button, event };
  };
  holder.addEventListener("click", screen, { capture: true });
}

/**
 * @param {MouseEvent} first
 * @param {MouseEvent} second
 */
function isDoubleTap(first, second) {
  const distance = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  return second.timeStamp - first.timeStamp < DOUBLE_TAP_MILLISECONDS && distance < DOUBLE_TAP_PIXELS;
}
