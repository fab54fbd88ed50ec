// Which of the pages that are kept on the phone stands in for an address of the server.

/** After an address, it asks the service worker to wait for the server. */
export const WAIT = "?wait";

const OF_THE_SITE = new Map([
  ["/", "home"],
  ["/calculator", "calculator"],
  ["/rules", "rules"],
]);
const OF_A_MATCH = /** @type {const} */ ([
  [/^$/, "match"],
  [/^more$/, "more"],
  [/^(share|match\.json)$/, "share"],
  [/^figures$/, "figures"],
  [/^sheet(\.pdf)?$/, "sheet"],
  [/^(edit|details|rules|rounds\/\d+(\/calls|\/tricks)?)$/, "edit"],
]);

/** @param {string} part What follows the match's address, such as "rounds/2". "" if none does. */
export const pageFor = (part) => OF_A_MATCH.find(([pattern]) => pattern.test(part))?.[1] ?? "";

/** @param {string} path @returns {{page: string, address: string, part: string}} */
export function standIn(path) {
  const [, address = "", part = ""] = /^(\/m\/\w+)\/?(.*)$/.exec(path) ?? [];
  if (/^\/b\/\w+\/new$/.test(path)) return { page: "home", address, part };
  return { page: address ? pageFor(part) : (OF_THE_SITE.get(path) ?? ""), address, part };
}

/** The server's address for a page that belongs to no match. @param {string} page */
export const pathOf = (page) => [...OF_THE_SITE].find(([, name]) => name === page)?.[0];
