// The offer to keep the matches safe, in case the phone is lost. Home makes it once a match is
// finished.

import { hasServer, redraw } from "../../browser/page.ts";
import { saveAll } from "../../parts/files/all-matches.ts";
import { noteKeeping } from "../../phone/keeping.ts";
import { _ } from "../../wording/language.ts";
import { ServerLink } from "../../parts/frame.tsx";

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
