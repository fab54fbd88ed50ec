// Under "Scores only" a count is hidden behind its score. It stays for as long as it fits.

/** @import {Match} from "../scoring/match.js" */
/** @import {Row, Typed} from "./tally.js" */
import { NOT_YET, readRound } from "../scoring/notation.js";
import { showCount } from "../wording/language.js";

const MISS = /^[-−–(]/;

/** @param {Typed} boxes */
export const isMiss = ({ call }) => MISS.test(call.trim());

/** A phone's number pad has no minus key. A second tap gives back what the first took. @param {Typed} boxes @returns {Typed} */
export function withMissToggled({ before, ...boxes }) {
  const call = isMiss(boxes)
    ? boxes.call.replace(/[-−–()]/g, "")
    : `-${boxes.call.replace(/[.,].*/, "")}`;
  return before === undefined ? { ...boxes, call, before: boxes.call } : { ...boxes, call: before };
}

/** @param {Typed} boxes */
const isRetyped = ({ call, hiddenFor = call }) => call !== hiddenFor;

/**
 * The row without the counts that its retyped scores have outdated: as few as let it add up.
 * @param {Match} match @param {Row} row @returns {Row}
 */
export function withFittingCounts(match, row) {
  const seats = match.players.length;
  if (!row.boxes.slice(0, seats).some(isRetyped)) return row;
  const read = (/** @type {Row} */ { boxes }) =>
    readRound(match, 1, boxes.slice(0, seats), { note: "", scoresOnly: true, isLast: true });
  const { recorded, scores } = read(row);
  if (recorded && !recorded.tricks) return row; // These are calls, and one was corrected.
  /** @type {((boxes: Typed, seat: number) => boolean)[]} */
  const outdated = [
    (boxes, seat) =>
      isRetyped(boxes) && boxes.won !== (scores[seat] && showCount(scores[seat].won)),
    isRetyped,
    () => true,
  ];
  const tries = outdated.map((isOut) => ({
    ...row,
    boxes: row.boxes.map((boxes, seat) =>
      boxes.won === NOT_YET || isOut(boxes, seat) ? { ...boxes, won: "" } : boxes,
    ),
  }));
  return tries.find((each) => read(each).recorded) ?? tries[tries.length - 1];
}
