// The game in play: what each action does to it, and what the engine is set to doing afterwards.

import { BoardView } from "../../render/shared/board.js";
import { button, input, part } from "../../render/shared/dom.js";
import { boardOf, spelled, squaresOf } from "../../render/shared/notation.js";
import { analyse, clearAnalysis, finalMargin } from "./analysis.js";
import { sceneAt, showControls } from "./display.js";
import { Failure } from "./engine.js";
import { isEnginesTurn, isOver, keep, namesFor, undoPly } from "./game.js";
import { showGraph } from "./graph.js";
import { showMoves } from "./moves.js";
import { showPlayers } from "./players.js";
import { Refusal } from "./server.js";

/** @typedef {import("./game.js").Game} Game */

const HINT_MILLISECONDS = 400;

export class Table {
  #view = new BoardView(part("board"), (square) => this.#act(() => this.#choose(square)));
  #engines;
  #ply;
  /** @type {import("./referee.js").Entry | null} */
  #entry = null;
  /** @type {string[]} The squares on which a move can start. */
  #starts = [];
  /** @type {Game | null} The game before the last new one, or before moves were replaced. */
  #replaced = null;
  /** Ends the search that belongs to the position on the board. */
  #search = new AbortController();
  #actions = Promise.resolve();

  /**
   * @param {import("./engines.js").Engines} engines
   * @param {Game} game
   * @param {number} ply
   */
  constructor(engines, game, ply) {
    this.#engines = engines;
    this.game = game;
    this.#ply = ply;
    this.#bindControls();
    this.#draw();
    this.resume();
  }

