// The page: which puzzle, lesson or game is open, how its address says so, and printing.

import "../shared/page-words.js";
import { printBook, printPuzzle } from "../book/book.js";
import { bindKeys, button, html, part, select } from "../shared/dom.js";
import { say, translate } from "../shared/words.js";
import { PuzzleView } from "../solver/view.js";
import { dayOf, sayDate, today, watchDate } from "./calendar.js";
import { allItems, anchorOf, collection, itemAt, itemsOut, nameOf, turnOf } from "./collection.js";
import { bindKeeping, drawKeeping, progress, workOn } from "./keeping.js";
import { drawOverview } from "./overview.js";
import { ReplayView } from "./replay.js";
import { creditedDay } from "./streak.js";

/** @typedef {import("./collection.js").Item} Item */

const { lessons } = collection;
const chooser = select("puzzles");
let items = itemsOut();
/** @type {Item | undefined} The open item, or the one to come back to from the lesson. */
let current;
/** The day on which it was opened. */
let openedOn = today();
/** The index of the open lesson, or -1. */
let lesson = -1;
let printsOnePuzzle = false;

const replay = new ReplayView(part("game"));
const solver = new PuzzleView(part("puzzle"), { onWork: keep, onward: () => neighbour(1) });

/** @param {import("../solver/view.js").Work} work */
function keep(work) {
  if (lesson >= 0 || !current || current.entry.kind === "game") return;
  const old = progress.of(current.entry);
  const wasStored = progress.isStored;
  const begun = old.begun ?? openedOn;
  progress.save(current.entry, { ...work, begun, day: creditedDay(turnOf(current), begun, today()) });
  if (work.result !== old.result || progress.isStored !== wasStored) refresh();
}

/**
 * What goes to the item or lesson before or after the open one, if there is one.
 * @param {1 | -1} way
 */
function neighbour(way) {
  if (lesson >= 0) return lesson + way in lessons ? () => goToLesson(lesson + way) : () => goTo(current);
  const item = current && items[items.indexOf(current) + way];
  return item && (() => goTo(item));
}

/** @param {string} text */
function notify(text) {
  part("notice").hidden = !text;
  part("notice-text").textContent = text;
}

function refresh() {
  drawOverview(items);
  drawKeeping();
  const anchor = current ? anchorOf(current) : "";
  if (lesson >= 0) chooser.prepend(html("option", { value: "lesson" }, say("lesson.title", lessonPlace())));
  chooser.value = lesson >= 0 ? "lesson" : anchor;
  part("overview").querySelector(`[href="#${anchor}"]`)?.setAttribute("aria-current", "true");
  part("chooser").hidden = part("overview").hidden = items.length === 0 || allItems.length === 1;
  button("previous").disabled = !neighbour(-1);
  button("next").disabled = !neighbour(1);
  button("learn").textContent = say(lesson >= 0 ? "lesson.leave" : "lesson.start");
  button("print-one").hidden = lesson >= 0 || !current;
  const isNewcomer = items.every((item) => !workOn(item)?.result);
  button("learn").className = isNewcomer && lesson < 0 ? "inviting" : "";
}

function lessonPlace() {
  return { number: lesson + 1, lessons: lessons.length };
}

/** @param {number} index */
function openLesson(index) {
  lesson = index;
  part("puzzle").hidden = false;
  part("game").hidden = true;
  solver.open({ ...lessons[index], facts: say("lesson.title", lessonPlace()) });
  refresh();
}

/** @param {Item | undefined} item */
function openItem(item) {
  current = item;
  openedOn = today();
  lesson = -1;
  part("game").hidden = item?.entry.kind !== "game";
  part("puzzle").hidden = !item || item.entry.kind === "game";
  if (item?.entry.kind === "game") replay.open({ ...item.entry, title: item.entry.title || nameOf(item) });
  else if (item) {
    const title = (item.day === undefined && item.entry.title) || nameOf(item);
    solver.open({ ...item.entry, title }, progress.of(item.entry));
  } else notify(say("notice.starts", { date: sayDate("date.day", dayOf(collection.daily ?? "")) }));
  refresh();
}

