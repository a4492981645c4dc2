// Waiting for the next exercise, or being told that there is none.

import { button, find, part } from "../shared/dom.js";
import { say } from "../shared/words.js";
import { isAbort } from "./errors.js";
import { dateInWords, labelOf } from "./labels.js";
import { explained } from "./notices.js";
import { nextExercise } from "./practice.js";

/** Resolves to the next exercise, or to nothing if the dialog has something else to say. */
export async function findExercise() {
  const dialog = find("practice-dialog", HTMLDialogElement);
  const status = part("practice-status");
  const searching = new AbortController();
  button("practice-close").onclick = () => dialog.close();
  dialog.onclose = () => dialog.open || searching.abort();
  status.textContent = say("gui.status.searching");
  dialog.showModal();
  try {
    const found = await nextExercise(searching.signal, ({ about }) => {
      status.textContent = say("gui.practice.reviewing", { name: labelOf(about).name });
    });
    searching.signal.throwIfAborted();
    if ("game" in found) {
      dialog.close();
      return found;
    }
    const { due } = found;
    status.textContent =
      due < Infinity ? say("gui.practice.done", { date: dateInWords(due) }) : say("gui.practice.none");
  } catch (error) {
    if (!isAbort(error)) status.textContent = explained(error);
  }
  return undefined;
}
