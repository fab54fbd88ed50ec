// Fetching the code that few matches need, so that the others open sooner. It is for a deleted or
// locked match, for a clash with another phone, and for the worked example, which is explained.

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
