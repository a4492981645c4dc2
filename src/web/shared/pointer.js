// Turns a mouse, pen or finger on a board into taps and drags.

/**
 * @typedef {object} Gestures
 * @property {(square: string) => void} tap
 * @property {(square: string) => boolean} canDrag
 * @property {(square: string) => void} lift
 * @property {(x: number, y: number, over: string | undefined) => void} carry To a point in the board's own units.
 * @property {(to: string | undefined) => void} drop
 */

/** A press that moves less is a tap. */
const DRAG_PIXELS = 8;

/** @param {EventTarget | null} target */
function squareOf(target) {
  return target instanceof SVGElement ? target.dataset.square : undefined;
}

/**
 * @param {SVGSVGElement} board
 * @param {PointerEvent} event
 */
function squareUnder(board, { clientX, clientY }) {
  const root = /** @type {Document | ShadowRoot} */ (board.getRootNode());
  const under = root.elementFromPoint(clientX, clientY);
  return board.contains(under) ? squareOf(under) : undefined;
}

/**
 * @param {SVGSVGElement} board
 * @param {Gestures} gestures
 */
export function watchPointer(board, gestures) {
  /** @type {AbortController | undefined} */
  let press;
  let dragged = false;

  /**
   * Listens to the whole document, as a frog may be carried off the board.
   * @param {PointerEvent} down
   * @param {string} square
   */
  function follow(down, square) {
    press = new AbortController();
    const { signal } = press;
    /** @param {PointerEvent} event */
    const move = (event) => {
      const { pointerId, clientX, clientY } = event;
      if (pointerId !== down.pointerId) return;
      if (!dragged) {
        if (Math.hypot(clientX - down.clientX, clientY - down.clientY) < DRAG_PIXELS) return;
        dragged = true;
        gestures.lift(square);
      }
      const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(board.getScreenCTM()?.inverse());
      gestures.carry(x, y, squareUnder(board, event));
    };
    /** @param {PointerEvent} event */
    const release = (event) => {
      if (event.pointerId !== down.pointerId) return;
      press?.abort();
      if (dragged) gestures.drop(event.type === "pointerup" ? squareUnder(board, event) : undefined);
    };
    document.addEventListener("pointermove", move, { signal });
    document.addEventListener("pointerup", release, { signal });
    document.addEventListener("pointercancel", release, { signal });
  }

  board.addEventListener("pointerdown", (down) => {
    if (!down.isPrimary || down.button !== 0) return;
    const square = squareOf(down.target);
    dragged = false;
    press?.abort();
    if (square && gestures.canDrag(square)) follow(down, square);
  });
  // A finger on a frog drags it, and anywhere else it scrolls the page.
  board.addEventListener("touchmove", (event) => press && !press.signal.aborted && event.preventDefault(), {
    passive: false,
  });
  board.addEventListener("click", ({ target }) => {
    const square = squareOf(target);
    if (square && !dragged) gestures.tap(square);
    dragged = false;
  });
  // A click leaves the board unfocused, so that the arrow keys keep their meaning on the page.
  board.addEventListener("mousedown", (event) => {
    event.preventDefault();
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  });
}
