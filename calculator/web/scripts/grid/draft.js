// All that is typed on the editable sheet, as one value: to keep over a reload, and to undo to.

/** @import {Row} from "./tally.js" */
import { all, fillRows, readRows } from "./paper.js";

/** @typedef {{version: 1, controls: Record<string, string | boolean>, rows: Row[], seen?: import("../scoring/match.js").Match, sentAt?: number}} Draft */

const OF_THE_PAGE = ["csrf_token", "request_id", "today", "scorebook", "warned_of"];

/** @param {HTMLFormElement} form */
function controls(form) {
  const named = all(form, "input[name], select[name]");
  return named
    .filter((box) => !box.closest("#rows") && !OF_THE_PAGE.includes(box.name))
    .map((box) => {
      const isTicked = ["checkbox", "radio"].includes(box.type);
      return { box, isTicked, key: isTicked ? `${box.name}=${box.value}` : box.name };
    });
}

/** All but the rows. @param {HTMLFormElement} form @returns {Draft["controls"]} */
export function controlsOf(form) {
  const values = controls(form).map(({ box, isTicked, key }) => [
    key,
    isTicked ? box.checked : box.value,
  ]);
  return Object.fromEntries(values);
}

/** @param {HTMLFormElement} form @param {Draft["controls"]} values */
export function restoreControls(form, values) {
  for (const { box, isTicked, key } of controls(form)) {
    if (isTicked) box.checked = Boolean(values[key]);
    else box.value = `${values[key] ?? box.value}`;
  }
  // Its choice may be on offer no more. The boxes then hold the rules, against any preset.
  if (!form.preset.value) form.preset.value = form.shown.value = "standard";
}

/** @param {HTMLFormElement} form @returns {Draft} */
export const draftOf = (form) => ({ version: 1, controls: controlsOf(form), rows: readRows() });

/** @param {HTMLFormElement} form @param {Draft} draft */
export function restore(form, draft) {
  restoreControls(form, draft.controls);
  fillRows(draft.rows);
}

/** @param {string} key @returns {Draft | null} */
export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} key @param {Draft | null} draft @returns {boolean} Whether the browser took it. */
export function remember(key, draft) {
  try {
    if (draft) localStorage.setItem(key, JSON.stringify(draft));
    else localStorage.removeItem(key);
    return true;
  } catch {
    return false;
  }
}
