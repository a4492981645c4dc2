// What the solver is told: the rules in force, how the attempt stands, and the verdict.

import { boardOf, spelled } from "../shared/notation.js";
import { say } from "../shared/words.js";
import { isStuck, mayEndMove } from "./attempt.js";
import { isFull } from "./jumps.js";

/** @typedef {import("./attempt.js").Attempt} Attempt */
/** @typedef {import("./attempt.js").Puzzle} Puzzle */
/** @typedef {{text: string, tone?: "right" | "wrong"}} Remark */

/**
 * The names and points of the side to move and of the other.
 * @param {string} fen
 */
export function sidesIn(fen) {
  const [, mover, white, black] = fen.split(" ");
  const sides = [
    { name: say("side.white"), points: Number(white) },
    { name: say("side.black"), points: Number(black) },
  ];
  return mover === "w" ? sides : sides.reverse();
}

/**
 * The keys of the rules that a puzzle is played by.
 * @param {Puzzle} puzzle
 */
export function rulesInForce({ kind, fen, wrap, forced, fewest }) {
  return [
    "rules.jump",
    forced ? "rules.forced" : "rules.chain",
    ...(wrap ? ["rules.wrap"] : []),
    ...(isFull(boardOf(fen)) ? ["rules.opening"] : []),
    `rules.${kind}`,
    ...(kind === "endgame" ? [fewest ? "rules.fewest" : "rules.most"] : []),
  ];
}

/**
 * @param {Puzzle} puzzle
 * @param {number} margin The solver's.
 */
function endingBy(puzzle, margin) {
  const side = sidesIn(puzzle.fen)[margin > 0 ? 0 : 1].name;
  return margin === 0 ? say("outcome.draw") : say("outcome.win", { side, points: Math.abs(margin) });
}

/**
 * @param {Attempt} attempt
 * @returns {Remark}
 */
function endgameVerdict(attempt) {
  const { puzzle, branch, verdict, moves } = attempt;
  if (!branch) {
    const move = moves[moves.length - 1].join("-");
    return { text: say(puzzle.answer ? "verdict.unknown" : "verdict.sendIn", { move }) };
  }
  const [, margin, defence] = branch;
  const ending = endingBy(puzzle, margin);
  if (verdict === "right") {
    return {
      text: say(isStuck(attempt) ? "verdict.solved" : "verdict.farEnough", { ending }),
      tone: "right",
    };
  }
  if (defence.length === 0) return { text: say("verdict.endsGame", { ending }), tone: "wrong" };
  const reply = { side: sidesIn(puzzle.fen)[1].name, reply: spelled(defence[0]) };
  return { text: say("verdict.refuted", { ...reply, ending }), tone: "wrong" };
}

/**
 * @param {Attempt} attempt
 * @returns {Remark}
 */
function verdictOn(attempt) {
  const { puzzle, points, moves, verdict } = attempt;
  if (moves.length === 0) return { text: say("verdict.noJump") };
  if (puzzle.kind === "endgame") return endgameVerdict(attempt);
  if (verdict === "right") {
    return { text: say("verdict.solved", { ending: say("outcome.points", { points }) }), tone: "right" };
  }
  const missing = puzzle.points - points;
  const key = missing <= 2 && points > missing ? "verdict.near" : "verdict.short";
  return { text: say(key, { points, missing, goal: puzzle.points }), tone: "wrong" };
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

/** @param {Attempt} attempt */
function turnOf({ puzzle, moves, route, branch }) {
  if (puzzle.kind !== "endgame") {
    return puzzle.turns > 1 ? [say("turn.numbered", { number: moves.length + 1, turns: puzzle.turns })] : [];
  }
  const [mover, other] = sidesIn(puzzle.fen);
  const toMove = say("turn.side", { side: mover.name });
  if (!branch || route.length > 0) return [toMove];
  const reply = { side: other.name, reply: spelled(branch[2][0]) };
  return [say(puzzle.points > 0 ? "turn.keptWin" : "turn.keptBest", reply), toMove];
}

/**
 * @param {Attempt} attempt
 * @returns {Remark}
 */
export function remarkOn(attempt) {
  if (attempt.verdict !== "open") return verdictOn(attempt);
  const turn = turnOf(attempt);
  return { text: [...turn, ...(turn.length > 1 ? [] : [say(promptFor(attempt))])].join(" ") };
}
