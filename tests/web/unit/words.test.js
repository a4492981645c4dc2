import assert from "node:assert/strict";
import { test } from "node:test";
import { say, useWords } from "../../../src/web/shared/words.js";
import { exportedData } from "./support.js";

test("a page's words are in the language of its export", () => {
  exportedData("board: 1g2/y1r1/gb2/4\n", ["--lang", "de"]);
  assert.equal(say("language.name"), "Deutsch");
});

test("a count takes its exact form, or else its language's plural", () => {
  const forms = { "=0": ["none"], one: [{ name: "n" }, " frog"], other: [{ name: "n" }, " frogs"] };
  useWords({ frogs: [{ name: "n", forms }] });
  const said = [0, 1, 2].map((n) => say("frogs", { n }));
  assert.deepEqual(said, ["none", "1 frog", "2 frogs"]);
  assert.throws(() => say("frogs"), /needs the value 'n'/);
  assert.throws(() => say("toads"), /no message is called 'toads'/);
});
