// Under "Scores only" a count is hidden behind its score. It stays for as long as it fits.

import type { Match } from "../../scoring/match.ts";
import { NOT_YET, readRound } from "../../scoring/notation.ts";
import { showCount } from "../../wording/language.ts";
import type { Row, Typed } from "./tally.ts";

const MISS = /^[-−–(]/;

export const isMiss = ({ call }: Typed) => MISS.test(call.trim());

/** A phone's number pad has no minus key. A second tap gives back what the first took. */
export function withMissToggled({ before, ...boxes }: Typed): Typed {
  const call = isMiss(boxes)
    ? boxes.call.replace(/[-−–()]/g, "")
    : `-${boxes.call.replace(/[.,].*/, "")}`;
  return before === undefined ? { ...boxes, call, before: boxes.call } : { ...boxes, call: before };
}

const isRetyped = ({ call, hiddenFor = call }: Typed) => call !== hiddenFor;

/** The row without the counts that its retyped scores have outdated: as few as let it add up. */
export function withFittingCounts(match: Match, row: Row): Row {
  const seats = match.players.length;
  if (!row.boxes.slice(0, seats).some(isRetyped)) return row;
  const read = ({ boxes }: Row) =>
    readRound(match, 1, boxes.slice(0, seats), { note: "", scoresOnly: true, isLast: true });
  const { recorded, scores } = read(row);
  if (recorded && !recorded.tricks) return row; // These are calls, and one was corrected.
  const outdated: ((boxes: Typed, seat: number) => boolean)[] = [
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
