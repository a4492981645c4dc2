// What the solver is told: the rules in force, how the attempt stands, and the verdict.

import { boardOf } from "../shared/notation.js";
import { say } from "../shared/words.js";
import { mayEndMove } from "./attempt.js";
import { isFull, isStuck } from "./jumps.js";
import { kindOf } from "./kinds/index.js";

/** @typedef {import("./attempt.js").Attempt} Attempt */
/** @typedef {import("./kinds/index.js").Remark} Remark */

/**
 * The keys of the rules that a puzzle is played by.
 * @param {import("./attempt.js").Puzzle} puzzle
 */
export function rulesInForce(puzzle) {
  const rules = ["rules.jump", puzzle.forced ? "rules.forced" : "rules.chain"];
  if (puzzle.wrap) rules.push("rules.wrap");
  if (isFull(boardOf(puzzle.fen))) rules.push("rules.opening");
  return [...rules, ...kindOf(puzzle).rules(puzzle)];
}

/** @param {Attempt} attempt */
function promptFor(attempt) {
  const { route, board } = attempt;
  if (isFull(board)) return "prompt.remove";
  if (route.length === 0) return "prompt.choose";
  if (isStuck(attempt)) return "prompt.stuck";
  if (route.length === 1) return "prompt.jump";
  return mayEndMove(attempt) ? "prompt.jumpOn" : "prompt.mustJumpOn";
}

/**
 * @param {Attempt} attempt
 * @returns {Remark}
 */
export function remarkOn(attempt) {
  const kind = kindOf(attempt.puzzle);
  if (attempt.verdict !== "open") {
    return attempt.moves.length === 0 ? { text: say("verdict.noJump") } : kind.verdict(attempt);
  }
  const sentences = kind.turn(attempt);
  // A third sentence would not fit a phone.
  if (sentences.length < 2) sentences.push(say(promptFor(attempt)));
  return { text: sentences.join(" ") };
}
