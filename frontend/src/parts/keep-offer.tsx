// The offer to keep the matches safe: once after the first finished one, and then quietly on Home.

import { useState } from "preact/hooks";
import { hasServer, redraw } from "../browser/page.ts";
import { keeping, noteKeeping } from "../phone/keeping.ts";
import { _ } from "../wording/language.ts";
import { ServerLink } from "./frame.tsx";

const saveAll = () => import("./files/all-matches.ts").then((it) => it.saveAll());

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

export function FirstOffer() {
  const { isOffered, isDeclined, kept, savedAt } = keeping();
  const [isFirst] = useState(!isOffered);
  if (!isOffered) noteKeeping({ isOffered: true });
  return isFirst && !isDeclined && !kept.length && !savedAt ? <KeepOffer /> : null;
}
