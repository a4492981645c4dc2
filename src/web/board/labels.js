// Records, results and margins in words.

import { spelled } from "../shared/notation.js";
import { say } from "../shared/words.js";
import { rulesName } from "./variant.js";

/** @typedef {import("./referee.js").About} About */
/** @typedef {import("./tree.js").TreeNode} TreeNode */

/** What a record calls a person at this board. */
export const HUMAN = "human";

/** @param {string} fen */
export function sideOf(fen) {
  return fen.split(" ")[1] === "b" ? "black" : "white";
}

/** @param {string} fen */
export function scoresOf(fen) {
  const [, , white, black] = fen.split(" ");
  return { white: Number(white), black: Number(black) };
}

/**
 * The number of the move that led to a node, which White's and Black's share.
 * @param {TreeNode} node
 */
export function moveNumberOf({ ply, fen }) {
  return sideOf(fen) === "black" ? Math.floor(ply / 2) + 1 : Math.ceil(ply / 2);
}

/**
 * As in `7. c3-c5` for White, and `7… c3-c5` for Black.
 * @param {TreeNode} node
 */
export function numbered(node) {
  return `${moveNumberOf(node)}${sideOf(node.fen) === "black" ? "." : "…"} ${spelled(node.move)}`;
}

/** @param {number} time Milliseconds since 1970. */
export function dateInWords(time) {
  return new Date(time).toLocaleString(say("language.tag"), { dateStyle: "medium", timeStyle: "short" });
}

/** @param {number} points */
export function inTenths(points) {
  return points.toLocaleString(say("language.tag"), {
    minimumFractionDigits: 1,
    maximumFractionDigits: 1,
  });
}

/** @param {number} margin */
export function signed(margin) {
  return (Math.abs(margin) < 0.05 ? "" : margin > 0 ? "+" : "−") + inTenths(Math.abs(margin));
}

/**
 * How a game has ended, or nothing if it has not.
 * @param {{fen: string, result?: string, termination?: string | null}} end
 */
export function resultInWords({ fen, result, termination }) {
  const { white, black } = scoresOf(fen);
  if (result === "draw") return say("gui.result.draw", { points: white });
  if (result !== "white" && result !== "black") return "";
  const side = say(`side.${result}`);
  if (!termination) {
    const [own, other] = result === "white" ? [white, black] : [black, white];
    return say("gui.result.win", { side, own, other });
  }
  const loser = say(result === "white" ? "side.black" : "side.white");
  return `${say("gui.result.forfeit", { side })} ${say(`game.forfeit.${termination}`, { side: loser })}`;
}

/**
 * The skill and time in the name that a record gives froglet as a player.
 * @param {string | null | undefined} name
 */
export function strengthIn(name) {
  const found = name?.match(/^skill=(1?\d|20),movetime=(\d{1,5})$/);
  return found ? { skill: Number(found[1]), milliseconds: Number(found[2]) } : undefined;
}

/**
 * @param {About} about
 * @param {"white" | "black"} side
 */
export function playerName(about, side) {
  const name = about[side];
  const strength = strengthIn(about[side]);
  if (strength) return say("gui.player.froglet", strength);
  if (name !== HUMAN) return name ?? "";
  if (about.white !== about.black) return say("gui.player.you");
  return say("gui.player.numbered", { number: side === "white" ? 1 : 2 });
}

/**
 * A record's name in a list, and a line of facts to go under it.
 * @param {About} about
 */
export function labelOf(about) {
  const { kind, rules, seed, level, moves } = about;
  // A generated puzzle's id says no more than the facts do.
  const title = about.title?.replace(/^v\d+-\S+$/, "");
  const white = playerName(about, "white") || "?";
  const black = playerName(about, "black") || "?";
  const isPlayed = kind === "game" && (about.white || about.black);
  const what = isPlayed ? say("gui.label.players", { white, black }) : say(`gui.label.${kind}`);
  const facts = [
    title && what,
    level && say("fact.level", { level }),
    rulesName(rules),
    seed && say("fact.seed", { seed }),
    moves !== undefined && say("gui.label.moves", { moves }),
    resultInWords(about),
  ];
  return { name: title || what, facts: facts.filter(Boolean).join(" · ") };
}
