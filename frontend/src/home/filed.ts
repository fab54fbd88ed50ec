// Which versions of this phone's matches and payments are known to be in a saved file.

import { keeping, noteKeeping } from "../phone/keeping.js";

const MOST_MARKS = 3000;

/** A value as text. The keys are sorted, so that equal values have one text. @param {unknown} value @returns {string} */
function textOf(value) {
  if (!(value instanceof Object)) return `${value}`;
  const entries = Object.entries(value).filter(([, each]) => each !== undefined);
  return `{${entries.map(([key, each]) => `${key}:${textOf(each)}`).sort()}}`;
}

/** A short number that changes whenever the value does. @param {unknown} value */
function markOf(value) {
  let mark = 0;
  for (const letter of textOf(value))
    mark = (Math.imul(mark, 31) + Number(letter.codePointAt(0))) | 0;
  return mark;
}

/**
 * All that an evening knows about money beyond its matches' scores. Empty if there is nothing.
 * @param {import("../evening/changes.js").Evening} evening
 */
export function moneyMarksOf({ seed, paid, taken_back = [], stages }) {
  const voided = stages.flatMap((stage, position) => (stage.void ? position : []));
  const hasAny = paid.length + taken_back.length + voided.length > 0;
  return hasAny ? [{ seed, paid, taken_back, voided }] : [];
}

/** Whether each of these matches or lists of payments is in a file just as it is. @param {unknown[]} values */
export function areFiled(values) {
  const marks = new Set(keeping().filed);
  return values.every((value) => marks.has(markOf(value)));
}

/** @param {unknown[]} values The matches and lists of payments of a file that was saved or opened. */
export function noteFiled(values) {
  const marks = new Set([...values.map(markOf), ...(keeping().filed ?? [])]);
  noteKeeping({ filed: [...marks].slice(0, Math.max(MOST_MARKS, values.length)) });
}
