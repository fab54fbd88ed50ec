// Beginning a match on the phone. The outbox sends it, at once or whenever it can.

/** @import {Match} from "../scoring/match.js" */
/** @import {About, PhoneMatch} from "./phone-match.js" */
import { go } from "../app/navigation.js";
import { today } from "../app/page.js";
import { server, within } from "../app/server.js";
import { dealer } from "../scoring/match.js";
import { begin, idsWith, matchWithId } from "./matches.js";
import { flush } from "./outbox.js";
import { aboutOf } from "./phone-match.js";

// With a server this quick, the match opens at the address that it will keep.
const A_MOMENT = 400;

// A double tap begins one match.
let isStarting = false;

/** @param {() => {id?: string, address: string}} make A match or an evening. @param {boolean} [replace] */
export async function enter(make, replace) {
  if (isStarting) return;
  isStarting = true;
  try {
    const { id, address } = make();
    await within(server.isAway ? 0 : A_MOMENT, flush());
    await go(matchWithId(id)?.address ?? address, { replace });
  } finally {
    isStarting = false;
  }
}

/** @param {Match} match @param {About} [about] */
export const start = (match, about) =>
  enter(() => begin({ ...match, played_on: match.played_on ?? today() }, about));

/** The one that this phone has. @param {PhoneMatch} played */
export function rematchOf({ id, ledger }) {
  const own = idsWith("about")
    .map((other) => ({ other, ...aboutOf(other) }))
    .filter(({ follows, deleted, hasRival }) => follows === id && !deleted && !hasRival)
    .sort((one, other) => Number(one.begun) - Number(other.begun));
  const [newest, stored] = [matchWithId(own.pop()?.other), matchWithId(ledger.confirmed.rematch)];
  if (newest?.isOnlyHere || !ledger.confirmed.rematch) return newest;
  return stored?.about.deleted ? undefined : stored;
}

/** The same names and rules, less any "One more round", dealt first by whoever is next. @param {PhoneMatch} played */
export function rematch(played) {
  const [{ id, ledger, about }, begun] = [played, rematchOf(played)];
  if (about.hasCards) return import("../play/starting.js").then((it) => it.playAgain(played));
  if (begun?.ledger.result.next) return go(begun.address);
  const { match, counted } = ledger.result;
  const next = {
    ...{ players: match.players, rules: ledger.plannedRules, rounds: [], stopped: false },
    first_dealer: dealer(match, Math.max(counted.length, 1) + 1),
    practice: match.practice,
  };
  return start(next, { follows: id, isAnother: Boolean(begun || ledger.confirmed.rematch) });
}
