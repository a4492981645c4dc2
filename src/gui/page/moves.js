// The move list.

import { html, part } from "../../render/shared/dom.js";
import { spelled } from "../../render/shared/notation.js";
import { sideOf } from "./game.js";

/**
 * @param {import("./game.js").Frame[]} frames
 * @param {number} current
 * @param {(ply: number) => void} goTo
 */
export function showMoves(frames, current, goTo) {
  const list = part("moves");
  const hadFocus = list.contains(document.activeElement);
  const buttons = frames.slice(1).map(({ move, points }, index) => {
    // The list is one stop for the Tab key; the stepping keys move within it.
    const [state, value] = index + 1 === current ? ["aria-current", "step"] : ["tabindex", -1];
    const text = spelled(move);
    const entry = html(
      "button",
      { title: text, [state]: value },
      html("span", {}, text),
      html("small", {}, points ? `+${points}` : ""),
    );
    entry.onclick = () => goTo(index + 1);
    return entry;
  });
  const cells = sideOf(frames[0].fen) === "b" && buttons.length > 0 ? [html("span"), ...buttons] : buttons;
  list.replaceChildren(
    ...cells.flatMap((cell, index) =>
      index % 2 ? [cell] : [html("span", { class: "number" }, String(index / 2 + 1)), cell],
    ),
  );
  const shown = buttons[current - 1];
  list.scrollTop = shown ? shown.offsetTop - (list.clientHeight - shown.offsetHeight) / 2 : 0;
  if (hadFocus) shown?.focus({ preventScroll: true });
}
