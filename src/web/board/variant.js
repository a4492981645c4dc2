// Rule sets: their strings as froglet writes them, their words, and the controls that choose one.

import { html } from "../shared/dom.js";
import { say } from "../shared/words.js";

/** @typedef {{width: number, height: number, switches: string[]}} Variant */

const SWITCHES = ["wrap", "forced", "fewest", "scored", "mix4321"];
const USUAL_SIDE = 12;
const SIDE_LENGTHS = Array.from({ length: 15 }, (_, index) => index + 4);
const PRESETS = {
  froglet: "froglet",
  anti: "froglet+fewest",
  sphere: "froglet+wrap",
  murray: "froglet+18x18+forced+scored+mix4321",
};

/**
 * @param {string} rules
 * @returns {Variant}
 */
export function variantOf(rules) {
  const [, width = USUAL_SIDE, height = USUAL_SIDE] = rules.match(/(\d+)x(\d+)/) ?? [];
  const switches = SWITCHES.filter((name) => rules.split("+").includes(name));
  return { width: Number(width), height: Number(height), switches };
}

/** @param {Variant} variant */
export function rulesOf({ width, height, switches }) {
  const size = width === USUAL_SIDE && height === USUAL_SIDE ? [] : [`${width}x${height}`];
  return ["froglet", ...size, ...switches].join("+");
}

/**
 * @param {string} rules
 * @param {string} name
 */
export function hasSwitch(rules, name) {
  return variantOf(rules).switches.includes(name);
}

/**
 * Whether two rule sets differ in no more than size.
 * @param {string} one
 * @param {string} other
 */
export function isSameVariant(one, other) {
  return String(variantOf(one).switches) === String(variantOf(other).switches);
}

/** @param {string} rules */
function variantName(rules) {
  const preset = Object.entries(PRESETS).find(([, own]) => isSameVariant(own, rules));
  return preset ? say(`gui.variant.${preset[0]}`) : ["Froglet", ...variantOf(rules).switches].join(" + ");
}

/** @param {string} rules */
export function rulesName(rules) {
  const { width, height } = variantOf(rules);
  return `${variantName(rules)} ${width}×${height}`;
}

/**
 * The aim, and what a player must know of the variant.
 * @param {string} rules
 */
export function rulesInBrief(rules) {
  const notes = ["wrap", "forced"].filter((name) => hasSwitch(rules, name)).map((name) => `note.${name}`);
  const keys = [hasSwitch(rules, "fewest") ? "note.fewest" : "gui.rules.most", ...notes];
  return keys.map((key) => say(key)).join(" ");
}

/** @param {string} rules */
export function rulesInFull(rules) {
  const keys = [
    hasSwitch(rules, "scored") ? "gui.rules.scoredOpening" : "gui.rules.opening",
    "rules.jump",
    hasSwitch(rules, "forced") ? "rules.forced" : "rules.chain",
    ...(hasSwitch(rules, "wrap") ? ["rules.wrap"] : []),
    "rules.endgame",
  ];
  const texts = keys.map((key) => say(key));
  return [
    ...texts.slice(0, -1),
    `${texts.at(-1)} ${say(hasSwitch(rules, "fewest") ? "rules.fewest" : "rules.most")}`,
  ];
}

/**
 * Why these rules cannot be played, or nothing.
 * @param {string} rules
 */
export function errorIn(rules) {
  const { width, height } = variantOf(rules);
  const canWrap = [width, height].every((side) => side % 2 === 0 && side >= 6);
  return hasSwitch(rules, "wrap") && !canWrap ? say("gui.refuse.wrap", { width, height }) : "";
}

export class VariantControls {
  #preset;
  #sides;
  #switches;
  #more;
  /** @type {string[] | null} The only variants on offer, if there is such a list. */
  #offered = null;

  /**
   * @param {HTMLElement} holder
   * @param {string} prefix Starts the ids of the controls.
   * @param {{presetsResize: boolean, onChange?: (rules: string) => void}} options
   */
  constructor(holder, prefix, { presetsResize, onChange }) {
    /** @type {(key: string, control: HTMLElement) => HTMLElement} */
    const labelled = (key, control) => html("label", {}, say(`gui.variant.${key}`), control);
    const lengths = () => SIDE_LENGTHS.map((length) => html("option", {}, String(length)));
    this.#preset = html("select", { id: `${prefix}-variant` });
    this.#sides = ["width", "height"].map((name) =>
      html("select", { id: `${prefix}-${name}` }, ...lengths()),
    );
    this.#switches = SWITCHES.map((value) =>
      html("input", { id: `${prefix}-${value}`, type: "checkbox", value }),
    );
    const boxes = this.#switches.map((box) =>
      html("label", { class: "tick" }, box, say(`gui.switch.${box.value}`)),
    );
    this.#more = html("details", {}, html("summary", {}, say("gui.variant.more")), ...boxes);
    const [width, height] = this.#sides;
    const row = [labelled("label", this.#preset), labelled("width", width), labelled("height", height)];
    holder.append(html("div", { class: "variant" }, ...row), this.#more);
    holder.oninput = ({ target }) => {
      const chosen = target === this.#preset ? this.#preset.value : this.rules;
      // Only a preset that spells a size has one.
      const size = variantOf(presetsResize && /\dx\d/.test(chosen) ? chosen : this.rules);
      this.rules = rulesOf({ ...size, switches: variantOf(chosen).switches });
      onChange?.(this.rules);
    };
  }

  get rules() {
    const [width, height] = this.#sides.map(({ value }) => Number(value));
    const switches = this.#switches.filter((box) => box.checked).map((box) => box.value);
    return rulesOf({ width, height, switches });
  }

  set rules(rules) {
    const listed = this.#offered ?? Object.values(PRESETS);
    const same = listed.find((own) => isSameVariant(own, rules));
    const shown = same ?? this.#offered?.[0] ?? rules;
    const choices = [...listed, shown].filter(
      (own, index, all) => all.findIndex((other) => isSameVariant(own, other)) === index,
    );
    this.#preset.replaceChildren(...choices.map((value) => html("option", { value }, variantName(value))));
    this.#preset.value = shown;
    const { width, height } = variantOf(rules);
    [width, height].forEach((length, index) => (this.#sides[index].value = String(length)));
    for (const box of this.#switches) box.checked = hasSwitch(shown, box.value);
  }

  /** @param {string[] | null} offered */
  confineTo(offered) {
    const { rules } = this;
    this.#offered = offered;
    this.#more.hidden = offered !== null;
    this.rules = rules;
  }
}
