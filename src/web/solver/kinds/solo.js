// Captures and solitaires: one player makes the points, in one move or in several.

import { say } from "../../shared/words.js";
import { isStuck } from "../jumps.js";

/** @typedef {import("./index.js").Kind} Kind */

/** @type {Kind} */
export const capture = {
  rules: () => ["rules.capture"],
  essence: ({ fen }) => ({ fen: fen.split(" ")[0], fewest: false }),
  canJudge: () => true,

  judged(attempt) {
    const { puzzle, points, moves } = attempt;
    if (points >= puzzle.points) return { ...attempt, verdict: "right" };
    return moves.length >= puzzle.turns || isStuck(attempt) ? { ...attempt, verdict: "wrong" } : attempt;
  },

  verdict({ puzzle, points, verdict }) {
    if (verdict === "right") {
      return { text: say("verdict.solved", { ending: say("outcome.points", { points }) }), tone: "right" };
    }
    const missing = puzzle.points - points;
    const key = missing <= 2 && points > missing ? "verdict.near" : "verdict.short";
    return { text: say(key, { points, missing, goal: puzzle.points }), tone: "wrong" };
  },

  turn: () => [],
  score: () => undefined,
  goals: ({ puzzle, moves }) => ({ answers: [puzzle.answer?.solution ?? []], made: moves }),
  isLastMove: ({ puzzle, moves }) => moves.length + 1 === puzzle.turns,
};

/** @type {Kind} */
export const solitaire = {
  ...capture,
  rules: () => ["rules.solitaire"],
  turn: ({ puzzle: { turns }, moves }) =>
    turns > 1 ? [say("turn.numbered", { number: moves.length + 1, turns })] : [],
};
