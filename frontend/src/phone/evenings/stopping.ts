// Stopping a match of an evening early.

import { redraw } from "../../browser/page.ts";
import { stageOf } from "../../events/changes.ts";
import { flush } from "../outbox.ts";
import type { PhoneMatch } from "../phone-match.ts";
import { eveningWithId } from "./stored.ts";

/** @param isVoid Whether it is left out of the money. */
export function stopEarly(match: PhoneMatch, isVoid: boolean = false) {
  const evening = eveningWithId(match.about.evening);
  if (evening?.mayEdit && Boolean(stageOf(evening.shown, match.id)?.void) !== isVoid)
    evening.change({ do: "void", match: match.id, void: isVoid });
  match.keypad.edit({ ...match.ledger.shown.match, stopped: true });
  match.save();
  redraw();
  flush();
}
