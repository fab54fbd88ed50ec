// Writing a match file, and checking one that this program wrote. The server's importer reads all other kinds.

import { reference } from "../../browser/reference.ts";
import type { PhoneMatch } from "../../phone/phone-match.ts";
import type { Match } from "../../scoring/match.ts";
import { MOST_ROUNDS, isLow, roundProblem, same, tenths } from "../../scoring/match.ts";
import { LARGEST_ADJUSTMENT } from "../../scoring/notation.ts";
import { tidied } from "../../scoring/text.ts";
import { ruleValues, underRules } from "../forms/rules.ts";

export const isDay = (day: any) => new Date(day).toJSON()?.slice(0, 10) === day;

const isAdjustment = (points: any) =>
  tenths(points) / 10 === points && Math.abs(points) <= LARGEST_ADJUSTMENT;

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

/** @param id That of a match or an evening. A file from before version 3.0 has none. */
export const isFileId = (id: unknown) =>
  id === undefined || (typeof id === "string" && id.length <= 100);

/** The id that names a match in every file. */
export const fileIdOf = ({ id, about }: PhoneMatch) => about.fileId ?? id;

export const matchFile = (match: PhoneMatch) => ({
  ...match.ledger.shown.match,
  id: fileIdOf(match),
});

/** @returns The match without its id. Nothing, if anything in it is wrong. */
export function readMatch(file: any): Match | undefined {
  try {
    const { id, ...data } = file;
    const written = { ...reference.presets.standard.rules, ...data.rules };
    const { match, problem } = tidied(underRules(ruleValues(written), data).match as Match);
    const { players, first_dealer: dealer, played_on: day, rounds } = match;
    const isSound =
      isFileId(id) &&
      same([data.format, data.version, typeof data.stopped], ["callbreak-match", 1, "boolean"]) &&
      same(match.rules, written) &&
      [3, 4, 5].includes(players.length) &&
      players.every(Boolean) &&
      [...players.keys()].includes(dealer) &&
      (day === undefined || isDay(day)) &&
      rounds.length <= MOST_ROUNDS &&
      rounds.every((_round, index) => isSoundRound(match, index));
    return isSound && !problem ? match : undefined;
  } catch {
    return undefined; // A part is missing, or of another type.
  }
}
