// An evening's line to the server: its changes for the sender, and asking for its news.
//
// An evening is a series of matches with one account. Its changes are small, such as adding a
// person, a match or a payment. The numbers that are played are changes to a match, and not to it.
//
// The `about` of an evening or a match is its record on the phone, and `note` writes to that. There
// `address` is the edit link, and `secret` is the id of the request that is to store it, until the
// server has it. An evening's `event` is its contents, without the waiting changes. A match
// `isOnlyHere` until a server has it. Its `ledger.confirmed` is then the state in which it was
// begun, and `ledger.ready` are the changes that are to be sent.
//
// An answer `isDecided` if it is the server's last word, and not a passing trouble.

import { redraw } from "../../browser/page.ts";
import { loadReference } from "../../browser/reference.ts";
import { ask, isDecided, isReachable, oneAtATime, server } from "../../browser/server.ts";
import { who } from "../../events/changes.ts";
import type { Change as MatchChange } from "../../keypad/ledger.ts";
import { _ } from "../../wording/language.ts";
import { noteDelivery } from "../deliveries.ts";
import { matchWithId, noteScorebook } from "../matches.ts";
import type { PhoneMatch } from "../phone-match.ts";
import type { Parcel } from "../sender.ts";
import { held, sendAll } from "../sender.ts";
import type { EveningRecord, PhoneEvening, Waiting } from "./stored.ts";
import { allEvenings, eveningAt, takeInEvening } from "./stored.ts";

/** All requests about evenings go in turn, so that an answer never overtakes an earlier one. */
const inTurn = oneAtATime();

/**
 * The edit key of a match, which is the secret at the end of its edit link, if this phone has it.
 */
const keyOfMatch = (id: unknown) => matchWithId(id)?.about.address?.split("/").pop();

/**
 * Move an evening's people and changes to another evening. That is needed if two phones each began
 * an evening from the same match, and the other reached the server first.
 */
function giveWay(own: PhoneEvening, theirs: PhoneEvening) {
  const { event } = own.about;
  const { changes } = own;
  own.forget();
  // The old id leads to the other evening from now on.
  own.note({ sameAs: theirs.id });
  // A person is a position in the list of players. `who` gives their name and id.
  for (const person of event.players.keys())
    theirs.change({ do: "person", who: who(event, person) });
  theirs.change(...changes);
}

/** The request that stores an evening which was begun here. */
function parcelOfNew(evening: PhoneEvening): Parcel {
  // The evening goes into a `scorebook`, a collection of matches, and may go on from a `first`
  // match. `ids` has a list of ids for each player, and `seed` is its random number.
  const { event, secret, scorebook, first } = evening.about;
  const { name, players, ids, day, rules, seed } = event;
  return {
    address: "/offline/evenings",
    body: {
      id: evening.id,
      request_id: secret,
      scorebook,
      first: keyOfMatch(first),
      event: { name, players, ids, day, rules, seed },
    },
    stored(record) {
      const stored = takeInEvening(record);
      if (stored.id !== evening.id) giveWay(evening, stored);
      noteScorebook(record.scorebook);
      // Tell the home page that its lists are out of date.
      noteDelivery();
    },
  };
}

/**
 * The changes that go to the server together with a new match, so that no phone sees it half
 * played. They end before an edit that has `numberings`, which is one that removes or inserts a
 * round. Later changes need the name that the server then gives to the rounds' new numbering.
 */
function playedSoFar({ ledger }: PhoneMatch) {
  const end = ledger.ready.findIndex(({ edit }) => edit?.numberings);
  return ledger.ready.slice(0, end < 0 ? undefined : end);
}

