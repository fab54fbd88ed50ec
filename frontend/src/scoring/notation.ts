// Reading a round as people write it on paper: a call and a count of tricks, or a score such as 4.2
// (called 4, with two overtricks), −4 or (4) (called 4 and missed).
//
// On the editable score sheet, each player has a "call" box, which takes a call or a score, and a
// "won" box. The sheet can hide the won boxes, and then shows scores only. Digits are read as
// `calculator/scoring/numerals.py` reads them.
//
// `scoreCall(rules, call, won, adjustment, exact)` scores one call, in tenths. The adjustment is a
// penalty or a bonus, and is 0 here where only the call's own points, `earned`, matter. In an
// "exact" round an overtrick is a miss. A "low" round is one whose calls add up to too little to be
// played.

import type { Count, Match, Problem, Round } from "./match.ts";
import { isAllowed, isExact, isLow, roundProblem, tenths } from "./match.ts";
import type { Score } from "./result.ts";
import { scoreCall } from "./result.ts";

/** What is typed for one player in one round. */
export type Boxes = { call: string; won: string; penalty: string };

/** What a call box says. */
type Written = {
  call: number;
  /** Whether the number is in brackets or has a minus sign. */
  missed: boolean;
  /** The score in tenths, if the number has decimals. */
  points: number | null;
  /** Whether it is a plain whole number, which may be either a call or a score. */
  isBare: boolean;
};

/** A problem with a typed round. It may name the box at fault, and the text in that box. */
export type BoxProblem = Problem & { box?: keyof Boxes; text?: string };

type ReadingOptions = {
  note: string;
  /** Whether the won boxes are hidden. */
  scoresOnly: boolean;
  /** Whether this is the last round, which may still be waiting for its tricks. */
  isLast: boolean;
};

/** What was read from a typed round: either the valid round, `recorded`, or a `problem`. */
type Reading = {
  recorded?: Round;
  problem?: BoxProblem;
  /** Each seat's score, if it can be told already. Some may be known in spite of a problem. */
  scores: (Score | undefined)[];
};

/** The largest penalty or bonus, in points. */
export const LARGEST_ADJUSTMENT = 1000;
/** What people type in a won box if they know only that the call was missed (null) or made. */
const UNKNOWN_COUNTS: Map<string, Count> = new Map(
  Object.entries({ "?": null, x: null, "✓": "made", "+": "made", made: "made" }),
);
/** A hidden won box holds this mark if the number beside it was typed as a call, not as a score. */
export const NOT_YET = "…";
const DIGIT = /\p{Nd}/u;

/**
 * The ASCII digit for a digit of any script. Unicode has each script's ten digits in a run, so it
 * is enough to count the digits below this one.
 */
export function digitValue(digit: string) {
  const codePoint = Number(digit.codePointAt(0));
  let below = 0;
  while (DIGIT.test(String.fromCodePoint(codePoint - below - 1))) below += 1;
  return `${below % 10}`;
}

/** A number with its thousands set off, such as 1,000 or the Indian 1,00,000. */
const GROUPED = /^[-+]? ?(\d{1,3})(?:[, ]\d{2,3})*[, ]\d{3}(?:\.\d)?$/;
/** A number with one decimal at most, after a point, a comma or the Arabic decimal mark. */
const NUMBER = /^[-+]? ?(\d{1,18}|(?=[.,٫]\d))([.,٫]\d0?)?$/;

/**
 * Read the number in a box, or return null if there is no such number. No box takes three decimals,
 * so 1,000 is a thousand, and 1.000 is unclear.
 * @param parts 1 for a whole number. With 10, one decimal is allowed and the result is in tenths.
 */
export function readTyped(typed: string, parts = 1) {
  let text = typed
    .trim()
    .replace(/\p{Nd}/gu, digitValue)
    .replace(/^[−–]/, "-");
  const grouped = GROUPED.exec(text);
  // A first group of 0, as in 0,500, does not set off thousands.
  if (grouped && Number(grouped[1])) text = text.replace(/[, ]/g, "");
  if (!NUMBER.test(text)) return null;
  const inTenths = tenths(Number(text.replace(" ", "").replace(/[,٫]/, ".")));
  const value = (inTenths * parts) / 10;
  return (inTenths * parts) % 10 ? null : value;
}

