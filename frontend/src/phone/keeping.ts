// What the user has done about "Keep your matches": the offer to put the way back to their matches
// somewhere safe, in case this browser loses its data. That is either a file, or the link to their
// scorebook, which is their collection of matches on the server.

import { store } from "../browser/store.ts";

type Keeping = {
  isDeclined?: boolean;
  /** A text that stands for each scorebook link that was sent, saved or printed. */
  kept: string[];
  /** When all the matches were last saved as a file, or 0 if they never were. */
  savedAt: number;
  /** A hash of each version of a match, or of a group's payments, that is in a saved file. */
  filed?: number[];
};

export const keeping = (): Keeping => ({ kept: [], savedAt: 0, ...store.get("keeping") });

/** Store new values for some of the fields. */
export function noteKeeping(news: Partial<Keeping>) {
  store.set("keeping", { ...keeping(), ...news });
}
