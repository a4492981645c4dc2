// The game on the board: what each action does to it, and what the engines are set to doing afterwards.

import { BoardView } from "../shared/board.js";
import { button, find, input, part } from "../shared/dom.js";
import { boardOf, squaresOf } from "../shared/notation.js";
import { say } from "../shared/words.js";
import { analyse, clearAnalysis } from "./analysis.js";
import { restOf, sceneAt, showAbout, showComment, showControls } from "./display.js";
import { Queue } from "./errors.js";
import { showGraph } from "./graph.js";
import { MoveList } from "./moves.js";
import { notify, report } from "./notices.js";
import { isPresent, moveOf } from "./opponent.js";
import { showPlayers } from "./players.js";
import { referee } from "./referee.js";
import { judge, mistakesIn, reviewGame, showReview } from "./review.js";
import { think } from "./search.js";
import { isOver, pathTo } from "./tree.js";

/** @typedef {import("./game.js").Game} Game */
/** @typedef {import("./tree.js").TreeNode} TreeNode */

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
  #isOpen = false;

  /** @param {Game} game */
  constructor(game) {
    this.game = game;
    this.#state = { node: game.end };
    this.#bindControls();
  }

  get node() {
    return this.#state.node;
  }

  /**
   * @param {Game} game
   * @param {string[]} [moves] Those to the position to show, if that is not the game's end.
   */
  open(game, moves) {
    /** @type {(node: TreeNode, move: string) => TreeNode} */
    const follow = (node, move) => node.children.find((child) => child.move === move) ?? node;
    return this.#act(() => {
      this.game = game;
      this.#isOpen = true;
      showAbout(game.about);
      return this.#goTo(moves?.reduce(follow, game.root) ?? game.end);
    });
  }

  /** The moves to the position on the board, unless that is the game's end. */
  get place() {
    return this.node === this.game.end ? undefined : pathTo(this.node).flatMap(({ move }) => move || []);
  }

  /** Resolves once every change has been kept. */
  close() {
    return this.#act(() => {
      this.#isOpen = false;
      this.#search.abort();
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
      "next-mistake": ({ mistake }) => {
        const mistakes = mistakesIn(this.game);
        return this.#retry(mistakes.find(({ ply }) => ply > (mistake?.ply ?? 0)));
      },
    };
    for (const [id, action] of Object.entries(actions)) {
      button(id).onclick = () => this.#act(() => action(this.#state));
    }
    input("analyse").onchange = () => this.#act(() => this.#analyse());
    const comment = find("comment", HTMLTextAreaElement);
    comment.oninput = () => {
      const { game, node } = this;
      const text = comment.value;
      this.#act(() => game.setComment(node, text).then(() => this.#moves.show(this.game, this.node)));
    };
  }

  /** @param {() => unknown} action */
  async #act(action) {
    await this.#actions.run(action).catch((error) => this.#report(error));
  }

  /** @param {unknown} error */
  #report(error) {
    report(error, () => this.#act(() => this.#isOpen && this.#goTo(this.node)));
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
   * @param {{mistake?: TreeNode, answersTry?: boolean}} options
   */
  async #goTo(node, { mistake, answersTry } = {}) {
    const { game } = this;
    const { opponent } = game;
    const isDue = opponent && game.isOpponentsTurn(node) && (game.isLive(node) || (answersTry && !mistake));
    this.#search.abort();
    this.#state = { node, mistake, isThinking: !!isDue && isPresent(opponent) };
    this.#draw();
    if (isDue && isPresent(opponent)) return this.#letMove(opponent);
    if (isDue) return notify("opponent", say("gui.notice.absent", { name: game.about[opponent.side] ?? "" }));
    if (mistake && node !== mistake.parent) return this.#judgeRetry(node);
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
    const { node, mistake } = this.#state;
    const child = await this.game.play(node, route.join(""), frame);
    this.#search.abort();
    if (animated) await this.#view.animate(boardOf(node.fen), route);
    await this.#goTo(child, { mistake, answersTry: !animated && child.children.length === 0 });
  }

  /** @param {string} move */
  async #playOut(move) {
    await this.#play(await referee.enter(this.game.rules, this.node.fen, squaresOf(move)), true);
  }

  /** Only at the end of a game in progress does it take a move back. Anywhere else it changes nothing. */
  async #undo() {
    const { node, partial, mistake } = this.#state;
    if (partial?.route.length) return this.#enter([]);
    if (mistake && node !== mistake.parent) return this.#retry(mistake);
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
    const { partial, node, mistake } = this.#state;
    if (!partial) return;
    this.#state.hint = null;
    this.#drawBoard();
    this.#startSearch(async (signal) => {
      const search = { rules: this.game.rules, fen: node.fen, milliseconds: HINT_MILLISECONDS, signal };
      const move = mistake?.judged?.best ?? (await think(search));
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
    const { node, isThinking, hint, mistake } = this.#state;
    clearAnalysis();
    // It would give away a retry, and must not end another search.
    if (isThinking || hint === null || mistake || !this.#isOpen) return;
    this.#search.abort();
    this.#advise(undefined);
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
    reviewGame(this.game, signal, () => this.#act(() => this.#drawStudy()))
      .catch((error) => report(error))
      .finally(() => {
        this.#review = undefined;
        this.#act(() => this.#drawStudy());
      });
  }

  /** @param {TreeNode | undefined} mistake With none left, it is back to the game. */
  #retry(mistake) {
    part("players").scrollIntoView({ block: "nearest" });
    return this.#goTo(mistake?.parent ?? this.game.end, { mistake });
  }

  /** @param {TreeNode} node */
  #judgeRetry(node) {
    if (node.judged) return;
    this.#startSearch(async (signal) => {
      await judge(this.game, [node], signal);
      return () => this.#drawBoard();
    });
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
    showReview(this.game, !!this.#review, (mistake) => this.#act(() => this.#retry(mistake)));
    this.#drawGraph();
  }

  #drawGraph() {
    showGraph(this.game, this.node, (node) => this.#act(() => this.#goTo(node)));
  }

  #drawBoard() {
    this.#view.show(sceneAt(this.#state));
    this.#advise(this.#state.best);
    showControls(this.game, this.#state);
  }
}
