// Turns a mouse, pen or finger on a board into taps and drags.

/**
 * @typedef {object} Gestures
 * @property {(square: string) => void} tap
 * @property {(square: string) => boolean} canDrag
 * @property {(square: string) => void} lift
 * @property {(square: string, x: number, y: number) => void} carry To a point in the board's own units.
 * @property {(from: string, to: string | undefined) => void} drop
 */

/** A press that moves less is a tap. */
const DRAG_PIXELS = 8;

/** @param {EventTarget | null} target */
function squareOf(target) {
  return target instanceof SVGElement ? target.dataset.square : undefined;
}

/**
 * @param {SVGSVGElement} board
 * @param {Gestures} gestures
 */
export function watchPointer(board, gestures) {
  /** @type {{square: string, down: PointerEvent, lifted: boolean} | undefined} */
  let press;
  let dragged = false;

  /** @param {PointerEvent} event */
  const release = (event) => {
    if (press?.down.pointerId !== event.pointerId) return;
    const { square, lifted } = press;
    press = undefined;
    dragged = lifted;
    const under = event.type === "pointerup" ? document.elementFromPoint(event.clientX, event.clientY) : null;
    if (lifted) gestures.drop(square, board.contains(under) ? squareOf(under) : undefined);
  };

  board.addEventListener("pointerdown", (down) => {
    if (!down.isPrimary || down.button !== 0) return;
    const square = squareOf(down.target);
    dragged = false;
    press = square && gestures.canDrag(square) ? { square, down, lifted: false } : undefined;
  });
  // These listen to the whole document, as a frog may be carried off the board.
  document.addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
    if (press?.down.pointerId !== pointerId) return;
    if (!press.lifted) {
      if (Math.hypot(clientX - press.down.clientX, clientY - press.down.clientY) < DRAG_PIXELS) return;
      press.lifted = true;
      gestures.lift(press.square);
    }
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(board.getScreenCTM()?.inverse());
    gestures.carry(press.square, x, y);
  });
  document.addEventListener("pointerup", release);
  document.addEventListener("pointercancel", release);
  // A finger on a frog drags it, and anywhere else it scrolls the page.
  board.addEventListener("touchmove", (event) => press && event.preventDefault(), { passive: false });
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
