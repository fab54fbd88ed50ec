// What the user has done about "Keep your matches": the offer to put the way back to their matches
// somewhere safe, as a scorebook's link or as a file, in case this browser loses its data.

import { store } from "../browser/store.ts";

type Keeping = {
  /** Whether the offer has been made, which happens after the first finished match. */
  isOffered?: boolean;
  isDeclined?: boolean;
  /** A mark for each scorebook link that was sent, saved or printed. */
  kept: string[];
  /** When all the matches were last saved as a file, or 0 if they never were. */
  savedAt: number;
  /** A mark for each version of a match, or of an evening's payments, that is in a saved file. */
  filed?: number[];
};

export const keeping = (): Keeping => ({ kept: [], savedAt: 0, ...store.get("keeping") });

/** Store new values for some of the fields. */
export function noteKeeping(news: Partial<Keeping>) {
  store.set("keeping", { ...keeping(), ...news });
}
