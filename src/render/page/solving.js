// One puzzle on screen: what each choice and button does to the attempt, and what the solver is told.

import { BoardView } from "../shared/board.js";
import { button, counted, part } from "../shared/dom.js";
import { spelled, squaresOf } from "../shared/notation.js";
import {
  answerStages,
  begin,
  isFinished,
  isOpening,
  isRight,
  jumpsFrom,
  mayEndMove,
  openJumps,
  withJump,
  withMove,
  withMoveEnded,
  withRemoval,
} from "./attempt.js";
import { nextStep } from "./hint.js";

/** @typedef {import("./attempt.js").Attempt} Attempt */

const PAUSE_MILLISECONDS = 600;

/**
 * @param {string} text
 * @param {"" | "right" | "wrong"} tone
 */
function tell(text, tone = "") {
  part("status").textContent = text;
  part("status").className = tone;
}

/** @param {Attempt} attempt */
function tellVerdict(attempt) {
  const { puzzle, points, moves } = attempt;
  const right = isRight(attempt);
  if (moves.length === 0) return tell("No frog can jump on this board.");
  if (right === undefined) return tell("This page holds no answers, so it cannot judge that move.");
  if (right) return tell(`✓ Solved! ${puzzle.outcome}`, "right");
  const shortfall = `That makes ${counted(points, "point")}, and ${puzzle.points} can be had.`;
  tell(`✗ ${puzzle.kind === "endgame" ? "That is not the key move." : shortfall} Undo, or restart.`, "wrong");
}

/** @param {Attempt} attempt */
function tellProgress(attempt) {
  const { puzzle, route, moves } = attempt;
  const turn = puzzle.turns > 1 ? `Move ${moves.length + 1} of ${puzzle.turns}. ` : "";
  if (isOpening(attempt)) tell(`${turn}The board is full: remove a green frog.`);
  else if (route.length === 0) tell(`${turn}Choose a frog.`);
  else if (openJumps(attempt).length === 0) tell(`${turn}That frog cannot jump. Choose another.`);
  else if (route.length === 1) tell(`${turn}Jump to a marked square.`);
  else tell(turn + (mayEndMove(attempt) ? "Jump on, or end the move here." : "This frog must jump on."));
}

/**
 * @param {Attempt} attempt
 * @returns {import("../shared/board.js").Scene}
 */
function sceneOf(attempt) {
  const { board, route, moves, taken } = attempt;
  const selected = route.at(-1);
  const targets = selected ? jumpsFrom(attempt, selected).map((jump) => jump.to) : [];
  const movable = route.length > 1 || isFinished(attempt) ? [] : [...board.frogs.keys()];
  return { board, selected, targets, movable, ghosts: taken, trail: route.length > 1 ? route : moves.at(-1) };
}

export class Solving {
  #view = new BoardView(part("board"), (square) => this.#choose(square));
  /** @type {Attempt[]} The attempt after each step, the present one last. */
  #history = [];
  /** Counts redrawings, so that a line being played out knows when it has been interrupted. */
  #drawings = 0;
  /** The move of the answer that is drawn next. */
  #stage = 0;
  #onSolved;

  /** @param {() => void} onSolved */
  constructor(onSolved) {
    this.#onSolved = onSolved;
    button("end").onclick = () => this.#advance(withMoveEnded(this.#attempt));
    button("undo").onclick = () => this.#undo();
    button("restart").onclick = () => this.start(this.#attempt.puzzle);
    button("hint").onclick = () => this.#hint();
    button("answer").onclick = () => this.#answer();
  }

  /** @param {import("./attempt.js").Puzzle} puzzle */
  start(puzzle) {
    this.#history = [begin(puzzle)];
    this.#draw();
  }

  get #attempt() {
    return this.#history[this.#history.length - 1];
  }

