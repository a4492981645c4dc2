// The screen on which a position is set up, by hand or from pasted text, and searched.

import { BoardView } from "../shared/board.js";
import { button, find, html, input, part, select } from "../shared/dom.js";
import { frogIcon } from "../shared/drawing.js";
import { FROGS, boardOf, placeOf, rowsOf, spelled, squaresOf } from "../shared/notation.js";
import { say } from "../shared/words.js";
import { Queue, RequestError, isAbort } from "./errors.js";
import { scoresOf, sideOf, signed } from "./labels.js";
import { explained } from "./notices.js";
import { positionIn } from "./pasted.js";
import { referee } from "./referee.js";
import { Kept } from "./storage.js";
import { maximumCapture, think } from "./search.js";
import { VariantControls } from "./variant-controls.js";
import { errorIn, hasSwitch, variantOf } from "./variant.js";

/**
 * @typedef {object} Draft
 * @property {string} rules
 * @property {string} fen
 * @property {string} typed What the text field holds, which may be no position yet.
 * @property {string} [shown] The FEN that the page last put there.
 */

const BEST_MOVE_MILLISECONDS = 1000;
const MOST_POINTS = 9999999;

/** @param {string} text */
function tellSetup(text, wrong = false) {
  part("setup-status").textContent = text;
  part("setup-status").className = wrong ? "wrong" : "";
}

/**
 * @param {Kept} kept
 * @param {Draft} draft
 */
function withDraft(kept, draft) {
  const { rules, fen } = (kept.state.draft = draft);
  kept.summary.about = { kind: "position", rules, fen };
  kept.text = `---\nformat: 1\nkind: position\nrules: ${rules}\nfen: ${fen}\n`;
  return kept;
}

/**
 * A new set-up, which is kept from its first change.
 * @param {{rules: string, fen: string}} position
 */
export function newSetup({ rules, fen }) {
  return withDraft(new Kept({ kind: "setup" }, ""), { rules, fen, typed: fen, shown: fen });
}

