// A record in an address's fragment: `#1.`, its JSON in base64url, a dot, and a hash that shows any damage.

import { say } from "../shared/words.js";
import { RequestError } from "./errors.js";
import { loadGame } from "./game.js";
import { hashOf } from "./hash.js";
import { listGames } from "./storage.js";
import { graft, movesTo } from "./tree.js";

/** @typedef {import("./game.js").Game} Game */

/** The longest game on the largest board takes a quarter of this. */
const LONGEST_LINK = 16000;

/**
 * Comments, variations and the user's other keys stay at home, as the link goes to an opponent.
 * @param {Game} game
 */
export function gameRecord({ about, root, end }) {
  const { rules, seed, white, black, title, result, termination } = about;
  const start = seed ? { seed } : { fen: root.fen };
  const moves = end === root ? [] : movesTo(end).join(" ");
  return {
    kind: "game",
    rules,
    ...start,
    moves,
    white,
    black,
    title,
    ...(termination && { result, termination }),
  };
}

/**
 * @param {string} board The address of a board. Its query, where a token would be, is left out.
 * @param {object} record
 */
export function linkTo(board, record) {
  const json = JSON.stringify(record, (_, value) => value ?? undefined);
  const bytes = Array.from(new TextEncoder().encode(json), (byte) => String.fromCharCode(byte));
  const data = btoa(bytes.join("")).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  const fragment = `1.${data}.${hashOf(data)}`;
  if (fragment.length > LONGEST_LINK) throw new RequestError(say("gui.link.long"));
  return `${board.trim().replace(/[?#].*/s, "")}#${fragment}`;
}

/**
 * Whether pasted text is meant as a link, and not as a record.
 * @param {string} text
 */
export function isLink(text) {
  return /#\d+\.ey|^\s*https?:/.test(text);
}

/**
 * The record in a link, which mail may have broken into lines or put in a sentence.
 * @param {string} text
 */
export function recordIn(text) {
  const fragment = text.slice(text.lastIndexOf("#") + 1).replace(/[\s>]/g, "");
  if (fragment.length > LONGEST_LINK) throw new RequestError(say("gui.link.long"));
  const [, version, data = "", rest = ""] = fragment.match(/^(\d+)\.([\w-]*)\.?(.*)/) ?? [];
  if (!version) throw new RequestError(say("gui.link.none"));
  if (version !== "1") throw new RequestError(say("gui.link.newer"));
  if (!rest.startsWith(hashOf(data)) || data.length % 4 === 1)
    throw new RequestError(say("gui.link.damaged"));
  const bytes = atob(data.replaceAll("-", "+").replaceAll("_", "/"));
  return new TextDecoder().decode(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)));
}

/**
 * The kept game with the same start and players that has most in common with a linked one, and how they stand:
 * the link `continues` it, is the `same`, is `older`, or `differs`.
 * @param {import("./referee.js").OpenedGame} linked
 */
async function closestGame({ about, nodes, end }) {
  const moves = movesTo(graft(nodes)[end]);
  const keys = /** @type {const} */ (["rules", "seed", "white", "black"]);
  const matches = [];
  for (const { id, summary } of await listGames()) {
    const game = keys.every((key) => summary.about?.[key] === about[key]) && (await loadGame(id));
    if (!game || game.root.fen !== nodes[0].frame.fen) continue;
    const own = movesTo(game.end);
    const shared = Math.min(own.length, moves.length);
    let relation = "older";
    if (own.slice(0, shared).some((move, ply) => move !== moves[ply])) relation = "differs";
    else if (own.length === moves.length) relation = "same";
    else if (own.length < moves.length) relation = game.isLive(game.end) ? "continues" : "differs";
    matches.push({ game, relation, shared: relation === "differs" ? -1 : shared });
  }
  return matches.sort((one, other) => other.shared - one.shared).at(0);
}

/**
 * Brings the kept game that a link continues up to date. Any other kept game is left as it is.
 * @param {import("./referee.js").OpenedGame} linked
 * @returns {Promise<{relation: string, kept?: import("./storage.js").Kept}>} With no item if the link needs its own.
 */
export async function mergeLinked(linked) {
  const { game, relation } = (await closestGame(linked)) ?? { relation: "new" };
  if (!game || relation === "differs") return { relation };
  if (relation === "continues") await game.extend(linked);
  return { relation, kept: game.kept };
}
