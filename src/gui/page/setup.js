// The screen on which a position is set up, by hand or by FEN, and its maximum capture found.

import { BoardView } from "../../render/shared/board.js";
import { button, counted, html, input, part, select } from "../../render/shared/dom.js";
import { frogIcon } from "../../render/shared/drawing.js";
import { FROGS, boardOf, placeOf, rowsOf, spelled, squaresOf } from "../../render/shared/notation.js";
import { scoresOf, sideOf } from "./game.js";

const SIDE_LENGTHS = Array.from({ length: 15 }, (_, index) => String(index + 4));

/** @param {string} text */
function remark(text, wrong = false) {
  part("setup-status").textContent = text;
  part("setup-status").className = wrong ? "wrong" : "";
}

export class Setup {
  #view = new BoardView(part("setup-board"), (square) => this.#paint(square));
  #engines;
  /** The position on the board. The FEN field may hold something else while it is being typed. */
  #fen = "";
  /** The letter of the frog to place; none to empty squares. */
  #brush = "g";
  #search = new AbortController();

  /**
   * @param {import("./engines.js").Engines} engines
   * @param {(start: import("./newgame.js").Start) => void} onPlay
   */
  constructor(engines, onPlay) {
    this.#engines = engines;
    for (const id of ["setup-width", "setup-height"]) {
      select(id).append(...SIDE_LENGTHS.map((length) => html("option", {}, length)));
      select(id).onchange = () => this.#resize();
    }
    select("setup-side").onchange = () => this.#edit(boardOf(this.#fen));
    button("setup-clear").onclick = () =>
      this.#edit({ ...boardOf(this.#fen), frogs: new Map() }, { w: 0, b: 0 });
    input("setup-fen").onchange = input("setup-rules").onchange = () => this.#withChecked(() => {});
    button("setup-capture").onclick = () => this.#withChecked((start) => this.#findCapture(start));
    button("setup-play").onclick = () => this.#withChecked(onPlay);
    this.#buildPalette();
  }

  /**
   * @param {string} rules
   * @param {string} fen
   */
  open(rules, fen) {
    input("setup-rules").value = rules;
    this.#show(fen);
  }

  close() {
    this.#search.abort();
  }

  #buildPalette() {
    const brushes = [...Object.keys(FROGS), ""].map((letter) => {
      const label = letter ? `${FROGS[letter].name} frog` : "empty square";
      const brush = html(
        "button",
        { "aria-label": label, "aria-pressed": String(letter === this.#brush) },
        letter ? frogIcon(letter) : "Empty",
      );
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
    const board = boardOf(this.#fen);
    if (this.#brush && board.frogs.get(square) !== this.#brush) board.frogs.set(square, this.#brush);
    else board.frogs.delete(square);
    this.#edit(board);
  }

  #resize() {
    const [width, height] = ["setup-width", "setup-height"].map((id) => Number(select(id).value));
    const inside = [...boardOf(this.#fen).frogs].filter(
      ([square]) => placeOf(square).file < width && placeOf(square).rank < height,
    );
    this.#edit({ width, height, frogs: new Map(inside) });
  }

  /** @param {import("../../render/shared/notation.js").Board} board */
  #edit(board, scores = scoresOf(this.#fen)) {
    this.#show(`${rowsOf(board)} ${select("setup-side").value} ${scores.w} ${scores.b}`);
  }

  /** @param {string} fen */
  #show(fen) {
    const board = boardOf(fen);
    this.#search.abort();
    this.#fen = input("setup-fen").value = fen;
    select("setup-width").value = String(board.width);
    select("setup-height").value = String(board.height);
    select("setup-side").value = sideOf(fen);
    this.#view.show({ board });
    remark(`${counted(board.frogs.size, "frog")} on the board.`);
  }

  /**
   * Has the engine read the rules and the FEN, and goes on only if it accepts them.
   * @param {(start: {rules: string, fen: string}) => unknown} then
   */
  async #withChecked(then) {
    const typed = input("setup-fen").value;
    try {
      const { rules, frame } = await this.#engines.referee.start(
        input("setup-rules").value.trim() || "froglet",
        `fen ${typed}`,
      );
      if (![typed, frame.fen].includes(input("setup-fen").value)) return;
      this.#show(frame.fen);
      await then({ rules, fen: frame.fen });
    } catch (error) {
      this.#engines.report(error, (text) => remark(text, true));
    }
  }

  /** @param {{rules: string, fen: string}} start */
  async #findCapture({ rules, fen }) {
    const { signal } = (this.#search = new AbortController());
    remark("Searching…");
    const { move, proven } = await this.#engines.thinker.maximumCapture(rules, fen, signal);
    if (!move) return remark("No frog can jump.");
    const { points } = await this.#engines.referee.play(rules, fen, move);
    signal.throwIfAborted();
    this.#view.showAnswer(squaresOf(move));
    remark(
      `${proven ? "The maximum is" : "Time ran out; the best found, unproven, is"} ${counted(points, "point")}: ${spelled(move)}`,
    );
  }
}
