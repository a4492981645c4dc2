// A stored game on screen, with its comments and variations, to step through or to watch.

import { BoardView } from "../shared/board.js";
import { html } from "../shared/dom.js";
import { say } from "../shared/words.js";
import { Frame } from "../solver/frame.js";
import { momentsOf, scoreSheet } from "./moments.js";

/** @typedef {import("./moments.js").Moment} Moment */

const MOVE_PAUSE_MILLISECONDS = 500;
const DEEPEST_INDENT = 5;

/** @param {Moment} moment */
function endOfLine(moment) {
  while (moment.next) moment = moment.next;
  return moment;
}

export class ReplayView {
  #frame;
  #view;
  #buttons;
  #comment;
  #moves;
  /** @type {Map<Moment, HTMLElement>} */
  #rows = new Map();
  /** @type {Moment[]} From the start to the moment in view. */
  #path = [];
  #result = "";
  /** @type {object | undefined} Stands for the playing that is under way. */
  #playing;

  /** @param {HTMLElement} holder */
  constructor(holder) {
    const frame = new Frame(holder, "game-");
    this.#frame = frame;
    this.#view = new BoardView(frame.pond, () => {});
    this.#buttons = {
      first: frame.action("first", () => this.#goTo(this.#path[0]), "«"),
      back: frame.action("back", () => this.#goTo(this.#moment.parent), "‹"),
      play: frame.action("play", () => (this.#playing ? this.#goTo(this.#moment) : this.#play())),
      forward: frame.action("forward", () => this.#goTo(this.#moment.next), "›"),
      last: frame.action("last", () => this.#goTo(endOfLine(this.#moment)), "»"),
    };
    const { first, back, play, forward, last } = this.#buttons;
    play.classList.add("primary");
    frame.actions.dir = "ltr";
    /** For `bindKeys`. */
    this.keys = { Home: first.id, ArrowLeft: back.id, p: play.id, ArrowRight: forward.id, End: last.id };
    this.#comment = frame.part("p", "comment", { dir: "auto", "aria-live": "polite" });
    this.#moves = frame.part("ol", "moves", { dir: "ltr", "aria-label": say("game.moves") });
    frame.more.append(this.#moves, html("p", { class: "keys" }, say("keys.replay")));
    frame.more.prepend(this.#comment);
  }

  /** @param {import("./collection.js").StoredGame} game */
  open(game) {
    const frame = this.#frame;
    frame.title.textContent = game.title;
    frame.facts.textContent = game.facts;
    frame.question.textContent = game.players;
    frame.notes.textContent = game.notes;
    const moments = momentsOf(game);
    this.#result = game.result;
    this.#rows = new Map(scoreSheet(moments[0]).map((row) => [row.moment, this.#rowFor(row)]));
    this.#moves.replaceChildren(...this.#rows.values());
    this.#moves.classList.toggle(
      "annotated",
      moments.some(({ comment, isPlayed }) => comment || !isPlayed),
    );
    this.#goTo(moments[0]);
  }

  get #moment() {
    return this.#path[this.#path.length - 1];
  }

  /** @param {{moment: Moment, depth: number, opens: boolean}} row */
  #rowFor({ moment, depth, opens }) {
    const number = html("span", {}, String(moment.ply));
    const points = html("span", {}, `+${moment.points}`);
    const control = html("button", {}, number, moment.route.join("-"), points);
    control.onclick = () => this.#goTo(moment);
    const row = html("li", {}, control, html("p", { dir: "auto" }, moment.comment));
    row.classList.toggle("variation", depth > 0);
    row.classList.toggle("opens", opens);
    row.style.setProperty("--depth", String(Math.min(depth, DEEPEST_INDENT)));
    return row;
  }

  async #play() {
    const playing = (this.#playing = {});
    if (!this.#moment.next) this.#path.length = 1;
    for (let next = this.#moment.next; next; next = next.next) {
      this.#draw();
      await new Promise((resolve) => setTimeout(resolve, MOVE_PAUSE_MILLISECONDS));
      if (this.#playing !== playing) return;
      await this.#view.animate(this.#moment.board, next.route);
      if (this.#playing !== playing) return;
      this.#path.push(next);
    }
    this.#goTo(this.#moment);
  }

  /** @param {Moment | undefined} moment */
  #goTo(moment) {
    if (!moment) return;
    this.#playing = undefined;
    this.#path = [moment];
    while (this.#path[0].parent) this.#path.unshift(this.#path[0].parent);
    this.#draw();
  }

  #status() {
    const { route, points, sides, ply, isPlayed, next } = this.#moment;
    const move = { number: ply, side: sides[(ply + 1) % 2].name, move: route.join("-"), points };
    const sentences = [];
    if (!isPlayed) sentences.push(say("game.variation", move));
    else if (ply > 0) sentences.push(say("game.move", { ...move, moves: endOfLine(this.#moment).ply }));
    if (next) sentences.push(say("turn.side", { side: sides[ply % 2].name }));
    else if (isPlayed) sentences.push(this.#result);
    return sentences.join(" ");
  }

  #draw() {
    const moment = this.#moment;
    const { first, back, play, forward, last } = this.#buttons;
    this.#view.show({ board: moment.board, trail: moment.route, ghosts: moment.taken });
    this.#frame.showScore(moment.sides, moment.next ? moment.ply % 2 : -1);
    this.#frame.tell({ text: this.#status() });
    this.#comment.textContent = moment.comment;
    first.disabled = back.disabled = !moment.parent;
    forward.disabled = last.disabled = !moment.next;
    play.textContent = say(this.#playing ? "action.pause" : "action.play");
    for (const [own, row] of this.#rows) row.setAttribute("aria-current", String(own === moment));
    this.#moves.scrollTop = (this.#rows.get(moment)?.offsetTop ?? 0) - this.#moves.clientHeight / 2;
    const focused = document.activeElement;
    if (focused instanceof HTMLButtonElement && focused.disabled) play.focus({ preventScroll: true });
  }
}
