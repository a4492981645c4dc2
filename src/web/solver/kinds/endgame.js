// Endgames: each move is judged and answered from a stored tree.

import { boardOf, rowsOf, spelled, squaresOf } from "../../shared/notation.js";
import { say } from "../../shared/words.js";
import { afterMove, isStuck } from "../jumps.js";
import { sidesIn } from "../sides.js";

/** @typedef {import("../attempt.js").Attempt} Attempt */
/** @typedef {import("../attempt.js").Puzzle} Puzzle */

/**
 * Whether a move keeps the win or, where there is none, the best that can be had.
 * @param {Puzzle} puzzle
 * @param {import("../attempt.js").Branch} branch
 */
function keepsGoal(puzzle, [, margin]) {
  return margin >= Math.min(puzzle.points, 1);
}

/**
 * The stored move that has the outcome of the latest one, whatever route that took.
 * @param {Attempt} attempt
 */
function branchPlayed({ puzzle, moves, choices, board }) {
  const before = moves
    .slice(0, -1)
    .reduce((board, route) => afterMove(board, route.join(""), 0).board, boardOf(puzzle.fen));
  const rows = rowsOf(board);
  return choices.find(([move]) => rowsOf(afterMove(before, move, 0).board) === rows);
}

/**
 * @param {Puzzle} puzzle
 * @param {number} margin The solver's.
 */
function endingBy(puzzle, margin) {
  const side = sidesIn(puzzle.fen)[margin > 0 ? 0 : 1].name;
  return margin === 0 ? say("outcome.draw") : say("outcome.win", { side, points: Math.abs(margin) });
}

/** @type {import("./index.js").Kind} */
export const endgame = {
  rules: ({ fewest }) => ["rules.endgame", fewest ? "rules.fewest" : "rules.most"],
  essence: ({ fen, fewest }) => ({ fen, fewest }),
  canJudge: ({ answer }) => Boolean(answer),

  judged(attempt) {
    const { puzzle } = attempt;
    const branch = branchPlayed(attempt);
    if (!branch) return { ...attempt, branch, verdict: "unjudged" };
    const [, , defence, next] = branch;
    const isRight = keepsGoal(puzzle, branch);
    const goesOn = isRight && next !== null;
    /** @type {Attempt} */
    const unanswered = {
      ...attempt,
      branch,
      verdict: goesOn ? "open" : isRight ? "right" : "wrong",
      choices: (goesOn && puzzle.answer?.tree[next]) || [],
    };
    if (defence.length === 0) return unanswered;
    const { board, taken, points } = afterMove(attempt.board, defence[0], 0);
    const moves = [...attempt.moves, squaresOf(defence[0])];
    return { ...unanswered, board, taken, moves, conceded: attempt.conceded + points, unanswered };
  },

  verdict(attempt) {
    const { puzzle, branch, verdict, moves } = attempt;
    if (!branch) {
      const move = moves[moves.length - 1].join("-");
      return { text: say(puzzle.answer ? "verdict.unknown" : "verdict.sendIn", { move }) };
    }
    const [, margin, defence] = branch;
    const ending = endingBy(puzzle, margin);
    if (verdict === "right") {
      const key = isStuck(attempt) ? "verdict.solved" : "verdict.farEnough";
      return { text: say(key, { ending }), tone: "right" };
    }
    if (defence.length === 0) return { text: say("verdict.endsGame", { ending }), tone: "wrong" };
    const side = sidesIn(puzzle.fen)[1].name;
    return { text: say("verdict.refuted", { side, reply: spelled(defence[0]), ending }), tone: "wrong" };
  },

  turn({ puzzle, route, branch }) {
    const [mover, other] = sidesIn(puzzle.fen);
    const toMove = say("turn.side", { side: mover.name });
    if (!branch || route.length > 0) return [toMove];
    const key = puzzle.points > 0 ? "turn.keptWin" : "turn.keptBest";
    return [say(key, { side: other.name, reply: spelled(branch[2][0]) }), toMove];
  },

  score({ puzzle, points, conceded }) {
    const won = [points, conceded];
    return sidesIn(puzzle.fen).map((side, index) => ({ ...side, points: side.points + won[index] }));
  },

  goals({ puzzle, choices }) {
    const right = choices.filter((branch) => keepsGoal(puzzle, branch));
    return { answers: right.map(([move]) => [move]), made: [] };
  },

  isLastMove: () => true,
};
