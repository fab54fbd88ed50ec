// The little that every page must know of this phone's evenings: their addresses, and whether any
// waits to be sent. An evening is a series of matches with one account. The rest is in `stored.ts`,
// which is fetched only when it is needed.

import { startData } from "../../browser/page.ts";
import { routeOf } from "../../browser/routes.ts";
import { store } from "../../browser/store.ts";

/**
 * An address that opens an evening on this phone, whether or not a server has it. If one does, the
 * page then moves on to the evening's link.
 */
export const eveningAddress = (id: string) => `/phone/evening_${id}`;

/** The ids of the evenings in the store. An evening's own key is `evening:ID`. */
export const eveningIds = () =>
  store.keys("evening:").flatMap((key) => /^evening:(\w+)$/.exec(key)?.[1] ?? []);

/**
 * Find the id of the evening that an address leads to, such as /e/KEY. An evening's `links` are all
 * the addresses that it has had on the server.
 */
export const eveningIdAt = (address: string) =>
  eveningIds().find(
    (id) => address === eveningAddress(id) || store.get(`evening:${id}`).links?.includes(address),
  );

/**
 * The route of a path, if the app draws that page. A tournament and a league have addresses like an
 * evening's, but the server draws them. So a path under /e/ must be known to be an evening's. It is
 * if this phone has that evening, or if the server put an evening in this page's `startData`.
 */
export function routeHere(path: string) {
  const route = routeOf(path);
  const isOurs =
    !route?.address.startsWith("/e/") || startData.evening || eveningIdAt(route.address);
  return isOurs ? route : undefined;
}

/**
 * Whether the server lacks an evening, or a change to one. An evening's record has a `secret`, the
 * id of the request that is to store it, until the server has it.
 */
export const hasUnsentEvenings = () =>
  store.keys("evening:").some((key) => key.includes(":change:") || store.get(key).secret);
