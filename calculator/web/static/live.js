// Talking to the server, and following what other phones change.

import { $ } from "./morph.js";

const POLL_EVERY = 1000;
// When the Wi-Fi drops, navigator.onLine stays true and a request can hang for ever.
const PATIENCE = 5000;

export const start = JSON.parse($("start").textContent);

/** Resolves to {ok, data}; to null if the server did not answer, or not as itself. */
export async function ask(path, body) {
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), PATIENCE);
  const post = body && {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  };
  try {
    const response = await fetch(`${start.address}/live/${path}`, { signal: stop.signal, ...post });
    const data = await response.json();
    return response.ok || data.error ? { ok: response.ok, status: response.status, data } : null;
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}

/** Holds the newest `state`. `trouble` is "" while the server answers. */
export class Live {
  constructor(parts, onChange) {
    const html = Object.fromEntries(parts.map((id) => [id, $(id).innerHTML]));
    this.state = { ...start.state, html };
    this.trouble = "";
    this.onChange = onChange;
    this.turn = 0;
    const wake = () => this.poll();
    document.addEventListener("visibilitychange", wake);
    addEventListener("online", wake);
    addEventListener("pageshow", (event) => event.persisted && wake());
    this.timer = setTimeout(wake, POLL_EVERY);
  }

  /** Take the state that came with a save's answer, unless a poll has already overtaken it. */
  accept(state) {
    this.trouble = "";
    if (state.revision >= this.state.revision) this.state = state;
  }

  async poll() {
    clearTimeout(this.timer);
    const turn = ++this.turn;
    if (document.hidden) return;
    const known = this.state;
    let answer = await ask("poll");
    const differs = ([key, value]) => this.state[key] !== value;
    const moved = answer?.ok && Object.entries(answer.data).some(differs);
    if (moved) answer = await ask("state");
    if (turn !== this.turn) return;
    const was = this.trouble;
    this.trouble = answer ? (answer.data.error?.message ?? "") : start.texts.offline;
    if (moved && answer?.ok) {
      if (this.state === known) this.state = answer.data;
      else this.accept(answer.data);
    }
    this.timer = setTimeout(() => this.poll(), POLL_EVERY);
    if (moved || was !== this.trouble) this.onChange();
  }
}

let lastSpoken = start.state.spoken;

export function speak({ spoken }) {
  if (spoken !== lastSpoken) $("spoken").textContent = lastSpoken = spoken;
}
