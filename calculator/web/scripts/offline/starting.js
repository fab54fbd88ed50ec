// Beginning a match on the phone. It is sent at once if the server answers, and otherwise later.

/** @import {About} from "../match/store.js" */
/** @import {Match} from "../scoring/match.js" */
import { today } from "../common/dom.js";
import { PATIENCE } from "../common/waiting.js";
import { about, note, read, write } from "../match/store.js";
import { BUTTON_EDITS } from "../scoring/editing.js";
import { dealer, same } from "../scoring/match.js";
import { _ } from "../wording/language.js";
import { keepForGood } from "./installing.js";
import { sayInPlace } from "./notices.js";
import { enter } from "./sending.js";
import { Held, begin, ids } from "./shelf.js";
import { shellPage } from "./site.js";

// A double tap begins one match.
let isStarting = false;
addEventListener("pageshow", () => (isStarting = false));

export const cannotKeep = () =>
  sayInPlace(
    _("This browser’s storage is full or turned off, so nothing can be kept on this phone."),
  );

/**
 * @param {Match} match @param {About} more @param {boolean} mayWait For the server.
 * @returns {boolean} False if the browser would not keep it.
 */
export function start(match, more = {}, mayWait = !shellPage) {
  if (isStarting) return true;
  const id = begin({ ...match, played_on: match.played_on ?? today() }, more);
  if (!id) return false;
  isStarting = true;
  keepForGood();
  enter(id, mayWait);
  return true;
}

const FOLLOWS = "callbreak:follows";

/** Note which match the server's Rematch has led to, for when it is away. @param {string | false | undefined} open */
export function followRematches(open) {
  const [earlier, time] = read(FOLLOWS)?.pressed ?? [];
  if (open && open !== earlier && Date.now() - time < PATIENCE) note(open, { follows: earlier });
  if (open && earlier) write(FOLLOWS, {});
  addEventListener(
    "click",
    ({ target }) => {
      const control = /** @type {Element} */ (target).closest(
        "[href$='/next'], [formaction$='/rematch'], [action$='/rematch'] button",
      );
      if (control) write(FOLLOWS, { pressed: [Held.here()?.id, Date.now()] });
    },
    true,
  );
}

/** The one that this phone has. @param {string} id */
export const rematchOf = (id) =>
  Held.open(ids().find((other) => about(other).follows === id && !about(other).deleted));

/** The same names and rules, less any "One more round", dealt first by whoever is next. @param {Held} held */
export function rematch({ id, ledger }) {
  const begun = rematchOf(id);
  if (begun?.ledger.result.next) return begun.show();
  const { match, counted } = ledger.result;
  const extended = ledger.ready.find(
    ({ edit }) => edit && same(BUTTON_EDITS["one-more"](edit.seen), edit.mine),
  );
  const { rounds } = (extended?.edit?.seen ?? match).rules;
  const next = {
    ...{ players: match.players, rules: { ...match.rules, rounds }, rounds: [], stopped: false },
    first_dealer: dealer(match, Math.max(counted.length, 1) + 1),
    practice: match.practice,
  };
  if (!start(next, { follows: id }, true)) cannotKeep();
}
