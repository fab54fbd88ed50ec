// Remembering which versions of this phone's matches and payments are in a saved file, so that the
// app can tell whether any would be lost with the phone. Only a "mark" of each is stored, which is
// a hash of its contents. `keeping().filed` is the stored list of marks.

import type { Evening } from "../../events/changes.ts";
import { keeping, noteKeeping } from "../../phone/keeping.ts";

/** How many marks are kept, the newest first, unless one file alone has more. */
const MOST_MARKS = 3000;

/** A value as text. The keys are sorted, so that equal values have one text. */
function textOf(value: unknown): string {
  if (!(value instanceof Object)) return `${value}`;
  const entries = Object.entries(value).filter(([, each]) => each !== undefined);
  return `{${entries.map(([key, each]) => `${key}:${textOf(each)}`).sort()}}`;
}

/** A short number that changes whenever the value does. */
function markOf(value: unknown) {
  let mark = 0;
  for (const letter of textOf(value))
    mark = (Math.imul(mark, 31) + Number(letter.codePointAt(0))) | 0;
  return mark;
}

/**
 * The value that stands for an evening (a series of matches with one account) in `areFiled` and
 * `noteFiled`. It is all that the evening knows about money beyond its matches' scores: the
 * payments made and taken back, and which matches (`stages`) are `void`, or left out of the money.
 * The random `seed` tells one evening from another. The list has that one value, or none if there
 * is nothing to know.
 */
export function moneyMarksOf({ seed, paid, taken_back = [], stages }: Evening) {
  const voided = stages.flatMap((stage, position) => (stage.void ? position : []));
  const hasAny = paid.length + taken_back.length + voided.length > 0;
  return hasAny ? [{ seed, paid, taken_back, voided }] : [];
}

/** Whether each of these matches or lists of payments is in a file just as it is. */
export function areFiled(values: unknown[]) {
  const marks = new Set(keeping().filed);
  return values.every((value) => marks.has(markOf(value)));
}

/** Remember that these matches and lists of payments are in a file that was saved or opened. */
export function noteFiled(values: unknown[]) {
  const marks = new Set([...values.map(markOf), ...(keeping().filed ?? [])]);
  noteKeeping({ filed: [...marks].slice(0, Math.max(MOST_MARKS, values.length)) });
}
