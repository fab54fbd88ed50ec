// Asking the server, and asking it again every second.

const POLL_EVERY = 1000;
// When the Wi-Fi drops, navigator.onLine stays true and a request can hang for ever.
const TIMEOUT = 5000;

/** @typedef {{ok: boolean, status: number, data: any}} Answer */

/**
 * With a body it is a POST.
 * @param {string} address @param {object} [body]
 * @returns {Promise<Answer | null>} Null if the server did not answer, or not as itself.
 */
export async function ask(address, body) {
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), TIMEOUT);
  const headers = { "Content-Type": "application/json" };
  const post = body && { method: "POST", headers, body: JSON.stringify(body) };
  try {
    const response = await fetch(address, { signal: stop.signal, ...post });
    const data = await response.json();
    return response.ok || data.error ? { ok: response.ok, status: response.status, data } : null;
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}

/** Poll while the page is in view, and at once when it wakes. @param {() => Promise<void>} poll */
export function keepPolling(poll) {
  let [timer, newest] = [setTimeout(run, POLL_EVERY), 0];
  async function run() {
    clearTimeout(timer);
    const turn = ++newest;
    if (document.hidden) return;
    try {
      await poll();
    } finally {
      if (turn === newest) timer = setTimeout(run, POLL_EVERY);
    }
  }
  document.addEventListener("visibilitychange", run);
  addEventListener("online", run);
  addEventListener("pageshow", (event) => event.persisted && run());
}
