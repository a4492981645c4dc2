// All the items at a glance, with what the reader has made of each: a list, a grid of links, and the totals.

import { html, part, select } from "../shared/dom.js";
import { say } from "../shared/words.js";
import { dateOf, sayDate, today } from "./calendar.js";
import { anchorOf, collection, nameOf, turnOf } from "./collection.js";
import { workOn } from "./keeping.js";
import { RESULTS } from "./progress.js";
import { streakOf } from "./streak.js";

/** @typedef {import("./collection.js").Item} Item */

const RESULT_SIGNS = { solved: "✓", hinted: "(✓)", shown: "○" };

/** @param {Item} item */
function groupOf({ day, chapter }) {
  const { title = "", about = "" } = collection.chapters.at(chapter) ?? {};
  return day === undefined ? [title, about].filter(Boolean).join(" · ") : sayDate("date.month", day);
}

/**
 * @param {Item} item
 * @param {keyof RESULT_SIGNS | undefined} result
 */
function chipFor(item, result) {
  const label = [nameOf(item), ...(result ? [say(`result.${result}`)] : [])].join(", ");
  const text = item.day === undefined ? item.number : Number(dateOf(item.day).slice(-2));
  const attributes = {
    href: `#${anchorOf(item)}`,
    class: `chip ${result ?? ""}`,
    "aria-label": label,
    title: label,
  };
  return html("a", attributes, String(text));
}

/** @param {Item[]} items */
function sayStreak(items) {
  const series = items.flatMap((item) => {
    const work = workOn(item);
    return work ? [{ turn: turnOf(item), work }] : [];
  });
  const length = streakOf(series, today());
  return collection.every === 1
    ? say("progress.streak", { days: length })
    : say("progress.row", { puzzles: length });
}

/** @param {Item[]} items */
export function drawOverview(items) {
  const works = items.map(workOn);
  const results = works.map((work) => work?.result);
  const isSolved = results.map((result) => result === "solved" || result === "hinted");
  const total = works.filter(Boolean).length;
  part("progress").textContent =
    total > 0 ? say("progress.solved", { solved: isSolved.filter(Boolean).length, total }) : "";
  part("streak").textContent = collection.daily ? sayStreak(items) : "";

  /** @type {Map<string, {options: HTMLElement[], chips: HTMLElement[]}>} */
  const groups = new Map();
  items.forEach((item, index) => {
    const result = results[index];
    const name = groupOf(item);
    const group = groups.get(name) ?? { options: [], chips: [] };
    groups.set(name, group);
    const text = result ? `${nameOf(item)} ${RESULT_SIGNS[result]}` : nameOf(item);
    group.options.push(html("option", { value: anchorOf(item) }, text));
    group.chips.push(chipFor(item, result));
  });
  select("puzzles").replaceChildren(
    ...[...groups].flatMap(([label, { options }]) =>
      label ? [html("optgroup", { label }, ...options)] : options,
    ),
  );
  const legend = RESULTS.map((result) =>
    html(
      "span",
      {},
      html("span", { class: `chip ${result}` }, String(results.filter((own) => own === result).length)),
      say(`result.${result}`),
    ),
  );
  part("overview").replaceChildren(
    html("h2", {}, say(collection.daily ? "page.archive" : "page.overview")),
    html("p", { class: "legend" }, ...(total > 0 ? legend : [])),
    ...[...groups].map(([name, { chips }]) =>
      html("div", { class: "group" }, html("h3", {}, name), html("p", {}, ...chips)),
    ),
  );
}
