// Fetching what only the worked example and a deleted match need, so that other matches open sooner.

import { useLayoutEffect } from "preact/hooks";
import { redraw } from "../../browser/page.ts";
import type * as Extras from "./seldom.ts";

let extras: typeof Extras | undefined;

export async function loadExtras() {
  extras ??= await import("./seldom.ts");
}

/** The extra parts, once they have come. While they are needed, each drawing asks for them. */
export function useExtras(areNeeded: boolean) {
  useLayoutEffect(() => {
    if (areNeeded && !extras) loadExtras().then(redraw, () => {});
  });
  return areNeeded ? extras : undefined;
}
