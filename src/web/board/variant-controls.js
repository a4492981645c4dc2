// The controls that choose a rule set.

import { html } from "../shared/dom.js";
import { say } from "../shared/words.js";
import { variants } from "./host.js";
import { hasSwitch, isSameVariant, rulesOf, variantName, variantOf, withPreset } from "./variant.js";

const SIDE_LENGTHS = Array.from({ length: 15 }, (_, index) => index + 4);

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
    this.#switches = variants.switches.map((value) =>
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
      let { rules } = this;
      if (target === this.#preset) {
        const preset = this.#preset.value;
        const { switches } = variantOf(preset);
        rules = presetsResize ? withPreset(rules, preset) : rulesOf({ ...variantOf(rules), switches });
      }
      this.rules = rules;
      onChange?.(this.rules);
    };
  }

  get rules() {
    const [width, height] = this.#sides.map(({ value }) => Number(value));
    const switches = this.#switches.filter((box) => box.checked).map((box) => box.value);
    return rulesOf({ width, height, switches });
  }

  set rules(rules) {
    const listed = this.#offered ?? variants.presets.map(([, own]) => own);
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
