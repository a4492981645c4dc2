// Joins the screens: which item is open, how the address says so, and what the menu does.

import { bindKeys, button, input, part } from "../shared/dom.js";
import { say } from "../shared/words.js";
import { isBackup, loadBackup } from "./backup.js";
import { Queue, RequestError } from "./errors.js";
import { recordsOf, setRemoved } from "./files.js";
import { Game } from "./game.js";
import { openHelp } from "./help.js";
import { launch } from "./host.js";
import { Library } from "./library.js";
import { gameRecord, isLink, mergeLinked, recordIn } from "./links.js";
import { NewGameDialog, startAt, usualGame } from "./newgame.js";
import { notify, report, withdraw } from "./notices.js";
import { bot } from "./opponent.js";
import { PlayScreen } from "./play.js";
import { findExercise } from "./practice-dialog.js";
import { PuzzleDialog, PuzzleScreen } from "./puzzles.js";
import { referee } from "./referee.js";
import { Setup, newSetup } from "./setup.js";
import { Kept, fetchKept, keptFor, keptForFile, listGames, listKept, settings, unkept } from "./storage.js";
import { download, showOpenDialog, showShareDialog } from "./transfer.js";
import { movesTo } from "./tree.js";
import { errorIn, rulesName } from "./variant.js";

/** @typedef {import("./referee.js").OpenedGame | import("./referee.js").OpenedPuzzle} Opened */
/** @typedef {import("./play.js").Place} Place */

const LARGEST_FILE_MIB = 16;
/** A slow bot may keep the first board waiting this long for its name. */
const GREETING_MILLISECONDS = 3000;
const USUAL_RULES = launch.rules ?? "froglet";
/** A later run takes up where this one left off, unless its command line asks for something else. */
const LAUNCH_KEY = `${launch.rules} ${launch.bot}`;
const KEPT_ID = /^[a-z0-9]{8,40}$/;

