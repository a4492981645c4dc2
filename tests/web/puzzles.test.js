// Solving captures and solitaires on the page that `export --format html` writes.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  ENDGAME,
  HANDS,
  LOOP,
  LOOP_AND_TAIL,
  centreOf,
  giveUp,
  ladder,
  joined,
  openPuzzles,
} from "./page-support.js";
import { PHONE, choose, marked, overflowsSideways, press, shows, tabToBoard } from "./support.js";

test("stopping short is wrong, and undo goes back a step at a time", async (t) => {
  const page = await openPuzzles(t, LOOP);
  await choose(page, "a2");
  assert.deepEqual(await marked(page, "target"), ["a4", "c2"]);
  await choose(page, "a4c4");
  await page.click("#end");
  await shows(page, "#status", /That makes 3, which is 7 points short of 10/);
  await page.click("#undo");
  await page.click("#undo");
  await shows(page, "#points", "2");
  await choose(page, "c4c2a2");
  await shows(page, "#status", /Solved/);
});

test("a near miss is told how near it came, and a solved puzzle explains itself", async (t) => {
  const page = await openPuzzles(t, LOOP_AND_TAIL);
  await choose(page, "c1c3c5e5e3c3a3");
  await shows(
    page,
    "#explanation",
    /c1-c3-c5-e5-e3-c3-a3\. That makes 13 points\.\s+Detour\. Run the loop at c3/,
  );

  const near = await openPuzzles(t, "board: gr2/4/4/gb2\n");
  await choose(near, "a4c4");
  await shows(near, "#status", "✗ So close! That makes 3, only 1 point short of 4.");
  assert.equal(await near.isVisible("#explanation"), false);
  await near.click("#undo");
  await choose(near, "a1c1");
  await shows(near, "#explanation", /The try a4-c4 makes only 3\. It is lost from the start/);
});

test("the walkthrough is stepped through on the board, with its marks and the running score", async (t) => {
  const page = await openPuzzles(t, joined("board: 5/5/2g2/gy1y1\n", ENDGAME));
  const marks = (mark) =>
    page.locator(`#board .${mark}`).evaluateAll((all) => all.map(({ dataset }) => dataset.square).sort());
  await giveUp(page);
  await page.click("#explanation li:has-text('Its odd squares are c1, c3 and e1')");
  assert.deepEqual(await marks("lattice"), ["a1", "c1", "c3", "e1"]);
  assert.deepEqual(await marks("odd-square"), ["c1", "c3", "e1"]);
  await page.click("#later");
  assert.deepEqual(await marks("left-behind"), ["c2"]);
  await page.click("#leave");
  assert.deepEqual(await marks("left-behind"), []);

  await page.click("#next");
  await giveUp(page);
  await page.click("#walk");
  for (const score of [/White\s+2\s+Black\s+0/, /White\s+2\s+Black\s+4/]) {
    await page.keyboard.press("Enter");
    await shows(page, "#tally", score);
  }
  await shows(page, '#tally [aria-current="true"]', /Black/);
});

test("hints go from the idea through the steps to a jump, along the solver's own route", async (t) => {
  const page = await openPuzzles(t, LOOP_AND_TAIL);
  const hints = [/A loop brings/, /Only the frog on c1 has 13/, /takes them all/, /move the frog on c1/];
  for (const hint of [...hints, /jump from c1 to c3/]) {
    assert.equal(await page.locator('#board [href="#jump"]').count(), 0);
    await page.click("#hint");
    await shows(page, "#status", hint);
  }
  assert.equal(await page.locator('#board [href="#jump"]').count(), 1);
  await choose(page, "c3a3");
  await page.click("#hint");
  await shows(page, "#status", /undo 1 step/);
  await page.click("#undo");
  await choose(page, "e3");
  await page.click("#hint");
  await shows(page, "#status", "Hint: jump from e3 to e5.");
});

test("the answer is drawn only on request", async (t) => {
  const page = await openPuzzles(t, LOOP);
  assert.equal(await page.locator("#board .step").count(), 0);
  assert.doesNotMatch(await page.innerText("body"), /a2/);
  await giveUp(page);
  assert.deepEqual(await page.locator("#board .step").allTextContents(), ["1", "2", "3", "4"]);
  await shows(page, "#explanation", /a2-a4-c4-c2-a2\./);
});

test("without answers there is no hint, yet the best move is recognised", async (t) => {
  const page = await openPuzzles(t, LOOP, { flags: ["--answers", "no"] });
  assert.equal(await page.isVisible("#hint"), false);
  assert.equal(await page.isVisible("#answer"), false);
  await choose(page, "a2c2c4a4a2");
  await shows(page, "#status", /Solved/);
  assert.equal(await page.isVisible("#explanation"), false);
});

test("the keyboard is enough", async (t) => {
  const page = await openPuzzles(t, LOOP);
  await tabToBoard(page);
  await press(page, "ArrowLeft", "ArrowLeft", "ArrowDown", "Enter", "ArrowUp", "ArrowUp", " ");
  await shows(page, "#points", "2");
  await press(page, "n", "Enter", "u", "Enter", "n", "Enter", "n", "Enter");
  await shows(page, "#status", /Solved/);
});

test("touch is enough, and the page fits a phone", async (t) => {
  const page = await openPuzzles(t, `title: ${"long".repeat(40)}\n${LOOP}---\n${LOOP_AND_TAIL}`, PHONE);
  assert.equal(await overflowsSideways(page), false);
  await choose(page, "a2a4c4c2a2", "tap");
  await shows(page, "#progress", "1 of 2 solved");
  await page.tap("#next");
  await page.reload();
  await shows(page, "#question", "Take 13 points in one move.");
});

