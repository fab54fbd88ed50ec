// Telling a double tap from two taps that were both meant.

/** How far apart the two taps of a double tap may land, in pixels. */
const A_THUMB = 24;

/**
 * Whether a tap is the second of a double tap: close to the first, and `within` so many
 * milliseconds of it. A click that a key made has a `detail` of 0, and never counts.
 */
export const isSecondTap = (first: MouseEvent | undefined, tap: MouseEvent, within: number) =>
  Boolean(
    first?.detail &&
    tap.detail &&
    tap.timeStamp - first.timeStamp <= within &&
    Math.hypot(tap.clientX - first.clientX, tap.clientY - first.clientY) <= A_THUMB,
  );
