// The answer on screen: its words in a panel, and the controls that step through its walkthrough on the board.

import { focusAround, html } from "../shared/dom.js";
import { say } from "../shared/words.js";
import { ideaOf, picturesOf, stepsOf, textOf } from "./walkthrough.js";

/** @typedef {import("./attempt.js").Puzzle} Puzzle */
/** @typedef {import("./walkthrough.js").Picture} Picture */

export class Guide {
  #frame;
  #draw;
  #panel;
  #controls;
  #buttons;
  /** @type {Picture[]} Those of the steps in the panel. */
  #pictures = [];
  /** @type {string[]} */
  #texts = [];
  #place = 0;

  /**
   * @param {import("./frame.js").Frame} frame
   * @param {(picture: Picture) => void} draw Puts a picture on the board.
   * @param {() => void} leave Goes back to the attempt.
   */
  constructor(frame, draw, leave) {
    this.#frame = frame;
    this.#draw = draw;
    this.#panel = frame.part("section", "explanation");
    this.#buttons = {
      earlier: frame.action("earlier", () => this.#goTo(this.#place - 1)),
      later: frame.action("later", () => this.#goTo(this.#place + 1)),
      leave: frame.action("leave", leave),
    };
    this.#buttons.later.classList.add("primary");
    this.#controls = frame.part("div", "stepping", { class: "actions" });
    this.#controls.append(...Object.values(this.#buttons));
    frame.actions.after(this.#controls);
    frame.more.append(this.#panel);
  }

  /**
   * Shows the answer, its idea and every step.
   * @param {Puzzle} puzzle
   */
  showAnswer(puzzle) {
    const idea = ideaOf(puzzle);
    const paragraphs = [puzzle.answer?.text, puzzle.answer?.remark].map((text) => html("p", {}, text ?? ""));
    if (idea) paragraphs.push(html("p", {}, html("strong", {}, `${idea.title}.`), " ", idea.here));
    this.#fill("answer.title", ...paragraphs, ...this.#list(puzzle, Infinity));
  }

  /**
   * Shows the steps that have been given as hints, or nothing if there are none.
   * @param {Puzzle} puzzle
   * @param {number} count
   */
  showHints(puzzle, count) {
    this.#fill("hint.title", ...this.#list(puzzle, count));
  }

  /** @param {string} line */
  showRefutation(line) {
    this.#fill("answer.refutation", html("p", {}, line));
  }

  /**
   * Draws one more step as a hint.
   * @param {Puzzle} puzzle
   * @param {number} step
   */
  hint(puzzle, step) {
    this.showHints(puzzle, step + 1);
    this.#draw(this.#pictures[this.#firstPictureOf(step)]);
    this.#frame.tell({ text: say("hint.idea", { idea: this.#texts[step] }) });
  }

  /**
   * @param {string} title
   * @param {HTMLElement[]} content
   */
  #fill(title, ...content) {
    const hadFocus = this.#controls.contains(focusAround(this.#controls));
    this.#setStepping(false);
    if (hadFocus) this.#frame.pond.querySelector("svg")?.focus({ preventScroll: true });
    this.#panel.hidden = content.length === 0;
    this.#panel.replaceChildren(html("h3", {}, say(title)), ...content);
  }

  /**
   * @param {Puzzle} puzzle
   * @param {number} count
   */
  #list(puzzle, count) {
    const steps = stepsOf(puzzle).slice(0, count);
    if (steps.length === 0) return [];
    this.#texts = steps.map((step) => textOf(step));
    this.#pictures = picturesOf(puzzle).filter(({ step }) => step < count);
    const start = this.#frame.part("button", "walk");
    start.textContent = say("action.walk");
    start.onclick = () => this.#enter(0);
    const items = this.#texts.map((text, step) => {
      const button = html("button", {}, text);
      button.onclick = () => this.#enter(step);
      return html("li", {}, button);
    });
    return [start, html("ol", { class: "steps" }, ...items)];
  }

  /** @param {number} step */
  #firstPictureOf(step) {
    return this.#pictures.findIndex((picture) => picture.step === step);
  }

  /** @param {boolean} isStepping */
  #setStepping(isStepping) {
    this.#controls.hidden = !isStepping;
    this.#frame.actions.hidden = isStepping;
  }

  /** @param {number} step */
  #enter(step) {
    this.#setStepping(true);
    this.#goTo(this.#firstPictureOf(step));
    const { later, leave } = this.#buttons;
    (later.disabled ? leave : later).focus({ preventScroll: true });
    this.#frame.pond.scrollIntoView({ block: "nearest" });
  }

  /** @param {number} place */
  #goTo(place) {
    const { earlier, later, leave } = this.#buttons;
    const picture = this.#pictures[place];
    const focused = focusAround(this.#controls);
    this.#place = place;
    this.#draw(picture);
    this.#frame.tell({ text: `${picture.step + 1}. ${this.#texts[picture.step]}` });
    this.#panel.querySelectorAll("li").forEach((item, step) => {
      item.setAttribute("aria-current", String(step === picture.step));
    });
    earlier.disabled = place === 0;
    later.disabled = place === this.#pictures.length - 1;
    if (focused instanceof HTMLButtonElement && focused.disabled) leave.focus({ preventScroll: true });
  }
}
