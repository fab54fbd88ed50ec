// Building elements. Text only ever becomes a text node, so a name cannot turn into markup.

import { $, morph } from "../morph.js";

/** @typedef {Node | string | false | null | undefined} Leaf Whatever is falsy is left out. */
/** @typedef {Leaf | (Leaf | Leaf[])[]} Content */
/** @typedef {Record<string, unknown>} Attributes A false or missing one is left out. */

/** @template {Element} T @param {T} element @param {Attributes} attributes @param {Content[]} content */
export function filled(element, attributes, content) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value || value === 0) element.setAttribute(name, value === true ? "" : `${value}`);
  }
  for (const child of content.flat(2)) if (child) element.append(child);
  return element;
}

/** @param {string} tag @param {Attributes} attributes @param {Content[]} content */
export const h = (tag, attributes = {}, ...content) =>
  filled(document.createElement(tag), attributes, content);

/** Make an element hold this, changing only what differs. @param {string} id @param {Content[]} content */
export function fill(id, ...content) {
  morph($(id), h("div", {}, ...content));
}

/** The names that apply. @param {Record<string, unknown>} names */
export const classes = (names) =>
  Object.keys(names)
    .filter((name) => names[name])
    .join(" ");

/** What the server told the page's script. @returns {any} */
export const startData = () => JSON.parse($("start").textContent ?? "");

/** The phone's date, as in a match file. */
export function today() {
  const now = new Date();
  return new Date(Number(now) - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
