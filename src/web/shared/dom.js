// Building the page. Strings only ever become text nodes, so nobody's text can turn into markup.

/** @typedef {Record<string, string | number>} Attributes */

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} T
 * @param {T} tag
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @template {Element} E
 * @param {string} id
 * @param {new () => E} type
 */
export function find(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new Error(`the page has no ${type.name} '${id}'`);
  return element;
}

/** @param {string} id */
export const part = (id) => find(id, HTMLElement);
/** @param {string} id */
export const button = (id) => find(id, HTMLButtonElement);
/** @param {string} id */
export const input = (id) => find(id, HTMLInputElement);
/** @param {string} id */
export const select = (id) => find(id, HTMLSelectElement);

/**
 * What has the focus in an element's document or shadow root.
 * @param {Element} element
 * @returns {Element | null}
 */
export function focusAround(element) {
  return Reflect.get(element.getRootNode(), "activeElement") ?? null;
}

/** The JSON that the page was written with. */
export function pageData() {
  return JSON.parse(part("data").textContent ?? "");
}

/**
 * Makes each key click the control with the given id, except while someone is typing or a dialog is open.
 * @param {Record<string, string>} buttons
 */
export function bindKeys(buttons) {
  document.addEventListener("keydown", (event) => {
    // A list keeps the keys that move through it, but not letters, so that they work after choosing from it.
    const isLetter = event.key.length === 1 || event.key === "Backspace";
    const fields = "input:not([type=checkbox], [type=range]), textarea, dialog";
    const typing =
      event.target instanceof Element &&
      event.target.closest(isLetter ? fields : `${fields}, select, [type=range]`);
    if (typing || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    const id = buttons[event.key] ?? buttons[event.key.toLowerCase()];
    if (!id || part(id).closest("[hidden]")) return;
    event.preventDefault();
    part(id).click();
  });
}
