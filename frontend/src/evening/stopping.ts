// Stopping a match of an evening early.

import { redraw } from "../app/page.js";
import { flush } from "../phone/outbox.js";
import { stageOf } from "./changes.js";
import { eveningWithId } from "./stored.js";

/** @param {import("../phone/phone-match.js").PhoneMatch} match @param {boolean} isVoid Whether it is left out of the money. */
export function stopEarly(match, isVoid = false) {
  const evening = eveningWithId(match.about.evening);
  if (evening?.mayEdit && Boolean(stageOf(evening.shown, match.id)?.void) !== isVoid)
    evening.change({ do: "void", match: match.id, void: isVoid });
  match.keypad.edit({ ...match.ledger.shown.match, stopped: true });
  match.save();
  redraw();
  flush();
}
