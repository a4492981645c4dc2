// The board that people play on, by mouse, touch or keyboard. It reports squares and knows no rules.

import { DOUBLE_TAP_MILLISECONDS } from "./confirm.js";
import { html, svg } from "./dom.js";
import { goesOnFrom } from "./drag.js";
import {
  CELL,
  bystanders,
  centreOf,
  courseOf,
  drawFrogs,
  drawRoute,
  drawSquares,
  drawTile,
  viewBoxOf,
} from "./drawing.js";
import { afterJump, placeOf, squareAt } from "./notation.js";
import { watchPointer } from "./pointer.js";
import { say } from "./words.js";

/**
 * @typedef {object} Scene
 * @property {import("./notation.js").Board} board
 * @property {string[]} [trail] Squares that the latest move visited.
 * @property {Map<string, string>} [ghosts] The frogs that it took.
 * @property {string} [selected] The frog in hand.
 * @property {string[]} [starts] Frogs to point out as able to move.
 * @property {string[]} [targets] Where the frog in hand can go.
 * @property {string[]} [movable] Frogs that can be dragged, besides the starts and the one in hand.
 */

const JUMP_MILLISECONDS = 260;

/** @type {Record<string, [number, number]>} */
const CURSOR_KEYS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

export class BoardView {
  /** @type {Scene} */
  #scene = { board: { width: 0, height: 0, frogs: new Map() } };
  #cursor = "a1";
  #choose;
  #lastTap = { square: "", time: 0, scene: this.#scene };
  /** @type {Scene | undefined} The scene in which the dragged frog was chosen. */
  #liftedIn;
  /** The square of the dragged frog, and the target that it has last passed over. */
  #drag = { from: "", passed: "" };
  #layers = {
    squares: svg("g", { class: "squares" }),
    marks: svg("g"),
    frogs: svg("g"),
    routes: svg("g"),
    overlay: svg("g"),
    cursor: svg("g"),
    hand: svg("g"),
  };
  #voice = html("p", { class: "spoken", "aria-live": "polite" });
  #root = svg("svg", {
    class: "board",
    tabindex: 0,
    role: "application",
    "aria-label": say("board.label"),
  });

  /**
   * @param {HTMLElement} holder
   * @param {(square: string) => void} choose
   */
  constructor(holder, choose) {
    this.#root.append(...Object.values(this.#layers));
    holder.append(this.#root, this.#voice);
    this.#choose = choose;
    watchPointer(this.#root, {
      tap: (square) => this.#tap(square),
      canDrag: (square) => this.#canDrag(square),
      lift: (square) => this.#lift(square),
      carry: (x, y, over) => this.#carry(x, y, over),
      drop: (to) => this.#drop(to),
    });
    this.#root.addEventListener("keydown", (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      if (event.key === "Enter" || event.key === " ") {
        if (!event.repeat) choose(this.#cursor);
      } else if (event.key in CURSOR_KEYS) this.#stepCursor(...CURSOR_KEYS[event.key]);
      else if (event.key.toLowerCase() === "n") this.#cycleCursor();
      else return;
      event.preventDefault();
    });
  }

  /**
   * Draws a scene, which ends any animation and clears the arrows.
   * @param {Scene} scene
   */
  show(scene) {
    const { board, trail = [], ghosts = new Map(), selected, starts = [], targets = [] } = scene;
    const resized = board.width !== this.#scene.board.width || board.height !== this.#scene.board.height;
    this.#scene = scene;
    if (resized) {
      this.#root.setAttribute("viewBox", viewBoxOf(board));
      this.#layers.squares.replaceChildren(...drawSquares(board));
      this.#moveCursor(squareAt(board.width >> 1, board.height >> 1));
    }
    this.#layers.marks.replaceChildren(
      ...[...new Set(trail)].map((square) => drawTile(board, square, "trail")),
      ...drawFrogs({ ...board, frogs: ghosts }, () => true),
      ...(selected ? [drawTile(board, selected, "selected", 3)] : []),
      ...starts.map((square) => this.#startMark(square)),
      ...targets.map((square) => this.#targetMark(square)),
    );
    this.#layers.frogs.replaceChildren(...drawFrogs(board));
    this.showRoute([]);
    this.showOverlay([]);
  }

  /** @param {SVGElement[]} shapes Drawn over the scene until the next one. */
  showOverlay(shapes) {
    this.#layers.overlay.replaceChildren(...shapes);
  }

  /**
   * Draws a move as arrows over the scene, and frames the frog that makes it.
   * @param {string[]} route
   */
  showRoute(route) {
    const { board } = this.#scene;
    const first = route.slice(0, 1).map((square) => drawTile(board, square, "advised", 3));
    this.#layers.routes.replaceChildren(...first, ...drawRoute(board, route));
  }

  /**
   * Draws a move as arrows, and fades the frogs that take no part in it.
   * @param {string[]} route
   */
  showAnswer(route) {
    const { board } = this.#scene;
    this.#layers.frogs.replaceChildren(...drawFrogs(board, bystanders(board, route)));
    this.showRoute(route);
  }

  /**
   * Adds shapes to the scene, and fades some of its frogs.
   * @param {{under: SVGElement[], over: SVGElement[]}} shapes
   * @param {string[]} faded
   */
  annotate({ under, over }, faded) {
    this.#layers.marks.append(...under);
    this.#layers.frogs.replaceChildren(...drawFrogs(this.#scene.board, (square) => faded.includes(square)));
    this.#layers.routes.append(...over);
  }

  /**
   * Plays a move jump by jump. Resolves to false if another scene took its place before the end.
   * @param {import("./notation.js").Board} board The board before the move.
   * @param {string[]} route
   */
  async animate(board, route) {
    const ghosts = new Map();
    for (let landed = 1; landed < route.length; landed++) {
      const from = route[landed - 1];
      const to = route[landed];
      const scene = { board, trail: route.slice(0, landed), ghosts };
      this.show(scene);
      const { dx, dy, over } = courseOf(board, from, to);
      this.#animateJump(from, dx, dy);
      await new Promise((resolve) => setTimeout(resolve, JUMP_MILLISECONDS));
      if (this.#scene !== scene) return false;
      ghosts.set(over, board.frogs.get(over));
      board = afterJump(board, { from, over, to });
    }
    return true;
  }

  /**
   * The second half of a double tap would end the move or put the frog down again.
   * @param {string} square
   */
  #tap(square) {
    const time = performance.now();
    const scene = this.#scene;
    const last = this.#lastTap;
    const isRepeat = square === last.square && time - last.time < DOUBLE_TAP_MILLISECONDS;
    // An owner that asks an engine may not have drawn the first tap yet.
    if (isRepeat && (scene.selected === square || scene === last.scene)) return;
    this.#lastTap = { square, time, scene };
    this.#moveCursor(square);
    this.#choose(square);
  }

  /** @param {string} square */
  #canDrag(square) {
    const { selected, starts = [], movable = [] } = this.#scene;
    return [selected, ...starts, ...movable].includes(square);
  }

  /** @param {string} square */
  #lift(square) {
    this.#liftedIn = undefined;
    this.#drag = { from: square, passed: "" };
    if (square === this.#scene.selected) return;
    this.#liftedIn = this.#scene;
    this.#choose(square);
  }

  /**
   * @param {number} x
   * @param {number} y
   * @param {string | undefined} over
   */
  #carry(x, y, over) {
    const centre = over && centreOf(this.#scene.board, over);
    // To brush a square's corner is not to head for it.
    if (centre && Math.hypot(x - centre.x, y - centre.y) < 0.4 * CELL) this.#landOnTheWayTo(over);
    if (over && this.#scene.targets?.includes(over)) this.#drag.passed = over;
    const square = this.#drag.from;
    const letter = this.#scene.board.frogs.get(square);
    if (!letter) return;
    this.#layers.frogs.querySelector(`[data-frog="${square}"]`)?.classList.add("faded");
    this.#layers.hand.replaceChildren(
      svg("use", { href: `#frog-${letter}`, transform: `translate(${x} ${y}) scale(1.2)` }),
    );
  }

  /** @param {string} square */
  #landOnTheWayTo(square) {
    const { passed } = this.#drag;
    if (this.#scene.targets?.includes(passed) && goesOnFrom(this.#scene, passed, square)) this.#lift(passed);
  }

  /** @param {string | undefined} to */
  #drop(to) {
    if (to) this.#landOnTheWayTo(to);
    const { from } = this.#drag;
    const { board, selected, targets = [] } = this.#scene;
    this.#layers.hand.replaceChildren();
    this.#layers.frogs.querySelector(`[data-frog="${from}"]`)?.classList.remove("faded");
    if (!to || board.frogs.has(to)) return;
    // An owner that asks an engine may not have drawn the targets yet.
    if (this.#scene !== this.#liftedIn && !(selected === from && targets.includes(to))) return;
    this.#moveCursor(to);
    this.#choose(to);
  }

  /**
   * @param {string} square
   * @param {number} dx
   * @param {number} dy
   */
  #animateJump(square, dx, dy) {
    const frog = this.#layers.frogs.querySelector(`[data-frog="${square}"]`);
    if (!frog || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const { x, y } = centreOf(this.#scene.board, square);
    const frames = [1, 1.4, 1].map((scale, squares) => ({
      transform: `translate(${dx * squares * CELL}px, ${dy * squares * CELL}px) scale(${scale})`,
      transformOrigin: `${x}px ${y}px`,
    }));
    this.#layers.frogs.append(frog);
    frog.animate(frames, { duration: JUMP_MILLISECONDS * 0.85, easing: "ease-in-out", fill: "forwards" });
  }

  /** @param {string} square */
  #startMark(square) {
    const { x, y } = centreOf(this.#scene.board, square);
    return svg("path", {
      class: "start",
      d: `M${x - CELL / 2} ${y - CELL / 2}h22l-22 22z`,
      "data-square": square,
    });
  }

  /** @param {string} square */
  #targetMark(square) {
    const { x, y } = centreOf(this.#scene.board, square);
    return svg("circle", { class: "target", cx: x, cy: y, r: 24, "data-square": square });
  }

  #marked() {
    return [...(this.#scene.targets ?? []), ...(this.#scene.starts ?? [])];
  }

  /** @param {string} square */
  #moveCursor(square) {
    const { board } = this.#scene;
    const letter = board.frogs.get(square);
    const content = say(letter ? `board.frog.${letter}` : "board.empty");
    this.#cursor = square;
    this.#layers.cursor.replaceChildren(drawTile(board, square, "cursor", 4));
    this.#voice.textContent = say(this.#marked().includes(square) ? "board.marked" : "board.square", {
      square,
      content,
    });
  }

  /**
   * @param {number} right
   * @param {number} up
   */
  #stepCursor(right, up) {
    const { width, height } = this.#scene.board;
    const { file, rank } = placeOf(this.#cursor);
    this.#moveCursor(squareAt((file + right + width) % width, (rank + up + height) % height));
  }

  #cycleCursor() {
    const marked = this.#marked();
    if (marked.length > 0) this.#moveCursor(marked[(marked.indexOf(this.#cursor) + 1) % marked.length]);
  }
}
