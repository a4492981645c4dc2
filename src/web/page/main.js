// The page: which puzzle, lesson or game is open, how its address says so, and printing.

import "../shared/page-words.js";
import { printBook, printPuzzle } from "../book/book.js";
import { bindKeys, button, html, part, select } from "../shared/dom.js";
import { say, translate } from "../shared/words.js";
import { PuzzleView } from "../solver/view.js";
import { dayOf, sayDate, today, watchDate } from "./calendar.js";
import { allItems, anchorOf, collection, itemAt, itemsOut, nameOf } from "./collection.js";
import { drawOverview, workOn } from "./overview.js";
import { saveWork, savedWork } from "./progress.js";
import { ReplayView } from "./replay.js";

/** @typedef {import("./collection.js").Item} Item */

const { lessons } = collection;
const chooser = select("puzzles");
let items = itemsOut();
/** @type {Item | undefined} The open item, or the one to come back to from the lesson. */
let current;
/** The index of the open lesson, or -1. */
let lesson = -1;
let printsOnePuzzle = false;

const replay = new ReplayView(part("game"));
const solver = new PuzzleView(part("puzzle"), { onWork: keep, onward: () => neighbour(1) });

/** @param {import("../solver/view.js").Work} work */
function keep(work) {
  if (lesson >= 0 || !current || current.entry.kind === "game") return;
  const isNews = work.result !== savedWork(current.entry).result;
  part("unsaved").hidden = saveWork(current.entry, work, today());
  if (isNews) refresh();
}

/**
 * What goes to the item or lesson before or after the open one, if there is one.
 * @param {1 | -1} way
 */
function neighbour(way) {
  if (lesson >= 0) return lesson + way in lessons ? () => openLesson(lesson + way) : () => goTo(current);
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
  [part("puzzle").hidden, part("game").hidden] = [false, true];
  solver.open({ ...lessons[index], facts: say("lesson.title", lessonPlace()) });
  refresh();
}

/** @param {Item | undefined} item */
function openItem(item) {
  [current, lesson] = [item, -1];
  part("game").hidden = item?.entry.kind !== "game";
  part("puzzle").hidden = !item || item.entry.kind === "game";
  if (item?.entry.kind === "game") replay.open({ ...item.entry, title: item.entry.title || nameOf(item) });
  else if (item) {
    const title = (item.day === undefined && item.entry.title) || nameOf(item);
    solver.open({ ...item.entry, title }, savedWork(item.entry));
  } else notify(say("notice.starts", { date: sayDate("date.day", dayOf(collection.daily ?? "")) }));
  refresh();
}

/**
 * The address names the item, so that a reload or a link comes back to it. Today's needs no name.
 * @param {Item | undefined} item
 */
function goTo(item) {
  notify("");
  openItem(item);
  history.replaceState(null, "", !item || item.day === today() ? "#" : `#${anchorOf(item)}`);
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
  if (named && items.includes(named)) return goTo(named);
  notify("");
  const firstUnsolved = items.find((item) => !workOn(item)?.result) ?? items[0];
  openItem(collection.daily ? items.at(-1) : firstUnsolved);
  if (anchor === "lesson" && lessons.length > 0) openLesson(0);
  else if (named?.day !== undefined) notify(say("notice.notYet", { date: sayDate("date.day", named.day) }));
  else if (anchor) notify(say("notice.missing", { name: anchor.slice(0, 60) }));
  else if (current?.day !== undefined && current.day < today()) notify(say("notice.ended"));
  else if (!collection.daily && items.length > 1) goTo(current);
}

translate(document);
part("collection").textContent = collection.title;
part("author").textContent = collection.author;
button("learn").hidden = lessons.length === 0;
chooser.onchange = () => goTo(itemAt(chooser.value));
button("previous").onclick = () => neighbour(-1)?.();
button("next").onclick = () => neighbour(1)?.();
button("learn").onclick = () => (lesson >= 0 ? goTo(current) : openLesson(0));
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
bindKeys({ ...solver.keys, ...replay.keys, "[": "previous", "]": "next" });
addEventListener("hashchange", followAddress);
addEventListener("storage", refresh);
// A large collection opens at once because its book is laid out only for the printer.
addEventListener("beforeprint", () =>
  printsOnePuzzle && current
    ? printPuzzle(part("book"), current)
    : printBook(
        part("book"),
        allItems.filter((item) => items.includes(item)),
      ),
);
addEventListener("afterprint", () => (printsOnePuzzle = false));
if (collection.daily) {
  watchDate(() => {
    items = itemsOut();
    const isUnderWay = lesson >= 0 || (current && !workOn(current)?.result && workOn(current)?.steps.length);
    if (!isUnderWay && !anchorInAddress()) return followAddress();
    refresh();
    if (items.at(-1)?.day === today()) notify(say("notice.newDay"));
  });
}
followAddress();
