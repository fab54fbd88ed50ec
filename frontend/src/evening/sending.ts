// Getting an evening's changes to the server, one at a time and in order, and asking for its news.

/** @import {Answer} from "../app/server.js" */
/** @import {Change as Played} from "../keypad/ledger.js" */
/** @import {PhoneMatch} from "../phone/phone-match.js" */
/** @import {PhoneEvening, Record, Waiting} from "./stored.js" */
import { redraw } from "../app/page.js";
import { loadReference } from "../app/reference.js";
import { ask, isReachable, oneAtATime, server } from "../app/server.js";
import { matchWithId, noteScorebook } from "../phone/matches.js";
import { noteDelivery } from "../phone/outbox.js";
import { _, joined } from "../wording/language.js";
import { who } from "./changes.js";
import { allEvenings, eveningAt, takeInEvening } from "./stored.js";

/** An answer never overtakes an earlier one. */
const inTurn = oneAtATime();

/** The evenings that the server has refused. Opening one tries it again. @type {Set<string>} */
const refused = new Set();

/** @param {unknown} id */
const keyOfMatch = (id) => matchWithId(id)?.about.address?.split("/").pop();

/** Whether it is the server's last word, and not a passing trouble. @param {Answer | null} answer @returns {answer is Answer} */
const isDecided = (answer) => Boolean(answer && answer.status < 429);

/** Another phone made an evening of the same match first. This one's people and changes go there. @param {PhoneEvening} own @param {PhoneEvening} theirs */
function giveWay(own, theirs) {
  const [{ event }, { changes }] = [own.about, own];
  own.forget();
  own.note({ sameAs: theirs.id });
  for (const person of event.players.keys())
    theirs.change({ do: "person", who: who(event, person) });
  theirs.change(...changes);
}

/** @param {PhoneEvening} evening @returns {Promise<boolean>} Whether the server has it now. */
async function sendNew(evening) {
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
 * @param {PhoneMatch} match
 */
function playedSoFar({ ledger }) {
  const end = ledger.ready.findIndex(({ edit }) => edit?.numberings);
  return ledger.ready.slice(0, end < 0 ? undefined : end);
}

/** A match is named by its key, or else sent along with what was played. @param {Waiting} change @param {Played[]} played */
function bodyOf(change, played) {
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

/** The server has stored a new match with the first `saved` of its changes. @param {PhoneMatch} match @param {Played[]} played @param {Record & {saved?: number}} record */
function confirmPlayed(match, played, { matches, saved = 0 }) {
  const stored = matches.find(({ id }) => id === match.id);
  if (!stored) return;
  match.ledger.forget(...played.slice(0, saved).map(({ id }) => id));
  match.ledger.confirm(match.sync.usable(stored.state));
  match.save();
}

/** @param {string} address @param {PhoneEvening} [known] */
async function fetchNow(address, known = eveningAt(address)) {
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

/** If its link was replaced and this browser has a right to the new one, the answer has that. @param {string} address */
export const fetchEvening = (address) => inTurn(() => fetchNow(address));

/** @param {PhoneEvening} evening @param {Waiting} change @returns {Promise<boolean>} Whether the server decided on it. */
async function sendChange(evening, change) {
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

/** @param {PhoneEvening} evening */
async function send(evening) {
  if (refused.has(evening.id) || (evening.about.secret && !(await sendNew(evening)))) return false;
  for (let change; (change = evening.changes[0]);) {
    if (!(await sendChange(evening, change))) return false;
    redraw();
  }
  return true;
}

/** @returns {Promise<boolean>} Whether all of it has gone. */
export const sendEvenings = () =>
  inTurn(async () => {
    await loadReference(); // What the server answers is worded, whichever page is open.
    let isSent = true;
    const waiting = allEvenings().filter(({ about, changes }) => about.secret || changes.length);
    for (const evening of waiting) isSent = (await send(evening)) && isSent;
    if (waiting.some(({ id }) => !refused.has(id))) redraw();
    return isSent;
  });

/** @param {PhoneEvening} evening */
export const tryAgain = ({ id }) => void refused.delete(id);
