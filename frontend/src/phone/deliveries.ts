// Telling the home page, in any tab, that the lists which it has from the server are out of date.
//
// A delivery is made whenever a tab gives the server a match or an evening (a series of matches),
// or deletes a match. Tabs learn of it through the store, which is localStorage.

import { store } from "../browser/store.ts";
import { newId } from "../keypad/ledger.ts";
import type { PhoneMatch } from "./phone-match.ts";

/** A mark that changes with each delivery. Home asks for its lists again when it has changed. */
export const lastDelivery = () => store.text("delivery");

export function noteDelivery(match?: PhoneMatch) {
  match?.noteOpened(); // Home lists a match that was just opened, even before the server does.
  store.set("delivery", { id: newId() });
}
