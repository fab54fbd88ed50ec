// The request that stores a match which was begun on this phone, and what follows from its answer.
//
// The match goes as it was begun, so that a repeat is the same request. Its changes follow later.
//
// A match's `about` is its record on the phone, and `note` writes to that. There `address` is its
// edit link, and `secret` is the id of this request. Its `ledger` has the state that it was begun
// in as `confirmed`, the waiting `changes`, and the state that is `shown` with those.

import { isDecided } from "../browser/server.ts";
import { newId } from "../keypad/ledger.ts";
import { noteDelivery } from "./deliveries.ts";
import type { MatchRecord } from "./matches.ts";
import { forget, matchWithId, noteScorebook, takeIn } from "./matches.ts";
import type { PhoneMatch } from "./phone-match.ts";
import type { Line, Parcel } from "./sender.ts";

/** The status which says that the match was stored before, and that its links were replaced since. */
const STORED_BEFORE = 409;

/** The answer to a new match. */
type Receipt = MatchRecord & {
  /** Whether the match is a rematch that another phone had begun too. */
  hasRival: boolean;
  /** Whether the server had the match already, from a file. */
  wasImported: boolean;
  /** The id of the scorebook (collection of matches) that this browser's new matches go into. */
  scorebook?: string;
};

function takeInReceipt(
  match: PhoneMatch,
  { hasRival, wasImported, scorebook, ...record }: Receipt,
) {
  const { id, ledger } = match;
  if (record.id !== id && ledger.changes.length && !wasImported) {
    // It was to join another phone's rematch, but has numbers by now. So it is sent again.
    match.note({ secret: newId() });
    return;
  }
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
  noteScorebook(scorebook);
  // Tell the home page that its lists are out of date.
  noteDelivery(stored);
}

function parcelOf(match: PhoneMatch): Parcel {
  const { secret, scorebook, follows, isAnother, isExample } = match.about;
  match.note({ sent: true });
  return {
    address: "/offline/matches",
    body: {
      id: match.id,
      request_id: secret,
      scorebook,
      is_example: isExample,
      match: match.ledger.confirmed.match,
      // A rematch names the match that it follows by that one's edit key, the end of its link.
      follows: matchWithId(follows)?.about.address?.split("/").pop(),
      // This says that the match it follows was known to have a rematch already.
      is_another: isAnother,
      // A rematch with no numbers yet may give way to one that another phone has begun.
      may_join: !match.ledger.changes.length,
    },
    stored: (receipt) => takeInReceipt(match, receipt),
  };
}

/** The sender's line for the new match with this id. It is empty once a server has the match. */
export const lineOfNew = (id: string): Line => ({
  id: `new ${id}`,
  next() {
    const match = matchWithId(id);
    return match?.isOnlyHere ? parcelOf(match) : undefined;
  },
  stopped(answer) {
    if (isDecided(answer))
      matchWithId(id)?.note({ refusal: answer.data.error, sent: answer.status === STORED_BEFORE });
  },
});