  get frame() {
    return this.game.frames[this.#ply];
  }

  /**
   * Puts another game on the table, at its end.
   * @param {Game} game
   */
  load(game) {
    this.#act(() => {
      if (this.game.frames.length > 1) this.#replaced = this.game;
      this.game = game;
      return this.#goTo(Infinity);
    });
  }

  /** Frees the engine for another screen. */
  pause() {
    this.#act(() => this.#search.abort());
  }

  resume() {
    this.#act(() => this.#goTo(this.#ply));
  }

  #bindControls() {
    /** @type {Record<string, () => unknown>} */
    const actions = {
      end: () => this.#entry?.legal && this.#play(this.#entry.route.join("")),
      back: () => this.#entry && this.#enter(this.#entry.route.slice(0, -1)),
      undo: () => this.#undo(),
      hint: () => this.#hint(),
      first: () => this.#goTo(0),
      previous: () => this.#goTo(this.#ply - 1),
      next: () => this.#goTo(this.#ply + 1),
      last: () => this.#goTo(Infinity),
      "bring-back": () => this.#replaced && this.load(this.#replaced),
    };
    for (const [id, action] of Object.entries(actions)) button(id).onclick = () => this.#act(action);
    input("analyse").onchange = () => this.resume();
    addEventListener("pagehide", () => this.#keep());
  }

  /**
   * Actions run one after another, so that quick clicks never meet a half-changed game.
   * @param {() => unknown} action
   */
  #act(action) {
    this.#actions = this.#actions
      .then(action)
      .then(
        () => {},
        (error) => this.#engines.report(error),
      )
      .catch(reportError);
  }

  /**
   * Searches run beside the actions, and hand their result to one unless the position has changed meanwhile.
   * @param {(signal: AbortSignal) => Promise<(() => unknown) | void>} search
   */
  #startSearch(search) {
    this.#search.abort();
    const { signal } = (this.#search = new AbortController());
    search(signal).then(
      (action) => action && this.#act(() => signal.aborted || action()),
      (error) => this.#engines.report(error),
    );
  }

  /** @param {number} ply */
  async #goTo(ply) {
    const { game } = this;
    this.#search.abort();
    this.#ply = Math.max(0, Math.min(ply, game.frames.length - 1));
    this.#entry = null;
    this.#draw();
    if (this.#engines.failed || part("play").hidden) return;
    const enginesTurn = isEnginesTurn(game, this.frame);
    if (enginesTurn && this.#ply === game.frames.length - 1) return this.#letEngineMove();
    if (!enginesTurn && !isOver(this.frame)) await this.#enter([]);
    this.#analyse();
  }

  /** @param {string} square */
  async #choose(square) {
    if (!this.#entry) return;
    const { route, next, legal } = this.#entry;
    if (next.includes(square)) await this.#enter([...route, square]);
    else if (route.length <= 1)
      await this.#enter(square !== route[0] && this.#starts.includes(square) ? [square] : []);
    else if (square === route.at(-1) && legal) await this.#play(route.join(""));
  }

  /** @param {string[]} route */
  async #enter(route) {
    const entry = await this.#engines.referee.enter(this.game.rules, this.frame.fen, route);
    if (entry.legal && entry.next.length === 0) return this.#play(route.join(""));
    if (route.length === 0) this.#starts = entry.next;
    this.#entry = entry;
    this.#drawEntry();
  }

  /**
   * @param {string} move
   * @param {boolean} animated
   */
  async #play(move, animated = false) {
    const { game } = this;
    const frame = await this.#engines.referee.play(game.rules, this.frame.fen, move);
    this.#search.abort();
    if (animated) await this.#view.animate(boardOf(this.frame.fen), squaresOf(move));
    const following = game.frames[this.#ply + 1];
    if (following?.move !== move) {
      if (following) this.#replaced = game;
      this.#rewrite([...game.frames.slice(0, this.#ply + 1), frame]);
    }
    await this.#goTo(this.#ply + 1);
  }

  /**
   * Once its moves are changed, an opened game is no longer that of the players it named.
   * @param {import("./game.js").Frame[]} frames
   */
  #rewrite(frames) {
    this.game = { ...this.game, frames, names: namesFor(this.game.opponent) };
  }

  async #undo() {
    if (this.#entry?.route.length) return this.#enter([]);
    const ply = undoPly(this.game);
    if (ply < 0) return;
    this.#rewrite(this.game.frames.slice(0, ply + 1));
    await this.#goTo(ply);
  }

  #letEngineMove() {
    const { frame, game } = this;
    const { rules, seed, opponent } = game;
    if (!opponent) return;
    /** @param {import("./thinker.js").Line} line */
    const onLine = (line) => (frame.margin = line.margin);
    this.#startSearch(async (signal) => {
      const move = await this.#engines.thinker.search({
        ...opponent,
        rules,
        seed,
        fen: frame.fen,
        signal,
        onLine,
      });
      return () =>
        this.#play(move, true).catch((error) => {
          throw error instanceof Refusal
            ? new Failure(`the engine played an illegal move (${error.message})`)
            : error;
        });
    });
  }

  async #hint() {
    if (!this.#entry) return;
    await this.#enter([]);
    part("status").textContent = "Looking for a good move…";
    this.#startSearch(async (signal) => {
      const move = await this.#engines.thinker.search({
        rules: this.game.rules,
        fen: this.frame.fen,
        milliseconds: HINT_MILLISECONDS,
        signal,
      });
      return () => {
        this.#advise(move);
        part("status").textContent = `Hint: ${spelled(move)}`;
        this.#analyse();
      };
    });
  }

  #analyse() {
    if (!input("analyse").checked) return;
    /** @param {string} [bestMove] */
    const onProgress = (bestMove) => {
      if (bestMove) this.#advise(bestMove);
      this.#drawGraph();
    };
    this.#startSearch((signal) => {
      /** @param {string} move */
      const play = (move) => this.#act(() => signal.aborted || this.#play(move, true));
      return analyse({
        thinker: this.#engines.thinker,
        game: this.game,
        ply: this.#ply,
        signal,
        onProgress,
        play,
      });
    });
  }

  /**
   * Arrows would mislead once a frog has left the position that they are about.
   * @param {string} move
   */
  #advise(move) {
    if ((this.#entry?.route.length ?? 0) <= 1) this.#view.showRoute(squaresOf(move));
  }

  #keep() {
    keep({ game: this.game, ply: this.#ply, analysing: input("analyse").checked });
  }

  #draw() {
    const { game, frame } = this;
    const end = game.frames[game.frames.length - 1];
    if (isOver(end)) end.margin = finalMargin(end);
    showPlayers(game, this.#ply, this.#engines.thinker.name);
    clearAnalysis(input("analyse").checked && !isOver(frame), this.#engines.thinker.name);
    showMoves(game.frames, this.#ply, (ply) => this.#act(() => this.#goTo(ply)));
    button("bring-back").hidden = !this.#replaced || this.#replaced === game;
    this.#drawGraph();
    this.#drawEntry();
    this.#keep();
  }

  #drawGraph() {
    showGraph(this.game.frames, this.#ply, (ply) => this.#act(() => this.#goTo(ply)));
  }

  #drawEntry() {
    const state = { game: this.game, ply: this.#ply, entry: this.#entry };
    this.#view.show(sceneAt(state));
    showControls(state, this.#engines.failed);
  }
}
