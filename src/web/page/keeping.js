// The reader's progress on this page, and the buttons that retry, save, load and reset it.

import { confirmThen } from "../shared/confirm.js";
import { button, html, input, part } from "../shared/dom.js";
import { say } from "../shared/words.js";
import { kindOf } from "../solver/kinds/index.js";
import { allItems, isPuzzleItem } from "./collection.js";
import { Progress } from "./progress.js";

/** @typedef {import("./collection.js").Item} Item */

export const progress = new Progress(() => localStorage);

const puzzles = allItems.filter(isPuzzleItem);

/**
 * The reader's work on an item, if the page can tell when it is solved.
 * @param {Item} item
 */
export function workOn({ entry }) {
  if (entry.kind === "game" || !kindOf(entry).canJudge(entry)) return undefined;
  return entry.answer?.solution.length === 0 ? undefined : progress.of(entry);
}

function missed() {
  return puzzles.filter((item) => workOn(item)?.result === "shown");
}

export function drawKeeping() {
  const count = missed().length;
  button("retry").hidden = count === 0;
  button("retry").textContent = say("keep.retry", { puzzles: count });
  part("keeping").hidden = puzzles.length === 0;
  part("unsaved").hidden = puzzles.length === 0 || progress.isStored;
}

/**
 * @param {(item?: Item) => void} reopen Shows an item afresh, or else the open one.
 * @param {(text: string) => void} notify
 */
export function bindKeeping(reopen, notify) {
  button("retry").onclick = () => {
    const items = missed();
    for (const { entry } of items) progress.retry(entry);
    reopen(items[0]);
  };
  button("reset").onclick = () =>
    confirmThen(part("keeping"), "reset", () => {
      for (const { entry } of puzzles) progress.reset(entry);
      reopen();
    });
  button("save").onclick = () => {
    const href = URL.createObjectURL(new Blob([progress.backup()], { type: "application/json" }));
    html("a", { href, download: "froglet-progress.json" }).click();
  };
  const picker = input("backup");
  button("load").onclick = () => picker.click();
  picker.onchange = async () => {
    const file = picker.files?.[0];
    if (!file) return;
    const outcome = progress.restore(await file.text().catch(() => ""));
    picker.value = "";
    reopen();
    notify(typeof outcome === "number" ? say("keep.loaded", { puzzles: outcome }) : say(`keep.${outcome}`));
  };
}
