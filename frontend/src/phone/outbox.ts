// Getting to the server whatever waits on this phone, from whichever page is open.
//
// Everything that waits has a request id, so it can be sent again, and by any tab, with no harm.

import { protectStorage } from "../browser/installing.ts";
import { sendLanguage } from "../browser/language.ts";
import { hasServer, redraw } from "../browser/page.ts";
import { ask, everySecond, isReachable, oneAtATime, server } from "../browser/server.ts";
import { store } from "../browser/store.ts";
import { newId } from "../keypad/ledger.ts";
import { aboutOf, isOnlyHere } from "./about.ts";
import { noteDelivery } from "./deliveries.ts";
import { hasUnsentEvenings } from "./evenings/addresses.ts";
import { fetchMatch, forget, idsWith, matchWithId, noteScorebook, takeIn } from "./matches.ts";
import type { PhoneMatch } from "./phone-match.ts";
import { adoptFirstRelease } from "./upgrade.ts";

const inTurn = oneAtATime();

/** The matches that the server has refused. The next page tries them again. */
const refused: Set<string> = new Set();
export const retryRefused = () => refused.clear();

/**
 * A new match is sent as it was begun, so that a repeat is the same request. Its changes follow.
 * @returns Whether the server answered.
 */
async function sendNew(match: PhoneMatch): Promise<boolean> {
  const { id, ledger } = match;
  const { secret, scorebook, follows, isAnother, isExample } = match.about;
  if (!match.isOnlyHere) return true;
  match.note({ sent: true });
  const answer = await ask("/offline/matches", {
    ...{ id, request_id: secret, scorebook, is_example: isExample, match: ledger.confirmed.match },
    follows: matchWithId(follows)?.about.address?.split("/").pop(),
    is_another: isAnother,
    may_join: !ledger.changes.length,
  });
  if (!answer || answer.status >= 429) return false;
  const { error, hasRival, wasImported, scorebook: inUse, ...record } = answer.data;
  if (error) {
    refused.add(id);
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
    noteDelivery(stored);
  }
  redraw();
  return true;
}

/** The oldest first, and none past one that got no answer: the first may make the scorebook. */
async function sendAllNew() {
  const waiting = idsWith("about")
    .map((id) => ({ id, ...aboutOf(id) }))
    .filter((about) => isOnlyHere(about) && !about.joins && (about.sent || !about.deleted))
    .sort((one, other) => Number(one.begun) - Number(other.begun));
  for (const { id, secret } of waiting) {
    const match = secret && !refused.has(id) && matchWithId(id);
    if (match && !(await sendNew(match))) return false;
  }
  return true;
}

async function sendChanges(match: PhoneMatch) {
  const { id, sync, address } = match;
  const { deletion } = match.about;
  const isSent = await sync.flush();
  if (deletion && isSent) noteDelivery(match);
  // Another phone dropped this match from its evening as empty, and did not know of these numbers.
  if (match.isCarried && match.about.refusal?.code === "reseated" && match.ledger.ready.length) {
    match.setDeleted(false);
    return sync.flush();
  }
  if (!sync.isGone || refused.has(id)) return isSent;
  refused.add(id);
  if (match.about.refusal?.code === "unknown_key") await fetchMatch(address);
  return match.address !== address && sync.flush();
}

const sendEvenings = () =>
  !hasUnsentEvenings() ||
  import("./evenings/sending.ts").then((it) => it.sendEvenings()).catch(() => false);

const sendGames = () =>
  !idsWith("move").length ||
  import("./games/sending.ts").then((it) => it.sendGames()).catch(() => false);

/** The stored matches that have something to send. */
function unsent() {
  const ids = [...idsWith("change"), ...idsWith("about").filter((id) => aboutOf(id).deletion)];
  return [...new Set(ids)]
    .flatMap((id) => (aboutOf(id).address && matchWithId(id)) || [])
    .filter(({ id, sync }) => !(sync.isGone && refused.has(id)));
}

/** Send all that waits. Resolves once it has gone, or has been tried. */
export async function flush(matches = unsent) {
  const sendStored = () => Promise.all(matches().map(sendChanges));
  const sendRest = async () => [await sendEvenings(), ...(await sendStored()), await sendGames()];
  const begun = hasServer && inTurn(sendAllNew).then(async (isSent) => isSent && sendRest());
  const outcomes = await Promise.all([begun, sendStored(), sendLanguage()]);
  const isOnThePhoneAlone = hasServer ? outcomes.flat().includes(false) : idsWith("about").length;
  if (isOnThePhoneAlone) protectStorage();
}

export function keepSending() {
  async function send() {
    store.retry();
    await adoptFirstRelease();
    // A tab out of sight finishes what it has begun, and leaves the rest to the one in view.
    await flush(() => unsent().filter(({ sync }) => sync.stalled || !document.hidden));
    if (server.isAway && !document.hidden) await isReachable();
  }
  send();
  everySecond(send);
}