  /** @param {string} square */
  #choose(square) {
    const attempt = this.#attempt;
    const { route, board } = attempt;
    if (isFinished(attempt)) return;
    // A later move of the answer is drawn on another board than the attempt's.
    if (this.#stage > 1) return this.#draw();
    const jump = route.length > 0 && openJumps(attempt).find(({ to }) => to === square);
    if (isOpening(attempt)) {
      if (board.frogs.get(square) === "g") this.#advance(withRemoval(attempt, square));
    } else if (jump) {
      const next = withJump(attempt, jump);
      this.#advance(openJumps(next).length > 0 ? next : withMoveEnded(next));
    } else if (route.length <= 1) {
      this.#pickUp(board.frogs.has(square) && square !== route[0] ? [square] : []);
    } else if (square === route.at(-1) && mayEndMove(attempt)) {
      this.#advance(withMoveEnded(attempt));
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

  /** @param {Attempt} attempt */
  #advance(attempt) {
    this.#history.push(attempt);
    this.#draw();
    if (!isFinished(attempt) || !isRight(attempt)) return;
    this.#onSolved();
    if (attempt.puzzle.kind === "endgame") this.#playOut(attempt);
  }

  #undo() {
    if (this.#history.length === 1) return this.#pickUp([]);
    this.#history.pop();
    this.#draw();
  }

  #hint() {
    const step = nextStep(this.#attempt);
    this.#draw();
    if (!step) {
      const stepsBack = [...this.#history].reverse().findIndex((attempt) => nextStep(attempt));
      const advice = `The answer goes another way: undo ${counted(stepsBack, "step")}.`;
      return tell(stepsBack < 0 ? "There is no hint for this puzzle." : advice);
    }
    if (step === "end") return tell("Hint: end the move here.");
    if (step.length > 1 && this.#attempt.route.length <= 1) this.#pickUp([step[0]]);
    this.#view.showRoute(step);
    tell(
      step.length > 1 ? `Hint: jump from ${step[0]} to ${step[1]}.` : `Hint: remove the frog on ${step[0]}.`,
    );
  }

  #answer() {
    const { puzzle } = this.#attempt;
    const stages = answerStages(puzzle);
    const stage = this.#stage % stages.length;
    this.start(puzzle);
    this.#stage = stage + 1;
    this.#view.show({ board: stages[stage].board });
    this.#view.showAnswer(stages[stage].route);
    const oneOfSeveral = `This is move ${stage + 1} of ${stages.length}. Press Answer again for the next.`;
    tell(
      stages.length > 1
        ? oneOfSeveral
        : "The answer is drawn on the board. Choose a frog to play it yourself.",
    );
    part("line").textContent = puzzle.answer;
  }

  /**
   * Shows the rest of an endgame after its key move.
   * @param {Attempt} attempt
   */
  async #playOut(attempt) {
    const drawing = this.#drawings;
    const rest = attempt.puzzle.solution?.slice(1) ?? [];
    part("line").textContent = rest.length > 0 ? `Best play goes on ${rest.map(spelled).join(", ")}.` : "";
    for (const move of rest) {
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MILLISECONDS));
      if (drawing !== this.#drawings || !(await this.#view.animate(attempt.board, squaresOf(move)))) return;
      attempt = withMove(attempt, move);
      this.#view.show(sceneOf(attempt));
    }
  }

  #draw() {
    const attempt = this.#attempt;
    const { puzzle, points, route } = attempt;
    const finished = isFinished(attempt);
    this.#drawings++;
    this.#stage = 0;
    this.#view.show(sceneOf(attempt));
    part("points").textContent = String(points);
    part("goal").textContent =
      puzzle.kind === "endgame" ? "taken by this move" : `of ${counted(puzzle.points, "point")}`;
    part("line").textContent = "";
    button("end").disabled = !mayEndMove(attempt);
    button("undo").disabled = button("restart").disabled = this.#history.length === 1 && route.length === 0;
    button("hint").hidden = button("answer").hidden = !puzzle.solution;
    button("hint").disabled = finished && Boolean(isRight(attempt));
    if (finished) tellVerdict(attempt);
    else tellProgress(attempt);
  }
}
