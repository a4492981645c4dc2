// <froglet-puzzle>: the exported page's view of one puzzle.

import { PuzzleView } from "../solver/view.js";
import { FrogletElement } from "./element.js";
import { Engine } from "./engine.js";
import { Thread } from "./thread.js";

/** Composing and proving may take seconds, for which no board should wait. */
const composer = new Engine();
const prover = new Thread();

/**
 * @param {string} record
 * @param {string} language
 */
function open(record, language) {
  return prover.call({ call: "board", request: { ask: "open", record, language } });
}

/**
 * Text without the indentation that it has in a page.
 * @param {string} text
 */
function unindented(text) {
  const indent = text.match(/^[ \t]*(?=\S)/m)?.[0] ?? "";
  return text.replace(new RegExp(`^${indent}`, "gm"), "").trim();
}

/** It fires `solved`, whose detail is `{hinted}`, and `error`. */
export class FrogletPuzzle extends FrogletElement {
  static observedAttributes = ["fen", "kind", "turns", "rules", "puzzle-id", "level", "seed", "number"];

  /**
   * @protected
   * @param {HTMLElement} holder
   */
  async fill(holder) {
    let opened = await open(await this.#record(), holder.lang);
    // A mere board asks for the best capture.
    if (!opened.puzzle)
      opened = await open(opened.record.replace("kind: position", "kind: capture"), holder.lang);
    if (!opened.puzzle) throw new Error("this is a game, not a puzzle");

    let isDecided = false;
    const view = new PuzzleView(holder, {
      onWork: ({ result, hinted }) => {
        if (isDecided || !result) return;
        isDecided = true;
        if (result !== "shown") this.emit("solved", { hinted });
      },
    });
    view.open(opened.puzzle);
    holder.addEventListener("keydown", (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey || holder.querySelector("dialog")) return;
      const id = Reflect.get(view.keys, event.key) ?? Reflect.get(view.keys, event.key.toLowerCase());
      const control = id && holder.querySelector(`#${id}:not([hidden])`);
      if (!control) return;
      event.preventDefault();
      control.click();
    });
  }

  async #record() {
    const text = unindented(this.textContent ?? "");
    if (text) return `${text}\n`;
    const [fen, kind, turns, rules, id, level, seed, number] = FrogletPuzzle.observedAttributes.map((name) =>
      this.attribute(name),
    );
    if (fen) return JSON.stringify({ kind: kind ?? (turns ? "solitaire" : "capture"), turns, rules, fen });
    const random = String(Math.floor(Math.random() * 2 ** 31));
    const recipe = id ? { id } : { kind, rules, level, number, seed: seed ?? random };
    const puzzle = await composer.puzzle(/** @type {import("./engine.js").Recipe} */ (recipe));
    return JSON.stringify({ ...puzzle, explanation: undefined });
  }
}
