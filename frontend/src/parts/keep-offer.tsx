// The offer to keep the matches safe, in case the phone is lost. It is made once after the first
// finished match, and after that quietly on Home.

import { useState } from "preact/hooks";
import { hasServer, redraw } from "../browser/page.ts";
import { keeping, noteKeeping } from "../phone/keeping.ts";
import { _ } from "../wording/language.ts";
import { ServerLink } from "./frame.tsx";

const saveAll = () => import("./files/all-matches.ts").then((it) => it.saveAll());

/**
 * The offer, with "No thanks". It leads to the server's page for keeping a link to the matches. On
 * the static site, which has no server, it saves them all as a file.
 */
export function KeepOffer() {
  const label = _("Keep your matches, in case you lose this phone");
  function decline() {
    noteKeeping({ isDeclined: true });
    redraw();
  }
  return (
    <div id="keep">
      {hasServer ? (
        <ServerLink class="quiet" to="/keep">
          {label}
        </ServerLink>
      ) : (
        <button class="quiet" onClick={saveAll}>
          {label}
        </button>
      )}
      <button class="quiet" onClick={decline}>
        {_("No thanks")}
      </button>
    </div>
  );
}

/** The offer, only the first time that this is drawn, and only if nothing has been kept yet. */
export function FirstOffer() {
  // `kept` lists the links that the user has put somewhere safe. `savedAt` is when all the matches
  // were last saved as a file, or 0.
  const { isOffered, isDeclined, kept, savedAt } = keeping();
  const [isFirst] = useState(!isOffered); // This stays true for as long as the page is open.
  if (!isOffered) noteKeeping({ isOffered: true });
  const hasKeptAny = kept.length > 0 || Boolean(savedAt);
  return isFirst && !isDeclined && !hasKeptAny ? <KeepOffer /> : null;
}
