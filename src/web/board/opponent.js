// Who plays the other side: froglet, the bot of the command line, or nobody.

import { Bot } from "./bot.js";
import { HUMAN, strengthIn } from "./labels.js";
import { think } from "./search.js";
import { isSameVariant } from "./variant.js";

/**
 * @typedef {object} Opponent
 * @property {"white" | "black"} side
 * @property {{name: string | null} | null} bot Its name is null if it had given none when the game began.
 * @property {number | null} skill
 * @property {number} milliseconds
 */

export const USUAL_STRENGTH = { skill: 5, milliseconds: 500 };
const NAMELESS_BOT = "bot";

/** @type {Bot | undefined} */
export let bot;

/** Makes the command line's bot an opponent to choose. */
export function offerBot() {
  bot = new Bot();
}

/**
 * Whether the bot has declared these rules, as far as is known.
 * @param {string} rules
 */
export function botKnows(rules) {
  return bot?.offer?.rules?.some((own) => isSameVariant(own, rules)) ?? true;
}

/**
 * Whether this run can play the opponent's moves. A game against a bot waits for that same bot.
 * @param {Opponent} opponent
 */
export function isPresent(opponent) {
  if (!opponent.bot) return true;
  return !!bot && (!bot.offer || [null, bot.offer.name].includes(opponent.bot.name));
}

/**
 * The names in a record. froglet goes by its settings, as in a match.
 * @param {Opponent | null} opponent
 * @returns {import("./referee.js").Players}
 */
export function playersWith(opponent) {
  const players = { white: HUMAN, black: HUMAN, bot: !!opponent?.bot };
  if (!opponent) return players;
  const { side, skill, milliseconds } = opponent;
  players[side] = opponent.bot
    ? (opponent.bot.name ?? NAMELESS_BOT)
    : `skill=${skill},movetime=${milliseconds}`;
  return players;
}

/**
 * The opponent in a game that this page saved. A bot is known by its name, whether or not it is running.
 * @param {import("./referee.js").About} about
 * @returns {Opponent | null}
 */
export function opponentIn(about) {
  if (![about.white, about.black].includes(HUMAN)) return null;
  const side = about.white === HUMAN ? "black" : "white";
  const name = about[side];
  const strength = strengthIn(about[side]);
  if (strength) return { side, bot: null, ...strength };
  if (!name || name === HUMAN) return null;
  return { ...USUAL_STRENGTH, side, bot: { name: name === NAMELESS_BOT ? null : name }, skill: null };
}

/**
 * @param {Opponent} opponent
 * @param {{rules: string, seed: string | null, fen: string}} position
 * @param {AbortSignal} signal
 */
export function moveOf({ bot: isBot, skill, milliseconds }, { rules, seed, fen }, signal) {
  if (isBot && bot) return bot.move({ rules, skill, seed }, fen, milliseconds);
  return think({ rules, seed, fen, skill, milliseconds, signal });
}