export class App {
  /** @type {Kept | undefined} */
  #current;
  /** @type {PlayScreen | undefined} */
  #play;
  /** @type {{id: string, place?: Place} | undefined} Where Set up was entered from. */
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
    openListed: (file, record) => this.#changes.run(() => this.#openListed(file, record)),
  });

  constructor() {
    Kept.onNamed = (kept) => kept === this.#current && this.#remember(kept);
    this.#bindMenu();
    bindKeys(this.#puzzle.view.keys);
    bindKeys({
      ...{ e: "end", Backspace: "back", u: "undo", h: "hint", a: "analyse", m: "map", g: "to-game" },
      ...{
        Home: "first",
        ArrowLeft: "previous",
        "[": "previous",
        ArrowRight: "next",
        "]": "next",
        End: "last",
      },
    });
    // What is only a matter of looking belongs to the tab, and is not worth a copy when two differ.
    input("analyse").checked = history.state?.analysing ?? false;
    input("map").checked = history.state?.mapping ?? false;
    addEventListener("beforeunload", (event) => {
      const view = { analysing: input("analyse").checked, mapping: input("map").checked, at: this.#place };
      history.replaceState({ ...history.state, ...view }, "");
      if ([...unkept].some(({ summary }) => !summary.unplayed)) event.preventDefault();
    });
    addEventListener("hashchange", () => {
      const address = location.href;
      this.#change(() =>
        this.#openAddress(address).finally(() => this.#current && this.#showAddress(this.#current)),
      );
    });
    this.#change(
      () => this.#begin(),
      () => location.reload(),
    );
  }

  #bindMenu() {
    /** @type {Record<string, () => unknown>} */
    const actions = {
      "back-to-game": () => this.#change(() => this.#backToGame()),
      new: () => this.#newGame.open(),
      fresh: () => this.#fresh.open(),
      practice: () => this.#practise(),
      list: () => this.#library.open(),
      open: () => showOpenDialog((text) => this.#changes.run(() => this.#openText(text))),
      help: () => openHelp(this.#current?.summary.about?.rules ?? USUAL_RULES, this.#shownPuzzle),
      save: () => this.#change(() => this.#download()),
      share: () => this.#change(() => this.#share()),
      "set-up": () => this.#change(() => this.#setUp()),
      "setup-close": () => this.#change(() => this.#leaveSetup()),
      "take-up": () => this.#takeUp(),
    };
    for (const [id, action] of Object.entries(actions)) button(id).onclick = action;
    document.addEventListener("click", ({ target }) => {
      const opens = target instanceof Element && !!target.closest("#menu[aria-expanded=false]");
      part("menu").setAttribute("aria-expanded", String(opens));
    });
    input("file").onchange = () => {
      const [file] = input("file").files ?? [];
      input("file").value = "";
      this.#library.close();
      if (file) this.#change(() => this.#openFile(file));
    };
  }

  /** @returns {Place | undefined} */
  get #place() {
    return part("play").hidden ? undefined : this.#play?.place;
  }

  get #shownPuzzle() {
    return part("puzzle").hidden ? undefined : this.#puzzle.puzzle;
  }

  /**
   * @param {() => unknown} change
   * @param {() => void} [retry]
   */
  #change(change, retry) {
    withdraw("refusal");
    this.#changes.run(change).catch((error) => report(error, retry));
  }

  async #greet() {
    const retry = () => this.#greet().then(() => bot?.offer && this.#play?.resume());
    await bot?.greet().catch((error) => report(error, retry));
  }

  /** Shows the first that opens of: what the address names, the command line's file, the last item, a new game. */
  async #begin() {
    await Promise.race([this.#greet(), new Promise((resolve) => setTimeout(resolve, GREETING_MILLISECONDS))]);
    const heads = (await listKept()).filter(({ summary }) => !summary.deleted && summary.kind !== "file");
    const { id, key } = settings.values.last ?? {};
    const resumes = key === LAUNCH_KEY || (!launch.rules && !launch.bot);
    const latest = heads.find((head) => head.id === id) ?? heads[0];
    const starts = [
      () => location.hash && this.#openAddress(location.href, history.state?.at),
      () => launch.listing && this.#openListing(launch.listing),
      () => resumes && latest && this.#openKept(latest.id),
    ];
    for (const start of starts) {
      await Promise.resolve(start()).catch((error) => report(error));
      if (this.#current) return;
    }
    await this.#deal();
  }

  async #deal() {
    const kept = await usualGame();
    await this.#open(kept);
    const rules = rulesName(kept.summary.about?.rules ?? USUAL_RULES);
    if (bot && !kept.state.opponent?.bot) notify("opponent", say("gui.refuse.botRules", { rules }));
  }

  /** @param {Kept} kept */
  #showAddress({ id }) {
    history.replaceState(history.state, "", `#${id}`);
  }

  /** @param {Kept} kept */
  #remember(kept) {
    this.#showAddress(kept);
    settings.set("last", { id: kept.id, key: LAUNCH_KEY });
    if (kept.summary.about?.kind === "game") settings.set("lastGame", kept.id);
  }

  /**
   * @param {string} address
   * @param {Place} [place]
   */
  async #openAddress(address, place) {
    const id = new URL(address).hash.slice(1);
    if (!id) return;
    if (!KEPT_ID.test(id)) return this.#openLink(address);
    if ((await fetchKept(id))?.summary.deleted) return;
    if (!(await this.#openKept(id, place))) throw new RequestError(say("gui.link.notKept"));
  }

  /**
   * Resolves to whether there is such an item.
   * @param {string} id
   * @param {Place} [place]
   */
  async #openKept(id, place) {
    await this.#play?.settled();
    const kept = await fetchKept(id);
    if (!kept?.summary.about) return false;
    await this.#open(kept, { place }).catch((error) => {
      if (!(error instanceof RequestError)) throw error;
      throw new RequestError(say("gui.refuse.kept", { name: id, cause: error.message }));
    });
    return true;
  }

  /**
   * @param {Opened} opened
   * @param {{id: string, index: number}} [inFile]
   */
  async #openRecord(opened, inFile) {
    const { about, record } = opened;
    await this.#play?.settled();
    const kept = await keptFor({ kind: "record", about }, record);
    const isChanged = kept.text !== record;
    kept.state.inFile = inFile;
    await this.#open(kept, isChanged ? {} : { opened });
    await kept.write();
    if (isChanged) notify("news", say("gui.notice.resumed"));
  }

  /**
   * @param {Kept} file
   * @param {import("./files.js").FileRecord} listed
   */
  async #openListed(file, { record, index }) {
    if (file.revision === 0) await file.save();
    await this.#openRecord(await referee.open(record, new AbortController().signal), { id: file.id, index });
  }

  /**
   * Goes on to the next record of a puzzle's file, or to its list at the end. One from no file gets a fresh one.
   * @param {Kept} kept
   */
  async #onward({ state, summary }) {
    const file = state.inFile && (await fetchKept(state.inFile.id));
    if (!file) return this.#fresh.open(summary.about);
    const next = (await recordsOf(file)).find(({ index }) => index > state.inFile.index);
    await (next ? this.#openListed(file, next) : this.#library.open(file.id));
  }

  /**
   * Shows an item on its screen. Nothing is left until it is known to open.
   * @param {Kept} kept
   * @param {{opened?: Opened, place?: Place}} options
   */
  async #open(kept, { opened, place } = {}) {
    if (kept.summary.kind !== "setup") opened ??= await referee.open(kept.text);
    else if (typeof kept.state.draft?.fen !== "string") throw new RequestError("the set-up has no position");
    await Promise.all([this.#play?.close(), this.#setup.close()]);
    if (opened) {
      kept.text = opened.record;
      kept.summary.about = opened.about;
      if (kept.revision === 0 || kept.summary.deleted) await kept.save();
    }
    const screen = !opened ? "setup" : "puzzle" in opened ? "puzzle" : "play";
    const isPractice = place?.exercise?.isPractice;
    for (const name of ["play", "setup", "puzzle"]) part(name).hidden = name !== screen;
    part("back-to-game").hidden = screen !== "puzzle" && !isPractice;
    for (const topic of /** @type {const} */ (["opponent", "copied", "news"])) withdraw(topic);
    if (this.#current && !kept.state.opponent?.bot) withdraw("bot");
    this.#current = kept;
    if (isPractice) this.#showAddress(kept);
    else if (kept.revision > 0 || opened) this.#remember(kept);
    if (!opened) return this.#setup.open(kept);
    if ("puzzle" in opened)
      return this.#puzzle.open(kept, opened, () => this.#change(() => this.#onward(kept)));
    const game = new Game(kept, opened);
    this.#play ??= new PlayScreen(game, () => void this.#practise());
    await this.#play.open(game, place);
  }

  async #backToGame() {
    const games = await listGames();
    const game = games.find(({ id }) => id === settings.values.lastGame) ?? games[0];
    if (!game || !(await this.#openKept(game.id))) await this.#deal();
  }

  async #practise() {
    await this.#play?.settled();
    const found = await findExercise();
    if (!found) return;
    const moves = movesTo(found.mistake);
    const place = { moves: moves.slice(0, -1), exercise: { moves, isPractice: true } };
    this.#change(() => this.#openKept(found.game.kept.id, place));
  }

  /** The rules and the position on the board, once every change has been kept. */
  async #position() {
    await Promise.all([this.#play?.settled(), part("setup").hidden || this.#setup.close()]);
    const about = this.#current?.summary.about;
    return about && { rules: about.rules, fen: (!part("play").hidden && this.#play?.node.fen) || about.fen };
  }

  async #setUp() {
    const position = await this.#position();
    if (!this.#current || !position || !part("setup").hidden) return;
    this.#origin = { id: this.#current.id, place: this.#place };
    await this.#open(newSetup(position));
  }

  async #leaveSetup() {
    const back = this.#origin;
    if (!back || !(await this.#openKept(back.id, back.place))) await this.#backToGame();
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
      if (await isBackup(file)) {
        notify("news", say("gui.backup.loaded", { count: await loadBackup(await file.text()) }));
        return await this.#library.open();
      }
      if (file.size > LARGEST_FILE_MIB << 20)
        throw new RequestError(say("gui.refuse.large", { size: LARGEST_FILE_MIB }));
      await this.#openListing(await referee.list(file, USUAL_RULES), file.name);
    } catch (error) {
      if (!(error instanceof RequestError)) throw error;
      throw new RequestError(say("gui.refuse.file", { name: file.name, cause: error.message }));
    }
  }

  /** @param {string} text */
  #openText(text) {
    return isLink(text) ? this.#openLink(text) : this.#openFile(new File([text], say("gui.open.pasted")));
  }

  /** @param {string} link */
  async #openLink(link) {
    const opened = await referee.open(recordIn(link), new AbortController().signal).catch((error) => {
      if (!(error instanceof RequestError)) throw error;
      throw new RequestError(say("gui.link.wrong", { cause: error.message }));
    });
    if ("puzzle" in opened) return this.#openRecord(opened);
    // An opponent that moved meanwhile would write the game without the link's moves.
    await this.#play?.close();
    const { relation, kept } = await mergeLinked(opened);
    await this.#open(kept ?? new Kept({ kind: "record", about: opened.about }, opened.record));
    notify("news", say(`gui.link.${relation}`));
  }

  /**
   * @param {import("./referee.js").Listing} listing
   * @param {string} [name]
   */
  async #openListing(listing, name) {
    const [{ record }, ...others] = listing.records;
    if (others.length === 0)
      return this.#openRecord(await referee.open(record, new AbortController().signal));
    const file = await keptForFile(listing, name);
    await file.save();
    if (file.state.removed?.length) await setRemoved(file, []);
    await this.#library.open(file.id);
  }

  /** It needs no server, as the record is written with each change. */
  async #download() {
    const position = await this.#position();
    if (!this.#current || !position) return;
    if (errorIn(position.rules)) throw new RequestError(errorIn(position.rules));
    const { text, summary } = this.#current;
    const name = `froglet-${summary.about?.seed ?? summary.about?.kind}.yaml`;
    download(name, new Blob([text], { type: "application/yaml" }));
  }

  async #share() {
    const position = await this.#position();
    if (!position) return;
    if (errorIn(position.rules)) throw new RequestError(errorIn(position.rules));
    if (this.#shownPuzzle) {
      const { kind, turns } = this.#shownPuzzle;
      return showShareDialog({ puzzle: { kind, ...position, turns: kind === "solitaire" ? turns : null } });
    }
    const game = !part("play").hidden && this.#play && { game: gameRecord(this.#play.game) };
    showShareDialog({ ...game, position: { kind: "position", ...position } });
  }
}
