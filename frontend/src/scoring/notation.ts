// A round as people write it on paper: a call and a count, or a score such as 4.2, −4 or (4).

import type { Count, Match, Problem, Round } from "./match.ts";
import { isAllowed, isExact, isLow, roundProblem, tenths } from "./match.ts";
import type { Score } from "./result.ts";
import { scoreCall } from "./result.ts";

/** What is typed for one player. */
export type Boxes = { call: string; won: string; penalty: string };

export type Written = { call: number; missed: boolean; points: number | null; isBare: boolean };

export type BoxProblem = Problem & { box?: keyof Boxes; text?: string };

export const LARGEST_ADJUSTMENT = 1000;
const UNKNOWN_COUNTS: Map<string, Count> = new Map(
  Object.entries({ "?": null, x: null, "✓": "made", "+": "made", made: "made" }),
);
/** In a hidden won box: the call beside it was typed as a call, not as a score. */
export const NOT_YET = "…";
const DIGIT = /\p{Nd}/u;

/** Every script has its ten digits in a run. */
export function digitValue(digit: string) {
  let below = 0;
  while (DIGIT.test(String.fromCodePoint(Number(digit.codePointAt(0)) - below - 1))) below += 1;
  return `${below % 10}`;
}

/**
 * A number from a box, in wholes or with 10 `parts` in tenths. Null if it is no such number.
 * No box takes three decimals, so 1,000 is a thousand, and 1.000 is unclear.
 */
export function readTyped(typed: string, parts = 1) {
  let text = typed
    .trim()
    .replace(/\p{Nd}/gu, digitValue)
    .replace(/^[−–]/, "-");
  const grouped = /^[-+]? ?(\d{1,3})(?:[, ]\d{2,3})*[, ]\d{3}(?:\.\d)?$/.exec(text);
  if (grouped && Number(grouped[1])) text = text.replace(/[, ]/g, "");
  if (!/^[-+]? ?(\d{1,18}|(?=[.,٫]\d))([.,٫]\d0?)?$/.test(text)) return null;
  const size = tenths(Number(text.replace(" ", "").replace(/[,٫]/, ".")));
  return (size * parts) % 10 ? null : (size * parts) / 10;
}

function written(typed: string): Written | null {
  const circled = typed.startsWith("(") && typed.endsWith(")");
  const text = circled ? typed.slice(1, -1).trim() : typed;
  const number = readTyped(text, 10);
  if (number === null) return null;
  const [missed, size] = [circled || /^[-−–]/.test(text), Math.abs(number)];
  const points = /[.,٫]/.test(text) ? (missed ? -size : size) : null;
  return { call: Math.floor(size / 10), missed, points, isBare: !missed && points === null };
}

/** @returns Undefined if it cannot be read. */
function typedCount(text: string): Count | undefined {
  const word = text.toLowerCase();
  return UNKNOWN_COUNTS.has(word) ? UNKNOWN_COUNTS.get(word) : (readTyped(text) ?? undefined);
}

/**
 * @returns `scores` has
 * those that can be told already.
 */
export function readRound(
  match: Match,
  round: number,
  row: Boxes[],
  { note, scoresOnly, isLast }: { note: string; scoresOnly: boolean; isLast: boolean },
): { recorded?: Round; problem?: BoxProblem; scores: (Score | undefined)[] } {
  const { rules } = match;
  if (row.every(({ won }) => won === NOT_YET)) scoresOnly = false;
  row = row.map((boxes) => (boxes.won === NOT_YET ? { ...boxes, won: "" } : boxes));
  const problems: BoxProblem[] = [];
  const refuse = (code: string, seat: number, box: keyof Boxes, value?: Count) =>
    void problems.push({ code, round, seat, box, value, text: row[seat][box] });

  const each = row.map((boxes, seat) => {
    const found = written(boxes.call);
    if (!found) return refuse(boxes.call ? "unreadable" : "incomplete", seat, "call");
    return isAllowed(match, "calls", found.call)
      ? found
      : refuse("calls_out_of_range", seat, "call", found.call);
  });
  const calls = each.map((found) => found?.call ?? Infinity);
  const adjustments = row.map(({ penalty }, seat) => {
    const points = readTyped(penalty || "0", 10) ?? refuse("unreadable", seat, "penalty") ?? 0;
    return penalty.startsWith("+") ? points : 0 - Math.abs(points);
  });
  const exact = isExact(rules, calls);

  /** The count that is typed, or else the one that the score implies. */
  function won({ call, missed, points, isBare }: Written, seat: number) {
    const counts: Count[] = [];
    if (row[seat].won) {
      const count = typedCount(row[seat].won);
      if (count === undefined) return refuse("unreadable", seat, "won");
      if (typeof count === "number" && !isAllowed(match, "tricks", count))
        return refuse("tricks_out_of_range", seat, "won", count);
      counts.push(count);
    }
    if (isBare && !scoresOnly) return counts.length ? counts[0] : refuse("incomplete", seat, "won");
    if (scoresOnly || !counts.length) {
      // A hidden count gives way to what is in view.
      const over = Math.floor((Math.abs(points ?? 0) % 10) / (tenths(rules.overtrick) || 10));
      counts.push(missed ? null : rules.overtrick ? call + over : "made");
    }
    const fitting = counts.filter((count) => {
      const score = scoreCall(rules, call, count, 0, exact);
      return score.missed === missed && (points ?? score.earned) === score.earned;
    });
    return fitting.length ? fitting[0] : refuse("bad_score", seat, "call");
  }

  const hasScores = scoresOnly || each.some((found) => found && !found.isBare);
  const isPlayed =
    row.some((boxes) => boxes.won) || (!isLow(rules, calls) && (hasScores || !isLast));
  const counts = each.map((found, seat) => (found && isPlayed ? won(found, seat) : undefined));
  const scores = counts.map((count, seat) =>
    count === undefined
      ? undefined
      : scoreCall(rules, calls[seat], count, adjustments[seat], exact),
  );
  const recorded: Round = { calls, note, tricks: isPlayed ? (counts as Count[]) : undefined };
  if (adjustments.some(Boolean)) recorded.adjustments = adjustments.map((points) => points / 10);
  const seat = adjustments.findIndex((points) => Math.abs(points) > tenths(LARGEST_ADJUSTMENT));
  const problem =
    problems[0] ??
    roundProblem({ ...match, rounds: [...Array(round - 1), recorded] }, round) ??
    (seat < 0 ? null : { code: "adjustment_too_large", round, seat });
  return problem ? { problem, scores } : { recorded, scores };
}

/** For when the won boxes are hidden: a call and its count become 4.2 or −4. The count stays. */
export function asAScore({ rules }: Match, boxes: Boxes, row: Boxes[]): Boxes {
  const [found, won] = [written(boxes.call), typedCount(boxes.won)];
  if (found?.isBare && !boxes.won) return { ...boxes, won: NOT_YET };
  if (!found?.isBare || won === undefined) return boxes;
  const exact = isExact(
    rules,
    row.map(({ call }) => written(call)?.call),
  );
  const { missed, earned } = scoreCall(rules, found.call, won, 0, exact);
  if (missed) return { ...boxes, call: `-${found.call}` };
  const over = earned - 10 * found.call;
  return over > 0 && over < 10 ? { ...boxes, call: `${found.call}.${over}` } : boxes;
}

/** For when the won boxes come back: undoes `asAScore`, and a 4 for made gets its count. */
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
