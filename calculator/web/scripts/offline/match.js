// The match page, drawn from what this phone keeps.

/** @import {Held} from "./shelf.js" */
import { openMatch } from "../match/page.js";
import { addressOf } from "../match/outcome.js";
import { $ } from "../morph.js";
import { _, joined } from "../wording/language.js";
import { pageFor, standIn } from "./addresses.js";
import { isOnlyHere } from "./shelf.js";
import { hasServer, pageAddress } from "./site.js";

/** @param {Held} held */
function whereItIs(held) {
  const { about } = held;
  const kept = _("On this phone until the server is back.");
  return {
    address: isOnlyHere(about) ? "" : standIn(location.pathname).address || held.address,
    isRefused: isOnlyHere(about) && Boolean(about.refusal),
    whereabouts: hasServer
      ? joined([about.refusal && _("Only on this phone."), about.refusal?.message ?? kept])
      : "",
  };
}

/** @param {Held} held */
export async function openHeldMatch(held) {
  const { id, about, ledger } = held;
  const onThePhone = (/** @type {string} */ part) =>
    pageFor(part) && pageAddress(pageFor(part), id);
  const page = { id, onThePhone, isExample: Boolean(about.isExample), ...whereItIs(held) };
  const mayEdit = held.mayEdit && page.address !== about.watch;
  const whole = Object.assign(page, { mayEdit, state: ledger.confirmed });
  if (!mayEdit) {
    document.body.classList.add("watching");
    for (const tool of ["undo", "redo"]) $(tool).hidden = true;
  }

  function follow() {
    Object.assign(whole, whereItIs(held));
    // The server would answer a replaced link with "Not found".
    if (whole.address && !held.about.refusal) history.replaceState(null, "", whole.address);
    for (const part of ["share", "more"]) $(part).setAttribute("href", addressOf(whole, part));
    $("choose").setAttribute("href", pageAddress("choose", id));
  }

  follow();
  const refresh = await openMatch(whole);
  for (const kind of ["shelf", "storage"]) {
    addEventListener(kind, () => {
      if (whole.address) return;
      follow();
      refresh();
    });
  }
}
