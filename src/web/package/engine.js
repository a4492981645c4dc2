// The engine's protocol behind promises.

import { Thread } from "./thread.js";

/**
 * @typedef {object} Position
 * @property {string} fen
 * @property {string} [rules] `froglet` unless given.
 */

/**
 * @typedef {object} Limits The first to be reached ends a search. With none, it takes a second.
 * @property {number} [depth]
 * @property {number} [nodes]
 * @property {number} [movetime] In milliseconds.
 * @property {number} [multipv] How many of the best moves get a line.
 * @property {number} [skill] From 0 to 20, which is full strength.
 * @property {(line: Line) => void} [onLine] Told of each line as it is found.
 * @property {AbortSignal} [signal]
 */

/**
 * @typedef {object} Line
 * @property {number} depth
 * @property {number} margin The final margin that the mover expects, in points.
 * @property {string[]} moves
 */

/**
 * @typedef {object} Recipe A puzzle's `id`, or else what `froglet generate puzzles` would be told.
 * @property {string} [id]
 * @property {"capture" | "solitaire" | "endgame"} [kind]
 * @property {number} [level] From 1 to 10.
 * @property {number | bigint | string} [seed]
 * @property {number} [number]
 * @property {string} [rules]
 */

/**
 * @typedef {object} Puzzle A record, with the keys that JSON lines have.
 * @property {string} id
 * @property {"capture" | "solitaire" | "endgame"} kind
 * @property {string} rules
 * @property {number} level
 * @property {string[]} themes
 * @property {string} board
 * @property {number} [turns]
 * @property {"white" | "black"} [side]
 * @property {[number, number]} [score]
 * @property {number} points
 * @property {string[]} solution
 * @property {{moves: string[], points: number}[]} [tries]
 * @property {Record<string, any>} explanation
 */

const ERROR = "info string error: ";
/** @type {Record<string, "white" | "black" | "draw">} */
const RESULTS = { p1win: "white", p2win: "black", draw: "draw" };

/**
 * `name value` for each value that is given.
 * @param {Record<string, unknown>} values
 */
function named(values) {
  const given = Object.entries(values).filter(([, value]) => value !== undefined);
  return given.flat().join(" ");
}

/**
 * @param {string | undefined} rules
 * @param {string} position
 */
function setUp(rules, position) {
  return [`setoption name Rules value ${rules ?? "froglet"}`, `position ${position}`];
}

/** One worker, which starts with the first call. Calls take their turns, and a bad one rejects with the cause. */
export class Engine {
  #thread = new Thread();

  /**
   * The full board of a seed.
   * @param {number | bigint | string} seed
   * @returns {Promise<Position>}
   */
  async deal(seed, rules = "froglet") {
    return { fen: await this.#query(setUp(rules, `seed ${seed}`), "fen"), rules };
  }

  /**
   * @param {Position} position
   * @param {string[]} moves
   * @returns {Promise<Position>}
   */
  async play({ fen, rules }, ...moves) {
    return { fen: await this.#query(setUp(rules, `fen ${fen} moves ${moves.join(" ")}`), "fen"), rules };
  }

  /**
   * @param {Position} position
   * @returns {Promise<string[]>}
   */
  async legalMoves({ fen, rules }) {
    const moves = await this.#query(setUp(rules, `fen ${fen}`), "moves");
    if (moves === "toomany") throw new Error("the position has too many moves to list");
    return moves.split(" ").filter(Boolean);
  }

  /**
   * @param {Position} position
   * @returns {Promise<"white" | "black" | "draw" | "unfinished">}
   */
  async result({ fen, rules }) {
    return RESULTS[await this.#query(setUp(rules, `fen ${fen}`), "result")] ?? "unfinished";
  }

  /**
   * Chooses a move, which is null once the game is over.
   * @param {Position} position
   * @param {Limits} limits
   */
  async search(position, limits = {}) {
    const { depth, nodes, movetime } = limits;
    const { move, lines } = await this.#go(
      position,
      named({ depth, nodes, movetime }) || "movetime 1000",
      limits,
    );
    return { move, lines };
  }

  /**
   * Proves the mover's final margin under perfect play.
   * @param {Position} position
   * @param {{signal?: AbortSignal}} options
   */
  async solve(position, options = {}) {
    const { move, proven } = await this.#go(position, "solve", options);
    return { move, margin: proven("exact") };
  }

  /**
   * Proves which move scores most.
   * @param {Position} position
   * @param {{signal?: AbortSignal}} options
   */
  async bestCapture(position, options = {}) {
    const { move, proven } = await this.#go(position, "capture", options);
    return { move, points: move === null ? 0 : proven("capture") };
  }

  /**
   * Composes the puzzle that the command line would.
   * @param {Recipe} recipe
   * @param {{signal?: AbortSignal}} options
   * @returns {Promise<Puzzle>}
   */
  async puzzle({ rules, id, level, kind, seed, number } = {}, { signal } = {}) {
    const query = `puzzle ${named({ id, level, kind, seed, number })}`;
    return JSON.parse(await this.#query(setUp(rules, "startpos"), query, signal));
  }

  /** Ends the worker, and rejects the calls that are not done. Node exits without this too. */
  close() {
    this.#thread.close();
  }

  /**
   * @param {Position} position
   * @param {string} words
   * @param {Limits} limits
   */
  async #go({ fen, rules }, words, { multipv = 1, skill = 20, onLine, signal }) {
    const options = [`setoption name MultiPV value ${multipv}`, `setoption name Skill value ${skill}`];
    /** @type {Line[]} */
    const lines = [];
    /** @type {Map<string, number>} */
    const proofs = new Map();
    /** @param {string} text */
    const hear = (text) => {
      const proof = text.match(/^info string (exact|capture) (-?\d+)$/);
      if (proof) proofs.set(proof[1], Number(proof[2]));
      const info = text.match(/^info depth (\d+) .*multipv (\d+) score cp (-?\d+) .* pv (.+)$/);
      if (!info) return;
      const line = { depth: Number(info[1]), margin: Number(info[3]) / 100, moves: info[4].split(" ") };
      lines[Number(info[2]) - 1] = line;
      onLine?.(line);
    };
    const commands = [...options, ...setUp(rules, `fen ${fen}`), `go ${words}`];
    const [move] = (await this.#ask(commands, "bestmove", signal, hear)).split(" ");
    /** @param {string} name */
    const proven = (name) => {
      const value = proofs.get(name);
      if (value === undefined) throw new Error("the position is too large for a proof");
      return value;
    };
    return { move: move === "0000" ? null : move, lines, proven };
  }

  /**
   * @param {string[]} commands
   * @param {string} query
   * @param {AbortSignal} [signal]
   */
  #query(commands, query, signal) {
    return this.#ask([...commands, `query ${query}`], "response", signal);
  }

  /**
   * Sends commands, and returns the rest of the line that starts with `last`.
   * @param {string[]} commands
   * @param {string} last
   * @param {AbortSignal} [signal]
   * @param {(line: string) => void} [hear]
   */
  async #ask(commands, last, signal, hear) {
    let answer = "";
    /** @param {string} line */
    const isLast = (line) => {
      if (line.startsWith(ERROR)) throw new Error(line.slice(ERROR.length));
      hear?.(line);
      answer = line.slice(last.length + 1);
      return line.startsWith(last);
    };
    // No argument may start a command of its own.
    await this.#thread.request(commands.map((line) => line.replace(/\s+/g, " ")).join("\n"), isLast, signal);
    return answer;
  }
}
