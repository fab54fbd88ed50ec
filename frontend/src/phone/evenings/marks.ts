// Telling the service worker which addresses under /e/ it may open from the phone.
//
// An evening is a series of matches, whose pages the phone draws by itself. Evenings share those
// addresses with tournaments and leagues, which only the server can draw. The worker cannot read
// localStorage, so each evening leaves a mark, an empty response, in a cache.

import { eveningMark } from "../../browser/routes.ts";

/** Work on the cache of marks. A failure is harmless: an unmarked page is asked of the server. */
const inTheCache = async (work: (cache: Cache) => unknown) =>
  window.caches
    ?.open("callbreak-evenings")
    .then(work)
    .catch(() => {});

export const mark = (address: string) =>
  inTheCache((cache) => cache.put(eveningMark(address), new Response()));

export const unmark = (address: string) =>
  inTheCache((cache) => cache.delete(eveningMark(address)));
