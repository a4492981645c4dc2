// Joins the screens: which item is open, how the address says so, and opening and saving files.

import { bindKeys, button, html, input, part } from "../shared/dom.js";
import { say } from "../shared/words.js";
import { Queue, RequestError } from "./errors.js";
import { Game } from "./game.js";
import { openHelp } from "./help.js";
import { launch } from "./host.js";
import { Library } from "./library.js";
import { NewGameDialog, newGame, randomSeed, startAt, usualChoices } from "./newgame.js";
import { notify, report, withdraw } from "./notices.js";
import { bot, botKnows, opponentIn } from "./opponent.js";
import { PuzzleDialog, PuzzleScreen, isPuzzle } from "./puzzles.js";
import { referee } from "./referee.js";
import { Setup, newSetup } from "./setup.js";
import { Kept, fetchKept, keptFor, listKept, setAside, settings } from "./storage.js";
import { PlayScreen } from "./play.js";
import { errorIn, rulesName } from "./variant.js";

/** @typedef {import("./referee.js").Listed} Listed */
/** @typedef {import("./referee.js").OpenedGame | import("./referee.js").OpenedPuzzle} Opened */

const LARGEST_FILE_MIB = 16;
/** A slow bot may keep the first board waiting this long for its name. */
const GREETING_MILLISECONDS = 3000;
/** A later run takes up where this one left off, unless its command line asks for something else. */
const LAUNCH_KEY = `${launch.rules} ${launch.bot}`;

