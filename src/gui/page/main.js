// Joins the screens, and puts the first game on the table.

import { bindKeys, button, input, pageData, part } from "../../render/shared/dom.js";
import { Engines, notify } from "./engines.js";
import { download, pickRecord, replay } from "./files.js";
import { recall } from "./game.js";
import { FIRST_OPPONENT, NewGameDialog, newGame, randomSeed } from "./newgame.js";
import { readRecords } from "./server.js";
import { Setup } from "./setup.js";
import { Table } from "./table.js";

/** @type {{rules: string, listing: import("./server.js").Listing}} What the command line gave. */
const given = pageData();
const engines = new Engines();
const dialog = new NewGameDialog(engines, putOnTable);
const setup = new Setup(engines, (start) => dialog.open(start));
/** @type {Table | undefined} */
let table;

/** @param {"play" | "setup"} screen */
function showScreen(screen) {
  part("play").hidden = part("position").hidden = screen !== "play" || !table;
  part("setup").hidden = screen !== "setup";
  button("save").disabled = button("set-up").disabled = screen !== "play" || !table;
  button("new").disabled = button("open").disabled = engines.failed;
  if (screen === "play") setup.close();
}

/**
 * @param {import("./game.js").Game} game
 * @param {number} ply
 */
function putOnTable(game, ply = game.frames.length - 1) {
  notify("");
  part("play").hidden = false;
  if (table) table.load(game);
  else table = new Table(engines, game, ply);
  showScreen("play");
}

/**
 * @param {string} what
 * @param {() => Promise<unknown>} task
 */
function tryTo(what, task) {
  task().catch((error) => engines.report(error, (cause) => notify(`Could not ${what}: ${cause}`)));
}

async function startFirstGame() {
  const record = await pickRecord(given.listing);
  const deal = { rules: given.rules, seed: randomSeed() };
  await engines.ready();
  putOnTable(
    await (record ? replay(engines.referee, record) : newGame(engines.referee, deal, FIRST_OPPONENT)),
  );
}

/** Takes up the game again, after a reload or with fresh engines. */
function carryOn() {
  showScreen(part("setup").hidden ? "play" : "setup");
  if (table) engines.ready().then(() => table?.resume());
  else if (!engines.failed) tryTo("start a game", startFirstGame);
}

/** @param {File} file */
async function openFile(file) {
  const record = await pickRecord(await readRecords(file));
  if (record) putOnTable(await replay(engines.referee, record));
}

button("new").onclick = () => dialog.open();
button("open").onclick = () => input("file").click();
button("save").onclick = () => tryTo("save", async () => table && download(table.game));
input("file").onchange = () => {
  const [file] = input("file").files ?? [];
  input("file").value = "";
  if (file) tryTo(`open ${file.name}`, () => openFile(file));
};
button("set-up").onclick = () => {
  if (!table) return;
  table.pause();
  setup.open(table.game.rules, table.frame.fen);
  showScreen("setup");
};
button("setup-cancel").onclick = () => {
  showScreen("play");
  table?.resume();
};
bindKeys({
  ...{ e: "end", Backspace: "back", u: "undo", h: "hint", a: "analyse" },
  ...{ Home: "first", ArrowLeft: "previous", "[": "previous", ArrowRight: "next", "]": "next", End: "last" },
});

const kept = recall();
input("new-rules").value = given.rules === "froglet" ? "" : given.rules;
input("analyse").checked = kept?.analysing ?? false;
if (kept) putOnTable(kept.game, kept.ply);
engines.onChange = carryOn;
carryOn();