// An amount with a currency before or after it, and perhaps a closing "/-". Only known words count
// as a currency, as "5k" or "2 lakh" must not be read as 5 or 2.
const CURRENCY = "(?:n?rs|npr|inr|bdt|tk|taka|rupees?|रुपैयाँ|रुपये|रु|रू|টাকা)\\.?|\\p{Sc}";
const AMOUNT = new RegExp(`^(${CURRENCY})? *(.*?) *(?:/[-=])? *(${CURRENCY})?$`, "iu");
const LONGEST_AMOUNT = 50;

/** Part an amount such as "Rs 500" or "500/-" into its number and any currency, both as text. */
export function splitAmount(text: string) {
  const [, before, number, after] =
    (text.length <= LONGEST_AMOUNT && AMOUNT.exec(text.trim())) || [];
  return { number: number || text, currency: before ?? after ?? "" };
}

/** Read a call box, or return null if it holds no number. */
function written(typed: string): Written | null {
  const circled = typed.startsWith("(") && typed.endsWith(")");
  const text = circled ? typed.slice(1, -1).trim() : typed;
  const number = readTyped(text, 10);
  if (number === null) return null;
  const missed = circled || /^[-−–]/.test(text);
  const size = Math.abs(number);
  const signed = missed ? -size : size;
  const points = /[.,٫]/.test(text) ? signed : null;
  return { call: Math.floor(size / 10), missed, points, isBare: !missed && points === null };
}

/** Read a won box, or return undefined if it cannot be read. */
function typedCount(text: string): Count | undefined {
  const word = text.toLowerCase();
  return UNKNOWN_COUNTS.has(word) ? UNKNOWN_COUNTS.get(word) : (readTyped(text) ?? undefined);
}

