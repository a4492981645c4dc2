// The list of all that is kept: games, puzzles and set-ups, the records of opened files, and the bin.

import { button, find, html, input, part } from "../shared/dom.js";
import { say } from "../shared/words.js";
import { backup } from "./backup.js";
import { Queue, isAbort } from "./errors.js";
import { deleteRecord, recordsOf, restore } from "./files.js";
import { dateInWords, labelOf } from "./labels.js";
import { explained, notices } from "./notices.js";
import { BIN_DAYS, fetchKept, listKept, unreadable } from "./storage.js";
import { download } from "./transfer.js";

/** @typedef {import("./storage.js").Head} Head */
/** @typedef {import("./storage.js").Kept} Kept */

/**
 * @typedef {object} Opener Who shows what is chosen.
 * @property {() => Kept | undefined} current
 * @property {(id: string) => Promise<unknown>} openKept
 * @property {(file: Kept, record: import("./files.js").FileRecord) => Promise<unknown>} openListed
 */

/** @param {Head} head */
function describe({ summary }) {
  const { kind, about, name, count = 0, more, changed, result } = summary;
  const date = dateInWords(changed);
  const file = {
    name: name || say("gui.list.given"),
    facts: say(more ? "gui.list.firstOf" : "gui.list.records", { count }),
  };
  const label = about ? labelOf(about) : file;
  const facts = [label.facts, result && say(`result.${result}`), date].filter(Boolean).join(" · ");
  return { name: kind === "setup" ? say("gui.label.setup") : label.name, facts };
}

/** @param {{name: string, facts: string}} label */
function captionOf({ name, facts }) {
  return [html("b", {}, name), html("small", { class: "muted" }, facts)];
}

export class Library {
  #dialog = find("list-dialog", HTMLDialogElement);
  #actions = new Queue();
  /** @type {Set<string>} The files whose records are shown. */
  #unfolded = new Set();
  #opener;

  /** @param {Opener} opener */
  constructor(opener) {
    this.#opener = opener;
    button("list-close").onclick = () => this.#dialog.close();
    button("backup-load").onclick = () => input("file").click();
    button("backup-save").onclick = () =>
      this.#act(async () => download("froglet-backup.json", new Blob([await backup()])));
    part("bin-note").textContent = say("gui.list.binNote", { days: BIN_DAYS });
  }

  /** @param {string} [file] The id of a file whose records to show. */
  async open(file) {
    if (file) this.#unfolded.add(file);
    await this.#act(() => this.#draw());
    if (!this.#dialog.open) this.#dialog.showModal();
    const first = this.#dialog.querySelector(file ? `[data-id="${file}"] ul .pick` : "[aria-current]");
    if (first instanceof HTMLElement) first.focus();
  }

  close() {
    this.#dialog.close();
  }

  /** @param {() => Promise<unknown>} action */
  #act(action) {
    return this.#actions.run(action).catch((error) => {
      if (!isAbort(error)) part("list-error").textContent = explained(error);
    });
  }

  /**
   * @param {{name: string, facts: string}} label
   * @param {() => Promise<unknown>} choose
   * @param {"delete" | "restore"} verb
   * @param {() => Promise<unknown>} change
   */
  #row(label, choose, verb, change) {
    const pick = html("button", { class: "pick" }, ...captionOf(label));
    const words = say(`gui.list.${verb}`);
    const other = html("button", { class: verb, "aria-label": `${words}: ${label.name}` }, words);
    pick.onclick = () => this.#act(choose);
    // The second half of a double click would land on the row that has moved up.
    other.onclick = ({ detail }) => detail > 1 || this.#act(() => change().then(() => this.#draw()));
    return html("li", {}, pick, other);
  }

  /** @param {Head} head */
  async #keptRow(head) {
    const { id, summary } = head;
    const bin = async () => {
      const kept = await fetchKept(id);
      const file = kept && (await (summary.deleted ? restore(kept) : kept.setDeleted(true)));
      if (file) this.#unfolded.add(file.id);
      return file;
    };
    const choose = async () => {
      if (summary.deleted && (await bin())) return this.#draw();
      if (summary.kind !== "file") return this.#opener.openKept(id).then(() => this.#dialog.close());
      if (!this.#unfolded.delete(id)) this.#unfolded.add(id);
      await this.#draw();
    };
    const row = this.#row(describe(head), choose, summary.deleted ? "restore" : "delete", bin);
    const isUnfolded = this.#unfolded.has(id) && !summary.deleted;
    row.dataset.id = id;
    if (id === this.#opener.current()?.id) row.children[0].setAttribute("aria-current", "true");
    if (summary.kind === "file") row.children[0].setAttribute("aria-expanded", String(isUnfolded));
    if (isUnfolded) row.append(html("ul", {}, ...(await this.#recordRows(id))));
    return row;
  }

  /** @param {string} id */
  async #recordRows(id) {
    try {
      const file = await fetchKept(id);
      if (!file) return [];
      return (await recordsOf(file)).map((record) => {
        const { name, facts } = labelOf(record.about);
        const choose = () => this.#opener.openListed(file, record).then(() => this.#dialog.close());
        const label = { name: `${record.index + 1}. ${name}`, facts };
        return this.#row(label, choose, "delete", () => deleteRecord(file, record));
      });
    } catch (error) {
      part("list-error").textContent = explained(error);
      return [];
    }
  }

  async #draw() {
    const heads = await listKept();
    part("list-error").textContent = notices.get("outage")?.text ?? "";
    part("list-unreadable").hidden = unreadable.size === 0;
    part("list-unreadable").textContent = say("gui.list.unreadable", { names: [...unreadable].join(", ") });
    const rows = await Promise.all(heads.map((head) => this.#keptRow(head)));
    const [kept, binned] = [false, true].map((isBin) =>
      rows.filter((_, at) => !!heads[at].summary.deleted === isBin),
    );
    const controls = () => [...this.#dialog.querySelectorAll("button")];
    const place = controls().findIndex((control) => control === document.activeElement);
    part("kept").replaceChildren(...kept);
    part("bin-list").replaceChildren(...binned);
    part("bin").hidden = binned.length === 0;
    part("bin-title").textContent = say("gui.list.bin", { count: binned.length });
    controls()[place]?.focus();
  }
}
