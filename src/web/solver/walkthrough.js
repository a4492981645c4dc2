// A puzzle's walkthrough: its steps in words, and what the board shows for each.

import { boardOf, spelled, squaresOf } from "../shared/notation.js";
import { has, say } from "../shared/words.js";
import { afterMove, jumpsFrom } from "./jumps.js";

/** @typedef {import("./attempt.js").Puzzle} Puzzle */
/** @typedef {import("../shared/notation.js").Board} Board */
/** @typedef {{name: string, fields: Record<string, string[]>}} Fact A `puzzle::Fact`, with every field as a list. */
/** @typedef {{ply: number, facts: Fact[]}} Step */

/**
 * @typedef {object} Marks
 * @property {string[]} lattice Shaded.
 * @property {string[]} framed Frogs that are spoken of.
 * @property {string[]} ringed Odd squares, or others that are spoken of.
 * @property {string[]} crossed Frogs that are left behind.
 * @property {string[]} faded Frogs out of reach.
 */

/**
 * A step has one for each of its moves, or one in all if it has none.
 * @typedef {object} Picture
 * @property {number} step
 * @property {Board} board
 * @property {string[]} route
 * @property {Marks} marks
 * @property {number[]} won The points of the solver and of the defence, this move included.
 * @property {number} mover An index into `won`.
 */

/**
 * The fields of each fact in alphabetical order, which is how `render::walkthrough::packed` writes them.
 * @type {Record<string, string>}
 */
const FIELDS = {
  aim: "chain points",
  candidates: "frogs points",
  choice: "count side",
  clear: "frogs",
  closes: "jumps",
  cuts: "left loss lost",
  defence: "count side",
  empties: "squares turn",
  ends: "black margin side white",
  exploits: "move points side",
  fades: "lost moves total",
  feeds: "square turn",
  fill: "squares",
  greedy: "move points",
  hurries: "jump move points square",
  lead: "margin side",
  least: "after before",
  leave: "frog left loss reach square",
  line: "moves",
  loop: "square to",
  most: "after before",
  odd: "odd",
  opens: "jumps",
  others: "count margin side",
  pair: "from left loss to",
  play: "move points",
  reach: "frog reach spare",
  refutes: "move points side",
  rival: "frog move points",
  severed: "frog left lost odd reach spare",
  short: "frogs",
  stops: "square",
  strays: "jump left move points square",
  tempts: "move points",
  turn: "move points side",
  uneven: "frog left loss odd reach spare",
  waits: "square turn",
  wastes: "frogs",
};

/** @type {Marks} */
const NO_MARKS = { lattice: [], framed: [], ringed: [], crossed: [], faded: [] };

/**
 * @param {string} packed
 * @returns {Step}
 */
function stepOf(packed) {
  const [ply, ...parts] = packed.split(";");
  const facts = parts.map((part) => {
    const [name, ...values] = part.split(" ");
    const fields = values.map((value, index) => [
      FIELDS[name].split(" ")[index],
      value ? value.split(",") : [],
    ]);
    return { name, fields: Object.fromEntries(fields) };
  });
  return { ply: Number(ply), facts };
}

/** @param {Puzzle} puzzle */
export function stepsOf(puzzle) {
  return puzzle.answer?.steps.map(stepOf) ?? [];
}

/**
 * @param {string} field
 * @param {string[]} items
 */
function listed(field, items) {
  const words = items.map((item) => (field === "side" ? say(`side.${item}`) : spelled(item) || item));
  if (words.length < 2 || field === "moves") return words.join(", ");
  return say("list.and", { first: words.slice(0, -1).join(", "), last: words[words.length - 1] });
}

/**
 * @param {Step} step
 * @param {"walk" | "short"} form The short form has words for only some facts.
 */
export function textOf({ ply, facts }, form = "walk") {
  const told = facts.filter(({ name }) => has(`${form}.${name}`));
  const sentences = told.map(({ name, fields }) => {
    /** @type {import("../shared/words.js").Values} */
    const values = { number: ply + 1 };
    for (const [field, items] of Object.entries(fields)) {
      values[field] = listed(field, items);
      values[`${field}Count`] = items.length;
    }
    return say(`${form}.${name}`, values);
  });
  return sentences.join(" ");
}

/**
 * What a book has room for.
 * @param {Puzzle} puzzle
 */
