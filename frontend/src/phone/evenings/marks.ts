// Telling the service worker which addresses under /e/ it may open from the phone.

import { eveningMark } from "../../browser/routes.ts";

/** Without the mark, the page is asked of the server first. */
const inTheCache = async (work: (cache: Cache) => unknown) =>
  window.caches
    ?.open("callbreak-evenings")
    .then(work)
    .catch(() => {});

export const mark = (address: string) =>
  inTheCache((cache) => cache.put(eveningMark(address), new Response()));

export const unmark = (address: string) =>
  inTheCache((cache) => cache.delete(eveningMark(address)));