/** The address names what is open, so that a reload or a link comes back to it. The newest daily needs no name. */
function anchorOfView() {
  if (lesson >= 0) return lesson === 0 ? "lesson" : `lesson-${lesson + 1}`;
  return !current || (collection.daily && current === items.at(-1)) ? "" : anchorOf(current);
}

/**
 * Opens something as a step that Back undoes. If the focused control goes away, the board takes the focus.
 * @param {() => void} open
 */
function navigate(open) {
  const focused = document.activeElement;
  notify("");
  open();
  if (anchorOfView() !== anchorInAddress()) history.pushState(null, "", `#${anchorOfView()}`);
  if (focused && (!focused.isConnected || focused.closest("[hidden], :disabled"))) {
    const board = document.querySelector("main:not([hidden]) .board");
    if (board instanceof SVGElement) board.focus({ preventScroll: true });
  }
}

/** @param {Item | undefined} item */
function goTo(item) {
  navigate(() => openItem(item));
}

/** @param {number} index */
function goToLesson(index) {
  navigate(() => openLesson(index));
}

function pinAddress() {
  history.replaceState(null, "", `#${anchorOfView()}`);
}

function anchorInAddress() {
  try {
    return decodeURIComponent(location.hash.slice(1));
  } catch {
    return location.hash.slice(1);
  }
}

function followAddress() {
  const anchor = anchorInAddress();
  const named = anchor ? itemAt(anchor) : undefined;
  notify("");
  if (named && items.includes(named)) {
    openItem(named);
    return pinAddress();
  }
  const usual = collection.daily ? items.at(-1) : (items.find((item) => !workOn(item)?.result) ?? items[0]);
  const lessonAsked = anchor.match(/^lesson(?:-(\d+))?$/);
  const index = lessonAsked ? Number(lessonAsked[1] ?? 1) - 1 : -1;
  if (index in lessons) {
    current ??= usual;
    return openLesson(index);
  }
  openItem(usual);
  if (named?.day !== undefined) notify(say("notice.notYet", { date: sayDate("date.day", named.day) }));
  else if (anchor) notify(say("notice.missing", { name: anchor.slice(0, 60) }));
  else if (usual?.day !== undefined && usual.day + collection.every <= today()) notify(say("notice.ended"));
  else if (!collection.daily && items.length > 1) pinAddress();
}

/** The puzzle in hand stays, and may still be solved for the streak. */
function startNewDay() {
  const before = items.length;
  items = itemsOut();
  if (!current && lesson < 0) return followAddress();
  const work = current && workOn(current);
  if (work) keep(work);
  pinAddress();
  refresh();
  if (items.length > before) notify(say("notice.newDay"));
}

translate(document);
part("collection").textContent = collection.title;
part("author").textContent = collection.author;
button("learn").hidden = lessons.length === 0;
chooser.onchange = () => goTo(itemAt(chooser.value));
button("previous").onclick = () => neighbour(-1)?.();
button("next").onclick = () => neighbour(1)?.();
button("learn").onclick = () => (lesson >= 0 ? goTo(current) : goToLesson(0));
button("dismiss").onclick = () => notify("");
button("print").onclick = () => print();
button("print-one").onclick = () => {
  printsOnePuzzle = true;
  print();
};
part("overview").onclick = (event) => {
  const link = event.target instanceof HTMLAnchorElement && event.target;
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  goTo(itemAt(link.hash.slice(1)));
  scrollTo(0, 0);
};
bindKeeping((item = current) => {
  goTo(item);
  scrollTo(0, 0);
}, notify);
bindKeys({ ...solver.keys, ...replay.keys, "[": "previous", "]": "next" });
addEventListener("hashchange", followAddress);
addEventListener("storage", refresh);
// A large collection opens at once because its book is laid out only for the printer.
addEventListener("beforeprint", () => {
  const printed = allItems.filter((item) => items.includes(item));
  if (printsOnePuzzle && current) printPuzzle(part("book"), current);
  else printBook(part("book"), printed);
});
addEventListener("afterprint", () => (printsOnePuzzle = false));
if (collection.daily) watchDate(startNewDay);
followAddress();