export function shortForm(puzzle) {
  const texts = stepsOf(puzzle).map((step) => textOf(step, "short"));
  return [...texts, puzzle.answer?.remark].filter(Boolean).join(" ");
}

/**
 * The frogs in reach that the answer of a capture leaves.
 * @param {Puzzle} puzzle
 */
export function leftBy(puzzle) {
  const facts = stepsOf(puzzle).flatMap((step) => step.facts);
  return facts.find(({ name }) => name === "leave")?.fields.left ?? [];
}

/**
 * The main idea's name, its principle, and where it shows.
 * @param {Puzzle} puzzle
 */
export function ideaOf({ answer }) {
  if (!answer?.idea) return undefined;
  const { idea, square } = answer.idea;
  const [title, clue, here] = ["title", "clue", "here"].map((part) =>
    say(`idea.${idea}.${part}`, { square }),
  );
  return { title, clue, here, square };
}

/**
 * How many steps come before the answer's first move, and so can serve as hints.
 * @param {Puzzle} puzzle
 */
export function hintsIn(puzzle) {
  const first = stepsOf(puzzle).findIndex(({ facts }) => facts.some(({ name }) => name === "play"));
  return Math.max(first, 0);
}

/**
 * The squares that a frog could get to, and the frogs that it could take, if it might follow every turning.
 * @param {Board} board
 * @param {string} frog
 * @param {boolean} wrap
 */
function reachOf(board, frog, wrap) {
  const lifted = { ...board, frogs: new Map(board.frogs) };
  lifted.frogs.delete(frog);
  const squares = new Set([frog]);
  const frogs = new Set([frog]);
  for (const square of squares) {
    for (const { over, to } of jumpsFrom(lifted, square, wrap)) {
      squares.add(to);
      frogs.add(over);
    }
  }
  return { lattice: [...squares], faded: [...board.frogs.keys()].filter((square) => !frogs.has(square)) };
}

/**
 * @param {Step} step
 * @param {string[]} fields
 */
function valuesIn({ facts }, ...fields) {
  return facts.flatMap((fact) => fields.flatMap((field) => fact.fields[field] ?? []));
}

/**
 * @param {Step} step
 * @param {Board} board
 * @param {string | undefined} frog The one whose reach is shown.
 * @param {boolean} wrap
 * @returns {Marks}
 */
function marksOf(step, board, frog, wrap) {
  return {
    ...NO_MARKS,
    ...(frog ? reachOf(board, frog, wrap) : {}),
    framed: [...(frog ? [frog] : []), ...valuesIn(step, "frogs", "lost")],
    ringed: valuesIn(step, "odd", "from", "to", "square", "squares"),
    crossed: [...new Set(valuesIn(step, "left"))],
  };
}

/**
 * @param {Puzzle} puzzle
 * @returns {Picture[]}
 */
export function picturesOf(puzzle) {
  /** @type {Picture[]} */
  const pictures = [];
  /** @type {string | undefined} The frog that the steps have last spoken of. */
  let frog;
  for (const [index, step] of stepsOf(puzzle).entries()) {
    if (valuesIn(step, "frog", "frogs").length > 0) frog = valuesIn(step, "frog")[0];
    const moves = valuesIn(step, "move", "moves");
    const line = [...(puzzle.answer?.solution.slice(0, step.ply) ?? []), ...moves];
    const inFocus = frog && moves.length > 0 ? squaresOf(moves[0])[0] : frog;
    const won = [0, 0];
    let board = boardOf(puzzle.fen);
    if (moves.length === 0) {
      const route = squaresOf(valuesIn(step, "chain").join(""));
      const marks = marksOf(step, board, inFocus, puzzle.wrap);
      pictures.push({ step: index, board, route, marks, won, mover: 0 });
    }
    for (const [ply, move] of line.entries()) {
      const after = afterMove(board, move, puzzle.openingPoints);
      const mover = puzzle.kind === "endgame" ? ply % 2 : 0;
      won[mover] += after.points;
      const marks = ply === step.ply ? marksOf(step, board, inFocus, puzzle.wrap) : NO_MARKS;
      if (ply >= step.ply)
        pictures.push({ step: index, board, route: after.route, marks, won: [...won], mover });
      board = after.board;
    }
  }
  return pictures;
}
