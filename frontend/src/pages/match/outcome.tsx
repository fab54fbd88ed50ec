// The part of the match page that says where the match stands. At the end of the match it hails the
// winner, and offers three things to do. The places are on the sheet, and the rest is under More.
//
// `ledger.result` is the score of the match as this phone has it. Its `next` is what is to be
// entered next, or null once the match is over. `ledger.confirmed` is the server's last state of
// the match. Its `event` is "evening" or "tournament" if the match is part of one. An evening is a
// series of matches among friends.

import { classes } from "../../browser/page.ts";
import { Icon, ServerLink } from "../../parts/frame.tsx";
import { PrintButton, toItsEvent } from "../../parts/match-links.tsx";
import { href } from "../../parts/navigation.ts";
import type { Opened } from "../../parts/opening.tsx";
import { rematch, rematchOf } from "../../parts/rematch.ts";
import { ShareButton } from "../../parts/share-button.tsx";
import type { Result } from "../../scoring/result.ts";
import { _ } from "../../wording/language.ts";
import { deal, headline, length } from "../../wording/results.ts";

/** The result as a picture and a text to share. The code that draws it is fetched on demand. */
const pictureOf = ({ match }: Opened) =>
  import("../../parts/picture/match.ts").then((module) => module.sharedMatch(match));

/** The banner that says how the match ended. It celebrates only if somebody has won. */
function Banner({ result }: { result: Result }) {
  const isWon = result.winners.length > 0;
  return (
    <p class={classes({ "headline band": true, won: isWon })}>
      {isWon && <Icon name="cup" />}
      <span>
        {headline(result)} <small>{length(result)}</small>
      </span>
    </p>
  );
}

/**
 * A link to the rematch, if one has been begun. It leads to this phone's copy if there is one, and
 * otherwise the server finds the rematch.
 */
function rematchLink({ match, address, mayEdit }: Opened) {
  const { rematch: isBegun } = match.ledger.confirmed;
  const known = (isBegun || !match.ledger.result.next) && rematchOf(match);
  // Someone who only watches this match gets the rematch's link for watching.
  const knownAddress = known && (mayEdit ? known.address : known.about.watch);
  if (knownAddress)
    return (
      <a class="button" href={href(knownAddress)}>
        {_("Go to the rematch")}
      </a>
    );
  return isBegun && <ServerLink to={`${address}/next`}>{_("Go to the rematch")}</ServerLink>;
}

/** The three actions at the end. In an evening the main one is the next match, and else sharing. */
function Actions(opened: Opened) {
  const { match, address, mayEdit } = opened;
  const goesOn = match.isCarried && mayEdit;
  const share = (
    <ShareButton page={`${address}/share`} picture={() => pictureOf(opened)} isMain={!goesOn} />
  );
  const onward = match.ledger.confirmed.event ? (
    <ServerLink class={classes({ button: true, primary: goesOn })} {...toItsEvent(opened)}>
      {goesOn ? _("Next match") : _("Standings")}
    </ServerLink>
  ) : (
    rematchLink(opened) ||
    (mayEdit && <button onClick={() => rematch(match)}>{_("Rematch")}</button>)
  );
  return (
    <>
      <div class="actions">{goesOn ? onward : share}</div>
      <div class="actions">
        {goesOn ? share : onward}
        <PrintButton address={address} />
      </div>
    </>
  );
}

/** Where the match stands, or how it ended. */
export function Outcome(opened: Opened) {
  const { mayEdit } = opened;
  const { result } = opened.match.ledger;
  const { match, next } = result;
  if (!next) {
    // If the server no longer knows this phone's link, none of the actions would work.
    return (
      <>
        <Banner result={result} />
        {!opened.match.isUnknown && <Actions {...opened} />}
      </>
    );
  }
  const toTheRematch = rematchLink(opened);
  return (
    <>
      {(result.status === "tie_break" || !mayEdit) && (
        <p class={mayEdit ? "notice" : "headline"}>{headline(result)}</p>
      )}
      {!mayEdit && <p class="hint">{deal(match, next.round)}</p>}
      {toTheRematch && <div class="actions">{toTheRematch}</div>}
    </>
  );
}
