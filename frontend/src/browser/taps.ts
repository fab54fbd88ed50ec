// Telling a double tap from two taps that were both meant.

const A_THUMB = 24; // Pixels.

/**
 * A press of a key is never one.
 * @param within Milliseconds.
 */
export const isSecondTap = (first: MouseEvent | undefined, tap: MouseEvent, within: number) =>
  Boolean(
    first?.detail &&
    tap.detail &&
    tap.timeStamp - first.timeStamp <= within &&
    Math.hypot(tap.clientX - first.clientX, tap.clientY - first.clientY) <= A_THUMB,
  );
