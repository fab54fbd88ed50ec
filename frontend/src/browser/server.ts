// Making requests to the server, knowing whether it answers, and timing repeated requests.
// All times are in milliseconds.

import { _ } from "../wording/language.ts";
import { hasServer, redraw } from "./page.ts";

/** The server's answer. `data` is its JSON, which has an `error` whenever `ok` is false. */
export type Answer = { ok: boolean; status: number; data: any };

const TOO_LARGE = 413;
const TOO_MANY_REQUESTS = 429;

const POLL_EVERY = 1000;

// When the Wi-Fi drops, navigator.onLine stays true and a request can hang for ever. So a request
// is given up after `patience`. A link that is merely slow is given longer each time.
const LEAST_PATIENCE = 5000;
const MOST_PATIENCE = 20_000;
let patience = LEAST_PATIENCE;

const [pageLoad] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];

/**
 * What is known of the server. `isAway` says whether the last request went unanswered. `quickest`
 * is the least time that it has taken to answer, which shows how slow the link is.
 */
export const server = { isAway: !hasServer, quickest: pageLoad?.responseEnd ?? 0 };

/**
 * Make the data for a response that is not JSON, and so comes from a proxy. Only a proxy's refusal
 * of a large request says anything about that request. For any other the result is null.
 */
function refusalByAProxy({ status }: Response) {
  if (status !== TOO_LARGE) return null;
  return { error: { code: "too_large", message: _("That is too large for this server.") } };
}

/**
 * Make a request: a GET, or a POST of JSON if there is a body. It never throws.
 * @returns Null if the server did not answer, or if something else answered in its place.
 */
export async function ask(address: string, body?: object): Promise<Answer | null> {
  if (!hasServer) return null;
  const began = performance.now();
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), patience);
  const headers = { "Content-Type": "application/json" };
  const post = body && { method: "POST", headers, body: JSON.stringify(body) };
  let answer = null;
  try {
    const response = await fetch(address, { signal: stop.signal, ...post });
    const data = await response.json().catch(() => refusalByAProxy(response));
    const isAnAnswer = data && (response.ok || data.error);
    if (isAnAnswer) answer = { ok: response.ok, status: response.status, data };
  } catch {
    // The answer stays null.
  }
  clearTimeout(timer);

  const timeTaken = performance.now() - began;
  patience = Math.min(Math.max(LEAST_PATIENCE, 2 * timeTaken), MOST_PATIENCE);
  const isAway = !answer;
  if (answer) server.quickest = Math.min(server.quickest, timeTaken);
  if (server.isAway !== isAway) {
    server.isAway = isAway;
    redraw();
  }
  return answer;
}

/** Whether an answer is the server's last word, and not a passing trouble such as being busy. */
export const isDecided = (answer: Answer | null): answer is Answer =>
  answer !== null && answer.status < TOO_MANY_REQUESTS;

export const isReachable = async () => Boolean(await ask("/healthz"));

/**
 * Call `poll` a second after each call has ended, and at once when the phone wakes or finds a
 * network. Returns a function that stops this.
 */
export function everySecond(poll: () => unknown): () => void {
  let timer = setTimeout(run, POLL_EVERY);
  // A waking can start a call while another is under way. Only the newest sets the next timer.
  let newestTurn = 0;
  async function run() {
    clearTimeout(timer);
    newestTurn += 1;
    const turn = newestTurn;
    try {
      await poll();
    } finally {
      if (turn === newestTurn) timer = setTimeout(run, POLL_EVERY);
    }
  }
  const wakings = ["visibilitychange", "online"];
  for (const kind of wakings) addEventListener(kind, run, true);
  return () => {
    newestTurn += 1;
    clearTimeout(timer);
    for (const kind of wakings) removeEventListener(kind, run, true);
  };
}

/** Call `poll` every second while the page is in view. Returns a function that stops this. */
export const keepPolling = (poll: () => unknown) => everySecond(() => document.hidden || poll());

/** Wait for a promise's value, but no longer than `time`. After that the result is undefined. */
export function within<T>(time: number, promise: Promise<T>) {
  const timeUp = new Promise<undefined>((resolve) => setTimeout(resolve, time));
  return Promise.race([promise, timeUp]);
}

/** Make a function that runs each piece of work once the one before it has ended. */
export function oneAtATime() {
  let queue: Promise<unknown> = Promise.resolve();
  return <T>(work: () => Promise<T>) => {
    const done = queue.then(work);
    queue = done.catch(() => {});
    return done;
  };
}
