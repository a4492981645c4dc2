// The records of a file that was opened. One that is deleted is only marked, so that it can have its place again.

import { referee } from "./referee.js";
import { Kept, fetchKept, removeKept } from "./storage.js";

/** @typedef {import("./referee.js").Listed & {index: number}} FileRecord */

/**
 * @param {Kept} file
 * @returns {Promise<FileRecord[]>}
 */
export async function recordsOf({ text, state }) {
  if (!text) return [];
  const { records } = await referee.list(new Blob([text]), "froglet");
  const numbered = records.map((record, index) => ({ ...record, index }));
  return numbered.filter(({ index }) => !state.removed?.includes(index));
}

/**
 * @param {Kept} file
 * @param {number[]} removed
 */
export function setRemoved(file, removed) {
  const all = (file.summary.count ?? 0) + (file.state.removed?.length ?? 0);
  file.summary.count = all - removed.length;
  file.summary.deleted = undefined;
  file.state.removed = removed;
  return file.write();
}

/**
 * @param {Kept} file
 * @param {FileRecord} record
 */
export async function deleteRecord(file, { about, record, index }) {
  await new Kept({ kind: "record", about }, record, { deletedFrom: { id: file.id, index } }).setDeleted(true);
  await setRemoved(file, [...(file.state.removed ?? []), index]);
}

/**
 * Takes an item out of the bin. A file's record goes back into that file, which is then returned.
 * @param {Kept} kept
 */
export async function restore(kept) {
  const { id, index } = kept.state.deletedFrom ?? {};
  const file = id && (await fetchKept(id));
  if (!file) return kept.setDeleted(false);
  /** @type {number[]} */
  const removed = file.state.removed ?? [];
  await setRemoved(
    file,
    removed.filter((other) => other !== index),
  );
  await removeKept(kept);
  return file;
}
