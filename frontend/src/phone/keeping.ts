// Whether this browser's user has put the way back to their matches somewhere safe.

import { store } from "./store.js";

/**
 * @typedef {object} Keeping
 * @property {boolean} [isOffered] After the first finished match.
 * @property {boolean} [isDeclined]
 * @property {string[]} kept A mark for each scorebook link that was sent, saved or printed.
 * @property {number} savedAt When all the matches were last saved as a file.
 * @property {number[]} [filed] A mark for each version of a match, or of an evening's payments,
 *   that is known to be in a file.
 */

/** @returns {Keeping} */
export const keeping = () => ({ kept: [], savedAt: 0, ...store.get("keeping") });

/** @param {Partial<Keeping>} news */
export const noteKeeping = (news) => void store.set("keeping", { ...keeping(), ...news });
