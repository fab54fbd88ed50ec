// The editable sheet's switch "Scores only", under which each player has one box for a score, in
// place of two for the call and the count of tricks. The count is then hidden, not erased, as a
// missed call's score does not tell it. It stays for as long as it fits the score.
//
// A `Row` is one round, with `boxes` for each seat. Under this switch the box `call` holds the
// score, and the box `won` holds the hidden count. `hiddenFor` is the score that was there when the
// count was hidden.

import type { Match } from "../../scoring/match.ts";
import { NOT_YET, readRound } from "../../scoring/notation.ts";
import { showCount } from "../../wording/language.ts";
import type { Row, Typed } from "./tally.ts";

/** A missed call's score begins with a minus sign of any kind, or is in brackets. */
const MISS = /^[-−–(]/;

export const isMiss = ({ call }: Typed) => MISS.test(call.trim());

/**
 * A player's boxes after a tap on the minus button, which is there because a phone's number pad has
 * no minus key. A second tap gives back the text from before the first. That text is kept in
 * `before`.
 */
export function withMissToggled({ before, ...boxes }: Typed): Typed {
  if (before !== undefined) return { ...boxes, call: before };
  // A miss has no overtricks, so it loses any decimals.
  const call = isMiss(boxes)
    ? boxes.call.replace(/[-−–()]/g, "")
    : `-${boxes.call.replace(/[.,].*/, "")}`;
  return { ...boxes, call, before: boxes.call };
}

/** Whether a score has been changed since its count was hidden behind it. */
const isRetyped = ({ call, hiddenFor }: Typed) => hiddenFor !== undefined && call !== hiddenFor;

/**
 * The row without the hidden counts that its retyped scores have outdated. As few are dropped as
 * will let the round add up.
 */
export function withFittingCounts(match: Match, row: Row): Row {
  const seats = match.players.length;
  if (!row.boxes.slice(0, seats).some(isRetyped)) return row;
  // The row is read on its own, as round 1 and as the last, which may still lack its tricks. The
  // reading has a `recorded` round only if the row is valid.
  const read = ({ boxes }: Row) =>
    readRound(match, 1, boxes.slice(0, seats), { note: "", scoresOnly: true, isLast: true });
  const { recorded, scores } = read(row);
  if (recorded && !recorded.tricks) return row; // These are calls, and one was corrected.

  // `NOT_YET` is no count. It marks a number that was typed as a call, and it is always dropped.
  const withoutCounts = (isOutdated: (boxes: Typed, seat: number) => boolean): Row => ({
    ...row,
    boxes: row.boxes.map((boxes, seat) =>
      boxes.won === NOT_YET || isOutdated(boxes, seat) ? { ...boxes, won: "" } : boxes,
    ),
  });
  function contradictsItsScore(boxes: Typed, seat: number) {
    const score = scores[seat];
    return isRetyped(boxes) && (!score || boxes.won !== showCount(score.won));
  }
  const gentlerTries = [withoutCounts(contradictsItsScore), withoutCounts(isRetyped)];
  return gentlerTries.find((each) => read(each).recorded) ?? withoutCounts(() => true);
}
