// Telling the service worker which addresses under /e/ it may open from the phone.

import { eveningMark } from "../app/routes.js";

/** Without the mark, the page is asked of the server first. @param {(cache: Cache) => unknown} work */
const inTheCache = async (work) =>
  window.caches
    ?.open("callbreak-evenings")
    .then(work)
    .catch(() => {});

/** @param {string} address */
export const mark = (address) =>
  inTheCache((cache) => cache.put(eveningMark(address), new Response()));

/** @param {string} address */
export const unmark = (address) => inTheCache((cache) => cache.delete(eveningMark(address)));
