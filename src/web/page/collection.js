// What the page was written with, and how its items are named and found.

import { pageData } from "../shared/dom.js";
import { say } from "../shared/words.js";
import { dateOf, dayOf, sayDate, today } from "./calendar.js";

/**
 * What `render::replay::GameEntry` writes.
 * @typedef {object} StoredGame
 * @property {"game"} kind
 * @property {string} title
 * @property {string} facts
 * @property {string} players
 * @property {string} notes
 * @property {string} fen
 * @property {number} openingPoints
 * @property {{step: [number, string] | null, comment?: string}[]} nodes A step is a parent and a move from it.
 * @property {number} end The last node of the game itself. Those of variations follow.
 * @property {string} result
 * @property {string} id
 */

/**
 * @typedef {object} Item
 * @property {import("../solver/attempt.js").Puzzle | StoredGame} entry
 * @property {number} number From 1.
 * @property {number} chapter
 * @property {number} [day] When a daily puzzle comes out.
 */

/**
 * What `render::lesson::Lesson` writes.
 * @typedef {import("../solver/attempt.js").Puzzle & {topic: "rule" | "method" | "idea", name: string, goal: string}} Lesson
 */

/**
 * @typedef {object} Collection
 * @property {string} title
 * @property {string} author
 * @property {"a4" | "letter"} paper
 * @property {number | null} perPage
 * @property {string | null} daily The first day.
 * @property {number} every The days from one daily puzzle to the next.
 * @property {{title: string, about: string}[]} chapters
 * @property {{entry: Item["entry"], chapter: number, place: number}[]} items With their places in the file.
 * @property {Lesson[]} lessons
 */

/** @type {Collection} */
export const collection = pageData();

/** @type {Item[]} */
export const allItems = collection.items.map(({ entry, chapter, place }, index) => ({
  entry,
  chapter,
  number: index + 1,
  day: collection.daily === null ? undefined : dayOf(collection.daily) + place * collection.every,
}));

/**
 * @param {Item} item
 * @returns {item is Item & {entry: import("../solver/attempt.js").Puzzle}}
 */
export function isPuzzleItem(item) {
  return item.entry.kind !== "game";
}

/**
 * The days on which a daily puzzle is the newest.
 * @param {Item} item
 */
export function turnOf({ day = Infinity }) {
  return { first: day, days: collection.every };
}

/** The items that may be seen today, daily ones in the order of their days. */
export function itemsOut() {
  const now = today();
  return allItems.filter(({ day = now }) => day <= now).sort((a, b) => (a.day ?? 0) - (b.day ?? 0));
}

/** @param {Item} item */
export function nameOf({ entry, number, day }) {
  if (day !== undefined) return [sayDate("date.day", day), entry.title].filter(Boolean).join(": ");
  if (entry.title) return `${number}. ${entry.title}`;
  return say(entry.kind === "game" ? "name.game" : "name.puzzle", { number });
}

/**
 * What follows the `#` of its address.
 * @param {Item} item
 */
export function anchorOf({ number, day }) {
  return day === undefined ? String(number) : dateOf(day);
}

/** @param {string} anchor A number, a date or an id. */
export function itemAt(anchor) {
  return (
    allItems.find((item) => [String(item.number), anchorOf(item)].includes(anchor)) ??
    allItems.find(({ entry }) => entry.id === anchor)
  );
}
