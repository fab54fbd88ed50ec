// The outbox: finding whatever waits on this phone, from whichever page is open, and giving it to
// the sender in the right order. That is new matches, changes to stored ones, evenings (series of
// matches with one account), practice games against the bots, and the chosen language.
//
// A match's `about` is its record on the phone, and `note` writes to that. There `address` is its
// edit link, and `secret` is the id of the request that is to store it. Its `ledger` has the state
// that the server `confirmed`, the waiting `changes`, and the state that is `shown` with those. Its
// `sync` sends the changes. `idsWith` lists the matches that have a record ("about"), a waiting
// change ("change"), or unsent moves of a game ("move").

import { protectStorage } from "../browser/installing.ts";
import { hasServer } from "../browser/page.ts";
import { everySecond, isReachable, oneAtATime, server } from "../browser/server.ts";
import { store } from "../browser/store.ts";
import { aboutOf, progressOf } from "./about.ts";
import { noteDelivery } from "./deliveries.ts";
import { hasUnsentEvenings } from "./evenings/addresses.ts";
import { fetchMatch, idsWith, matchWithId } from "./matches.ts";
import { lineOfNew } from "./new-match.ts";
import type { PhoneMatch } from "./phone-match.ts";
import { held, sendAll } from "./sender.ts";
import { adoptFirstRelease } from "./upgrade.ts";

const inTurn = oneAtATime();

/**
 * Send the new matches, oldest first, and return whether all were answered. None is sent after one
 * that got no answer, because the first may make the scorebook that the others go into.
 */
async function sendAllNew() {
  const waiting = idsWith("about")
    .filter((id) => {
      const progress = progressOf(aboutOf(id));
      return "secret" in progress && progress.secret;
    })
    .sort((one, other) => Number(aboutOf(one).begun) - Number(aboutOf(other).begun));
  for (const id of waiting) {
    const line = lineOfNew(id);
    if (!(await sendAll(line)) && !held.has(line.id)) return false;
  }
  return true;
}

/**
 * Send a stored match's changes, and its `deletion`: the request that deletes it or brings it back.
 * Returns whether all of that has gone.
 */
async function sendChanges(match: PhoneMatch) {
  const { sync, address } = match;
  const { deletion } = match.about;
  const isSent = await sync.flush();
  if (deletion && isSent) noteDelivery(match);
  // A match `isCarried` if it is part of an evening. The refusal "reseated" then means that another
  // phone dropped it as empty. If this phone has numbers ready to send, the match is brought back.
  if (match.isCarried && match.about.refusal?.code === "reseated" && match.ledger.ready.length) {
    match.setDeleted(false);
    return sync.flush();
  }
  if (isSent || !match.isUnknown) return isSent;
  // The link was replaced, and this browser may have a right to the new one.
  await fetchMatch(address);
  return match.address !== address && sync.flush();
}

/** Tell the server of a choice of language. Any request with `?language=` sets its cookie. */
export const sendLanguage = () =>
  sendAll({
    id: "language",
    next() {
      const { code, isUnsent } = store.get("language") ?? {};
      function stored() {
        // The user may have chosen again meanwhile.
        if (store.get("language").code === code) store.set("language", { code });
      }
      return isUnsent ? { address: `/healthz?language=${code}`, stored } : undefined;
    },
  });

/** Send new evenings and their changes, and resolve to whether they have gone. */
function sendEvenings() {
  if (!hasUnsentEvenings()) return true;
  return import("./evenings/sending.ts").then((it) => it.sendEvenings()).catch(() => false);
}

/** Send the moves of practice games, and resolve to whether they have gone. */
function sendGames() {
  if (!idsWith("move").length) return true;
  return import("./games/sending.ts").then((it) => it.sendGames()).catch(() => false);
}

/** The stored matches that have something to send, and an edit link to send it through. */
function unsent() {
  const ids = [...idsWith("change"), ...idsWith("about").filter((id) => aboutOf(id).deletion)];
  return [...new Set(ids)]
    .filter((id) => aboutOf(id).address && !held.has(id))
    .flatMap((id) => matchWithId(id) ?? []);
}

/**
 * Send all that waits. Resolves once it has gone, or has been tried. If something is left on the
 * phone alone, the browser is asked not to clear the store.
 * @param matches Lists the stored matches whose changes are to be sent.
 */
export async function flush(matches = unsent) {
  const sendStored = () => Promise.all(matches().map(sendChanges));
  // Evenings, changes and games may belong to a new match, so they follow once that is stored.
  const sendRest = async () => [await sendEvenings(), ...(await sendStored()), await sendGames()];
  const newAndRest = hasServer && inTurn(sendAllNew).then(async (isSent) => isSent && sendRest());
  // The matches that are stored already do not wait for that.
  const outcomes = await Promise.all([newAndRest, sendStored(), sendLanguage()]);
  const isOnThePhoneAlone = hasServer ? outcomes.flat().includes(false) : idsWith("about").length;
  if (isOnThePhoneAlone) protectStorage();
}

/** Send what waits now, and then every second for as long as the page is open. */
export function keepSending() {
  async function send() {
    store.retry();
    // Release 1.0 may have left unsent numbers in its own format.
    await adoptFirstRelease();
    // A tab out of sight sends only what it has tried and failed to send (`stalled`), and leaves
    // the rest to the one in view.
    await flush(() => unsent().filter(({ sync }) => sync.stalled || !document.hidden));
    if (server.isAway && !document.hidden) await isReachable();
  }
  send();
  everySecond(send);
}
