// The outbox: getting to the server whatever waits on this phone, from whichever page is open. That
// is new matches, changes to stored ones, evenings (series of matches with one account), practice
// games against the bots, and the chosen language.
//
// Everything that waits has a request id, so it can be sent again, and by any tab, with no harm.
//
// A match's `about` is its record on the phone, and `note` writes to that. There `address` is its
// edit link, and `secret` is the id of the request that is to store it. Its `ledger` has the state
// that the server `confirmed`, the waiting `changes`, and the state that is `shown` with those. Its
// `sync` sends the changes. `idsWith` lists the matches that have a record ("about"), a waiting
// change ("change"), or unsent moves of a game ("move").

import { protectStorage } from "../browser/installing.ts";
import { sendLanguage } from "../browser/language.ts";
import { hasServer, redraw } from "../browser/page.ts";
import { ask, everySecond, isDecided, isReachable, oneAtATime, server } from "../browser/server.ts";
import { store } from "../browser/store.ts";
import { newId } from "../keypad/ledger.ts";
import type { Refusal } from "./about.ts";
import { aboutOf, progressOf } from "./about.ts";
import { noteDelivery } from "./deliveries.ts";
import { hasUnsentEvenings } from "./evenings/addresses.ts";
import type { MatchRecord } from "./matches.ts";
import { fetchMatch, forget, idsWith, matchWithId, noteScorebook, takeIn } from "./matches.ts";
import type { PhoneMatch } from "./phone-match.ts";
import { adoptFirstRelease } from "./upgrade.ts";

/** The answer to a new match. If the server refuses the match, it has nothing but the `error`. */
type Receipt = MatchRecord & {
  error?: Refusal;
  /** Whether the match is a rematch that another phone had begun too. */
  hasRival: boolean;
  /** Whether the server had the match already, from a file. */
  wasImported: boolean;
  /** The id of the scorebook (collection of matches) that this browser's new matches go into. */
  scorebook?: string;
};

const inTurn = oneAtATime();

/** The ids of the matches that the server has refused. The next page tries them again. */
const refused: Set<string> = new Set();
export const retryRefused = () => refused.clear();

/**
 * Send a new match. It goes as it was begun, so that a repeat is the same request, and its changes
 * follow later.
 * @returns Whether the server answered.
 */
async function sendNew(match: PhoneMatch): Promise<boolean> {
  const { id, ledger } = match;
  const { secret, scorebook, follows, isAnother, isExample } = match.about;
  // Nothing is to be done if a server has stored the match meanwhile.
  if (!match.isOnlyHere) return true;
  match.note({ sent: true });
  const answer = await ask("/offline/matches", {
    id,
    request_id: secret,
    scorebook,
    is_example: isExample,
    match: ledger.confirmed.match,
    // A rematch names the match that it follows by that one's edit key, the end of its link.
    follows: matchWithId(follows)?.about.address?.split("/").pop(),
    // This says that the match it follows was known to have a rematch already.
    is_another: isAnother,
    // A rematch with no numbers yet may give way to one that another phone has begun.
    may_join: !ledger.changes.length,
  });
  // With no answer, or a passing trouble such as a busy server, the match is sent again later.
  if (!isDecided(answer)) return false;
  const { error, hasRival, wasImported, scorebook: inUse, ...record }: Receipt = answer.data;
  if (error) {
    refused.add(id);
    // A 409 means that the server has stored it before, and that its links were replaced since.
    match.note({ refusal: error, sent: answer.status === 409 });
  } else if (record.id !== id && ledger.changes.length && !wasImported) {
    match.note({ secret: newId() }); // It was to join another phone's, but has numbers by now.
    return sendNew(match);
  } else {
    const stored = takeIn(record);
    // A file brought this match to the server first. What was played here is laid over that copy.
    if (wasImported) {
      stored.keypad.edit(ledger.shown.match, {
        ...stored.ledger.shown,
        match: ledger.confirmed.match,
      });
      stored.save();
    }
    if (stored === match) match.note({ hasRival });
    else forget(id, stored);
    noteScorebook(inUse);
    // Tell the home page that its lists are out of date.
    noteDelivery(stored);
  }
  redraw();
  return true;
}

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
    if (refused.has(id)) continue;
    const match = matchWithId(id);
    if (match && !(await sendNew(match))) return false;
  }
  return true;
}

/**
 * Send a stored match's changes, and its `deletion`: the request that deletes it or brings it back.
 * Returns whether all of that has gone.
 */
async function sendChanges(match: PhoneMatch) {
  const { id, sync, address } = match;
  const { deletion } = match.about;
  const isSent = await sync.flush();
  if (deletion && isSent) noteDelivery(match);
  // A match `isCarried` if it is part of an evening. The refusal "reseated" then means that another
  // phone dropped it as empty. If this phone has numbers ready to send, the match is brought back.
  if (match.isCarried && match.about.refusal?.code === "reseated" && match.ledger.ready.length) {
    match.setDeleted(false);
    return sync.flush();
  }
  // A match is gone if the server answers 404: it is deleted, or its link is unknown there.
  if (!sync.isGone || refused.has(id)) return isSent;
  refused.add(id);
  // If the link was replaced, this browser may have a right to the new one.
  if (match.isUnknown) await fetchMatch(address);
  return match.address !== address && sync.flush();
}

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
    .filter((id) => aboutOf(id).address)
    .flatMap((id) => matchWithId(id) ?? [])
    .filter(({ id, sync }) => !(sync.isGone && refused.has(id)));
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
