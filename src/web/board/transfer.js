// The dialogs by which things come in and go out: Open and Share.

import { button, find, html, input, part, select } from "../shared/dom.js";
import { say } from "../shared/words.js";
import { launch } from "./host.js";
import { linkTo } from "./links.js";
import { explained } from "./notices.js";
import { pictureOf } from "./picture.js";
import { settings } from "./storage.js";

/**
 * @param {string} name
 * @param {Blob} content
 */
export function download(name, content) {
  const href = URL.createObjectURL(content);
  html("a", { href, download: name }).click();
  // Some browsers read the address only once the user has said where to save.
  setTimeout(() => URL.revokeObjectURL(href), 600000);
}

/** @param {(text: string) => Promise<unknown>} onText Opens a pasted link or record. */
export function showOpenDialog(onText) {
  const dialog = find("open-dialog", HTMLDialogElement);
  const field = find("open-text", HTMLTextAreaElement);
  field.value = "";
  part("open-error").textContent = "";
  button("open-cancel").onclick = () => dialog.close();
  button("open-file").onclick = () => {
    dialog.close();
    input("file").click();
  };
  part("open-form").onsubmit = async (event) => {
    event.preventDefault();
    try {
      await onText(field.value);
      dialog.close();
    } catch (error) {
      part("open-error").textContent = explained(error);
    }
  };
  dialog.showModal();
}

/** @param {Record<string, object>} records What can be shared, by the name of its message. */
export function showShareDialog(records) {
  const dialog = find("share-dialog", HTMLDialogElement);
  const field = find("share-link", HTMLTextAreaElement);
  const options = Object.keys(records).map((value) => html("option", { value }, say(`gui.share.${value}`)));
  select("share-what").replaceChildren(...options);
  part("share-served").hidden = !launch.served;
  input("share-board").value = settings.values.staticBoard ?? "";
  const draw = () => {
    field.value = "";
    try {
      field.value = linkTo(input("share-board").value || location.href, records[select("share-what").value]);
      part("share-status").textContent = "";
    } catch (error) {
      part("share-status").textContent = explained(error);
    }
  };
  dialog.oninput = draw;
  input("share-board").onchange = () => settings.set("staticBoard", input("share-board").value);
  button("share-close").onclick = () => dialog.close();
  button("share-copy").onclick = async () => {
    field.select();
    try {
      await navigator.clipboard.writeText(field.value);
      part("share-status").textContent = say("gui.share.copied");
    } catch {
      part("share-status").textContent = say("gui.share.selected");
    }
  };
  button("share-picture").onclick = async () => {
    const board = document.querySelector("main:not([hidden]) .board");
    const picture = board instanceof SVGSVGElement && (await pictureOf(board));
    if (picture) download("froglet.png", picture);
  };
  draw();
  dialog.showModal();
}
