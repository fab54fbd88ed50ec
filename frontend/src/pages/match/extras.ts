// Fetching the code that only a deleted match and the worked example need, so that other matches
// open sooner. The worked example is a ready-made match whose scores are explained to the user.

import { useLayoutEffect } from "preact/hooks";
import { redraw } from "../../browser/page.ts";
import type * as Extras from "./seldom.ts";

let extras: typeof Extras | undefined;

/** Fetch the extra parts, unless they have been fetched already. */
export async function loadExtras() {
  extras ??= await import("./seldom.ts");
}

/**
 * A hook that returns the extra parts, if they are needed and have arrived. Until they arrive, each
 * drawing asks for them again.
 */
export function useExtras(areNeeded: boolean) {
  useLayoutEffect(() => {
    if (areNeeded && !extras) loadExtras().then(redraw, () => {});
  });
  return areNeeded ? extras : undefined;
}
