// The pages of a book. They are made and measured here, as browsers neither number pages nor say what fell on each.

import { html } from "../shared/dom.js";

const PAPERS = {
  a4: { size: "A4", width: 210, height: 297 },
  letter: { size: "letter", width: 215.9, height: 279.4 },
};
const PIXELS_PER_MM = 96 / 25.4;

/** @typedef {{element: HTMLElement, body: HTMLElement, number: HTMLElement}} Leaf */

/**
 * The width and height of an element, in mm.
 * @param {Element} element
 */
export function measured(element) {
  const { width, height } = element.getBoundingClientRect();
  return { width: width / PIXELS_PER_MM, height: height / PIXELS_PER_MM };
}

/** @param {Leaf} leaf */
export function overflows({ body }) {
  return body.scrollHeight > body.clientHeight + 1;
}

export class Leaves {
  /** @type {Leaf[]} */
  #all = [];
  #holder;
  #title;

  /**
   * @param {HTMLElement} holder
   * @param {keyof PAPERS} paper
   * @param {string} title For the foot of each page.
   */
  constructor(holder, paper, title) {
    const { size, width, height } = PAPERS[paper];
    // A page a hair shorter than the paper cannot be rounded onto a second one.
    const style = `@page { size: ${size}; margin: 0; } .leaf { width: ${width}mm; height: ${height - 0.3}mm; }`;
    holder.replaceChildren(html("style", {}, style));
    this.#holder = holder;
    this.#title = title;
  }

  /**
   * @param {string} kind
   * @param {string} section The running head.
   * @returns {Leaf}
   */
  add(kind, section) {
    const body = html("div", { class: "body" });
    const number = html("b", { class: "folio" }, String(this.#all.length + 1));
    const running = html("span", { class: "running" }, [this.#title, section].filter(Boolean).join(" · "));
    const element = html("section", { class: `leaf ${kind}` }, body, html("footer", {}, running, number));
    const leaf = { element, body, number };
    this.#holder.append(element);
    this.#all.push(leaf);
    return leaf;
  }

  /**
   * Sets blocks on as many new pages as they need, splitting none. Returns the page of each.
   * @param {string} kind
   * @param {string} section
   * @param {HTMLElement[]} blocks
   */
  flow(kind, section, blocks) {
    let leaf = this.add(kind, section);
    return blocks.map((block) => {
      leaf.body.append(block);
      if (overflows(leaf) && leaf.body.querySelector(":scope > :not(header)") !== block) {
        const full = leaf;
        leaf = this.add(kind, section);
        leaf.body.append(block);
        const used = [...full.body.children].reduce((sum, part) => sum + measured(part).height, 0);
        full.element.classList.toggle("full", used > 0.75 * measured(full.body).height);
      }
      // What no page can hold loses its last diagrams, and keeps its words.
      for (const spare of [...block.querySelectorAll("svg.board")].reverse())
        if (overflows(leaf)) spare.remove();
      return leaf;
    });
  }
}

/** @param {Leaf} leaf */
export function pageNumber(leaf) {
  return leaf.number.textContent ?? "";
}

/**
 * @param {string} title
 * @param {string} about
 */
export function sectionHead(title, about = "") {
  return html("header", {}, html("h2", {}, title), html("p", {}, about));
}
