// One puzzle on screen, in any page: what each choice and button does to the attempt.

import { BoardView } from "../shared/board.js";
import { confirmThen, ignoreStrayTaps } from "../shared/confirm.js";
import { html } from "../shared/dom.js";
import { boardOf, rowsOf, spelled, squaresOf } from "../shared/notation.js";
import { say } from "../shared/words.js";
import { begin, mayEndMove, retraced, withStep } from "./attempt.js";
import { Frame } from "./frame.js";
import { Guide } from "./guide.js";
import { nextStep } from "./hint.js";
import { isFull, openJumps, stagesOf } from "./jumps.js";
import { kindOf } from "./kinds/index.js";
import { drawMarks } from "./marks.js";
import { remarkOn, rulesInForce } from "./remarks.js";
import { sidesIn } from "./sides.js";
import { hintsIn, ideaOf } from "./walkthrough.js";

/** @typedef {import("./attempt.js").Attempt} Attempt */

/**
 * All that is worth keeping of someone's work on a puzzle.
 * @typedef {object} Work
 * @property {string[]} steps The attempt in hand.
 * @property {boolean} hinted
 * @property {"solved" | "hinted" | "shown"} [result] How the solver first came by the answer.
 */

const REPLY_PAUSE_MILLISECONDS = 450;

/**
 * @param {Attempt} attempt
 * @returns {import("../shared/board.js").Scene}
 */
function sceneOfAttempt(attempt) {
  const { board, route, moves, taken, verdict } = attempt;
  const selected = route.at(-1);
  const targets = selected ? openJumps(attempt).map((jump) => jump.to) : [];
  const movable = route.length > 1 || verdict !== "open" || isFull(board) ? [] : [...board.frogs.keys()];
  return { board, selected, targets, movable, ghosts: taken, trail: route.length > 1 ? route : moves.at(-1) };
}

export class PuzzleView {
  #frame;
  #view;
  #buttons;
  #guide;
  #rules;
  #id;
  #options;
  /** @type {Attempt[]} The attempt after each step or restart, the present one last. */
  #history = [];
  /** @type {Omit<Work, "steps">} */
  #marks = { hinted: false };
  /** Counts redrawings, so that a reply being played out knows when it has been interrupted. */
  #drawings = 0;
  /** The move of the answer that is drawn next. */
  #stage = 0;
  /** Whether the board on screen is another than the attempt's, so that a tap cannot be a move. */
  #isElsewhere = false;
  #isAnswerOpen = false;
  #isIdeaTold = false;
  /** The steps of the walkthrough that have been given as hints. */
  #stepsTold = 0;

