// Hearing at once that a match, an event or a scorebook has changed.
//
// The server's stream sends only a number, and any message means "ask again". While no stream
// works, as behind a proxy that holds it back, the page asks every few seconds instead.

import { newId } from "../keypad/ledger.ts";
import { everySecond, server } from "./server.ts";
import { store } from "./store.ts";

const [ASK_EVERY, SILENT_FOR, LONGEST_WAIT] = [3000, 60_000, 30_000];
/** Over plain http, all of a browser's tabs share six connections, and saves need some. */
const MOST_STREAMS = 3;
/** After these a stream may be dead and not know it. */
const NEW_NETWORK = ["offline", "online"];

const place = `stream:${newId()}`;

/** How many other tabs opened their streams before `since`. */
const earlierStreams = (since: number) =>
  store.keys("stream:").filter((key) => {
    const other = store.get(key);
    if (!(other?.heard > Date.now() - SILENT_FOR)) store.remove(key);
    else return key !== place && other.since <= since;
  }).length;

/**
 * @param address That of the stream, or "" while there is none.
 * @param refresh It is given a message's number, if that
 * is new. It resolves to whether the server answered.
 * @returns Stops it.
 */
export function follow(
  address: () => string,
  refresh: (number?: number) => Promise<unknown>,
): () => void {
  let source: EventSource | undefined;
  let [since, heard, asked, openAt, wait, known, url] = [0, 0, Date.now(), 0, 0, NaN, ""];
  let [isLive, isDue, isAsking, isStopped] = [false, false, false, false];

  async function ask(number?: number) {
    if ((isDue = isAsking) || isStopped) return;
    [isAsking, asked] = [true, Date.now()];
    const isAnswered = await refresh(number).finally(() => (isAsking = false));
    if (isDue && isAnswered) ask();
    isDue ||= !isAnswered;
  }

  function close() {
    if (source) store.remove(place);
    source?.close();
    [source, isLive] = [undefined, false];
  }

  /** Phones that all lost their server do not all come back in the same second. */
  function fail() {
    isDue ||= isLive;
    close();
    wait = Math.min(2 * wait + 1000, LONGEST_WAIT);
    openAt = Date.now() + wait * Math.random();
  }

  function noteLife() {
    heard = Date.now();
    store.set(place, { since, heard });
  }

  function open() {
    [since, known] = [Date.now(), NaN];
    source = new EventSource(`${url}?beats`);
    source.onerror = () => (fail(), tick());
    source.addEventListener("beat", noteLife);
    source.onmessage = ({ data }) => {
      const number = Number(data);
      ask(number > known ? number : undefined);
      [known, isLive, wait] = [number, true, 0];
    };
    noteLife();
  }

  function tick() {
    const [now, isNew] = [Date.now(), url !== (url = address())];
    if (document.hidden || isNew || server.isAway) close();
    if (document.hidden || isStopped) return;
    if (isNew || server.isAway) openAt = wait = 0;
    if (source && (now > heard + SILENT_FOR || earlierStreams(since) >= MOST_STREAMS)) fail();
    const mayOpen = url && !source && !server.isAway && now >= openAt;
    if (mayOpen && earlierStreams(now) < MOST_STREAMS) open();
    if (
      !isAsking &&
      (isDue || (server.isAway && url) || (!isLive && now > Math.max(asked, since) + ASK_EVERY))
    )
      ask();
  }

  const wake = () => ((isDue = true), fail(), tick());
  for (const kind of NEW_NETWORK) addEventListener(kind, wake);
  addEventListener("pagehide", close);
  const stop = everySecond(tick);
  tick();
  return () => {
    isStopped = true;
    stop();
    close();
    for (const kind of NEW_NETWORK) removeEventListener(kind, wake);
    removeEventListener("pagehide", close);
  };
}
