// Starting a game: from a seed, or from a position that has been set up.

import { button, find, input, part, select } from "../../render/shared/dom.js";
import { namesFor } from "./game.js";
import { Refusal } from "./server.js";

/** @typedef {import("./game.js").Game} Game */
/** @typedef {{rules: string, seed: string} | {rules: string, fen: string}} Start */

/** @type {import("./game.js").Opponent} */
export const FIRST_OPPONENT = { side: "b", skill: 5, milliseconds: 500 };

export function randomSeed() {
  return String(crypto.getRandomValues(new Uint32Array(1))[0]);
}

/**
 * @param {import("./referee.js").Referee} referee
 * @param {Start} start
 * @param {import("./game.js").Opponent | null} opponent
 * @returns {Promise<Game>}
 */
export async function newGame(referee, start, opponent) {
  const seed = "seed" in start ? start.seed : null;
  if (seed !== null && !/^\d+$/.test(seed)) throw new Refusal(`the seed '${seed}' is not a whole number`);
  const { rules, frame } = await referee.start(
    start.rules,
    "fen" in start ? `fen ${start.fen}` : `seed ${seed}`,
  );
  return { rules, seed, opponent, names: namesFor(opponent), frames: [frame], source: null };
}

export class NewGameDialog {
  #dialog = find("new-dialog", HTMLDialogElement);
  /** @type {Start | null} A position to play from, in place of a deal. */
  #position = null;

  /**
   * @param {import("./engines.js").Engines} engines
   * @param {(game: Game) => void} onStart
   */
  constructor(engines, onStart) {
    input("new-skill").value = String(FIRST_OPPONENT.skill);
    select("new-time").value = String(FIRST_OPPONENT.milliseconds);
    button("new-cancel").onclick = () => this.#dialog.close();
    part("new-form").oninput = () => this.#draw();
    part("new-form").onsubmit = async (event) => {
      event.preventDefault();
      try {
        onStart(await newGame(engines.referee, this.#position ?? this.#deal(), this.#opponent()));
      } catch (error) {
        engines.report(error, (text) => (part("new-error").textContent = text));
        if (error instanceof Refusal) return;
      }
      this.#dialog.close();
    };
  }

  /** @param {Start | null} position */
  open(position = null) {
    this.#position = position;
    this.#draw();
    this.#dialog.showModal();
  }

  #deal() {
    return {
      rules: input("new-rules").value.trim() || "froglet",
      seed: input("new-seed").value.trim() || randomSeed(),
    };
  }

  #opponent() {
    const side = { w: "b", b: "w" }[select("new-side").value];
    return side
      ? { side, skill: input("new-skill").valueAsNumber, milliseconds: Number(select("new-time").value) }
      : null;
  }

  #draw() {
    part("new-title").textContent = this.#position ? "Play from this position" : "New game";
    part("new-deal").hidden = this.#position !== null;
    part("new-strength").hidden = this.#opponent() === null;
    part("new-skill-value").textContent = input("new-skill").value;
    part("new-error").textContent = "";
  }
}
