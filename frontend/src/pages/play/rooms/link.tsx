// A link of a room, with its QR code and the ways to pass it on. A room is a match that friends play
// online.

import { useLayoutEffect, useState } from "preact/hooks";
import { offerCopying } from "../../../browser/copying.ts";
import { ask, server } from "../../../browser/server.ts";
import { _ } from "../../../wording/language.ts";
import type { Seat } from "./seat.ts";

offerCopying(); // This makes the button with `data-copy` work.

/** The link, which is null if no other phone can reach the server, and its code and box as HTML. */
type Drawn = { link: string | null; html: string };

/** Fetch the link that invites friends, or that of the player's own seat. The server draws it. */
export function useLink(seat: Seat, which: "invite" | "own") {
  const [drawn, setDrawn] = useState<Drawn | undefined>(undefined);
  const { lang } = document.documentElement;
  useLayoutEffect(() => {
    ask(`${seat.home}/live/${which}?language=${lang}`).then((answer) => {
      if (answer?.ok) setDrawn(answer.data);
    });
  }, [lang, server.isAway]);
  return drawn;
}

export const Code = ({ drawn }: { drawn?: Drawn }) => (
  <div class="code" dangerouslySetInnerHTML={{ __html: drawn?.html ?? "" }} />
);

/** The button that sends an invitation through the phone's share sheet, if it has one. */
export function Invite({ drawn }: { drawn?: Drawn }) {
  const url = drawn?.link;
  if (!url || !navigator.share) return null;
  const text = _("Come and play Callbreak with me.");
  return (
    <div class="actions">
      <button onClick={() => navigator.share({ text, url }).catch(() => {})}>
        {_("Send the link")}
      </button>
    </div>
  );
}
