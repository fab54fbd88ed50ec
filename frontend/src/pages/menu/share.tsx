// Sharing a match: its result and its links.

import { useMemo } from "preact/hooks";
import { classes } from "../../browser/page.ts";
import { Frame, WhyDimmed, isOutOfReach } from "../../parts/frame.tsx";
import { Links } from "../../parts/links.tsx";
import { submit } from "../../parts/navigation.ts";
import type { Opened } from "../../parts/opening.tsx";
import { matchForAChat } from "../../parts/picture/match.ts";
import { SharedResult } from "../../parts/picture/shown.tsx";
import { _ } from "../../wording/language.ts";

/**
 * The page "Share". The links come first during a match, and the result once it is over. The link
 * of a tournament's table is `numbersOnly`, and cannot replace the links.
 */
export function Share({ match, address, mayEdit }: Opened) {
  // `result.next` is null once the match is over. `confirmed` is the server's last state of it, and
  // says whether it has a rematch or is part of an event, such as a tournament.
  const { result, confirmed } = match.ledger;
  const { event, rematch } = confirmed;
  // The picture is drawn again only when the match or the language changes.
  const version = JSON.stringify([result.match, document.documentElement.lang]);
  const shared = useMemo(() => matchForAChat(match), [version]);
  return (
    <Frame title={_("Share")} back={address}>
      {!result.next && <SharedResult shared={shared} />}
      <Links address={address} />
      {result.next && <SharedResult shared={shared} />}
      {mayEdit && !match.about.numbersOnly && (
        <details>
          <summary>{_("Shared with the wrong person?")}</summary>
          <p>
            {_("Both links get a new address, and the old ones stop working.")}{" "}
            {(event || rematch) &&
              _(
                "So do the links that they led to: those of its rematches, or of its event and the other matches there.",
              )}
          </p>
          <button
            class={classes({ danger: true, dimmed: isOutOfReach(address) })}
            onClick={() => submit(`${address}/new-links`)}
          >
            {_("Replace the links")}
          </button>
        </details>
      )}
      <WhyDimmed to={address} />
    </Frame>
  );
}
