// Starting a game: from a deal, from a set-up, or from a position of another game.

import { button, find, html, input, part, select } from "../shared/dom.js";
import { say } from "../shared/words.js";
import { RequestError, isAbort } from "./errors.js";
import { launch } from "./host.js";
import { sideOf } from "./labels.js";
import { explained } from "./notices.js";
import { USUAL_STRENGTH, bot, botKnows, playersWith } from "./opponent.js";
import { referee } from "./referee.js";
import { Kept, listGames, removeKept, settings } from "./storage.js";
import { FULL_SKILL } from "./search.js";
import { VariantControls } from "./variant-controls.js";
import { errorIn, rulesName } from "./variant.js";

/** @typedef {import("./opponent.js").Opponent} Opponent */

/**
 * @typedef {object} Start Where a game begins.
 * @property {string} rules
 * @property {string | null} seed
 * @property {string} [fen]
 * @property {(players: import("./referee.js").Players) => Promise<import("./referee.js").Listed>} write
 */

/**
 * @typedef {object} Choices
 * @property {"bot" | "froglet" | "person"} against
 * @property {"white" | "black"} side The person's.
 * @property {number} skill
 * @property {number} [botSkill]
 * @property {number} milliseconds
 * @property {string} rules
 */

const LARGEST_SEED = 2n ** 64n - 1n;
const MOVE_MILLISECONDS = [100, 500, 2000, 5000];

/** Below 2^31, as some programs take no larger one. */
export function randomSeed() {
  return crypto.getRandomValues(new Uint32Array(1))[0] >>> 1;
}

/**
 * @param {{rules: string, seed: string} | {rules: string, fen: string}} keys
 * @returns {Start}
 */
export function startAt(keys) {
  const game = { source: JSON.stringify(keys), nodes: [{ step: null, comment: "" }], end: 0 };
  return { seed: null, ...keys, write: (players) => referee.write({ ...game, players }) };
}

/**
 * The last choices, but for what the command line says.
 * @returns {Choices}
 */
export function usualChoices() {
  const last = {
    against: "froglet",
    side: "white",
    ...USUAL_STRENGTH,
    rules: "froglet",
    ...settings.values.game,
  };
  const rules = launch.rules ?? last.rules;
  return { ...last, rules, against: bot ? "bot" : last.against === "bot" ? "froglet" : last.against };
}

/**
 * @param {Choices} choices
 * @returns {Opponent | null}
 */
function opponentFor({ against, side: own, skill, botSkill, milliseconds }) {
  const side = own === "white" ? "black" : "white";
  if (against !== "bot") return against === "person" ? null : { side, bot: null, skill, milliseconds };
  const { name = null, skill: range } = bot?.offer ?? {};
  const level = range ? Math.max(range.min, Math.min(botSkill ?? range.usual, range.max)) : null;
  return { side, bot: { name }, skill: level, milliseconds };
}

/**
 * It takes the place of any game that was started and never played.
 * @param {Start} start
 * @param {Choices} choices
 */
export async function newGame(start, choices) {
  const opponent = opponentFor(choices);
  const { about, record } = await start.write(playersWith(opponent));
  for (const head of await listGames()) {
    if (head.summary.unplayed) await removeKept(head);
  }
  return new Kept({ kind: "record", about, unplayed: true }, record, { opponent });
}

/** A game for someone who has not asked for any. */
export async function usualGame() {
  const choices = usualChoices();
  if (bot && !botKnows(choices.rules) && !launch.rules) choices.rules = bot.offer?.rules?.[0] ?? "froglet";
  const { rules } = choices;
  if (bot && !botKnows(rules)) choices.against = "froglet";
  return newGame(startAt({ rules, seed: String(randomSeed()) }), choices);
}

export class NewGameDialog {
  #dialog = find("new-dialog", HTMLDialogElement);
  #variant = new VariantControls(part("new-rules"), "new", { presetsResize: true });
  #choices = usualChoices();
  /** @type {Start | undefined} A position to play from, in place of a deal. */
  #position;
  #isStarting = false;