test("a solitaire's answer is drawn a move at a time", async (t) => {
  const page = await openPuzzles(t, "kind: solitaire\nturns: 2\nboard: gb4/6/6/6/6/gr4\n");
  await choose(page, "a1c1 a6c6");
  for (const frogs of [4, 3, 4]) {
    await page.click("#answer");
    assert.equal(
      await page.locator("#board [data-frog]").count(),
      frogs,
      "the answer is drawn a move at a time",
    );
  }
});

test("a title stays text", async (t) => {
  const title = "</script><b>Tom & Jerry's</b> <!-- $1";
  const page = await openPuzzles(t, `title: ${JSON.stringify(title)}\nauthor: <i>Ann</i>\n${LOOP}`);
  await shows(page, "#title", title);
  await shows(page, "#facts", /<i>Ann<\/i>/);
  await page.pdf();
  assert.equal(await page.locator(".screen :is(b, i), #book h3 strong *, #book h3 small *").count(), 0);
});

test("a frog can be dragged by mouse and by finger, past several landings, and comes back if it is dropped amiss", async (t) => {
  const page = await openPuzzles(t, LOOP, { hasTouch: true });
  const byMouse = async (from, ...stops) => {
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    for (const { x, y } of stops) await page.mouse.move(x, y, { steps: 4 });
    await page.mouse.up();
  };
  const device = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => device.send("Input.dispatchTouchEvent", { type, touchPoints });
  const byFinger = async (from, ...stops) => {
    await touch("touchStart", from);
    for (const stop of stops) await touch("touchMove", stop);
    await touch("touchEnd");
  };
  for (const [drag, from, to, points] of [
    [byMouse, "a2", "d4", "0"],
    [byMouse, "a2", "a4", "2"],
    [byFinger, "a4", "c4", "3"],
    [byFinger, "b2", "b1", "3"],
  ]) {
    await drag(await centreOf(page, from), await centreOf(page, to));
    await shows(page, "#points", points);
  }
  for (const [drag, route, points] of [
    [byMouse, "a2 a4 c2", "4"],
    [byMouse, "a2 a4 c4 c2 a2", "10"],
    [byFinger, "a2 c2 c4 a4", "8"],
  ]) {
    await press(page, "r");
    await drag(...(await Promise.all(route.split(" ").map((square) => centreOf(page, square)))));
    await shows(page, "#points", points);
  }
});

test("a double click or tap on a landing square is one jump, and a later one ends the move", async (t) => {
  const page = await openPuzzles(t, LOOP, { hasTouch: true });
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60000);
  await choose(page, "a2");
  await choose(page, "a4", "dblclick");
  await choose(page, "c4c4", "tap");
  await shows(page, "#status", "Jump on, or end the move here.");
  await shows(page, "#points", "3");
  await page.clock.runFor(600);
  await choose(page, "c4");
  await shows(page, "#status", /7 points short/);
});

test("neither a double tap on Next nor a stray key gives a puzzle away", async (t) => {
  const page = await openPuzzles(t, joined(LOOP, LOOP_AND_TAIL, ENDGAME), PHONE);
  await choose(page, "a2a4c4c2a2", "tap");
  await page.dblclick("#onward");
  await shows(page, "#title", "Puzzle 2");
  assert.equal(await page.isVisible("dialog"), false);
  await press(page, "a", "a", "Enter", "a", "Escape");
  assert.equal(await page.isVisible("#explanation"), false);
  await choose(page, "c1c3c5e5e3c3a3", "tap");
  assert.equal(await page.locator("#overview a.solved").count(), 2);
});

test("no one press throws a chain away", async (t) => {
  const page = await openPuzzles(t, joined(LOOP, LOOP_AND_TAIL));
  await choose(page, "a2a4c4");
  for (const keys of ["ru", "eu", "]["]) {
    await press(page, ...keys);
    await shows(page, "#points", "3");
    assert.deepEqual(await marked(page, "target"), ["c2"], keys);
  }
});

test("keys work after choosing from the list", async (t) => {
  const page = await openPuzzles(t, joined(LOOP, LOOP_AND_TAIL));
  await page.focus("#puzzles");
  await press(page, "ArrowDown", "h");
  await shows(
    page,
    "#status",
    "Hint: A loop brings the frog back to where it was, so it costs nothing. Run it, either way round, before you move on.",
  );
  await press(page, "[");
  await shows(page, "#question", /10 points/);
});

for (const [width, height] of [
  [320, 553],
  [553, 320],
  [1024, 600],
]) {
  test(`the board, the verdict and Undo are in view together at ${width}x${height}`, async (t) => {
    const records = joined(
      `title: ${"Sehr lang ".repeat(12)}\nrules: froglet+forced\n${ENDGAME}`,
      ladder("capture", "--level", "10", "--limit", "1"),
    );
    const options = { ...HANDS.touch.options, viewport: { width, height }, flags: ["--lang", "de"] };
    const page = await openPuzzles(t, records, options);
    await choose(page, "a4c4", "tap");
    await shows(page, "#status", /✗/);
    for (let puzzle = 0; puzzle < 2; puzzle++) {
      for (const part of ["#question", "#board .bank", "#status", "#undo", "#answer"]) {
        const box = await page.locator(part).boundingBox();
        assert.ok(box.y >= 0 && box.y + box.height <= height && box.x + box.width <= width, part);
      }
      assert.ok((await page.locator("#board .bank").boundingBox()).width >= 230);
      assert.equal(await page.locator("#status").evaluate((box) => box.scrollHeight - box.clientHeight), 0);
      assert.equal(await overflowsSideways(page), false);
      await press(page, "]");
    }
  });
}
