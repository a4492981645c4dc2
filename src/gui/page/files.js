// Opening and saving records.

import { button, find, html, part, select } from "../../render/shared/dom.js";
import { HUMAN, opponentIn } from "./game.js";
import { writeRecord } from "./server.js";

/** @typedef {import("./server.js").Opened} Opened */

/**
 * Asks which record to open, if there is a choice. Resolves to nothing if none is chosen.
 * @param {import("./server.js").Listing} listing
 * @returns {Promise<Opened | undefined>}
 */
export async function pickRecord({ records, more }) {
  if (records.length <= 1) return records[0];
  const dialog = find("pick-dialog", HTMLDialogElement);
  const list = select("pick-list");
  part("pick-count").textContent = more
    ? `The first ${records.length} records of the file`
    : `The file holds ${records.length} records`;
  list.replaceChildren(...records.map(({ label }, index) => html("option", {}, `${index + 1}. ${label}`)));
  list.selectedIndex = 0;
  dialog.returnValue = "";
  button("pick-cancel").onclick = () => dialog.close();
  part("pick-form").onsubmit = list.ondblclick = (/** @type {Event} */ event) => {
    event.preventDefault();
    dialog.close("open");
  };
  dialog.showModal();
  await new Promise((resolve) => (dialog.onclose = resolve));
  return dialog.returnValue ? records[list.selectedIndex] : undefined;
}

/**
 * Has the referee go through a record move by move.
 * @param {import("./referee.js").Referee} referee
 * @param {Opened} record
 * @returns {Promise<import("./game.js").Game>}
 */
export async function replay(referee, { rules, seed, fen, moves, white, black, source }) {
  const frames = [(await referee.start(rules, `fen ${fen}`)).frame];
  for (const move of moves) frames.push(await referee.play(rules, frames[frames.length - 1].fen, move));
  const names = { w: white ?? HUMAN, b: black ?? HUMAN };
  return { rules, seed, opponent: opponentIn(names), names, frames, source };
}

/** @param {import("./game.js").Game} game */
export async function download({ rules, seed, names, frames, source }) {
  const moves = frames.slice(1).map((frame) => frame.move);
  const record = await writeRecord({
    rules,
    seed,
    fen: frames[0].fen,
    moves,
    white: names.w,
    black: names.b,
    source,
  });
  const href = URL.createObjectURL(record);
  html("a", { href, download: `froglet-${seed ?? "game"}.yaml` }).click();
  // Some browsers read the address only once the user has said where to save.
  setTimeout(() => URL.revokeObjectURL(href), 600000);
}
