// Rule sets: their strings as froglet writes them, and their words.

import { say } from "../shared/words.js";
import { variants } from "./host.js";

/** @typedef {{width: number, height: number, switches: string[]}} Variant */

const USUAL_SIDE = 12;
/** The switches that the rules' own paragraphs tell of. Any other is told by its label. */
const TOLD_IN_RULES = ["wrap", "forced", "fewest", "scored"];

/**
 * @param {string} rules
 * @returns {Variant}
 */
export function variantOf(rules) {
  const [, width = USUAL_SIDE, height = USUAL_SIDE] = rules.match(/(\d+)x(\d+)/) ?? [];
  const switches = variants.switches.filter((name) => rules.split("+").includes(name));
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
export function variantName(rules) {
  const preset = variants.presets.find(([, own]) => isSameVariant(own, rules));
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
  const others = variantOf(rules).switches.filter((name) => !TOLD_IN_RULES.includes(name));
  return [
    say(hasSwitch(rules, "scored") ? "gui.rules.scoredOpening" : "gui.rules.opening"),
    say("rules.jump"),
    say(hasSwitch(rules, "forced") ? "rules.forced" : "rules.chain"),
    ...(hasSwitch(rules, "wrap") ? [say("rules.wrap")] : []),
    `${say("rules.endgame")} ${say(hasSwitch(rules, "fewest") ? "rules.fewest" : "rules.most")}`,
    ...others.map((name) => `${say(`gui.switch.${name}`)}.`),
  ];
}

/**
 * The rules after a preset is chosen. A size that came with the last preset goes with it, and one that was chosen stays.
 * @param {string} rules
 * @param {string} preset
 */
export function withPreset(rules, preset) {
  const isPreset = variants.presets.some(([, own]) => own === rules);
  const size = variantOf(isPreset || /\dx\d/.test(preset) ? preset : rules);
  return rulesOf({ ...size, switches: variantOf(preset).switches });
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
