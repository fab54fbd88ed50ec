// Links that several of a match's pages offer: to its event, and to its printed score sheet. An
// event is an evening (a series of matches), a tournament or a league.
//
// `address` is the match's, such as /m/KEY. A `ServerLink` leads `to` a page of the server's, or
// opens `instead` while the server is out of reach.

import { eveningAddress } from "../phone/evenings/addresses.ts";
import { _ } from "../wording/language.ts";
import { ServerLink } from "./frame.tsx";
import type { Opened } from "./opening.tsx";

/**
 * The props of a `ServerLink` to the evening or the tournament that a match is part of. It leads to
 * the phone's own page if there is one, and otherwise the server finds the way.
 */
export function toItsEvent({ match: { about }, address, mayEdit }: Opened) {
  // The match's record has its evening's id if this phone has that evening. A watcher is not led to
  // it, as the phone's copy may allow editing.
  const own = about.evening && mayEdit ? eveningAddress(about.evening) : undefined;
  return { to: own ?? `${address}/event`, instead: own };
}

/**
 * A link to the server's PDF of the sheet, or without a server to a page for the browser to print.
 */
export const PrintButton = ({ address, kind }: { address: string; kind?: string }) => (
  <ServerLink class={kind} to={`${address}/sheet.pdf`} instead={`${address}/sheet`}>
    {_("Print the score sheet")}
  </ServerLink>
);
