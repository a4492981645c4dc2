// A stored game on screen, to step through or to watch.

import { BoardView } from "../shared/board.js";
import { html } from "../shared/dom.js";
import { boardOf, spelled } from "../shared/notation.js";
import { say } from "../shared/words.js";
import { Frame } from "../solver/frame.js";
import { afterMove } from "../solver/jumps.js";
import { sidesIn } from "../solver/remarks.js";

/** @typedef {import("./collection.js").StoredGame} StoredGame */

const MOVE_PAUSE_MILLISECONDS = 500;

/**
 * The game before its first move and after each.
 * @param {StoredGame} game
 */
export function momentsOf({ fen, moves, openingPoints }) {
  const start = { ...afterMove(boardOf(fen), "", 0), sides: sidesIn(fen) };
  const moments = [start];
  moves.forEach((move, ply) => {
    const { board, sides } = moments[ply];
    const after = afterMove(board, move, openingPoints);
    const won = sides.map((side, index) => ({
      ...side,
      points: side.points + (index === ply % 2 ? after.points : 0),
    }));
    moments.push({ ...after, sides: won });
  });
  return moments;
}

export class ReplayView {
  #frame;
  #view;
  #buttons;
  #moves;
  /** @type {ReturnType<typeof momentsOf>} */
  #moments = [];
  #result = "";
  #ply = 0;
  /** @type {object | undefined} Stands for the playing that is under way. */
  #playing;

  /** @param {HTMLElement} holder */
  constructor(holder) {
    const frame = new Frame(holder, "game-");
    this.#frame = frame;
    this.#view = new BoardView(frame.pond, () => {});
    this.#buttons = {
      first: frame.action("first", () => this.#goTo(0), "«"),
      back: frame.action("back", () => this.#goTo(this.#ply - 1), "‹"),
      play: frame.action("play", () => (this.#playing ? this.#goTo(this.#ply) : this.#play())),
      forward: frame.action("forward", () => this.#goTo(this.#ply + 1), "›"),
      last: frame.action("last", () => this.#goTo(this.#moments.length - 1), "»"),
    };
    const { first, back, play, forward, last } = this.#buttons;
    play.classList.add("primary");
    /** For `bindKeys`. */
    this.keys = { Home: first.id, ArrowLeft: back.id, p: play.id, ArrowRight: forward.id, End: last.id };
    this.#moves = frame.part("ol", "moves", { "aria-label": say("game.moves") });
    frame.more.append(this.#moves, html("p", { class: "keys" }, say("keys.replay")));
  }

  /** @param {StoredGame} game */
  open(game) {
    const { title, facts, question, notes } = this.#frame;
    [title.textContent, facts.textContent] = [game.title, game.facts];
    [question.textContent, notes.textContent] = [game.players, game.notes];
    this.#moments = momentsOf(game);
    this.#result = game.result;
    this.#moves.replaceChildren(
      ...game.moves.map((move, index) => {
        const points = html("span", {}, `+${this.#moments[index + 1].points}`);
        const control = html("button", {}, html("span", {}, String(index + 1)), spelled(move), points);
        control.onclick = () => this.#goTo(index + 1);
        return html("li", {}, control);
      }),
    );
    this.#goTo(0);
  }

  async #play() {
    const playing = (this.#playing = {});
    if (this.#ply === this.#moments.length - 1) this.#ply = 0;
    while (this.#ply < this.#moments.length - 1) {
      this.#draw();
      await new Promise((resolve) => setTimeout(resolve, MOVE_PAUSE_MILLISECONDS));
      if (this.#playing !== playing) return;
      await this.#view.animate(this.#moments[this.#ply].board, this.#moments[this.#ply + 1].route);
      if (this.#playing !== playing) return;
      this.#ply++;
    }
    this.#goTo(this.#ply);
  }

  /** @param {number} ply */
  #goTo(ply) {
    this.#playing = undefined;
    this.#ply = ply;
    this.#draw();
  }

  #draw() {
    const [ply, moves] = [this.#ply, this.#moments.length - 1];
    const { board, route, taken, points, sides } = this.#moments[ply];
    const { first, back, play, forward, last } = this.#buttons;
    this.#view.show({ board, trail: route, ghosts: taken });
    this.#frame.showScore(sides, ply < moves ? ply % 2 : -1);
    const side = sides[(ply + 1) % 2].name;
    const played =
      ply > 0 ? say("game.move", { number: ply, moves, side, move: route.join("-"), points }) : "";
    const next = ply < moves ? say("turn.side", { side: sides[ply % 2].name }) : this.#result;
    this.#frame.tell({ text: `${played} ${next}`.trim() });
    first.disabled = back.disabled = ply === 0;
    forward.disabled = last.disabled = ply === moves;
    play.textContent = say(this.#playing ? "action.pause" : "action.play");
    [...this.#moves.children].forEach((row, index) =>
      row.setAttribute("aria-current", String(index + 1 === ply)),
    );
    const row = this.#moves.children[Math.max(ply - 1, 0)];
    if (row instanceof HTMLElement) this.#moves.scrollTop = row.offsetTop - this.#moves.clientHeight / 2;
    const focused = document.activeElement;
    if (focused instanceof HTMLButtonElement && focused.disabled) play.focus({ preventScroll: true });
  }
}
