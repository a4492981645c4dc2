// Days, counted from 1970 by the reader's own calendar.

import { say } from "../shared/words.js";

const DAY_MILLISECONDS = 24 * 60 * 60 * 1000;

/** @param {string} date As YYYY-MM-DD. */
export function dayOf(date) {
  return Date.parse(date) / DAY_MILLISECONDS;
}

/** @param {number} day */
export function dateOf(day) {
  return new Date(day * DAY_MILLISECONDS).toISOString().split("T")[0];
}

export function today() {
  const now = new Date();
  return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MILLISECONDS;
}

/**
 * The months come from the catalogue, as browsers do not know those of every language.
 * @param {"date.day" | "date.month"} key
 * @param {number} day
 */
export function sayDate(key, day) {
  const date = new Date(day * DAY_MILLISECONDS);
  const month = say(`month.${date.getUTCMonth() + 1}`);
  return say(key, { day: date.getUTCDate(), month, year: date.getUTCFullYear() });
}

/**
 * Timers stand still while a device sleeps, so the date is watched and not waited for.
 * @param {() => void} onNewDay
 */
export function watchDate(onNewDay) {
  let day = today();
  setInterval(() => {
    if (day === today()) return;
    day = today();
    onNewDay();
  }, 1000);
}