  /**
   * @param {HTMLElement} holder An empty element.
   * @param {object} options
   * @param {string} [options.prefix] Starts the ids of its parts.
   * @param {(work: Work) => void} [options.onWork] Told of every change.
   * @param {() => (() => void) | undefined} [options.onward] What a solved puzzle's Next button does, if anything.
   */
  constructor(holder, options = {}) {
    const frame = new Frame(holder, options.prefix ?? "");
    this.#frame = frame;
    this.#options = options;
    this.#view = new BoardView(frame.pond, (square) => this.#choose(square));
    this.#buttons = {
      end: frame.action("end", () => this.#advance("end")),
      undo: frame.action("undo", () => this.#undo()),
      restart: frame.action("restart", () => this.#restart()),
      hint: frame.action("hint", () => this.#hint()),
      answer: frame.action("answer", () => this.#askForAnswer(holder)),
      onward: frame.action("onward", () => options.onward?.()?.()),
    };
    ignoreStrayTaps(holder);
    const { end, undo, restart, hint, answer, onward } = this.#buttons;
    [end, onward].forEach((control) => control.classList.add("primary"));
    /** For `bindKeys`. */
    this.keys = { e: end.id, u: undo.id, Backspace: undo.id, r: restart.id, h: hint.id, a: answer.id };
    this.#guide = new Guide(
      frame,
      (picture) => this.#drawPicture(picture),
      () => this.#draw(),
    );
    this.#rules = frame.part("section", "rules");
    this.#id = frame.part("p", "id");
    frame.more.append(this.#rules, html("p", { class: "keys" }, say("keys.solve")), this.#id);
  }

  /**
   * @param {import("./attempt.js").Puzzle} puzzle
   * @param {Work} work What `onWork` was last told of it.
   */
  open(puzzle, { steps, ...marks } = { steps: [], hinted: false }) {
    for (const key of /** @type {const} */ (["title", "facts", "question", "notes"])) {
      this.#frame[key].textContent = puzzle[key];
    }
    this.#id.textContent = puzzle.id;
    const rules = rulesInForce(puzzle).map((key) => html("p", {}, say(key)));
    this.#rules.replaceChildren(html("h3", {}, say("rules.title")), ...rules);
    this.#history = retraced(puzzle, steps);
    this.#marks = marks;
    this.#isAnswerOpen = false;
    this.#isIdeaTold = false;
    this.#stepsTold = 0;
    this.#draw();
  }

  get #attempt() {
    return this.#history[this.#history.length - 1];
  }

  /** @param {string} square */
  #choose(square) {
    const { route, board, verdict } = this.#attempt;
    if (verdict !== "open" || this.#isElsewhere) return this.#draw();
    if (this.#advance((route.at(-1) ?? "") + square)) return;
    if (route.length > 1) {
      if (square === route.at(-1)) this.#advance("end");
    } else if (!isFull(board)) {
      this.#pickUp(board.frogs.has(square) && square !== route[0] ? [square] : []);
    }
  }

  /**
   * Changing the frog in hand is not a step to undo.
   * @param {string[]} route
   */
  #pickUp(route) {
    this.#history[this.#history.length - 1] = { ...this.#attempt, route };
    this.#draw();
  }

  /**
   * Makes a step, if it can be made.
   * @param {import("./attempt.js").Step} step
   */
  #advance(step) {
    const attempt = withStep(this.#attempt, step);
    if (!attempt) return false;
    this.#history.push(attempt);
    this.#isAnswerOpen = false;
    if (attempt.verdict === "right") this.#marks.result ??= this.#marks.hinted ? "hinted" : "solved";
    this.#changed();
    if (attempt.unanswered) this.#playReply(attempt.unanswered);
    return true;
  }

  #undo() {
    if (this.#history.length === 1) return this.#pickUp([]);
    this.#history.pop();
    this.#changed();
  }

  /** It is a step like any other, so that Undo brings the attempt back. */
  #restart() {
    const { puzzle, steps } = this.#attempt;
    if (steps.length === 0) this.#history.pop();
    this.#history.push(begin(puzzle));
    this.#changed();
  }

  #changed() {
    this.#options.onWork?.({ ...this.#marks, steps: this.#attempt.steps });
    this.#draw();
  }

  /** Gives the idea, then the steps of the walkthrough, then the frog, and then a jump at a time. */
  #hint() {
    const { puzzle, route, steps, branch } = this.#attempt;
    const step = nextStep(this.#attempt);
    this.#marks.hinted = true;
    this.#changed();
    /** @type {(key: string, values?: import("../shared/words.js").Values) => void} */
    const tell = (key, values) => this.#frame.tell({ text: say(key, values) });
    // An endgame's idea is that of its key, and is no help after it.
    const idea = ideaOf(puzzle);
    if (idea && !this.#isIdeaTold && !branch) {
      this.#isIdeaTold = true;
      return tell("hint.idea", { idea: idea.clue });
    }
    // The steps speak of the board as it was set.
    if (steps.length === 0 && this.#stepsTold < hintsIn(puzzle) && !this.#isAnswerOpen) {
      this.#pickUp([]);
      return this.#guide.hint(puzzle, this.#stepsTold++);
    }
    if (!step) {
      const back = retraced(puzzle, steps).reverse().findIndex(nextStep);
      return back < 0 ? tell("hint.none") : tell("hint.back", { steps: back });
    }
    if (step === "end") return tell("hint.end");
    const [from, to] = squaresOf(step);
    const isInHand = route.at(-1) === from;
    if (to && !isInHand) this.#pickUp([from]);
    this.#view.showRoute(to && isInHand ? [from, to] : [from]);
    if (!to) tell("hint.remove", { square: from });
    else if (isInHand) tell("hint.jump", { from, to });
    else tell("hint.frog", { square: from });
  }

  /**
   * Giving up costs the puzzle, so it takes a second press somewhere else.
   * @param {HTMLElement} holder
   */
  #askForAnswer(holder) {
    if (this.#marks.result) this.#answer();
    else confirmThen(holder, "giveUp", () => this.#answer());
  }

  #answer() {
    const { puzzle } = this.#attempt;
    const stages = stagesOf(boardOf(puzzle.fen), puzzle.answer?.solution ?? []);
    const stage = this.#stage % stages.length;
    this.#marks.result ??= "shown";
    this.#isAnswerOpen = true;
    this.#restart();
    this.#stage = stage + 1;
    this.#isElsewhere = stage > 0;
    this.#view.show({ board: stages[stage].board });
    this.#view.showAnswer(stages[stage].route);
    const text = say(stages.length > 1 ? "answer.stage" : "answer.drawn", {
      number: stage + 1,
      moves: stages.length,
    });
    this.#frame.tell({ text });
  }

  /** @param {import("./walkthrough.js").Picture} picture */
  #drawPicture({ board, route, marks, won, mover }) {
    this.#drawings++;
    this.#isElsewhere = rowsOf(board) !== rowsOf(this.#attempt.board) || this.#attempt.steps.length > 0;
    this.#view.show({ board, movable: this.#isElsewhere ? [] : [...board.frogs.keys()] });
    this.#view.showRoute(route);
    this.#view.annotate(drawMarks(board, marks), marks.faded);
    this.#showTally({ ...this.#attempt, points: won[0], conceded: won[1] }, mover);
  }

