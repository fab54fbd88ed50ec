// Which versions of this phone's matches and payments are known to be in a saved file.

import type { Evening } from "../../events/changes.ts";
import { keeping, noteKeeping } from "../../phone/keeping.ts";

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

/** All that an evening knows about money beyond its matches' scores. Empty if there is nothing. */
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

/** @param values The matches and lists of payments of a file that was saved or opened. */
export function noteFiled(values: unknown[]) {
  const marks = new Set([...values.map(markOf), ...(keeping().filed ?? [])]);
  noteKeeping({ filed: [...marks].slice(0, Math.max(MOST_MARKS, values.length)) });
}
