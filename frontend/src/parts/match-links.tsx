// Links that several of a match's pages offer: to its event, and to its printed sheet.

import { eveningAddress } from "../phone/evenings/addresses.ts";
import { _ } from "../wording/language.ts";
import { ServerLink } from "./frame.tsx";
import type { Opened } from "./opening.tsx";

/** The phone's own page of an evening, or else the server's way there. */
export function toItsEvent({ match: { about }, address, mayEdit }: Opened) {
  const own = about.evening && mayEdit ? eveningAddress(about.evening) : undefined;
  return { to: own ?? `${address}/event`, instead: own };
}

/** The server's PDF, or else the phone's own page for the browser to print. */
export const PrintButton = ({ address, kind }: { address: string; kind?: string }) => (
  <ServerLink class={kind} to={`${address}/sheet.pdf`} instead={`${address}/sheet`}>
    {_("Print the score sheet")}
  </ServerLink>
);
