// Whether this browser's user has put the way back to their matches somewhere safe.

import { store } from "../browser/store.ts";

export type Keeping = {
  /** After the first finished match. */
  isOffered?: boolean;
  isDeclined?: boolean;
  /** A mark for each scorebook link that was sent, saved or printed. */
  kept: string[];
  /** When all the matches were last saved as a file. */
  savedAt: number;
  /**
   * A mark for each version of a match, or of an evening's payments,
   * that is known to be in a file.
   */
  filed?: number[];
};

export const keeping = (): Keeping => ({ kept: [], savedAt: 0, ...store.get("keeping") });

export const noteKeeping = (news: Partial<Keeping>) =>
  void store.set("keeping", { ...keeping(), ...news });
