// Keeps the keyboard's place when the control that has it is disabled, hidden or drawn afresh.

/** @param {Element} element */
function canHoldFocus(element) {
  return element.isConnected && !element.matches(":disabled") && element.getClientRects().length > 0;
}

/** The focus then goes to the first that there is of: a dialog's control, the current move, the board. */
export function guardFocus() {
  /** @type {Element | null} */
  let holder = null;
  let wasInMoves = false;
  document.addEventListener("focusin", () => {
    holder = document.activeElement;
    wasInMoves = !!holder?.closest("#moves");
  });
  const rescue = () => {
    if (!holder || canHoldFocus(holder)) return;
    const heirs = [
      "dialog[open] :is(button, select)",
      ...(wasInMoves ? ["#moves [aria-current]"] : []),
      "main .board",
      "#new",
    ];
    const heir = heirs.flatMap((selector) => [...document.querySelectorAll(selector)]).find(canHoldFocus);
    if (heir instanceof HTMLElement || heir instanceof SVGElement) heir.focus({ preventScroll: true });
  };
  const changes = { subtree: true, childList: true, attributeFilter: ["disabled", "hidden", "open"] };
  new MutationObserver(rescue).observe(document.body, changes);
}
