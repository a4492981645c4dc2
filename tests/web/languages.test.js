// Each kind of puzzle, solved and failed by each hand in each language.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { test } from "node:test";
import { ENDGAME, HANDS, LOOP, SOLITAIRE, catalogue, joined, openPuzzles } from "./page-support.js";
import { choose, overflowsSideways, scratch, shows } from "./support.js";

const PLAYS = [
  { wrong: ["a2a4", "end"], right: ["a2a4c4c2a2"] },
  { wrong: ["f1d1 a5c5"], right: ["a5c5 c6c4"] },
  { wrong: ["a4c4"], right: ["e1c1", "reply", "c5c3"] },
];
const GAME = "fen: gy1r/4/4/4\nmoves: [a4c4, d4b4]\n";

const wordsIn = (text) => text.toLowerCase().match(/\p{L}{2,}/gu) ?? [];

/** What a message can put on the page, without the names of its values and forms. */
const wordsOf = (message) => wordsIn(message.replace(/\{\w+(\}|, plural,)|(one|other) \{/g, " "));

/** All the words of the page, hidden ones and the book's too. */
async function wordsOn(page) {
  const texts = await page.evaluate(() =>
    [...document.querySelectorAll("title, body *:not(script, style, noscript)")].flatMap((element) => [
      ...[...element.childNodes].filter((node) => node instanceof Text).map((node) => node.data),
      ...["aria-label", "title", "label"].map((name) => element.getAttribute(name) ?? ""),
    ]),
  );
  return wordsIn(texts.join(" "));
}

for (const [language, name] of Object.entries({ en: "mouse", eo: "keyboard", de: "touch" })) {
  const known = new Set(Object.values(catalogue(language)).flatMap(wordsOf));
  const assertTranslated = async (page) =>
    assert.deepEqual(
      (await wordsOn(page)).filter((word) => !known.has(word)),
      [],
    );

  const hand = HANDS[name];
  test(`each kind is failed and solved by ${name} in ${language}`, async (t) => {
    const options = { ...hand.options, flags: ["--lang", language] };
    const page = await openPuzzles(t, joined(LOOP, SOLITAIRE, ENDGAME), options);
    for (const [index, { wrong, right }] of PLAYS.entries()) {
      for (const [steps, verdict] of [
        [wrong, /^✗/],
        [right, /^✓/],
      ]) {
        for (const step of steps) {
          if (step === "reply") await shows(page, "#status", /a4-c4/);
          else await (step === "end" ? hand.press : hand.play)(page, step);
        }
        await shows(page, "#status", verdict);
        await assertTranslated(page);
        await hand.press(page, "restart");
      }
      for (const button of ["hint", "hint", "hint", "answer"]) {
        await hand.press(page, button);
        await assertTranslated(page);
      }
      if (index < 2) await hand.press(page, "next");
    }
    await shows(page, "#progress", /^3 \w+ 3 /);
  });

  test(`the book, the lesson, the archive and a game have only words of ${language}`, async (t) => {
    const records = joined(
      GAME,
      `rules: sphere+forced\nboard: 6/6/6/6/4r1/g4y\n`,
      SOLITAIRE,
      `rules: anti\n${ENDGAME}`,
    );
    const flags = ["--lang", language, "--chapters", "kind", "--daily", "2020-05-30"];
    const page = await openPuzzles(t, records, { flags });
    assert.equal(await page.getAttribute("html", "lang"), language);
    await page.pdf();
    await page.selectOption("#puzzles", "2020-05-30");
    await page.click("#game-last");
    await page.click("#learn");
    await assertTranslated(page);
  });
}

test("no message of a translation is left in English", () => {
  const english = catalogue("en");
  const sameInGerman = [
    "idea.gambit.title",
    "idea.zugzwang.title",
    "month.4",
    "month.8",
    "month.9",
    "month.11",
  ];
  for (const [language, expected] of [
    ["eo", []],
    ["de", sameInGerman],
  ]) {
    const same = Object.entries(catalogue(language)).filter(
      ([key, text]) => text === english[key] && wordsOf(text).length,
    );
    assert.deepEqual(
      same.map(([key]) => key),
      expected,
    );
  }
});

test("a user's translation has its own plurals, stays text, and falls back to English", async (t) => {
  const file = scratch("pl.json");
  const forms = "{missing, plural, one {# punkt} few {# punkty} other {# punktów}}";
  const strings = {
    "language.tag": "pl",
    "action.undo": "<b>Cofnij</b>",
    "page.title": "</title><i>",
    "verdict.short": forms,
    "verdict.near": forms,
  };
  writeFileSync(file, JSON.stringify(strings));
  const page = await openPuzzles(t, LOOP, { flags: ["--strings", file] });
  await choose(page, "a2a4c4");
  await page.click("#end");
  await shows(page, "#status", "7 punktów");
  await page.click("#undo");
  await choose(page, "c2");
  await page.click("#end");
  await shows(page, "#status", "4 punkty");
  await shows(page, "#undo", "<b>Cofnij</b>");
  await shows(page, "#hint", "Hint");
  assert.equal(await page.title(), "</title><i>");
  assert.equal(await page.locator("b, i").count(), 0);
});

test("a right-to-left translation runs right to left, with the board and the moves unchanged", async (t) => {
  const file = scratch("he.json");
  const strings = { "language.tag": "he", "verdict.sendIn": "המהלך {move} נשלח" };
  writeFileSync(file, JSON.stringify(strings));
  const page = await openPuzzles(t, ENDGAME, { flags: ["--strings", file, "--answers", "no"] });
  const left = async (selector) => (await page.locator(selector).boundingBox()).x;
  assert.ok((await left("#question")) < (await left("#board")));
  assert.ok((await left('.square[data-square="a1"]')) < (await left('.square[data-square="e1"]')));
  await choose(page, "e1c1");
  await shows(page, "#status", "המהלך \u2068e1-c1\u2069 נשלח");
  assert.equal(await overflowsSideways(page), false);
});
