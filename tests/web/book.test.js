// The printed book, read back from the PDF by poppler and measured in the page.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { statSync } from "node:fs";
import { test } from "node:test";
import { ENDGAME, LOOP, SOLITAIRE, joined, ladder, openPuzzles } from "./page-support.js";
import { froglet, scratch } from "./support.js";

const run = (program, ...args) =>
  execFileSync(program, args, { encoding: "utf8", stdio: "pipe", maxBuffer: 1 << 28 });
const pagesOf = (file) => run("pdftotext", "-layout", file, "-").split("\f").slice(0, -1);

async function printed(page) {
  const path = scratch("book.pdf");
  await page.pdf({ path, preferCSSPageSize: true });
  return path;
}

function printedByCommand(records, ...flags) {
  const file = scratch("book.pdf");
  froglet(["export", "-o", file, ...flags], records);
  return file;
}

/** What is amiss in the book as it is laid out. */
async function faultsOf(page) {
  await page.emulateMedia({ media: "print" });
  return page.evaluate(() => {
    const faults = [];
    for (const [index, body] of document.querySelectorAll(".leaf .body").entries()) {
      const fault = (what) => faults.push(`page ${index + 1}: ${what}`);
      const bounds = body.getBoundingClientRect();
      const boards = [...body.querySelectorAll("figure .board:first-child")].map((board) =>
        board.getBoundingClientRect(),
      );
      if (
        boards.some((a) =>
          boards.some((b) => Math.abs(a.top - b.top) > 0.5 && a.top < b.top && b.top < a.bottom),
        )
      )
        fault("boards out of line");
      for (const part of body.querySelectorAll(".board, p")) {
        const { right, bottom } = part.getBoundingClientRect();
        if (right > bounds.right + 1 || bottom > bounds.bottom + 1) fault("cut off");
      }
    }
    return faults;
  });
}

/** In points. */
function smallestText(file) {
  const sizes = run("pdftohtml", "-xml", "-i", "-stdout", "-zoom", "3", file).matchAll(
    /<fontspec [^>]*size="(\d+)"/g,
  );
  return Math.min(...[...sizes].map(([, size]) => size / 3));
}

test("a book has a cover, contents, the rules that it needs, chapters, page numbers and answers", async (t) => {
  const flags = ["--title", "Pond <Life>", "--author", "Ann & Bo", "--chapters", "kind"];
  const page = await openPuzzles(t, joined(ENDGAME, LOOP, LOOP), { flags });
  const [cover, contents, rules, methods, ideas, captures, endgames, answers, ...rest] = pagesOf(
    await printed(page),
  );
  assert.match(cover, /Pond <Life>\s+3 puzzles with answers[^]*Ann & Bo/);
  assert.match(
    contents,
    /How to play\s+3\s+Techniques\s+4\s+Capture\s+puzzles 1–2\s+6\s+Endgame\s+puzzle 3\s+7\s+Answers\s+8/,
  );
  assert.match(rules, /Example\.[^]*take turns[^]*Writing an answer/);
  assert.match(
    methods + ideas,
    /count the ways[^]*either way[^]*Clean sweep[^]*find the reply[^]*The only reply/,
  );
  assert.doesNotMatch(rules + methods + ideas, /Solitaire|edges|Bait/);
  assert.match(captures, /Answer p\. 8[^]*Answer p\. 8[^]*Take 10 points[^]*\n\s*6 +Pond <Life> · Capture/);
  assert.match(endgames, /White to move and win[^]* 7\n/);
  assert.match(answers, /a2-a4-c4-c2-a2[^]*Clean sweep \(a2\)[^]*Not a4-c4/);
  assert.deepEqual(rest, []);
});

test("without answers it ends with the puzzles", async (t) => {
  const page = await openPuzzles(t, LOOP, { flags: ["--answers", "no"] });
  const pages = pagesOf(await printed(page));
  assert.equal(pages.length, 4);
  assert.doesNotMatch(pages.join(), /Answers|answers/);
});

test("one command prints a PDF on the paper that was asked for", () => {
  for (const [paper, size] of [
    ["a4", /\(A4\)/],
    ["letter", /\(letter\)/],
  ]) {
    const file = printedByCommand(joined(LOOP, SOLITAIRE), "--paper", paper);
    assert.match(run("pdfinfo", file), size);
    // The cover, the rules, two pages of techniques, the puzzles and the answers.
    assert.equal(pagesOf(file).length, 6);
  }
});

for (const flags of ["--paper a4", "--paper letter --lang de --per-page 20"]) {
  test(`boards line up, nothing is cut off and no text is under 6 pt with ${flags}`, async (t) => {
    const some = ["capture", "solitaire", "endgame"].map((kind) =>
      ladder(kind, "--shuffle", "1", "--limit", "6"),
    );
    const mixed = froglet(["select", "--shuffle", "1"], some.join(""));
    const wordy = `title: ${"A title that goes on ".repeat(4)}\nnote: ${"and on ".repeat(20)}\n${LOOP}`;
    const page = await openPuzzles(t, `${joined(wordy, LOOP, "board: gy16/18/18/18\n", LOOP)}${mixed}`, {
      flags: [...flags.split(" "), "--keys", "note"],
    });
    const file = await printed(page);
    assert.deepEqual(await faultsOf(page), []);
    assert.equal(pagesOf(file).length, await page.locator(".leaf").count());
    assert.equal(await page.locator(".leaf.puzzle .board").count(), 22);
    assert.equal(await page.locator(".leaf.answers figure:has(.board)").count(), 22);
    const pointers = await page.evaluate(() =>
      [...document.querySelectorAll(".leaf.answers figure")].map((answer, index) => [
        answer.closest(".leaf").querySelector(".folio").textContent,
        document.querySelectorAll(".leaf.puzzle .pointer")[index].textContent.split(" ").at(-1),
      ]),
    );
    for (const [actual, named] of pointers) assert.equal(named, actual);
    assert.ok(smallestText(file) >= 6, `${smallestText(file)} pt`);
  });
}

test("--per-page is kept to while the boards stay legible", async (t) => {
  const large = `board: gy10${"/12".repeat(11)}\n`;
  for (const [record, asked, counts] of [
    [LOOP, 9, [9, 3]],
    [LOOP, 5, [5, 5, 2]],
    [large, 12, [4, 4, 4]],
  ]) {
    const page = await openPuzzles(t, joined(...Array(12).fill(record)), {
      flags: ["--per-page", String(asked)],
    });
    await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
    assert.deepEqual(
      await page
        .locator(".leaf.puzzle")
        .evaluateAll((leaves) => leaves.map((leaf) => leaf.querySelectorAll(".board").length)),
      counts,
    );
  }
});

test("the puzzle in view can be printed alone", async (t) => {
  const page = await openPuzzles(t, joined(LOOP, ENDGAME));
  await page.evaluate(() => (window.print = () => {}));
  await page.click("#next");
  await page.click("#print-one");
  const pages = pagesOf(await printed(page));
  assert.equal(pages.length, 1);
  assert.match(pages[0], /Nobody\s+may\s+pass[^]*White to move and win/);
  assert.doesNotMatch(pages[0], /e1-c1|Take 10/);
  assert.ok(pagesOf(await printed(page)).length > 3, "the next print is the book again");
});

test("a PDF takes under 25 kB for a puzzle and its answer", () => {
  const file = printedByCommand(ladder("capture", "--level", "7.."));
  assert.match(pagesOf(file).at(-1), /40/);
  assert.ok(statSync(file).size < 40 * 25e3, `${statSync(file).size} bytes`);
});