/** Read one round from its boxes, which `row` has by seat, and check it against the rules. */
export function readRound(
  match: Match,
  round: number,
  row: Boxes[],
  { note, scoresOnly, isLast }: ReadingOptions,
): Reading {
  const { rules } = match;
  // If every number was typed as a call, the row is read as calls even with the won boxes hidden.
  if (row.every(({ won }) => won === NOT_YET)) scoresOnly = false;
  row = row.map((boxes) => (boxes.won === NOT_YET ? { ...boxes, won: "" } : boxes));

  const problems: BoxProblem[] = [];
  /** Note a problem with a box. The result, undefined, stands for the value that was not read. */
  function refuse(code: string, seat: number, box: keyof Boxes, value?: Count): undefined {
    problems.push({ code, round, seat, box, value, text: row[seat][box] });
  }

  const callBoxes = row.map((boxes, seat) => {
    const found = written(boxes.call);
    if (!found) return refuse(boxes.call ? "unreadable" : "incomplete", seat, "call");
    if (isAllowed(match, "calls", found.call)) return found;
    return refuse("calls_out_of_range", seat, "call", found.call);
  });
  // A call that is missing counts as Infinity, so that it does not make the calls' sum look low.
  const calls = callBoxes.map((found) => found?.call ?? Infinity);
  const exact = isExact(rules, calls);

  // A penalty is taken away whatever its sign, unless that is a plus. These are in tenths.
  const adjustments = row.map(({ penalty }, seat) => {
    const points = readTyped(penalty || "0", 10);
    if (points === null) {
      refuse("unreadable", seat, "penalty");
      return 0;
    }
    return penalty.startsWith("+") ? points : 0 - Math.abs(points);
  });

  /** The count of tricks that a score such as 4.2 or −4 stands for. */
  function impliedCount({ call, missed, points }: Written): Count {
    if (missed) return null;
    if (!rules.overtrick) return "made";
    // The decimal is the overtricks' points, and `rules.overtrick` is the points for each.
    const decimal = Math.abs(points ?? 0) % 10;
    return call + Math.floor(decimal / (tenths(rules.overtrick) || 10));
  }

  /** A player's tricks: the count that is typed, or else the one that their score implies. */
  function tricksOf(found: Written, seat: number) {
    const { call, missed, points, isBare } = found;
    const candidates: Count[] = [];
    if (row[seat].won) {
      const count = typedCount(row[seat].won);
      if (count === undefined) return refuse("unreadable", seat, "won");
      if (typeof count === "number" && !isAllowed(match, "tricks", count))
        return refuse("tricks_out_of_range", seat, "won", count);
      candidates.push(count);
    }
    if (isBare && !scoresOnly)
      return candidates.length ? candidates[0] : refuse("incomplete", seat, "won");
    // A hidden count that does not fit the score in view gives way to the one that it implies.
    if (scoresOnly || !candidates.length) candidates.push(impliedCount(found));
    const fitting = candidates.filter((count) => {
      const score = scoreCall(rules, call, count, 0, exact);
      return score.missed === missed && (points === null || points === score.earned);
    });
    return fitting.length ? fitting[0] : refuse("bad_score", seat, "call");
  }

  const hasScores = scoresOnly || callBoxes.some((found) => found && !found.isBare);
  const isPlayed =
    row.some((boxes) => boxes.won) || (!isLow(rules, calls) && (hasScores || !isLast));
  const counts = callBoxes.map((found, seat) =>
    found && isPlayed ? tricksOf(found, seat) : undefined,
  );
  const scores = counts.map((count, seat) =>
    count === undefined
      ? undefined
      : scoreCall(rules, calls[seat], count, adjustments[seat], exact),
  );
  const recorded: Round = { calls, note, tricks: isPlayed ? (counts as Count[]) : undefined };
  if (adjustments.some(Boolean)) recorded.adjustments = adjustments.map((points) => points / 10);

  const tooLarge = adjustments.findIndex((points) => Math.abs(points) > tenths(LARGEST_ADJUSTMENT));
  const problem =
    problems[0] ??
    // `roundProblem` looks only at this round, so the earlier ones can be left empty.
    roundProblem({ ...match, rounds: [...Array(round - 1), recorded] }, round) ??
    (tooLarge < 0 ? null : { code: "adjustment_too_large", round, seat: tooLarge });
  return problem ? { problem, scores } : { recorded, scores };
}

/**
 * A player's boxes as they should be once the won boxes are hidden: the call becomes a score, such
 * as 4.2 or −4. The count stays in its hidden box. `row` has the whole round's boxes.
 */
export function asAScore({ rules }: Match, boxes: Boxes, row: Boxes[]): Boxes {
  const found = written(boxes.call);
  const won = typedCount(boxes.won);
  if (found?.isBare && !boxes.won) return { ...boxes, won: NOT_YET };
  if (!found?.isBare || won === undefined) return boxes;
  const calls = row.map(({ call }) => written(call)?.call);
  const { missed, earned } = scoreCall(rules, found.call, won, 0, isExact(rules, calls));
  if (missed) return { ...boxes, call: `-${found.call}` };
  const decimal = earned - 10 * found.call;
  return decimal > 0 && decimal < 10 ? { ...boxes, call: `${found.call}.${decimal}` } : boxes;
}

/**
 * A player's boxes as they should be once the won boxes are shown again. This undoes `asAScore`. A
 * bare 4 that was typed as a score meant "made", so its won box is filled in.
 */
export function asACall(match: Match, boxes: Boxes, row: Boxes[]): Boxes {
  const found = written(boxes.call);
  if (boxes.won === NOT_YET) return { ...boxes, won: "" };
  if (!found) return boxes;
  const plain = { ...boxes, call: `${found.call}` };
  if (boxes.won) return asAScore(match, plain, row).call === boxes.call ? plain : boxes;
  const calls = row.map(({ call }) => written(call)?.call ?? Infinity);
  if (!found.isBare || isLow(match.rules, calls)) return boxes;
  return { ...boxes, won: match.rules.overtrick ? plain.call : "✓" };
}

/** The most points that a final total can have, above or below zero. */
export const LARGEST_TOTAL = 10_000;
