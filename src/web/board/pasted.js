// Reading the text field of Set up, into which a position is typed or pasted.

import { say } from "../shared/words.js";
import { RequestError } from "./errors.js";
import { referee } from "./referee.js";
import { rulesOf, variantOf } from "./variant.js";

/**
 * @param {string} text
 * @param {{rules: string, fen: string}} old
 */
async function onlyPosition(text, old) {
  const usual = rulesOf({ ...variantOf("froglet"), switches: variantOf(old.rules).switches });
  const { records } = await referee.list(new Blob([text]), usual);
  if (records.length > 1) throw new RequestError(say("gui.refuse.several", { count: records.length }));
  const { rules, fen } = records[0].about;
  // A reader fills in White to move and no points, so the text is asked whether it meant them.
  const [rows, side, ...points] = fen.split(" ");
  const [, oldSide, ...oldPoints] = old.fen.split(" ");
  const isWhole = /^\s*(fen|seed|moves):|\/\S+ +[wb] +\d+ +\d/m.test(text);
  const tellsSide = isWhole || side === "b" || /\/\S+ +w\b|\bwhite\b/i.test(text);
  const tellsPoints = isWhole || points.some(Number) || /\bscore\b|\bwhite\b\D*\b0\b/i.test(text);
  return { rules, fen: [rows, tellsSide ? side : oldSide, ...(tellsPoints ? points : oldPoints)].join(" ") };
}

/**
 * The position that a text means. What it does not say, such as the side to move, stays as it was.
 * @param {string} text
 * @param {{rules: string, fen: string, shown?: string}} old With the FEN that the page itself put in the field. A
 *   position that is pasted beside that one replaces it.
 */
export async function positionIn(text, old) {
  const added = text.replace(old.shown ?? old.fen, "");
  if (added === text || !added.trim()) return onlyPosition(text, old);
  return onlyPosition(added, old).catch(() => onlyPosition(text, old));
}
