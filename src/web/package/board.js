// <froglet-board>: the pages' board, on which both sides can be played. The engine says what is legal.

import { BoardView } from "../shared/board.js";
import { html } from "../shared/dom.js";
import { boardOf, squaresOf } from "../shared/notation.js";
import { say } from "../shared/words.js";
import { FrogletElement, quick } from "./element.js";
import { Engine } from "./engine.js";

/**
 * @typedef {object} PartialMove A move that is being entered.
 * @property {string[]} route
 * @property {string[]} next The squares that can follow.
 * @property {boolean} legal Whether it may end here.
 * @property {{fen: string, result: string, points: number, taken: [string, string][]}} frame Where it leads.
 */

const dealer = new Engine();

/**
 * @param {import("./engine.js").Position} position
 * @param {string[]} route
 * @returns {Promise<PartialMove>}
 */
async function enter({ fen, rules = "froglet" }, route) {
  return { route, ...(await quick.call({ call: "board", request: { ask: "enter", rules, fen, route } })) };
}

/** One position on screen, and the moves that are made from it. */
class Play {
  #view;
  #status = html("p", { id: "status", role: "status" });
  #end = html("button", { id: "end", class: "primary" }, say("action.end"));
  /** @type {PartialMove | undefined} The latest move. */
  #last;
  /** @type {Promise<unknown>} Each choice waits for the one before. */
  #busy = Promise.resolve();
  #entry;
  #start;
  #options;

  /**
   * @param {HTMLElement} holder
   * @param {string | undefined} rules
   * @param {PartialMove} start
   * @param {{isLocked: () => boolean, onMove: (entry: PartialMove) => void}} options
   */
  constructor(holder, rules, start, options) {
    this.position = { fen: start.frame.fen, rules };
    this.#start = start;
    this.#entry = start;
    this.#options = options;
    this.#view = new BoardView(holder, (square) => this.#inTurn(() => this.#choose(square)));
    this.#end.onclick = () => this.#inTurn(() => this.#finish());
    holder.append(html("div", { class: "bar" }, this.#status, this.#end));
    this.draw();
  }

  /** @param {string} move */
  play(move) {
    return this.#inTurn(async () => {
      const entry = await enter(this.position, squaresOf(move));
      if (!entry.legal) throw new Error(`'${move}' is not a whole move`);
      await this.#view.animate(boardOf(this.position.fen), entry.route);
      await this.#make(entry);
    });
  }

  /** @param {() => Promise<void>} work */
  #inTurn(work) {
    const done = this.#busy.then(work);
    this.#busy = done.catch(() => {});
    return done;
  }

  /** @param {string} square */
  async #choose(square) {
    const { route, next } = this.#entry;
    if (this.#options.isLocked()) return;
    if (next.includes(square)) this.#entry = await enter(this.position, [...route, square]);
    else if (route.length > 1) return square === route.at(-1) ? this.#finish() : undefined;
    else if (square === route[0] || !this.#start.next.includes(square)) this.#entry = this.#start;
    else this.#entry = await enter(this.position, [square]);
    if (this.#entry.legal && this.#entry.next.length === 0) await this.#finish();
    else this.draw();
  }

  async #finish() {
    const entry = this.#entry;
    if (!entry.legal) return;
    await this.#make(entry);
    this.#options.onMove(entry);
  }

  /** @param {PartialMove} entry */
  async #make(entry) {
    this.position = { ...this.position, fen: entry.frame.fen };
    this.#last = entry;
    this.#start = await enter(this.position, []);
    this.#entry = this.#start;
    this.draw();
  }

  draw() {
    const { route, next, legal, frame } = this.#entry;
    const isOpen = !this.#options.isLocked();
    const traced = route.length > 0 ? this.#entry : this.#last;
    this.#view.show({
      board: boardOf(frame.fen),
      selected: route.at(-1),
      targets: route.length > 0 ? next : [],
      starts: isOpen && route.length < 2 ? this.#start.next : [],
      trail: traced?.route,
      ghosts: new Map(traced?.frame.taken),
    });
    const [, , white, black] = frame.fen.split(" ");
    const side = say(this.position.fen.split(" ")[1] === "w" ? "side.white" : "side.black");
    const turn = this.#start.next.length === 0 ? say("game.over") : say("turn.side", { side });
    this.#status.textContent = `${say("question.score", { white, black })} ${turn}`;
    this.#end.hidden = !isOpen;
    this.#end.disabled = !legal;
  }
}

/** It fires `move`, whose detail is `{move, points, result}`, when a person has moved, and `error`. */
export class FrogletBoard extends FrogletElement {
  static observedAttributes = ["fen", "rules", "seed", "readonly"];

  /** @type {Play | undefined} */
  #play;
  #fillings = 0;

  /** @returns {import("./engine.js").Position | undefined} It is there once the board is `ready`. */
  get position() {
    return this.#play?.position;
  }

  /**
   * Plays a move jump by jump, or rejects with what is wrong with it.
   * @param {string} move
   */
  async play(move) {
    await this.ready;
    if (!this.#play) throw new Error("the board has no position");
    await this.#play.play(move);
  }

  /** @param {string} [name] */
  attributeChangedCallback(name) {
    if (name === "readonly") this.#play?.draw();
    else super.attributeChangedCallback();
  }

  /**
   * @protected
   * @param {HTMLElement} holder
   */
  async fill(holder) {
    const filling = ++this.#fillings;
    this.#play = undefined;
    const rules = this.attribute("rules");
    const fen = this.attribute("fen") ?? (await dealer.deal(this.attribute("seed") ?? 0, rules)).fen;
    const start = await enter({ fen, rules }, []);
    if (filling !== this.#fillings) return;
    this.#play = new Play(holder, rules, start, {
      isLocked: () => this.hasAttribute("readonly"),
      onMove: ({ route, frame: { points, result } }) =>
        this.emit("move", { move: route.join(""), points, result }),
    });
  }
}
