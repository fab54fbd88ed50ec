// Asking the server, and knowing whether it answers.

import { _ } from "../wording/language.ts";
import { hasServer, redraw } from "./page.ts";

export type Answer = { ok: boolean; status: number; data: any };

const POLL_EVERY = 1000;
// When the Wi-Fi drops, navigator.onLine stays true and a request can hang for ever. A link that
// is merely slow is given longer each time.
const [LEAST_PATIENCE, MOST_PATIENCE] = [5000, 20_000];

let patience = LEAST_PATIENCE;

/** `isAway` says whether the last request went unanswered. */
export const server = { isAway: !hasServer };

/** A proxy answers in HTML. Only its refusal of a large request says anything about that request. */
function refusalByAProxy({ status }: Response) {
  if (status !== 413) throw new Error("The answer is not the server's.");
  return { error: { code: "too_large", message: _("That is too large for this server.") } };
}

/**
 * With a body it is a POST.
 * @returns Null if the server did not answer, or not as itself.
 */
export async function ask(address: string, body?: object): Promise<Answer | null> {
  if (!hasServer) return null;
  const [stop, began] = [new AbortController(), performance.now()];
  const timer = setTimeout(() => stop.abort(), patience);
  const headers = { "Content-Type": "application/json" };
  const post = body && { method: "POST", headers, body: JSON.stringify(body) };
  let answer = null;
  try {
    const response = await fetch(address, { signal: stop.signal, ...post });
    const data = await response.json().catch(() => refusalByAProxy(response));
    if (response.ok || data.error) answer = { ok: response.ok, status: response.status, data };
  } catch {
    // No answer.
  }
  clearTimeout(timer);
  patience = Math.min(Math.max(LEAST_PATIENCE, 2 * (performance.now() - began)), MOST_PATIENCE);
  if (server.isAway !== !answer) {
    server.isAway = !answer;
    redraw();
  }
  return answer;
}

export const isReachable = async () => Boolean(await ask("/healthz"));

/**
 * Call `poll` every second, and at once when the phone wakes or finds a network.
 * @returns Stops it.
 */
export function everySecond(poll: () => unknown): () => void {
  let [timer, newest] = [setTimeout(run, POLL_EVERY), 0];
  async function run() {
    clearTimeout(timer);
    const turn = ++newest;
    try {
      await poll();
    } finally {
      if (turn === newest) timer = setTimeout(run, POLL_EVERY);
    }
  }
  const wakings = ["visibilitychange", "online"];
  for (const kind of wakings) addEventListener(kind, run, true);
  return () => {
    newest += 1;
    clearTimeout(timer);
    for (const kind of wakings) removeEventListener(kind, run, true);
  };
}

/** As `everySecond`, but only while the page is in view. */
export const keepPolling = (poll: () => unknown) => everySecond(() => document.hidden || poll());

/** A promise's value, or undefined if that takes longer. */
export const within = <T>(time: number, promise: Promise<T>) =>
  Promise.race([promise, new Promise((resolve) => setTimeout(resolve, time))]) as Promise<
    T | undefined
  >;

/** Makes a function that runs each piece of work once the one before it has ended. */
export function oneAtATime() {
  let queue: Promise<unknown> = Promise.resolve();
  return <T>(work: () => Promise<T>) => {
    const done = queue.then(work);
    queue = done.catch(() => {});
    return done;
  };
}
