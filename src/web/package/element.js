// What the two elements share: a shadow root with the pages' styles, the words, and loading from attributes.

import { html } from "../shared/dom.js";
import { say, useWords } from "../shared/words.js";
import { Thread, download } from "./thread.js";

const SHAPES = new URL("../shared/shapes.svg", import.meta.url);
const STYLES = [
  new URL("../shared/board.css", import.meta.url),
  new URL("../shared/theme.css", import.meta.url),
  new URL("../solver/solver.css", import.meta.url),
  new URL("./element.css", import.meta.url),
];

/** For what is answered at once. */
export const quick = new Thread();

/** @type {Promise<{sheet: CSSStyleSheet, shapes: Element}> | undefined} */
let assets;

async function loadAssets() {
  const [language] = document.documentElement.lang.toLowerCase().split("-");
  const texts = [SHAPES, ...STYLES].map(async (url) => (await download(url)).text());
  const [words, definitions, ...styles] = await Promise.all([
    quick.call({ call: "words", language }),
    ...texts,
  ]);
  useWords(words);
  const sheet = await new CSSStyleSheet().replace(styles.join(""));
  const file = `<svg xmlns="http://www.w3.org/2000/svg" class="shapes" aria-hidden="true">${definitions}</svg>`;
  return { sheet, shapes: new DOMParser().parseFromString(file, "image/svg+xml").documentElement };
}

/** Node has no elements, but can import the package. */
const Base = /** @type {typeof HTMLElement} */ (globalThis.HTMLElement ?? Object);

export class FrogletElement extends Base {
  #root = this.attachShadow({ mode: "open" });
  /** @type {AbortController | undefined} */
  #loading;
  /** @type {Promise<void>} Settles once the attributes have been taken up. A failure is an `error` event. */
  ready = Promise.resolve();

  connectedCallback() {
    if (!this.#loading) this.#reload();
  }

  attributeChangedCallback() {
    if (this.#loading) this.#reload();
  }

  /**
   * Fills an empty holder, as the attributes say.
   * @protected
   * @param {HTMLElement} holder
   * @returns {Promise<void>}
   */
  async fill(holder) {
    throw new Error(`nothing fills ${holder.className}`);
  }

  /**
   * @protected
   * @param {string} name
   */
  attribute(name) {
    return this.getAttribute(name) ?? undefined;
  }

  /**
   * @protected
   * @param {string} type
   * @param {unknown} detail
   */
  emit(type, detail) {
    // An `error` that bubbled would reach the page's handler for failed scripts.
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: type !== "error" }));
  }

  #reload() {
    this.#loading?.abort();
    this.#loading = new AbortController();
    this.ready = this.#load(this.#loading.signal);
  }

  /** @param {AbortSignal} signal */
  async #load(signal) {
    try {
      const { sheet, shapes } = await (assets ??= loadAssets());
      if (signal.aborted) return;
      this.#root.adoptedStyleSheets = [sheet];
      const holder = html("div", { class: "holder", lang: say("language.tag"), dir: "ltr" });
      await this.fill(holder);
      if (!signal.aborted) this.#root.replaceChildren(document.importNode(shapes, true), holder);
    } catch (error) {
      if (signal.aborted) return;
      const cause = error instanceof Error ? error.message : String(error);
      this.#root.replaceChildren(
        html("p", { class: "holder", role: "alert" }, `${this.localName}: ${cause}`),
      );
      this.emit("error", error);
    }
  }
}