  /**
   * Goes back to before the defence's reply, and plays it out.
   * @param {Attempt} unanswered
   */
  async #playReply(unanswered) {
    const drawing = this.#drawings;
    const { moves, puzzle } = this.#attempt;
    this.#view.show({ ...sceneOfAttempt(unanswered), movable: [] });
    this.#showTally(unanswered, 1);
    this.#frame.tell({ text: say("turn.side", { side: sidesIn(puzzle.fen)[1].name }) });
    this.#explain(false);
    await new Promise((resolve) => setTimeout(resolve, REPLY_PAUSE_MILLISECONDS));
    if (drawing !== this.#drawings) return;
    if (await this.#view.animate(unanswered.board, moves[moves.length - 1])) this.#draw();
  }

  /**
   * @param {Attempt} attempt
   * @param {number} mover 0 for the solver, 1 for the defence, -1 for neither.
   */
  #showTally(attempt, mover) {
    const { puzzle, points } = attempt;
    const sides = kindOf(puzzle).score(attempt);
    if (sides) return this.#frame.showScore(sides, mover);
    const count = this.#frame.part("strong", "points");
    count.textContent = String(points);
    this.#frame.tally.replaceChildren(count, html("span", {}, say("tally.goal", { points: puzzle.points })));
  }

  /** @param {boolean} isDue Whether the answer is known to the solver. */
  #explain(isDue) {
    const { puzzle, verdict, branch } = this.#attempt;
    if (puzzle.answer && (isDue || this.#isAnswerOpen)) {
      this.#guide.showAnswer(puzzle);
    } else if (verdict === "wrong" && branch && branch[2].length > 1) {
      this.#guide.showRefutation(branch[2].map(spelled).join(", "));
    } else {
      this.#guide.showHints(puzzle, this.#stepsTold);
    }
  }

  #draw() {
    const attempt = this.#attempt;
    const { puzzle, route, steps, verdict } = attempt;
    const { end, undo, restart, hint, answer, onward } = this.#buttons;
    this.#drawings++;
    this.#stage = 0;
    this.#isElsewhere = false;
    this.#view.show(sceneOfAttempt(attempt));
    this.#showTally(attempt, verdict === "open" ? 0 : -1);
    this.#frame.tell(remarkOn(attempt));
    this.#explain(verdict === "right");
    end.disabled = !mayEndMove(attempt);
    undo.disabled = this.#history.length === 1 && route.length === 0;
    restart.disabled = steps.length === 0 && route.length === 0;
    answer.hidden = !puzzle.answer?.solution.length;
    onward.hidden = verdict !== "right" || !this.#options.onward?.();
    hint.hidden = answer.hidden || verdict === "right";
    this.#frame.keepFocus();
  }
}
