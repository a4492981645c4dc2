// The streak of a series of daily puzzles. A puzzle's turn lasts from its day until the next one comes out.

/** @typedef {{first: number, days: number}} Turn */
/** @typedef {import("./progress.js").Saved} Saved */

/**
 * @param {Turn} turn
 * @param {number | undefined} day
 */
function isWithin({ first, days }, day) {
  return day !== undefined && first <= day && day < first + days;
}

/**
 * The day to which a result now would be put down. A puzzle begun in its turn may be finished on the day after.
 * @param {Turn} turn
 * @param {number | undefined} begun
 * @param {number} today
 */
export function creditedDay(turn, begun, today) {
  return isWithin(turn, begun) && today === turn.first + turn.days ? today - 1 : today;
}

/**
 * How many puzzles in a row were solved in their turns. One that still can be does not break the row.
 * @param {{turn: Turn, work: Saved}[]} series The puzzles that are out, in order.
 * @param {number} today
 */
export function streakOf(series, today) {
  const latest = series.at(-1);
  if (!latest || today >= latest.turn.first + 2 * latest.turn.days) return 0;
  let length = 0;
  for (const { turn, work } of [...series].reverse()) {
    const isSolved = work.result === "solved" || work.result === "hinted";
    if (isSolved && isWithin(turn, work.day)) length++;
    else if (!isWithin(turn, work.result ? today : creditedDay(turn, work.begun, today))) break;
  }
  return length;
}
