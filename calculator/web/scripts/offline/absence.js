// A link or a form has found the server away. The phone does what it can, or says that it cannot.

import { h } from "../common/dom.js";
import { tellOfAbsence } from "../common/offline.js";
import { BUTTON_EDITS } from "../scoring/editing.js";
import { _ } from "../wording/language.js";
import { standIn } from "./addresses.js";
import { sayInPlace } from "./notices.js";
import { Held, idAt } from "./shelf.js";
import { hasServer, pageAddress } from "./site.js";
import { cannotKeep, rematch, rematchOf } from "./starting.js";

/** Press one of a match's buttons. @param {Held} held @param {string} name The end of its address. */
export function press(held, name) {
  if (name === "rematch") return rematch(held);
  held.keypad.edit(BUTTON_EDITS[name](held.ledger.shown.match));
  held.store.save();
  if (held.store.refused) cannotKeep();
  else held.show();
}

/** @param {{address: string, isPost: boolean}} asked */
function doWithout({ address: target, isPost }) {
  const path = new URL(target).pathname;
  const { page, address, part } =
    path === "/rematch" ? { page: "", address: "", part: "rematch" } : standIn(path);
  const held = (address && Held.open(idAt(address))) || Held.here();
  const onThePhone = page && (!address || held) && pageAddress(page, address && held?.id);
  const next = part === "next" && held && rematchOf(held.id);
  if (isPost && held && (part === "rematch" || part in BUTTON_EDITS)) press(held, part);
  else if (next) next.show();
  else if (onThePhone && !isPost) location.assign(onThePhone);
  else if (target.includes(".html?match=")) location.assign(target);
  else if (!hasServer) sayInPlace(_("That needs a connection."));
  else {
    const link = onThePhone ? h("a", { href: onThePhone }, _("Do it on this phone instead")) : "";
    sayInPlace(_("That needs the server, which is out of reach."), " ", link);
  }
}

export function listenForAbsence() {
  addEventListener("away", (event) => {
    if (event.defaultPrevented) return;
    event.preventDefault();
    doWithout(/** @type {CustomEvent} */ (event).detail);
  });
  navigator.serviceWorker?.addEventListener("message", ({ data }) =>
    tellOfAbsence(data.address, data.isPost),
  );
}