export class App {
  /** @type {Kept | undefined} */
  #current;
  /** @type {PlayScreen | undefined} */
  #play;
  /** @type {{id: string, place?: string[]} | undefined} Where Set up was entered from. */
  #origin;
  #changes = new Queue();
  #newGame = new NewGameDialog((kept) => this.#changes.run(() => this.#open(kept)));
  #setup = new Setup(({ rules, fen }) => this.#newGame.open(startAt({ rules, fen })));
  #puzzle = new PuzzleScreen();
  #fresh = new PuzzleDialog(async (record, signal) => {
    const opened = await referee.open(record, signal);
    await this.#changes.run(() => this.#openRecord(opened));
  });
  #library = new Library({
    current: () => this.#current,
    openKept: (id) => this.#changes.run(() => this.#openKept(id)),
    openListed: (records, index) => this.#changes.run(() => this.#openListed(records, index)),
  });

  constructor() {
    Kept.onNamed = (kept) => kept === this.#current && this.#remember(kept);
    /** @type {Record<string, () => unknown>} */
    const actions = {
      new: () => this.#newGame.open(),
      fresh: () => this.#fresh.open(),
      list: () => this.#library.open(),
      open: () => input("file").click(),
      help: () => openHelp(this.#current?.summary.about?.rules ?? launch.rules),
      save: () => this.#change(() => this.#download()),
      "set-up": () => this.#change(() => this.#setUp()),
      "setup-close": () => this.#change(() => this.#leaveSetup()),
      "take-up": () => this.#takeUp(),
    };
    for (const [id, action] of Object.entries(actions)) button(id).onclick = action;
    input("file").onchange = () => {
      const [file] = input("file").files ?? [];
      input("file").value = "";
      if (file) this.#change(() => this.#openFile(file));
    };
    bindKeys(this.#puzzle.view.keys);
    bindKeys({
      ...{ e: "end", Backspace: "back", u: "undo", h: "hint", a: "analyse", g: "to-game", Home: "first" },
      ...{ ArrowLeft: "previous", "[": "previous", ArrowRight: "next", "]": "next", End: "last" },
    });
    // What is only a matter of looking belongs to the tab, and is not worth a copy when two differ.
    input("analyse").checked = history.state?.analysing ?? false;
    addEventListener("beforeunload", () => {
      const view = { analysing: input("analyse").checked, place: this.#place };
      history.replaceState({ ...history.state, ...view }, "");
    });
    addEventListener("hashchange", () => this.#change(() => this.#openKept(location.hash.slice(1))));
    this.#change(
      () => this.#begin(),
      () => location.reload(),
    );
  }

  /** The moves to the position on the board, unless that is a game's end or no game is open. */
  get #place() {
    return part("play").hidden ? undefined : this.#play?.place;
  }

  /**
   * @param {() => unknown} change
   * @param {() => void} [retry]
   */
  #change(change, retry) {
    withdraw("refusal");
    this.#changes.run(change).catch((error) => report(error, retry));
  }

  async #begin() {
    const greeted = bot?.greet().catch((error) => report(error));
    const heads = (await listKept()).filter(({ summary }) => !summary.deleted);
    await Promise.race([greeted, new Promise((resolve) => setTimeout(resolve, GREETING_MILLISECONDS))]);
    /** @type {(id: string, place?: string[]) => Promise<boolean>} */
    const resume = async (id, place) => heads.some((head) => head.id === id) && this.#openKept(id, place);
    if (await resume(location.hash.slice(1), history.state?.place)) return;
    if (launch.listing) await this.#openListing(launch.listing).catch((error) => report(error));
    if (this.#current) return;
    const { id, key } = settings.values.last ?? {};
    const latest = heads.find(({ summary }) => summary.kind !== "file");
    if (key === LAUNCH_KEY && ((await resume(id)) || (latest && (await resume(latest.id))))) return;
    await this.#deal();
  }

  async #deal() {
    const choices = usualChoices();
    if (bot && !botKnows(choices.rules) && launch.rules === "froglet")
      choices.rules = bot.offer?.rules?.[0] ?? "froglet";
    const { rules } = choices;
    const against = bot && !botKnows(rules) ? "froglet" : choices.against;
    await this.#open(await newGame(startAt({ rules, seed: String(randomSeed()) }), { ...choices, against }));
    if (against !== choices.against)
      notify("opponent", say("gui.refuse.botRules", { rules: rulesName(rules) }));
  }

  /** @param {Kept} kept */
  #remember({ id }) {
    history.replaceState(history.state, "", `#${id}`);
    settings.set("last", { id, key: LAUNCH_KEY });
  }

  /**
   * Resolves to whether it could be opened. One that is no record any more is set aside.
   * @param {string} id
   * @param {string[]} [place]
   */
  async #openKept(id, place) {
    await this.#play?.settled();
    const kept = await fetchKept(id);
    if (!kept || !kept.summary.about) return false;
    try {
      await this.#open(kept, { place });
      return true;
    } catch (error) {
      if (!(error instanceof RequestError)) throw error;
      await setAside(id);
      return false;
    }
  }

  /**
   * @param {Opened} opened
   * @param {() => void} [onward]
   */
  async #openRecord(opened, onward) {
    const { about, record } = opened;
    await this.#play?.settled();
    const kept = await keptFor({ kind: "record", about }, record);
    kept.state.opponent ??= opponentIn(about);
    await this.#open(kept, { opened, onward });
  }

  /**
   * @param {Listed[]} records
   * @param {number} index
   */
  async #openListed(records, index) {
    const { about, record } = records[index];
    const opened = await referee.open(record, isPuzzle(about) ? new AbortController().signal : undefined);
    const next = () => this.#change(() => this.#openListed(records, index + 1));
    await this.#openRecord(opened, index + 1 < records.length ? next : undefined);
  }

  /**
   * Shows an item on its screen. Nothing is left until it is known to open.
   * @param {Kept} kept
   * @param {{opened?: Opened, place?: string[], onward?: () => void}} options
   */
  async #open(kept, { opened, place, onward } = {}) {
    if (kept.summary.kind !== "setup") opened ??= await referee.open(kept.text);
    else if (typeof kept.state.draft?.fen !== "string") throw new RequestError("the set-up has no position");
    await Promise.all([this.#play?.close(), this.#setup.close()]);
    if (opened && (kept.revision === 0 || kept.summary.deleted)) await kept.save();
    const screen = !opened ? "setup" : "puzzle" in opened ? "puzzle" : "play";
    for (const name of ["play", "setup", "puzzle"]) part(name).hidden = name !== screen;
    for (const topic of /** @type {const} */ (["opponent", "copied"])) withdraw(topic);
    this.#current = kept;
    if (opened || kept.revision > 0) this.#remember(kept);
    if (!opened) return this.#setup.open(kept);
    const { about } = opened;
    if ("puzzle" in opened) return this.#puzzle.open(kept, opened, onward ?? (() => this.#fresh.open(about)));
    const game = new Game(kept, opened);
    await (this.#play ??= new PlayScreen(game)).open(game, place);
  }

  async #setUp() {
    const about = this.#current?.summary.about;
    if (!this.#current || !about || !part("setup").hidden) return;
    await this.#play?.settled();
    const fen = (!part("play").hidden && this.#play?.node.fen) || about.fen;
    this.#origin = { id: this.#current.id, place: this.#place };
    await this.#open(newSetup({ rules: about.rules, fen }));
  }

  async #leaveSetup() {
    const latest = (await listKept()).find(({ summary }) => summary.kind === "record" && !summary.deleted);
    const back = this.#origin ?? (latest && { id: latest.id, place: undefined });
    if (!back || !(await this.#openKept(back.id, back.place))) await this.#deal();
  }

  #takeUp() {
    if (!this.#play) return;
    const { game, node } = this.#play;
    const { rules, seed = null } = game.about;
    this.#newGame.open({ rules, seed, fen: node.fen, write: (players) => game.takenUpAt(node, players) });
  }

  /** @param {File} file */
  async #openFile(file) {
    try {
      if (file.size > LARGEST_FILE_MIB << 20)
        throw new RequestError(say("gui.refuse.large", { size: LARGEST_FILE_MIB }));
      await this.#openListing(await referee.list(file, launch.rules), file.name);
    } catch (error) {
      if (!(error instanceof RequestError)) throw error;
      throw new RequestError(say("gui.refuse.file", { name: file.name, cause: error.message }));
    }
  }

  /**
   * @param {import("./referee.js").Listing} listing
   * @param {string} [name]
   */
  async #openListing({ records, more }, name) {
    if (records.length === 1) return this.#openListed(records, 0);
    const text = records.map(({ record }) => record).join("");
    const file = await keptFor({ kind: "file", name, count: records.length, more }, text);
    await file.save();
    await this.#library.open(file.id);
  }

  /** It needs no server, as the record is written with each change. */
  async #download() {
    await Promise.all([this.#play?.settled(), part("setup").hidden || this.#setup.close()]);
    const about = this.#current?.summary.about;
    if (!this.#current || !about) return;
    if (errorIn(about.rules)) throw new RequestError(errorIn(about.rules));
    const href = URL.createObjectURL(new Blob([this.#current.text], { type: "application/yaml" }));
    html("a", { href, download: `froglet-${about.seed ?? about.kind}.yaml` }).click();
    // Some browsers read the address only once the user has said where to save.
    setTimeout(() => URL.revokeObjectURL(href), 600000);
  }
}
