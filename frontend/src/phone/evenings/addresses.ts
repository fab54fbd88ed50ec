// The little that every page must know of this phone's evenings. The rest is in `evening/`.

import { startData } from "../../browser/page.ts";
import { routeOf } from "../../browser/routes.ts";
import { store } from "../../browser/store.ts";

/** @param id The server or the phone's page then leads on to its best address. */
export const eveningAddress = (id: string) => `/phone/evening_${id}`;

export const eveningIds = () =>
  store.keys("evening:").flatMap((key) => /^evening:(\w+)$/.exec(key)?.[1] ?? []);

/** @param address Such as /e/KEY. */
export const eveningIdAt = (address: string) =>
  eveningIds().find(
    (id) => address === eveningAddress(id) || store.get(`evening:${id}`).links?.includes(address),
  );

/** A tournament and a league have addresses like an evening's, and are the server's. */
export function routeHere(path: string) {
  const route = routeOf(path);
  const isOurs =
    !route?.address.startsWith("/e/") || startData.evening || eveningIdAt(route.address);
  return isOurs ? route : undefined;
}

/** Whether the server lacks an evening, or a change to one. */
export const hasUnsentEvenings = () =>
  store.keys("evening:").some((key) => key.includes(":change:") || store.get(key).secret);
