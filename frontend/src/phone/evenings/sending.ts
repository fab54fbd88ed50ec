// Getting an evening's changes to the server, one at a time and in order, and asking for its news.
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
import { _, joined } from "../../wording/language.ts";
import { noteDelivery } from "../deliveries.ts";
import { matchWithId, noteScorebook } from "../matches.ts";
import type { PhoneMatch } from "../phone-match.ts";
import type { EveningRecord, PhoneEvening, Waiting } from "./stored.ts";
import { allEvenings, eveningAt, takeInEvening } from "./stored.ts";

/** All requests about evenings go in turn, so that an answer never overtakes an earlier one. */
const inTurn = oneAtATime();

/** The ids of the evenings that the server has refused. Opening one tries it again. */
const refused: Set<string> = new Set();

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

/** Send an evening that was begun here. Returns whether the server now has it, under its own id. */
async function sendNew(evening: PhoneEvening): Promise<boolean> {
  // The evening goes into a `scorebook`, a collection of matches, and may go on from a `first`
  // match. `ids` has a list of ids for each player, and `seed` is its random number.
  const { event, secret, scorebook, first } = evening.about;
  const { name, players, ids, day, rules, seed } = event;
  const answer = await ask("/offline/evenings", {
    id: evening.id,
    request_id: secret,
    scorebook,
    first: keyOfMatch(first),
    event: { name, players, ids, day, rules, seed },
  });
  if (!isDecided(answer)) return false;
  if (answer.ok) {
    const stored = takeInEvening(answer.data);
    if (stored.id !== evening.id) giveWay(evening, stored);
    noteScorebook(answer.data.scorebook);
    // Tell the home page that its lists are out of date.
    noteDelivery();
  } else {
    refused.add(evening.id);
    evening.note({ refusal: answer.data.error });
  }
  return answer.ok && answer.data.id === evening.id;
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
    if (answer.data.address) refused.delete(evening.id);
  } else if (isDecided(answer) && address === known?.address) {
    refused.add(known.id);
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

/** Send one change, and take in the answer. Returns whether the sending can go on. */
async function sendChange(evening: PhoneEvening, change: Waiting): Promise<boolean> {
  const { address } = evening;
  const match = change.do === "match" ? matchWithId(change.match) : undefined;
  // A change that is marked as sent can no longer be altered, so wait for a server to send it to.
  if (match?.isOnlyHere && server.isAway && !(await isReachable())) return false;
  const played = match?.isOnlyHere ? playedSoFar(match) : [];
  for (const each of played) each.sent = true;
  match?.save();
  const answer = await ask(`${address}/changes`, bodyOf(change, played));
  if (!isDecided(answer)) return false;
  if (answer.ok) {
    if (match && played.length) confirmPlayed(match, played, answer.data);
    takeInEvening(answer.data, change);
    if (match) noteDelivery(match);
    if (answer.data.overrules)
      evening.tell(_("Another phone had changed that too. Your change came later, and stands."));
    return true;
  }
  // A refusal may be about the evening's link, and not about the change. Asking again tells which.
  const fresh = await fetchNow(address, evening);
  if (!fresh?.ok || evening.address !== address) return Boolean(fresh?.ok);
  // The change itself was refused. Drop it, and take back what it did to the evening's matches.
  evening.settle(change);
  evening.labelMatches();
  evening.tell(joined([_("A change was not made."), answer.data.error.message]));
  return true;
}

/** Send an evening if it is new, and then its changes. Returns whether all of that has gone. */
async function send(evening: PhoneEvening) {
  if (refused.has(evening.id)) return false;
  if (evening.about.secret && !(await sendNew(evening))) return false;
  for (let change = evening.changes[0]; change; change = evening.changes[0]) {
    if (!(await sendChange(evening, change))) return false;
    redraw();
  }
  return true;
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
    if (waiting.some(({ id }) => !refused.has(id))) redraw();
    return isAllSent;
  });

/** Let an evening that the server has refused be sent again. */
export function tryAgain({ id }: PhoneEvening) {
  refused.delete(id);
}
