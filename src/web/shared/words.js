// The words of the catalogue in use. They only ever become text.

/** @typedef {(string | {name: string, forms?: Record<string, Message>})[]} Message */
/** @typedef {Record<string, string | number>} Values */

/** @type {Record<string, Message>} */
const words = {};
const CATEGORIES = ["zero", "one", "two", "few", "many", "other"];

/**
 * Changes the language of whatever is worded from now on.
 * @param {Record<string, Message>} catalogue
 */
export function useWords(catalogue) {
  Object.assign(words, catalogue);
}

/**
 * The plural form of a number, from the table that `render::catalogue::Plurals` writes.
 * @param {number} count
 */
function categoryOf(count) {
  const size = Math.abs(count);
  return CATEGORIES[Number(say("language.plurals")[size < 100 ? size : 100 + (size % 100)])];
}

/**
 * Among words that run right to left, a move or a name keeps its own direction, and draws no neighbour into it.
 * @param {string | number} value
 */
function isolated(value) {
  return typeof value === "string" && say("language.direction") === "rtl" ? `\u2068${value}\u2069` : value;
}

/**
 * @param {Message} message
 * @param {Values} values
 * @returns {string}
 */
function worded(message, values) {
  const pieces = message.map((piece) => {
    if (typeof piece === "string") return piece;
    const { name, forms } = piece;
    if (!(name in values)) throw new Error(`a message needs the value '${name}'`);
    if (!forms) return isolated(values[name]);
    const count = Number(values[name]);
    return worded(forms[`=${count}`] ?? forms[categoryOf(count)] ?? forms.other, values);
  });
  return pieces.join("");
}

/** @param {string} key */
export function has(key) {
  return key in words;
}

/**
 * @param {string} key
 * @param {Values} values
 */
export function say(key, values = {}) {
  if (!(key in words)) throw new Error(`no message is called '${key}'`);
  return worded(words[key], values);
}

/**
 * Words fixed markup: `data-say="key"` gives an element its text, and `data-label="key"` its accessible name.
 * @param {ParentNode} root
 */
export function translate(root) {
  for (const element of root.querySelectorAll("[data-say]")) {
    element.textContent = say(element.getAttribute("data-say") ?? "");
  }
  for (const element of root.querySelectorAll("[data-label]")) {
    element.setAttribute("aria-label", say(element.getAttribute("data-label") ?? ""));
  }
}