  /** @param {(game: Kept) => Promise<unknown>} onStart */
  constructor(onStart) {
    /** @param {number} value */
    const time = (value) =>
      html("option", { value }, `${(value / 1000).toLocaleString(document.documentElement.lang)} s`);
    select("new-time").append(...MOVE_MILLISECONDS.map(time));
    button("new-cancel").onclick = () => this.#dialog.close();
    // Not on `change`, which a text field sends as Start is pressed: the dialog would shrink under the pointer.
    part("new-form").oninput = () => this.#read();
    part("new-form").onsubmit = async (event) => {
      event.preventDefault();
      if (this.#isStarting) return;
      this.#isStarting = true;
      try {
        await onStart(await this.#start());
        this.#dialog.close();
      } catch (error) {
        if (!isAbort(error)) part("new-error").textContent = explained(error);
      } finally {
        this.#isStarting = false;
      }
    };
  }

  /** @param {Start} [position] */
  open(position) {
    this.#position = position;
    // Whoever asks to play from a position means to have the move.
    this.#choices.side = position?.fen ? sideOf(position.fen) : usualChoices().side;
    input("new-seed").value = "";
    this.#draw();
    this.#dialog.showModal();
  }

  #read() {
    const skillName = this.#choices.against === "bot" ? "botSkill" : "skill";
    this.#choices = /** @type {Choices} */ ({
      ...this.#choices,
      [skillName]: input("new-skill").valueAsNumber,
      against: select("new-against").value,
      side: select("new-side").value,
      milliseconds: Number(select("new-time").value),
      rules: this.#variant.rules,
    });
    this.#draw();
  }

  #draw() {
    const { against, side, milliseconds, rules } = this.#choices;
    const offer = against === "bot" ? bot?.offer : undefined;
    const range = against === "bot" ? offer?.skill : { min: 0, max: FULL_SKILL };
    const skill = opponentFor(this.#choices)?.skill;
    if (!bot) document.getElementById("new-bot")?.remove();
    else part("new-bot").textContent = bot.offer?.name ?? say("gui.new.bot");
    part("new-title").textContent = say(this.#position ? "gui.action.takeUp" : "gui.action.new");
    part("new-deal").hidden = !!this.#position;
    part("new-strength").hidden = part("new-side-label").hidden = against === "person";
    part("new-skill-label").hidden = !range;
    if (range) {
      Object.assign(input("new-skill"), { min: range.min, max: range.max, value: skill ?? 0 });
      part("new-skill-value").textContent = say("gui.new.skill", { skill: skill ?? 0, most: range.max });
    }
    select("new-against").value = against;
    select("new-side").value = side;
    select("new-time").value = String(milliseconds);
    this.#variant.confineTo(offer?.rules ?? null);
    this.#variant.rules = rules;
    part("new-error").textContent = "";
  }

  #deal() {
    const { rules } = this.#variant;
    const seed = input("new-seed").value.trim() || String(randomSeed());
    if (errorIn(rules)) throw new RequestError(errorIn(rules));
    if (!/^\d+$/.test(seed) || BigInt(seed) > LARGEST_SEED) throw new RequestError(say("gui.refuse.seed"));
    return startAt({ rules, seed: String(BigInt(seed)) });
  }

  async #start() {
    const start = this.#position ?? this.#deal();
    const choices = this.#choices;
    const { rules, seed } = start;
    if (bot && choices.against === "bot") {
      await bot.greet();
      if (!botKnows(rules)) throw new RequestError(say("gui.refuse.botRules", { rules: rulesName(rules) }));
      bot.dismiss();
      await bot.setUp({ rules, skill: opponentFor(choices)?.skill ?? null, seed });
    }
    const { side } = this.#position ? usualChoices() : choices;
    await settings.set("game", { ...choices, side });
    return newGame(start, choices);
  }
}
