// Stopping a match early, and telling its evening whether its money still counts. An evening is a
// series of matches with one account, and has a "stage" for each of them.

import { redraw } from "../../browser/page.ts";
import { stageOf } from "../../events/changes.ts";
import { flush } from "../outbox.ts";
import type { PhoneMatch } from "../phone-match.ts";
import { eveningWithId } from "./stored.ts";

/** Stop a match where it stands. If `isVoid`, it is left out of its evening's money. */
export function stopEarly(match: PhoneMatch, isVoid = false) {
  // The match's record has the id of its evening, if any. The `shown` version of an evening or of a
  // match includes the changes that this phone has yet to send.
  const evening = eveningWithId(match.about.evening);
  if (evening?.mayEdit) {
    const wasVoid = Boolean(stageOf(evening.shown, match.id)?.void);
    if (wasVoid !== isVoid) evening.change({ do: "void", match: match.id, void: isVoid });
  }
  match.keypad.edit({ ...match.ledger.shown.match, stopped: true });
  match.save();
  redraw();
  // Send the changes to the server.
  flush();
}
