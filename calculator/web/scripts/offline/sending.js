// Getting to the server what is only on this phone, from whichever page is open.

import { ask, keepPolling } from "../common/http.js";
import { isReachable, within } from "../common/waiting.js";
import { about, note, read, write } from "../match/store.js";
import { Sync } from "../match/sync.js";
import { holdWhileInView, isInView } from "./locks.js";
import { Held, forget, hasChanges, ids, isOnlyHere, noteScorebook } from "./shelf.js";
import { fileAddress, hasServer } from "./site.js";

const START_WITHIN = 1000;

/** Those that were refused are tried again by the next page. @type {Set<string>} */
const refused = new Set();
/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/** @template T @param {() => Promise<T>} work */
function inTurn(work) {
  const done = queue.then(work);
  queue = done.catch(() => {});
  return done;
}

const announce = () => dispatchEvent(new Event("shelf"));

/** @param {number} [time] */
export const isServerThere = (time) => isReachable("/healthz", time);

/**
 * It is stored as it was begun, so that a repeat is the same request. Its changes follow.
 * @param {string} id @param {boolean} isAwaited Whether it has not been shown yet.
 * @returns {Promise<any>} The server's answer, if it has decided.
 */
async function sendNew(id, isAwaited) {
  if (!about(id).sent && !isAwaited && !(await isServerThere())) return null;
  const { secret, scorebook, follows, isExample, sent, deleted } = about(id);
  if (deleted || !secret) return {};
  note(id, { sent: true });
  const answer = await ask(fileAddress("matches"), {
    ...{ id, request_id: secret, scorebook, is_example: isExample },
    match: read(`callbreak:${id}:match`).state.match,
    follows: follows && about(follows).address?.split("/").pop(),
    may_join: isAwaited && !sent,
  });
  if (!answer || answer.status >= 429) return null;
  const { error, address, state } = answer.data;
  if (error) {
    refused.add(id);
    note(id, { refusal: error, sent: answer.status === 409 });
  } else if (answer.data.id !== id) note(id, { sent: false });
  else if (isOnlyHere(about(id))) {
    if (!write(`callbreak:${id}:match`, { time: Date.now(), state })) return null;
    note(id, { address, refusal: undefined, secret: undefined });
    noteScorebook(answer.data.scorebook);
  }
  announce();
  return answer.data;
}

/**
 * The oldest first, and none past one that got no answer: the first may make the scorebook.
 * @param {string} [awaited] @returns {Promise<any>} The answer for that one.
 */
async function sendAllNew(awaited) {
  const waiting = ids().filter((id) => isOnlyHere(about(id)) && !refused.has(id));
  for (const id of waiting.sort(
    (one, other) => Number(about(one).begun) - Number(about(other).begun),
  )) {
    if (about(id).deleted) continue;
    const answer = await sendNew(id, id === awaited);
    if (!answer || id === awaited) return answer;
  }
}

/** @param {Held} held @param {string} address */
async function sendChanges({ id, keypad, store }, address) {
  let hasOpened = false;
  /** Its own page may have opened in another tab meanwhile. @type {typeof ask} */
  async function request(path, body) {
    const answer = await ask(path, body);
    hasOpened = await isInView(id);
    if (hasOpened) return null;
    store.load();
    if (answer?.status === 404) refused.add(id);
    if (answer) note(id, { refusal: answer.status === 404 ? answer.data.error : undefined });
    return answer;
  }
  const sync = new Sync(keypad, { address }, () => hasOpened || store.save(), request);
  await sync.flush();
  clearTimeout(sync.retry);
  announce();
}

/** @param {string | false} open The id of the match that this page shows, and sends itself. */
export function keepSending(open) {
  if (open) holdWhileInView(open);
  const send = () =>
    inTurn(async () => {
      await sendAllNew();
      for (const id of ids().filter((id) => id !== open && !refused.has(id) && hasChanges(id))) {
        const { address } = about(id);
        const held = address && !(await isInView(id)) && Held.open(id);
        if (held && held.ledger.ready.length) await sendChanges(held, address);
      }
    });
  send();
  keepPolling(send);
}

/**
 * Go to a match that has just been begun: on the server, if that answers at once.
 * @param {string} id @param {boolean} mayWait False if the server is known to be away.
 */
export async function enter(id, mayWait) {
  refused.delete(id);
  const isWorthIt = hasServer && mayWait && navigator.onLine;
  const answer =
    isWorthIt &&
    (await within(
      START_WITHIN,
      inTurn(() => sendAllNew(id)),
    ));
  if (answer?.id && answer.id !== id) {
    forget(id); // Another phone has begun this rematch already.
    location.assign(answer.address);
  } else Held.open(id)?.show({ text: answer?.notice ?? "", undoable: false });
}
