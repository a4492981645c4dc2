// Puzzles: the exported page's own view of one, and the dialog that asks for a fresh one.

import { button, find, html, part, select } from "../shared/dom.js";
import { say } from "../shared/words.js";
import { PuzzleView } from "../solver/view.js";
import { isAbort } from "./errors.js";
import { labelOf } from "./labels.js";
import { randomSeed } from "./newgame.js";
import { explained } from "./notices.js";
import { referee } from "./referee.js";
import { settings } from "./storage.js";
import { hasSwitch } from "./variant.js";

const PUZZLE_KINDS = ["capture", "solitaire", "endgame"];
const LEVELS = Array.from({ length: 10 }, (_, index) => index + 1);
const FIRST_RECIPE = { kind: "capture", level: 2 };

export class PuzzleScreen {
  /** @type {import("./storage.js").Kept | undefined} */
  #kept;
  /** @type {(() => void) | undefined} */
  #onward;
  /** @type {import("../solver/attempt.js").Puzzle | undefined} */
  puzzle;
  view = new PuzzleView(part("puzzle"), {
    prefix: "puzzle-",
    onward: () => this.#onward,
    onWork: (work) => {
      if (!this.#kept) return;
      this.#kept.state.work = work;
      this.#kept.summary.result = work.result;
      this.#kept.save();
    },
  });

  /**
   * @param {import("./storage.js").Kept} kept
   * @param {import("./referee.js").OpenedPuzzle} opened
   * @param {() => void} onward What Next does, once it is solved.
   */
  open(kept, { puzzle, about }, onward) {
    this.#kept = kept;
    this.#onward = onward;
    this.puzzle = puzzle;
    part("puzzle").classList.toggle("wraps", hasSwitch(about.rules, "wrap"));
    this.view.open(
      { ...puzzle, title: puzzle.title || labelOf({ ...about, title: null }).name },
      kept.state.work,
    );
  }
}

export class PuzzleDialog {
  #dialog = find("fresh-dialog", HTMLDialogElement);
  #composing = new AbortController();
  #onComposed;

  /** @param {(record: string, signal: AbortSignal) => Promise<unknown>} onComposed */
  constructor(onComposed) {
    this.#onComposed = onComposed;
    /** @param {number} level */
    const levelName = (level) => `${level}: ${say(`chapter.level.${level}`)}`;
    select("fresh-kind").append(
      ...PUZZLE_KINDS.map((value) => html("option", { value }, say(`kind.${value}`))),
    );
    select("fresh-level").append(...LEVELS.map((value) => html("option", { value }, levelName(value))));
    button("fresh-cancel").onclick = () => this.#dialog.close();
    this.#dialog.onclose = () => this.#dialog.open || this.#composing.abort();
    part("fresh-form").onchange = () => this.#describe();
    part("fresh-form").onsubmit = (event) => {
      event.preventDefault();
      this.#compose();
    };
  }

  /** @param {import("./referee.js").About} [like] A puzzle whose kind and level to compose at once. */
  open(like) {
    const { kind, level } = { ...FIRST_RECIPE, ...settings.values.puzzle };
    select("fresh-kind").value = like?.kind ?? kind;
    select("fresh-level").value = String(like?.level ?? level);
    this.#describe();
    this.#dialog.showModal();
    if (like?.level) this.#compose();
  }

  #describe() {
    this.#composing.abort();
    this.#tell(say(`gui.fresh.${select("fresh-kind").value}`));
  }

  /** @param {string} text */
  #tell(text, wrong = false) {
    part("fresh-status").textContent = text;
    part("fresh-status").className = wrong ? "wrong" : "muted";
  }

  async #compose() {
    const recipe = { kind: select("fresh-kind").value, level: Number(select("fresh-level").value) };
    this.#composing.abort();
    const { signal } = (this.#composing = new AbortController());
    settings.set("puzzle", recipe);
    this.#tell(say("gui.fresh.composing"));
    try {
      await this.#onComposed(await referee.compose({ ...recipe, seed: randomSeed() }, signal), signal);
      this.#dialog.close();
    } catch (error) {
      if (!isAbort(error)) this.#tell(explained(error), true);
    }
  }
}
