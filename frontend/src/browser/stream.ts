// Hearing at once that something has changed on the server: a match, an event such as a tournament,
// or a scorebook (a collection of matches).
//
// The server's stream sends only a number, and any message means "ask again". While no stream
// works, as behind a proxy that holds it back, the page asks every few seconds instead.

import { newId } from "../keypad/ledger.ts";
import { everySecond, server } from "./server.ts";
import { store } from "./store.ts";

// All times are in milliseconds.
/** How often the page asks for news while it has no stream. */
const ASK_EVERY = 3000;
/**
 * The server sends regular heartbeats, as "beat" events, if the address ends in `?beats`. So a
 * stream that is silent for this long is dead.
 */
const SILENT_FOR = 60_000;
/** The wait before a failed stream is opened again grows from the first of these to the second. */
const SHORTEST_WAIT = 1000;
const LONGEST_WAIT = 30_000;
/** Over plain http, all of a browser's tabs share six connections, and saves need some. */
const MOST_STREAMS = 3;
/** After one of these events a stream may be dead and not know it. */
const NEW_NETWORK = ["offline", "online"];

/**
 * What a tab keeps in the store (localStorage) while it has a stream, so that other tabs can count
 * it: when it opened that stream, and when it last heard from it.
 */
type Claim = { since: number; heard: number };

const ownKey = `stream:${newId()}`;

/** Count the other tabs that opened a stream before `since`. Dead tabs' claims are removed. */
function earlierStreams(since: number) {
  let count = 0;
  for (const key of store.keys("stream:")) {
    const claim: Claim | null = store.get(key);
    const isAlive = claim && claim.heard > Date.now() - SILENT_FOR;
    if (!isAlive) store.remove(key);
    else if (key !== ownKey && claim.since <= since) count += 1;
  }
  return count;
}

/**
 * Call `refresh` whenever something may have changed. Returns a function that stops this.
 * @param address Gives the stream's address, or "" while there is none. The address may change.
 * @param refresh Fetches the news, and resolves to whether the server answered. It is given the
 * number in the stream's message, if that is higher than the one before it.
 * @param isWantedUnseen Whether to listen even while the page is in the background.
 */
export function follow(
  address: () => string,
  refresh: (number?: number) => Promise<unknown>,
  isWantedUnseen = () => false,
): () => void {
  let url = "";
  let source: EventSource | undefined;
  /** Whether the stream has sent a message, which shows that it works. */
  let isLive = false;
  /** The number in the stream's last message. No number is higher than NaN. */
  let lastNumber = NaN;
  let openedAt = 0;
  let heardAt = 0;
  let askedAt = Date.now();
  /** The longest that the present wait for a new stream may be, and the time when it ends. */
  let wait = 0;
  let reopenAt = 0;
  /** Whether there may be news that no call of `refresh` has fetched. */
  let isDue = false;
  let isAsking = false;
  let isStopped = false;

  /** Call `refresh`. If a call is under way, another follows it. */
  async function ask(number?: number) {
    isDue = isAsking;
    if (isAsking || isStopped) return;
    isAsking = true;
    askedAt = Date.now();
    const isAnswered = await refresh(number).finally(() => {
      isAsking = false;
    });
    if (!isAnswered) isDue = true;
    else if (isDue) ask();
  }

  function close() {
    if (source) store.remove(ownKey);
    source?.close();
    source = undefined;
    isLive = false;
  }

  /** Close a stream that has failed, and choose when to open another. */
  function fail() {
    if (isLive) isDue = true;
    close();
    wait = Math.min(2 * wait + SHORTEST_WAIT, LONGEST_WAIT);
    // Phones that all lost their server should not all come back in the same second.
    reopenAt = Date.now() + wait * Math.random();
  }

  function noteLife() {
    heardAt = Date.now();
    store.set(ownKey, { since: openedAt, heard: heardAt });
  }

  function open() {
    openedAt = Date.now();
    lastNumber = NaN;
    source = new EventSource(`${url}?beats`);
    source.onerror = () => {
      fail();
      tick();
    };
    source.addEventListener("beat", noteLife);
    source.onmessage = ({ data }) => {
      const number = Number(data);
      ask(number > lastNumber ? number : undefined);
      lastNumber = number;
      isLive = true;
      wait = 0;
    };
    noteLife();
  }

  /** Close or open the stream as is needed now, and ask for news if it is time to. */
  function tick() {
    const now = Date.now();
    const oldUrl = url;
    url = address();
    // The server is "away" if the last request to it went unanswered.
    const startsAfresh = url !== oldUrl || server.isAway;
    const isAsleep = document.hidden && !isWantedUnseen();
    if (isAsleep || startsAfresh) close();
    if (isAsleep || isStopped) return;
    if (startsAfresh) {
      wait = 0;
      reopenAt = 0;
    }

    const isSilent = now > heardAt + SILENT_FOR;
    if (source && (isSilent || earlierStreams(openedAt) >= MOST_STREAMS)) fail();
    const mayOpen = url && !source && !server.isAway && now >= reopenAt;
    if (mayOpen && earlierStreams(now) < MOST_STREAMS) open();

    const isLookingForTheServer = server.isAway && url;
    const isTimeToPoll = !isLive && now > Math.max(askedAt, openedAt) + ASK_EVERY;
    if (!isAsking && (isDue || isLookingForTheServer || isTimeToPoll)) ask();
  }

  function onNewNetwork() {
    isDue = true;
    fail();
    tick();
  }

  for (const kind of NEW_NETWORK) addEventListener(kind, onNewNetwork);
  addEventListener("pagehide", close);
  const stopTicking = everySecond(tick);
  tick();
  return () => {
    isStopped = true;
    stopTicking();
    close();
    for (const kind of NEW_NETWORK) removeEventListener(kind, onNewNetwork);
    removeEventListener("pagehide", close);
  };
}
