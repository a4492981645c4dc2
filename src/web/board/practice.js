// The mistakes of all kept games as exercises, by spaced repetition. Each game keeps the schedule of its own.

import { keyOf, loadGame } from "./game.js";
import { judge, lossesIn } from "./review.js";
import { DAY_MILLISECONDS, listGames } from "./storage.js";

/** @typedef {import("./game.js").Game} Game */
/** @typedef {import("./tree.js").TreeNode} TreeNode */

/** The days until an exercise comes back, by its step. Solving it is one step up, and a miss is step 0. */
const WAITING_DAYS = [0, 1, 3, 7, 21, 60, 180];
const NEW_EXERCISE = { step: 1, due: 0 };
/** An exercise that was missed less long ago than this waits for the games that are still to be reviewed. */
const JUST_MISSED_MILLISECONDS = 60000;

/**
 * @param {Game} game
 * @param {TreeNode} mistake
 * @returns {typeof NEW_EXERCISE}
 */
function scheduleOf({ kept }, mistake) {
  return kept.state.practice?.[keyOf(mistake)] ?? NEW_EXERCISE;
}

/**
 * The mistake that is due first; of new ones, the worst.
 * @param {Game} game
 */
function firstExercise(game) {
  const mistakes = lossesIn(game).filter(({ judged }) => judged?.mark);
  return mistakes.sort((one, other) => scheduleOf(game, one).due - scheduleOf(game, other).due).at(0);
}

/**
 * @param {Game} game
 * @param {TreeNode} mistake
 * @param {boolean} isSolved At the first try, and with no hint.
 */
export function recordAttempt(game, mistake, isSolved) {
  const { state, summary } = game.kept;
  const step = isSolved ? Math.min(scheduleOf(game, mistake).step + 1, WAITING_DAYS.length - 1) : 0;
  const due = Date.now() + WAITING_DAYS[step] * DAY_MILLISECONDS;
  state.practice = { ...state.practice, [keyOf(mistake)]: { step, due } };
  summary.due = scheduleOf(game, firstExercise(game) ?? mistake).due;
  return game.kept.write();
}

/**
 * Reviews a game, and notes in its summary when it is due, so that it need not be opened until then.
 * @param {Game} game
 * @param {AbortSignal} signal
 */
async function schedule(game, signal) {
  // The verdict on the last move of a game in progress would give away the next.
  await judge(game, game.isLive(game.end) ? game.line.slice(0, -1) : game.line, signal);
  const mistake = firstExercise(game);
  game.kept.summary.due = mistake ? scheduleOf(game, mistake).due : null;
  await game.kept.write();
  return mistake;
}

/**
 * The exercise that is due first, or else when one will be. Games are reviewed only as they are needed.
 * @param {AbortSignal} signal
 * @param {(game: Game) => void} onReview
 * @returns {Promise<{game: Game, mistake: TreeNode} | {due: number}>}
 */
export async function nextExercise(signal, onReview = () => {}) {
  const now = Date.now();
  const games = (await listGames()).filter(({ summary }) => summary.about?.moves && summary.due !== null);
  const queue = games.map(({ id, summary }) => ({ id, due: summary.due ?? now - JUST_MISSED_MILLISECONDS }));
  let earliest = Infinity;
  for (const { id, due } of queue.sort((one, other) => one.due - other.due)) {
    if (due > now) return { due: Math.min(due, earliest) };
    const game = await loadGame(id);
    if (!game) continue;
    onReview(game);
    const mistake = await schedule(game, signal);
    if (!mistake) continue;
    if (scheduleOf(game, mistake).due <= now) return { game, mistake };
    earliest = Math.min(earliest, scheduleOf(game, mistake).due);
  }
  return { due: earliest };
}
