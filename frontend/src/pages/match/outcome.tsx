// The part of the match page that says where the match stands. At the end of the match it shows the
// places, and what to do next.
//
// `ledger.result` is the score of the match as this phone has it. Its `next` is what is to be
// entered next, or null once the match is over. `ledger.confirmed` is the server's last state of
// the match. Its `event` is "evening" or "tournament" if the match is part of one. An evening is a
// series of matches among friends.

import { ServerLink } from "../../parts/frame.tsx";
import { FirstOffer } from "../../parts/keep-offer.tsx";
import { PrintButton, toItsEvent } from "../../parts/match-links.tsx";
import { go, href } from "../../parts/navigation.ts";
import type { Opened } from "../../parts/opening.tsx";
import { rematch, rematchOf } from "../../parts/rematch.ts";
import { ShareButton } from "../../parts/share-button.tsx";
import type { Match } from "../../scoring/match.ts";
import type { Result } from "../../scoring/result.ts";
import { canGoOn, withOneMoreRound } from "../../scoring/result.ts";
import { _, showPoints } from "../../wording/language.ts";
import { deal, headline, length, payments, place, shortPayment } from "../../wording/results.ts";
import type { Scorekeeper } from "./scorekeeper.ts";

/** The result as a picture and a text to share. The code that draws it is fetched on demand. */
const pictureOf = ({ match }: Opened) =>
  import("../../parts/picture/match.ts").then((module) => module.sharedMatch(match));

/**
 * The players from first place to last. If the money `isCarried` to an evening, which settles all
 * its matches together, no payments are shown.
 */
function Places({ result, isCarried }: { result: Result; isCarried: boolean }) {
  const { match, standings, ranks, totals, winners } = result;
  return (
    <ol class="places">
      {(winners.length ? standings : []).map((seat) => (
        <li>
          <span>{place(ranks[seat])}</span> <bdi>{match.players[seat]}</bdi>{" "}
          <span>{!isCarried && shortPayment(result, seat)}</span> <b>{showPoints(totals[seat])}</b>
        </li>
      ))}
    </ol>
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

/** Where the match stands, or how it ended. Someone who only watches has no `scorekeeper`. */
export function Outcome(props: Opened & { scorekeeper?: Scorekeeper }) {
  const { address, mayEdit, scorekeeper } = props;
  const { ledger, keypad, about, isCarried } = props.match;
  const { result } = ledger;
  const { event } = ledger.confirmed;
  const { match, next } = result;
  const toTheRematch = rematchLink(props);
  if (next) {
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
  const places = (
    <>
      <p class="headline band">
        {headline(result)} <small>{length(result)}</small>
      </p>
      <Places result={result} isCarried={isCarried} />
    </>
  );
  // The server no longer knows this phone's link, so none of the buttons below would work.
  if (props.match.isUnknown) return places;
  /** A button that lets the finished match go on, by saving `edited` in its place. */
  const goOn = (label: string, edited: Match) =>
    scorekeeper &&
    event !== "tournament" && (
      <button
        class="quiet"
        onClick={(tap) => {
          scorekeeper.actInPlace(tap, () => keypad.edit(edited));
          // A match that `hasCards` is a game against the bots, which goes on at the card table.
          if (about.hasCards) go(`${address}/play`);
        }}
      >
        {label}
      </button>
    );
  // The example is the ready-made match that shows how the app works.
  const isReal = mayEdit && !about.isExample && !match.practice;
  // `begun` is set if this phone began the match, and `menu.book` is the match's scorebook. Only
  // the owner of a real match gets `FirstOffer`, the one-time offer to keep their matches safe.
  const isOwn = about.begun || about.menu?.book?.mayEdit;
  const toTheEvent = event && (
    <ServerLink {...toItsEvent(props)}>
      {isCarried && mayEdit ? _("Next match") : _("Standings")}
    </ServerLink>
  );
  return (
    <>
      {places}
      {isCarried && <p class="hint">{payments(result, true)}</p>}
      <div class="actions">
        <ShareButton page={`${address}/share`} picture={() => pictureOf(props)} />
      </div>
      <div class="actions">
        {toTheEvent ||
          toTheRematch ||
          (mayEdit && <button onClick={() => rematch(props.match)}>{_("Rematch")}</button>)}
        <PrintButton address={address} />
      </div>
      <div class="links">
        {match.stopped
          ? goOn(_("Resume"), { ...match, stopped: false })
          : canGoOn(result) && goOn(_("One more round"), withOneMoreRound(match))}
        {!event && isReal && (
          <a class="quiet" href={href(`${address}/evening`)}>
            {_("Play on with others")}
          </a>
        )}
      </div>
      {isOwn && isReal && result.winners.length > 0 && <FirstOffer />}
    </>
  );
}
