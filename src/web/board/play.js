// The game on the board: what each action does to it, and what the engines are set to doing afterwards.

import { BoardView } from "../shared/board.js";
import { button, find, input, part } from "../shared/dom.js";
import { boardOf, squaresOf } from "../shared/notation.js";
import { say } from "../shared/words.js";
import { analyse, clearAnalysis } from "./analysis.js";
import { drawMap, showReason, showReview } from "./coach.js";
import { CommentEditor } from "./comments.js";
import { restOf, sceneAt, showAbout, showComment, showControls } from "./display.js";
import { Queue } from "./errors.js";
import { showGraph } from "./graph.js";
import { MoveList } from "./moves.js";
import { notify, report } from "./notices.js";
import { isPresent, moveOf } from "./opponent.js";
import { showPlayers } from "./players.js";
import { recordAttempt } from "./practice.js";
import { referee } from "./referee.js";
import { judge, lossesIn, solves } from "./review.js";
import { think } from "./search.js";
import { follow, isOver, movesTo, nodesOf } from "./tree.js";

/** @typedef {import("./game.js").Game} Game */
/** @typedef {import("./tree.js").TreeNode} TreeNode */
/** @typedef {import("./display.js").Exercise} Exercise */

/**
 * @typedef {object} Place Where in a game the board is, as plain data that outlasts a reload.
 * @property {string[]} [moves] Those to the position, unless it is the game's end.
 * @property {Omit<Exercise, "mistake"> & {moves: string[]}} [exercise] With the moves to its mistake.
 */

const HINT_MILLISECONDS = 400;

export class PlayScreen {
  #view = new BoardView(part("board"), (square) => this.#act(() => this.#choose(square)));
  #moves = new MoveList((node) => this.#act(() => this.#goTo(node)));
  #actions = new Queue();
  /** Ends the search that belongs to the position on the board. */
  #search = new AbortController();
  /** @type {AbortController | undefined} */
  #review;
  /** @type {import("./display.js").ViewState} */
  #state;
  /** Ends the making of the map, which runs beside the search. */
  #mapping = new AbortController();
  /** @type {CommentEditor | undefined} */
  #comments;
  #isOpen = false;
  #onPractice;

  /**
   * @param {Game} game
   * @param {() => void} onPractice Asks for the next exercise, and does not wait for it.
   */
  constructor(game, onPractice) {
    this.game = game;
    this.#state = { node: game.end };
    this.#onPractice = onPractice;
    this.#bindControls();
  }

  get node() {
    return this.#state.node;
  }