/** Make a change's request. A stored match is named by its key, and a new one is sent whole. */
function bodyOf(change: Waiting, played: MatchChange[]) {
  const match = change.do === "match" && matchWithId(change.match);
  if (!match) return change;
  if (!match.isOnlyHere) return { ...change, key: keyOfMatch(match.id) };
  const file = match.ledger.confirmed.match;
  return {
    ...change,
    // A title that is only the match's number in the evening is left for the server to give.
    file: match.about.isNumbered ? { ...file, title: undefined } : file,
    played: played.map((each) => match.sync.bodyOf(each)),
  };
}

/** Take in that the server has stored a new match, with the first `saved` of its changes. */
function confirmPlayed(
  match: PhoneMatch,
  played: MatchChange[],
  { matches, saved = 0 }: EveningRecord & { saved?: number },
) {
  const stored = matches.find(({ id }) => id === match.id);
  if (!stored) return;
  match.ledger.forget(...played.slice(0, saved).map(({ id }) => id));
  match.ledger.confirm(match.sync.usable(stored.state));
  match.save();
}

/** Ask the server about an evening, and keep what it says. Call this only in turn. */
async function fetchNow(address: string, known = eveningAt(address)) {
  const isOurs = known && address === known.about.address;
  const answer = await ask(`${address}/record${isOurs ? `?id=${known.id}` : ""}`);
  if (answer?.ok) {
    const evening = takeInEvening(answer.data);
    // `said` is a message from the server, and `tell` keeps it for the evening's page to show.
    if (answer.data.said) evening.tell(answer.data.said);
    if (answer.data.address) held.delete(evening.id);
  } else if (isDecided(answer) && address === known?.address) {
    held.add(known.id);
    known.note({ refusal: answer.data.error });
  }
  redraw();
  return answer;
}

/**
 * Ask the server about an evening, and keep what it says. If the link was replaced and this browser
 * has a right to the new one, the answer has that.
 */
export const fetchEvening = (address: string) => inTurn(() => fetchNow(address));

function parcelOf(evening: PhoneEvening, change: Waiting): Parcel {
  const match = change.do === "match" ? matchWithId(change.match) : undefined;
  const played = match?.isOnlyHere ? playedSoFar(match) : [];
  for (const each of played) each.sent = true;
  match?.save();
  return {
    address: `${evening.address}/changes`,
    body: bodyOf(change, played),
    stored(record) {
      if (match && played.length) confirmPlayed(match, played, record);
      takeInEvening(record, change);
      if (match) noteDelivery(match);
      if (record.overrules)
        evening.tell(_("Another phone had changed that too. Your change came later, and stands."));
    },
    async setAside(refusal) {
      evening.setAside(change, refusal);
      // The refusal may follow from another phone's change, which the user should see beside it.
      await fetchNow(evening.address, evening);
      return true;
    },
  };
}

/** Send an evening if it is new, and then its changes. Returns whether all of that has gone. */
async function send(evening: PhoneEvening) {
  if (held.has(evening.id)) return false;
  // A match's changes can no longer be altered once they are sent, so wait for a server.
  if (server.isAway && !(await isReachable())) return false;
  const isSent = await sendAll({
    id: evening.id,
    next() {
      // The record is missing if the user has forgotten the evening meanwhile.
      if (evening.about?.secret) return parcelOfNew(evening);
      const [change] = evening.changes;
      return change && parcelOf(evening, change);
    },
    stopped(answer) {
      if (isDecided(answer) && evening.about?.secret) evening.note({ refusal: answer.data.error });
    },
  });
  // The link may have been replaced, and this browser may have a right to the new one.
  if (held.has(evening.id) && evening.about?.address) await fetchNow(evening.address, evening);
  return isSent;
}

/** Send what waits of every evening. Resolves to whether all of it has gone. */
export const sendEvenings = (): Promise<boolean> =>
  inTurn(async () => {
    await loadReference(); // It has the texts for telling of the answers, which any page may need.
    let isAllSent = true;
    const waiting = allEvenings().filter(({ about, changes }) => about.secret || changes.length);
    for (const evening of waiting) {
      if (!(await send(evening))) isAllSent = false;
    }
    return isAllSent;
  });
