// Where this page is: on a server or among static files, drawn just now or kept on the phone.

import { startData } from "../common/dom.js";

const root = document.documentElement;
const manifest = /** @type {HTMLLinkElement | null} */ (document.querySelector("[rel=manifest]"));

export const language = root.lang;
/** The name of this page, if it is one of those that are kept on the phone. */
export const shellPage = root.dataset.shell;
export const hasServer = !("static" in root.dataset);

/** Of a file of the shell. @param {string} name */
export const fileAddress = (name) =>
  new URL(name, manifest?.href ?? `${location.origin}/offline/`).href;

/** @param {string} page @param {string} [id] Of a match. */
export const pageAddress = (page, id) =>
  fileAddress(`${page}-${language}.html${id ? `?match=${id}` : ""}`);

/** A browser knows the months in few of our languages, so the page brings its own. @param {string} day */
export function longDate(day) {
  const [year, month, date] = day.split("-").map(Number);
  return `${date} ${startData().months[month - 1]} ${year}`;
}
