// Getting an evening's changes to the server, one at a time and in order, and asking for its news.

import { redraw } from "../../browser/page.ts";
import { loadReference } from "../../browser/reference.ts";
import type { Answer } from "../../browser/server.ts";
import { ask, isReachable, oneAtATime, server } from "../../browser/server.ts";
import { who } from "../../events/changes.ts";
import type { Change as Played } from "../../keypad/ledger.ts";
import { _, joined } from "../../wording/language.ts";
import { noteDelivery } from "../deliveries.ts";
import { matchWithId, noteScorebook } from "../matches.ts";
import type { PhoneMatch } from "../phone-match.ts";
import type { PhoneEvening, Record, Waiting } from "./stored.ts";
import { allEvenings, eveningAt, takeInEvening } from "./stored.ts";

/** An answer never overtakes an earlier one. */
const inTurn = oneAtATime();

/** The evenings that the server has refused. Opening one tries it again. */
const refused: Set<string> = new Set();

const keyOfMatch = (id: unknown) => matchWithId(id)?.about.address?.split("/").pop();

/** Whether it is the server's last word, and not a passing trouble. */
const isDecided = (answer: Answer | null): answer is Answer =>
  Boolean(answer && answer.status < 429);

/** Another phone made an evening of the same match first. This one's people and changes go there. */
function giveWay(own: PhoneEvening, theirs: PhoneEvening) {
  const [{ event }, { changes }] = [own.about, own];
  own.forget();
  own.note({ sameAs: theirs.id });
  for (const person of event.players.keys())
    theirs.change({ do: "person", who: who(event, person) });
  theirs.change(...changes);
}

/** @returns Whether the server has it now. */
async function sendNew(evening: PhoneEvening): Promise<boolean> {
  const { event, secret, scorebook, first } = evening.about;
  const { name, players, ids, day, rules, seed } = event;
  const answer = await ask("/offline/evenings", {
    ...{ id: evening.id, request_id: secret, scorebook, first: keyOfMatch(first) },
    event: { name, players, ids, day, rules, seed },
  });
  if (!isDecided(answer)) return false;
  if (answer.ok) {
    const stored = takeInEvening(answer.data);
    if (stored.id !== evening.id) giveWay(evening, stored);
    noteScorebook(answer.data.scorebook);
    noteDelivery();
  } else {
    refused.add(evening.id);
    evening.note({ refusal: answer.data.error });
  }
  return answer.ok && answer.data.id === evening.id;
}

/**
 * The changes that go to the server together with a new match, so that no phone sees it half played.
 * They end before a round is removed or inserted, as the server must name the new numbering first.
 */
function playedSoFar({ ledger }: PhoneMatch) {
  const end = ledger.ready.findIndex(({ edit }) => edit?.numberings);
  return ledger.ready.slice(0, end < 0 ? undefined : end);
}

/** A match is named by its key, or else sent along with what was played. */
function bodyOf(change: Waiting, played: Played[]) {
  const match = change.do === "match" && matchWithId(change.match);
  if (!match) return change;
  if (!match.isOnlyHere) return { ...change, key: keyOfMatch(match.id) };
  const file = match.ledger.confirmed.match;
  return {
    ...change,
    file: match.about.isNumbered ? { ...file, title: undefined } : file,
    played: played.map((each) => match.sync.bodyOf(each)),
  };
}

/** The server has stored a new match with the first `saved` of its changes. */
function confirmPlayed(
  match: PhoneMatch,
  played: Played[],
  { matches, saved = 0 }: Record & { saved?: number },
) {
  const stored = matches.find(({ id }) => id === match.id);
  if (!stored) return;
  match.ledger.forget(...played.slice(0, saved).map(({ id }) => id));
  match.ledger.confirm(match.sync.usable(stored.state));
  match.save();
}

async function fetchNow(address: string, known = eveningAt(address)) {
  const isOurs = known && address === known.about.address;
  const answer = await ask(`${address}/record${isOurs ? `?id=${known.id}` : ""}`);
  if (answer?.ok) {
    const evening = takeInEvening(answer.data);
    if (answer.data.said) evening.tell(answer.data.said);
    if (answer.data.address) refused.delete(evening.id);
  } else if (isDecided(answer) && address === known?.address) {
    refused.add(known.id);
    known.note({ refusal: answer.data.error });
  }
  redraw();
  return answer;
}

/** If its link was replaced and this browser has a right to the new one, the answer has that. */
export const fetchEvening = (address: string) => inTurn(() => fetchNow(address));

/** @returns Whether the server decided on it. */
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
  // A 404 may be about the evening's link, or about a match's.
  const fresh = await fetchNow(address, evening);
  if (!fresh?.ok || evening.address !== address) return Boolean(fresh?.ok);
  evening.settle(change);
  evening.labelMatches();
  evening.tell(joined([_("A change was not made."), answer.data.error.message]));
  return true;
}

async function send(evening: PhoneEvening) {
  if (refused.has(evening.id) || (evening.about.secret && !(await sendNew(evening)))) return false;
  for (let change; (change = evening.changes[0]);) {
    if (!(await sendChange(evening, change))) return false;
    redraw();
  }
  return true;
}

/** @returns Whether all of it has gone. */
export const sendEvenings = (): Promise<boolean> =>
  inTurn(async () => {
    await loadReference(); // What the server answers is worded, whichever page is open.
    let isSent = true;
    const waiting = allEvenings().filter(({ about, changes }) => about.secret || changes.length);
    for (const evening of waiting) isSent = (await send(evening)) && isSent;
    if (waiting.some(({ id }) => !refused.has(id))) redraw();
    return isSent;
  });

export const tryAgain = ({ id }: PhoneEvening) => void refused.delete(id);
