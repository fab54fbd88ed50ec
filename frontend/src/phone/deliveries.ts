// A mark that changes whenever a tab has given the server a match, so that Home asks for its lists again.

import { store } from "../browser/store.ts";
import { newId } from "../keypad/ledger.ts";
import type { PhoneMatch } from "./phone-match.ts";

/** It changes whenever a tab has given the server a match or deleted one, so that Home asks again. */
export const lastDelivery = () => store.text("delivery");

export function noteDelivery(match?: PhoneMatch) {
  match?.noteOpened(); // Home lists it by that until the server does.
  store.set("delivery", { id: newId() });
}
