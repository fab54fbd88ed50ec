// Writing a match as a JSON file, and reading one that this program wrote. The server's importer
// reads all other kinds of file.

import { reference } from "../../browser/reference.ts";
import type { PhoneMatch } from "../../phone/phone-match.ts";
import type { Match } from "../../scoring/match.ts";
import { MOST_ROUNDS, isLow, roundProblem, same, tenths } from "../../scoring/match.ts";
import { LARGEST_ADJUSTMENT, LARGEST_TOTAL } from "../../scoring/notation.ts";
import { tidied } from "../../scoring/text.ts";
import { ruleValues, underRules } from "../forms/rules.ts";

/** Whether a value is a real date, written as YYYY-MM-DD. */
export const isDay = (day: any) => new Date(day).toJSON()?.slice(0, 10) === day;

/**
 * Whether a value can be a penalty or a bonus: it has one decimal at most, and is not too large.
 * `tenths` rounds to whole tenths.
 */
const isAdjustment = (points: any) =>
  tenths(points) / 10 === points && Math.abs(points) <= LARGEST_ADJUSTMENT;

/**
 * Whether a round is valid. A count of tricks that is not known is "made", or null for a miss. Only
 * the last round may lack tricks, or a "low" one, whose calls add up to too little to be played.
 */
function isSoundRound(match: Match, index: number) {
  const { calls, tricks, adjustments } = match.rounds[index];
  const lists = [calls, tricks ?? calls, adjustments ?? calls];
  return (
    lists.every((list) => Array.isArray(list) && list.length === match.players.length) &&
    calls.every(Number.isInteger) &&
    (tricks ?? []).every((won) => Number.isInteger(won) || won === null || won === "made") &&
    (adjustments ?? []).every(isAdjustment) &&
    (tricks || index === match.rounds.length - 1 || isLow(match.rules, calls)) &&
    !roundProblem(match, index + 1)
  );
}

/** Whether a match has no final totals, or else one for each player and no rounds. */
function hasSoundTotals({ final_totals: totals, players, rounds }: Match) {
  if (totals === undefined) return true;
  const isSound = (total: any) => tenths(total) / 10 === total && Math.abs(total) <= LARGEST_TOTAL;
  return !rounds.length && totals.length === players.length && totals.every(isSound);
}

/** Whether a value can be a match's or an evening's id. A file from before version 3.0 has none. */
export const isFileId = (id: unknown) =>
  id === undefined || (typeof id === "string" && id.length <= 100);

/**
 * The id that names a match in every file. The match's record (`about`) has it as `fileId`, unless
 * it is the same as the match's id on this phone.
 */
export const fileIdOf = ({ id, about }: PhoneMatch) => about.fileId ?? id;

/** The contents of a match's file. They include any changes that are not yet sent. */
export const matchFile = (match: PhoneMatch) => ({
  ...match.ledger.shown.match,
  id: fileIdOf(match),
});

/** The match in a parsed file, without its id. It is undefined if anything in the file is wrong. */
export function readMatch(file: any): Match | undefined {
  try {
    const { id, ...data } = file;
    const written = { ...reference.presets.standard.rules, ...data.rules };
    // The rules are checked as if typed into the form. If that refuses them, `ruled` is undefined,
    // and `tidied`, which tidies and checks the names and other texts, throws.
    const ruled = underRules(ruleValues(written), data).match as Match;
    const { match, problem } = tidied(ruled);
    const { players, first_dealer: dealer, played_on: day, rounds } = match;
    const isSound =
      isFileId(id) &&
      data.format === "callbreak-match" &&
      data.version === 1 &&
      typeof data.stopped === "boolean" &&
      same(match.rules, written) &&
      [3, 4, 5].includes(players.length) &&
      players.every(Boolean) &&
      [...players.keys()].includes(dealer) &&
      (day === undefined || isDay(day)) &&
      hasSoundTotals(match) &&
      rounds.length <= MOST_ROUNDS &&
      rounds.every((_round, index) => isSoundRound(match, index));
    return isSound && !problem ? match : undefined;
  } catch {
    return undefined; // A part is missing, or of another type.
  }
}