export class Setup {
  #view = new BoardView(part("setup-board"), (square) => this.#act(() => this.#paint(square)));
  #variant = new VariantControls(part("setup-rules"), "setup", {
    presetsResize: false,
    onChange: (rules) => this.#setRules(rules),
  });
  #text = find("setup-text", HTMLTextAreaElement);
  #actions = new Queue();
  #search = new AbortController();
  #kept = new Kept({ kind: "setup" }, "");
  /** @type {Draft[]} */
  #history = [];
  /** Why the text field holds no position. */
  #textError = "";
  /** The letter of the frog to place; none to empty squares. */
  #brush = "g";

  /** @param {(position: Draft) => void} onPlay */
  constructor(onPlay) {
    [select("setup-side"), input("setup-white"), input("setup-black")].forEach((control, field) => {
      control.oninput = () => {
        const { value } = control;
        this.#act(() => (field === 0 ? this.#setField(field, value) : this.#setPoints(field, Number(value))));
      };
    });
    this.#text.oninput = () => {
      const typed = this.#text.value;
      this.#act(() => this.#readText(typed));
    };
    /** @type {Record<string, () => unknown>} */
    const actions = {
      clear: () => this.#edit({ ...boardOf(this.draft.fen), frogs: new Map() }),
      undo: () => this.#undo(),
      best: () => this.#find((signal) => this.#bestMove(signal)),
      capture: () => this.#find((signal) => this.#bestCapture(signal)),
      play: async () => onPlay(await this.#playable()),
    };
    for (const [id, action] of Object.entries(actions))
      button(`setup-${id}`).onclick = () => this.#act(action);
    this.#buildPalette();
  }

  /** @returns {Draft} */
  get draft() {
    return this.#kept.state.draft;
  }

  /** @param {Kept} kept */
  open(kept) {
    this.#kept = kept;
    this.#history = [];
    this.#text.value = this.draft.typed;
    this.#draw();
    if (this.draft.typed !== this.draft.fen) this.#act(() => this.#readText(this.draft.typed));
  }

  /** Resolves once every change has been kept. */
  close() {
    return this.#act(() => this.#search.abort());
  }

  /** @param {() => unknown} action */
  async #act(action) {
    await this.#actions.run(action).catch((error) => tellSetup(explained(error), true));
  }

  #buildPalette() {
    const brushes = [...Object.keys(FROGS), ""].map((letter) => {
      const label = say(letter ? `board.frog.${letter}` : "board.empty");
      const attributes = { "aria-label": label, "aria-pressed": String(letter === this.#brush) };
      const brush = html("button", attributes, letter ? frogIcon(letter) : label);
      brush.onclick = () => {
        this.#brush = letter;
        for (const other of brushes) other.setAttribute("aria-pressed", String(other === brush));
      };
      return brush;
    });
    part("palette").append(...brushes);
  }

  /** @param {string} square */
  #paint(square) {
    const board = boardOf(this.draft.fen);
    if (this.#brush && board.frogs.get(square) !== this.#brush) board.frogs.set(square, this.#brush);
    else board.frogs.delete(square);
    return this.#edit(board);
  }

  /** @param {string} rules They bring the board's size. */
  #setRules(rules) {
    const { width, height } = variantOf(rules);
    this.#act(() => {
      const inside = [...boardOf(this.draft.fen).frogs].filter(
        ([square]) => placeOf(square).file < width && placeOf(square).rank < height,
      );
      return this.#edit({ width, height, frogs: new Map(inside) }, rules);
    });
  }

  /**
   * @param {number} field Of those after the FEN's rows: the side to move, White's points or Black's.
   * @param {string | number} value
   */
  #setField(field, value) {
    const { rules, fen } = this.draft;
    return this.#edit(boardOf(fen), rules, fen.split(" ").slice(1).with(field, String(value)));
  }

  /**
   * @param {number} field
   * @param {number} points
   */
  #setPoints(field, points) {
    if (Number.isInteger(points) && points >= 0 && points <= MOST_POINTS)
      return this.#setField(field, points);
    throw new RequestError(say("gui.refuse.score", { most: MOST_POINTS }));
  }

  /**
   * @param {import("../shared/notation.js").Board} board
   * @param {string[]} state The side to move and the scores.
   */
  #edit(board, rules = this.draft.rules, state = this.draft.fen.split(" ").slice(1)) {
    const fen = [rowsOf(board), ...state].join(" ");
    this.#text.value = fen;
    this.#textError = "";
    return this.#change({ rules, fen, typed: fen, shown: fen });
  }

  /**
   * Takes the text as it is typed or pasted, with no need to enter it.
   * @param {string} typed
   */
  async #readText(typed) {
    if (typed !== this.#text.value) return;
    let { rules, fen } = this.draft;
    try {
      ({ rules, fen } = await positionIn(typed, this.draft));
      this.#textError = "";
    } catch (error) {
      this.#textError = say("gui.refuse.text", { cause: explained(error) });
    }
    await this.#change({ ...this.draft, rules, fen, typed });
  }

  /** @param {Draft} draft */
  async #change(draft) {
    const isNew = JSON.stringify(draft) !== JSON.stringify(this.draft);
    if (isNew) this.#history.push(this.draft);
    if (isNew) await withDraft(this.#kept, draft).save();
    this.#draw();
  }

  async #undo() {
    const draft = this.#history.pop();
    if (!draft) return;
    this.#text.value = draft.typed;
    this.#textError = "";
    await withDraft(this.#kept, draft).save();
    this.#draw();
  }

  #draw() {
    const { rules, fen } = this.draft;
    const board = boardOf(fen);
    const problem = this.#textError || errorIn(rules);
    this.#search.abort();
    this.#variant.rules = rules;
    select("setup-side").value = sideOf(fen)[0];
    for (const [side, points] of Object.entries(scoresOf(fen))) {
      const field = input(`setup-${side}`);
      if (field !== document.activeElement) field.value = String(points);
    }
    button("setup-undo").disabled = this.#history.length === 0;
    part("setup-board").classList.toggle("wraps", hasSwitch(rules, "wrap"));
    this.#view.show({ board });
    tellSetup(problem || say("gui.setup.frogs", { frogs: board.frogs.size }), !!problem);
  }

  /** The draft, if it is a position with a move. */
  async #playable() {
    const { rules, fen } = this.draft;
    const problem = this.#textError || errorIn(rules);
    if (problem) throw new RequestError(problem);
    if ((await referee.enter(rules, fen, [])).next.length === 0)
      throw new RequestError(say("verdict.noJump"));
    return this.draft;
  }

  /** @param {(signal: AbortSignal) => Promise<{move: string, text: string}>} search */
  async #find(search) {
    await this.#playable();
    this.#draw();
    const { signal } = (this.#search = new AbortController());
    tellSetup(say("gui.status.searching"));
    search(signal).then(
      ({ move, text }) => {
        if (signal.aborted) return;
        this.#view.showAnswer(squaresOf(move));
        tellSetup(text);
      },
      (error) => isAbort(error) || tellSetup(explained(error), true),
    );
  }

  /** @param {AbortSignal} signal */
  async #bestMove(signal) {
    let margin = 0;
    let proven = false;
    const move = await think({
      ...this.draft,
      milliseconds: BEST_MOVE_MILLISECONDS,
      signal,
      onLine: (line) => (margin = line.margin),
      onProof: () => (proven = true),
    });
    const values = { move: spelled(move), margin: signed(margin) };
    return { move, text: say(proven ? "gui.setup.provenMove" : "gui.setup.bestMove", values) };
  }

  /** @param {AbortSignal} signal */
  async #bestCapture(signal) {
    const { rules, fen } = this.draft;
    const { move, proven } = await maximumCapture(rules, fen, signal);
    const { points } = (await referee.enter(rules, fen, squaresOf(move))).frame;
    return {
      move,
      text: say(proven ? "gui.setup.maximum" : "gui.setup.unproven", { points, move: spelled(move) }),
    };
  }
}