  /**
   * @param {Game} game
   * @param {Place} place
   */
  open(game, { moves, exercise } = {}) {
    return this.#act(() => {
      this.game = game;
      this.#isOpen = true;
      this.#comments = new CommentEditor(game);
      this.#writeComments();
      showAbout(game.about);
      const node = moves && follow(game.root, moves);
      const mistake = exercise && follow(game.root, exercise.moves);
      return this.#goTo(node ?? game.end, node && mistake && { ...exercise, mistake });
    });
  }

  /** @returns {Place} */
  get place() {
    const { node, exercise } = this.#state;
    if (!exercise) return node === this.game.end ? {} : { moves: movesTo(node) };
    const { mistake, ...progress } = exercise;
    return { moves: movesTo(node), exercise: { ...progress, moves: movesTo(mistake) } };
  }

  /** Takes up whatever an error has cut short. */
  resume() {
    this.#writeComments();
    return this.#act(() => this.#isOpen && this.#goTo(this.node, this.#state.exercise));
  }

  /** Resolves once every change has been kept. */
  close() {
    return this.#act(() => {
      this.#isOpen = false;
      this.#search.abort();
      this.#mapping.abort();
      this.#review?.abort();
    });
  }

  /** Resolves once the actions so far are done. */
  settled() {
    return this.#act(() => {});
  }

  #bindControls() {
    /** @type {Record<string, (state: import("./display.js").ViewState) => unknown>} */
    const actions = {
      end: ({ partial }) => partial?.legal && this.#play(partial),
      back: ({ partial }) => partial && this.#enter(partial.route.slice(0, -1)),
      undo: () => this.#undo(),
      hint: () => this.#hint(),
      first: () => this.#goTo(this.game.root),
      previous: ({ node }) => this.#goTo(node.parent ?? node),
      next: ({ node }) => this.#goTo(this.game.after(node) ?? node),
      last: ({ node }) => this.#goTo(this.game.lastAfter(node)),
      "to-game": () => this.#goTo(this.game.end),
      promote: ({ node }) =>
        this.game.wasPlayed(node) || this.game.promote(node).then(() => this.#goTo(node)),
      prune: ({ node }) => this.#prune(node),
      "bring-back": ({ node }) =>
        this.game.earlier.length && this.game.bringBack().then(() => this.#goTo(node)),
      review: () => this.#toggleReview(),
      "to-review": () => {
        part("review").scrollIntoView({ block: "start", behavior: "smooth" });
        if (!this.#review) this.#toggleReview();
      },
      "next-mistake": ({ exercise }) => exercise && this.#nextExercise(exercise),
    };
    for (const [id, action] of Object.entries(actions)) {
      button(id).onclick = () => this.#act(() => action(this.#state));
    }
    input("analyse").onchange = () => this.#act(() => this.#analyse());
    input("map").onchange = () => this.#act(() => this.#map());
    part("mistakes").onclick = ({ target }) => {
      const control = target instanceof Element && target.closest("button");
      if (!control) return;
      const node = this.game.line[Number(control.dataset.ply)];
      part("players").scrollIntoView({ block: "nearest" });
      this.#act(() => (control.className === "retry" ? this.#retry({ mistake: node }) : this.#goTo(node)));
    };
    const comment = find("comment", HTMLTextAreaElement);
    comment.oninput = () => {
      this.#comments?.type(this.node, comment.value);
      this.#moves.show(this.game, this.node);
      this.#writeComments();
    };
  }

  #writeComments() {
    const comments = this.#comments;
    this.#act(() => comments?.write().finally(() => showComment(this.node)));
  }

  /** @param {() => unknown} action */
  async #act(action) {
    await this.#actions.run(action).catch((error) => this.#report(error));
  }

  /** @param {unknown} error */
  #report(error) {
    report(error, () => this.resume());
  }

  /**
   * Searches run beside the actions, and hand their result to one unless another search has begun meanwhile.
   * @param {(signal: AbortSignal) => Promise<(() => unknown) | void>} search
   */
  #startSearch(search) {
    this.#search.abort();
    const { signal } = (this.#search = new AbortController());
    search(signal).then(
      (action) => action && this.#act(() => signal.aborted || action()),
      (error) => {
        if (signal.aborted) return;
        this.#state = { ...this.#state, isThinking: false, hint: undefined };
        showControls(this.game, this.#state);
        this.#report(error);
      },
    );
  }

  /**
   * @param {TreeNode} node
   * @param {Exercise} [exercise]
   */
  async #goTo(node, exercise) {
    const { game } = this;
    const opponent = !exercise && game.awaitsOpponent(node) ? game.opponent : null;
    this.#search.abort();
    this.#state = { node, exercise, isThinking: !!opponent && isPresent(opponent) };
    this.#draw();
    this.#map();
    if (opponent && isPresent(opponent)) return this.#letMove(opponent);
    if (opponent)
      return notify("opponent", say("gui.notice.absent", { name: game.about[opponent.side] ?? "" }));
    if (exercise && node !== exercise.mistake.parent) return this.#judgeTry(node, exercise);
    if (!isOver(node)) await this.#enter([]);
    this.#analyse();
  }

  /** @param {string} square */
  async #choose(square) {
    const { partial, starts } = this.#state;
    if (!partial) return;
    const { route, next, legal } = partial;
    if (next.includes(square)) await this.#enter([...route, square]);
    else if (route.length <= 1)
      await this.#enter(square !== route[0] && starts?.includes(square) ? [square] : []);
    else if (square === route.at(-1) && legal) await this.#play(partial);
  }

  /** @param {string[]} route */
  async #enter(route) {
    const partial = await referee.enter(this.game.rules, this.node.fen, route);
    if (partial.legal && partial.next.length === 0) return this.#play(partial);
    if (route.length === 0) this.#state.starts = partial.next;
    this.#state.partial = partial;
    this.#drawBoard();
  }

  /**
   * @param {import("./referee.js").PartialMove} partial A whole move.
   * @param {boolean} animated
   */
  async #play({ route, frame }, animated = false) {
    const { game } = this;
    const { node, exercise } = this.#state;
    const child = await game.play(node, route.join(""), frame);
    this.#search.abort();
    if (animated) await this.#view.animate(boardOf(node.fen), route);
    // A move that was played before gets the answer that it got then.
    const isAnswered = !exercise && game.isOpponentsTurn(child) && !game.awaitsOpponent(child);
    const answer = isAnswered && game.after(child);
    if (answer) await this.#view.animate(boardOf(child.fen), squaresOf(answer.move));
    await this.#goTo(answer || child, exercise);
  }

  /** @param {string} move */
  async #playOut(move) {
    await this.#play(await referee.enter(this.game.rules, this.node.fen, squaresOf(move)), true);
  }

  /** Only at the end of a game in progress does it take a move back. Anywhere else it changes nothing. */
  async #undo() {
    const { node, partial, exercise } = this.#state;
    if (partial?.route.length) return this.#enter([]);
    if (exercise) return this.#retry(exercise);
    const earlier = this.game.beforeOwnMove(node);
    if (earlier && this.game.isLive(node)) await this.game.takeBack(earlier);
    if (earlier) await this.#goTo(earlier);
  }

  /** @param {TreeNode} node */
  async #prune(node) {
    if (!node.parent || this.game.wasPlayed(node)) return;
    await this.game.prune(node, node.parent);
    await this.#goTo(node.parent);
  }

  /** @param {import("./opponent.js").Opponent} opponent */
  #letMove(opponent) {
    const { rules, seed = null } = this.game.about;
    this.#startSearch(async (signal) => {
      const move = await moveOf(opponent, { rules, seed, fen: this.node.fen }, signal);
      return () => this.#playOut(move);
    });
  }

  #hint() {
    const { partial, node, exercise } = this.#state;
    if (!partial) return;
    this.#state.hint = null;
    this.#drawBoard();
    this.#startSearch(async (signal) => {
      const search = { rules: this.game.rules, fen: node.fen, milliseconds: HINT_MILLISECONDS, signal };
      if (exercise) await this.#grade(exercise, false);
      const move = exercise?.mistake.judged?.best ?? (await think(search));
      return async () => {
        this.#state.hint = move;
        if (restOf(move, this.#state.partial).length === 0) await this.#enter([]);
        this.#drawBoard();
        this.#analyse();
      };
    });
  }

  /** Starts or ends the analysis, and leaves a move that is being entered alone. */
  #analyse() {
    const { node, isThinking, hint, exercise } = this.#state;
    clearAnalysis();
    // It would give away a retry, and must not end another search.
    if (isThinking || hint === null || exercise || !this.#isOpen) return;
    this.#search.abort();
    this.#advise(undefined);
    this.#drawCoach();
    if (!input("analyse").checked || isOver(node)) return;
    /** @param {import("./search.js").Line} line */
    const onBest = ({ margin, moves }) => {
      node.margin = margin;
      this.#advise(moves[0]);
      this.#drawGraph();
    };
    this.#startSearch((signal) =>
      analyse({ rules: this.game.rules, fen: node.fen, signal }, onBest, (move) =>
        this.#act(() => signal.aborted || this.#playOut(move)),
      ),
    );
  }

  #toggleReview() {
    if (this.#review) return this.#review.abort();
    const { signal } = (this.#review = new AbortController());
    this.#drawStudy();
    const { game } = this;
    const draw = () =>
      this.#act(() => {
        this.#drawStudy();
        this.#drawCoach();
        showControls(this.game, this.#state);
      });
    judge(game, [...game.line, ...nodesOf(game.root)], signal, draw)
      .catch((error) => report(error))
      .finally(() => {
        this.#review = undefined;
        draw();
      });
  }

  /** Makes the map of the position on the board, if that is asked for and gives no answer away. */
  #map() {
    const { node, exercise, isThinking } = this.#state;
    this.#mapping.abort();
    this.#drawCoach();
    if (!input("map").checked || node.map || exercise || isThinking || isOver(node)) return;
    this.#mapping = new AbortController();
    referee.map(this.game.rules, node.fen, this.#mapping.signal).then(
      (map) => {
        node.map = map;
        this.#act(() => this.#drawCoach());
      },
      (error) => this.#report(error),
    );
  }

  /** @param {Exercise} exercise */
  #retry(exercise) {
    return this.#goTo(exercise.mistake.parent ?? this.game.end, exercise);
  }

  /**
   * With no mistake left, it is back to the game.
   * @param {Exercise} exercise
   */
  async #nextExercise(exercise) {
    await this.#grade(exercise, false);
    if (exercise.isPractice) return this.#onPractice();
    const losses = lossesIn(this.game);
    const mistake = losses[losses.indexOf(exercise.mistake) + 1];
    return mistake ? this.#retry({ mistake }) : this.#goTo(this.game.end);
  }

  /**
   * @param {TreeNode} node
   * @param {Exercise} exercise
   */
  #judgeTry(node, exercise) {
    this.#startSearch(async (signal) => {
      await judge(this.game, [node], signal);
      return async () => {
        await this.#grade(exercise, solves(node, exercise.mistake));
        this.#drawStudy();
        this.#drawBoard();
      };
    });
  }

  /**
   * Only the first outcome of an exercise counts.
   * @param {Exercise} exercise
   * @param {boolean} isSolved
   */
  async #grade(exercise, isSolved) {
    if (!exercise.isPractice || exercise.isGraded) return;
    exercise.isGraded = true;
    await recordAttempt(this.game, exercise.mistake, isSolved);
  }

  /** @param {string | undefined} best */
  #advise(best) {
    const { hint, partial } = this.#state;
    this.#state.best = best;
    this.#view.showRoute(restOf(hint ?? best, partial));
  }

  #draw() {
    showPlayers(this.game.about, this.node);
    showComment(this.node);
    clearAnalysis();
    this.#drawStudy();
    this.#drawBoard();
  }

  #drawStudy() {
    this.#moves.show(this.game, this.node);
    showReview(this.game, !!this.#review);
    this.#drawGraph();
  }

  #drawGraph() {
    showGraph(this.game, this.node, (node) => this.#act(() => this.#goTo(node)));
  }

  #drawBoard() {
    this.#view.show(sceneAt(this.#state));
    this.#advise(this.#state.best);
    this.#drawCoach();
    showControls(this.game, this.#state);
  }

  /** The board has room for one kind of advice at a time. */
  #drawCoach() {
    const { node, partial, exercise, hint } = this.#state;
    const isQuiet = exercise && (node === exercise.mistake.parent || solves(node, exercise.mistake));
    const arrows = showReason(isQuiet ? undefined : node);
    const hasMap = input("map").checked && !exercise;
    const hasArrow = hint || (input("analyse").checked && !exercise);
    const hasJumped = (partial?.route.length ?? 0) > 1;
    part("map-note").hidden = !input("map").checked;
    if (hasJumped) this.#view.showOverlay([]);
    else if (hasMap) this.#view.showOverlay(drawMap(node));
    else this.#view.showOverlay(hasArrow ? [] : arrows);
  }
}
