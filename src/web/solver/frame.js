// The layout that solving a puzzle and replaying a game share: the task, the board, the controls, and more below.

import { focusAround, html } from "../shared/dom.js";
import { say } from "../shared/words.js";

export class Frame {
  #prefix;

  /**
   * @param {HTMLElement} holder
   * @param {string} prefix Starts the id of each part, so that a page can hold several frames.
   */
  constructor(holder, prefix) {
    this.#prefix = prefix;
    this.title = this.part("h2", "title");
    this.facts = this.part("p", "facts");
    this.question = this.part("p", "question");
    this.notes = this.part("p", "notes");
    this.pond = html("div", { id: `${prefix}board`, class: "pond" });
    this.tally = this.part("div", "tally");
    this.status = this.part("p", "status", { role: "status" });
    this.actions = this.part("div", "actions");
    this.more = this.part("div", "more");
    const task = html("div", { class: "task" }, this.question, this.notes);
    const controls = html("div", { class: "controls" }, this.tally, this.status, this.actions);
    holder.classList.add("solver");
    holder.append(
      html("div", { class: "stage" }, task, this.pond, controls),
      html("div", { class: "heading" }, this.title, this.facts),
      this.more,
    );
  }

  /**
   * @template {keyof HTMLElementTagNameMap} T
   * @param {T} tag
   * @param {string} name
   * @param {import("../shared/dom.js").Attributes} attributes
   */
  part(tag, name, attributes = {}) {
    return html(tag, { id: this.#prefix + name, class: name, ...attributes });
  }

  /**
   * Adds a button, whose words are the message `action.NAME`.
   * @param {string} name
   * @param {() => void} act
   * @param {string} [sign] Stands for the words.
   */
  action(name, act, sign) {
    const words = say(`action.${name}`);
    const control = this.part("button", name, sign ? { "aria-label": words, title: words } : {});
    control.textContent = sign ?? words;
    control.onclick = act;
    this.actions.append(control);
    return control;
  }

  /** @param {import("./remarks.js").Remark} remark */
  tell({ text, tone }) {
    this.status.textContent = text;
    this.status.className = `status ${tone ?? ""}`;
  }

  /**
   * @param {{name: string, points: number}[]} sides
   * @param {number} mover The index of the side to move, or -1.
   */
  showScore(sides, mover) {
    this.tally.replaceChildren(
      ...sides.map(({ name, points }, index) =>
        html(
          "p",
          { class: "score", "aria-current": String(index === mover) },
          html("span", {}, name),
          " ",
          html("strong", {}, String(points)),
        ),
      ),
    );
  }

  /** A button that is disabled or hidden while it has the focus would leave the keyboard nowhere. */
  keepFocus() {
    const focused = focusAround(this.actions);
    if (!(focused instanceof HTMLButtonElement) || !this.actions.contains(focused)) return;
    if (focused.disabled || focused.hidden) this.pond.querySelector("svg")?.focus({ preventScroll: true });
  }
}
