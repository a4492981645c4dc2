import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { say, useWords } from "../../../src/web/shared/words.js";
import { froglet } from "../binary.js";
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

test("a page and a picture agree on plurals", () => {
  const file = join(mkdtempSync(join(tmpdir(), "froglet-words-")), "words.json");
  const forms = ["zero", "one", "two", "few", "many", "other"].map((form) => `${form} {${form}!}`).join(" ");
  const twenty = "kind: capture\nboard: gb1b1b1b1b2/12/12/12\n";
  for (const [tag, form] of Object.entries({ he: "other!", ar: "many!", lv: "zero!", pl: "many!" })) {
    writeFileSync(
      file,
      JSON.stringify({ "language.tag": tag, "question.capture": `{points, plural, ${forms}}` }),
    );
    exportedData(twenty, ["--strings", file]);
    assert.equal(say("question.capture", { points: 20 }), form, tag);
    assert.ok(froglet(["export", "--format", "svg", "--strings", file], twenty).includes(`>${form}<`), tag);
  }
  rmSync(dirname(file), { recursive: true });
});
