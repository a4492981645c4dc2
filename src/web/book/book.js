// The collection on paper: a whole book, or one puzzle with its rules.

import { collection, isPuzzleItem } from "../page/collection.js";
import { html } from "../shared/dom.js";
import { say } from "../shared/words.js";
import { rulesInForce } from "../solver/remarks.js";
import { answerNote, noteRows } from "./answers.js";
import { contentsLine, coverOf, rulesFor } from "./front.js";
import { gameBlocks } from "./games.js";
import { Leaves, pageNumber, sectionHead } from "./leaves.js";
import { fillWithPuzzles } from "./puzzles.js";
import { techniques } from "./techniques.js";

/** @typedef {import("../page/collection.js").Item} Item */
/** @typedef {import("./puzzles.js").PuzzleItem} PuzzleItem */
/** @typedef {import("./leaves.js").Leaf} Leaf */

/**
 * The book is laid out unseen, as a browser tells of printing while the page is still on screen.
 * @param {HTMLElement} holder
 * @param {(leaves: Leaves) => void} layOut
 */
function typeset(holder, layOut) {
  holder.className = "measuring";
  layOut(new Leaves(holder, collection.paper, collection.title));
  holder.className = "";
}

/**
 * @param {Leaves} leaves
 * @param {PuzzleItem[]} items
 * @param {{title: string, about: string} | undefined} chapter
 */
function setChapter(leaves, items, chapter) {
  const pages = [];
  for (let set = 0; set < items.length;) {
    const leaf = leaves.add("puzzle", chapter?.title ?? "");
    if (chapter && set === 0) leaf.body.append(sectionHead(chapter.title, chapter.about));
    const taken = fillWithPuzzles(leaf, items.slice(set));
    pages.push({ leaf, taken });
    set += taken.length;
  }
  return pages;
}

/**
 * Sets the answers, and has each puzzle say on which page its own is.
 * @param {Leaves} leaves
 * @param {{leaf: Leaf, taken: PuzzleItem[]}[]} pages
 */
function setAnswers(leaves, pages) {
  const notes = new Map(pages.flatMap(({ taken }) => taken).map((item) => [item, answerNote(item)]));
  const title = say("book.answers");
  const placed = leaves.flow("answers", title, [sectionHead(title), ...noteRows([...notes.values()])]);
  for (const { leaf, taken } of pages) {
    const pointers = leaf.body.querySelectorAll(".pointer");
    taken.forEach((item, index) => {
      const own = placed.find(({ body }) => body.contains(notes.get(item)?.figure ?? null));
      pointers[index].textContent = own ? say("book.answerOn", { page: pageNumber(own) }) : "";
    });
  }
  return placed[0];
}

/** @param {Item[]} items */
function rangeOf(items) {
  const first = items[0].number;
  const last = items[items.length - 1].number;
  return first === last ? first : `${first}–${last}`;
}

/**
 * @param {HTMLElement} holder
 * @param {Item[]} items
 */
export function printBook(holder, items) {
  const puzzles = items.filter(isPuzzleItem);
  const games = items.flatMap((item) => (item.entry.kind === "game" ? [gameBlocks(item, item.entry)] : []));
  const hasAnswers = puzzles.some(({ entry }) => entry.answer);
  const extent = [
    ...(puzzles.length > 0
      ? [say(hasAnswers ? "book.extent" : "book.extentBare", { puzzles: puzzles.length })]
      : []),
    ...(games.length > 0 ? [say("book.extentGames", { games: games.length })] : []),
  ];
  typeset(holder, (leaves) => {
    leaves.add("cover", "").body.append(...coverOf(extent.join(" · ")));
    const contents = collection.chapters.length > 0 ? leaves.add("contents", "").body : html("div");
    /** @type {(title: string, leaf: Leaf, more?: {about?: string, range: string}) => void} */
    const list = (title, leaf, more) =>
      contents.append(contentsLine({ title, ...more, page: pageNumber(leaf) }));
    contents.append(sectionHead(say("book.contents")));
    if (puzzles.length > 0) {
      const title = say("rules.title");
      list(title, leaves.flow("prose", title, rulesFor(puzzles.map(({ entry }) => entry)))[0]);
      list(say("book.techniques"), leaves.flow("prose", say("book.techniques"), techniques())[0]);
    }
    const pages = [...new Set(puzzles.map(({ chapter }) => chapter))].flatMap((index) => {
      const own = puzzles.filter(({ chapter }) => chapter === index);
      const chapter = collection.chapters.at(index);
      const set = setChapter(leaves, own, chapter);
      const range = say("book.range", { range: rangeOf(own), puzzles: own.length });
      list(chapter?.title ?? "", set[0].leaf, { about: chapter?.about, range });
      return set;
    });
    if (games.length > 0) {
      const title = say("book.games");
      list(title, leaves.flow("games", title, [sectionHead(title), ...games.flat()])[0]);
    }
    if (hasAnswers) list(say("book.answers"), setAnswers(leaves, pages));
  });
}

/**
 * @param {HTMLElement} holder
 * @param {Item} item
 */
export function printPuzzle(holder, item) {
  const { entry } = item;
  typeset(holder, (leaves) => {
    if (entry.kind === "game") return leaves.flow("games alone", "", gameBlocks(item, entry));
    const leaf = leaves.add("puzzle alone", "");
    const rules = rulesInForce(entry).map((key) => say(key));
    leaf.body.append(sectionHead(collection.title, rules.join(" ")));
    fillWithPuzzles(leaf, [{ ...item, entry }], 1);
  });
}
