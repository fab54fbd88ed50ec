// Asking the server, which alone knows the rules of a trick.

import { _ } from "../wording/language.js";

// The bots may have to wait for a sheet that is being printed.
const TIMEOUT = 20_000;

export const noAnswer = () =>
  _("No answer from the server. Tap again when the connection is back.");

/**
 * @param {string} address @param {RequestInit} [options]
 * @returns {Promise<{url: string, text: string, isJson: boolean} | null>} Null if no answer came.
 */
export async function fetched(address, options) {
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), TIMEOUT);
  try {
    const response = await fetch(address, { signal: stop.signal, ...options });
    const isJson = response.headers.get("Content-Type") === "application/json";
    const isOurs = response.headers.has("Content-Security-Policy");
    return isOurs ? { url: response.url, text: await response.text(), isJson } : null;
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}

/** A form's fields, as pressing this button would send them. @param {HTMLFormElement} form @param {{name: string, value: string}} button */
export function fieldsOf(form, { name, value }) {
  const fields = new URLSearchParams(/** @type {any} */ (new FormData(form)));
  fields.set(name, value);
  return fields;
}
