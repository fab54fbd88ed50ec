// The card table while a deal is played: the felt with its seats and its trick, the line of words
// under it, the keys for calling, and the player's hand.
//
// The `Sitting` says how many of the deal's moves are `shown` so far, and takes the player's move.
// It `isAsking` while it waits for that. Its `said` is a hint with a `move`, or why a tap did
// nothing. A `View` is what the player can see: their `hand`, and the `table` with its calls and
// cards.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { classes } from "../../browser/page.ts";
import type { Deal, Table, Trick, View } from "../../cards/deal.ts";
import { PLAYER, playableCalls, rulingIn, viewOf } from "../../cards/deal.ts";
import type { Card } from "../../cards/deck.ts";
import { DECK, SEATS, SUITS, TRICKS, inSuit } from "../../cards/deck.ts";
import { reminder, short, suitName, why } from "../../cards/words.ts";
import { Icon } from "../../parts/frame.tsx";
import { _, joined } from "../../wording/language.ts";
import { InATrick, Small } from "./art.tsx";
import { Felt, Hand, nameAt } from "./felt.tsx";
import { pause } from "./settings.ts";
import type { Sitting } from "./sitting.ts";
import { isStandingIn } from "./thinking.ts";

/** The sentence that says who takes a trick. */
export const takes = (players: string[], { taker }: Trick) =>
  taker === PLAYER
    ? _("You take the trick.")
    : _("%(name)s takes the trick.", { name: players[taker] });

/** The cards that have been played, a row for each suit, with a gap for each card still held. */
const Gone = ({ table: { played } }: { table: Table }) => (
  <div id="gone" role="group" aria-label={_("Cards gone")}>
    {SUITS.map((suit) => (
      <p role="group" aria-label={suitName(suit)}>
        {inSuit(DECK, suit).map((card) => (played.includes(card) ? <Small card={card} /> : <i />))}
      </p>
    ))}
  </div>
);

const LastTrick = ({ trick: { cards, taker }, players }: { trick: Trick; players: string[] }) => (
  <p class="last">
    <small>{_("Last trick: %(name)s", { name: nameAt(players, taker) })}</small>
    <span class="cards">
      {cards.map((card) => (
        <InATrick card={card} trick={cards} />
      ))}
    </span>
  </p>
);

/** The keys with which the player calls. */
function Keys({ sitting, view }: { sitting: Sitting; view: View }) {
  const calls = playableCalls(view.rules);
  return (
    <div id="keys" role="group" aria-labelledby="said">
      {[...Array(TRICKS + 1).keys()].map((call) => (
        <button
          value={call}
          data-number={call}
          class={classes({ absent: !calls.includes(call), offered: call === sitting.said?.move })}
          disabled={!sitting.isAsking || !calls.includes(call)}
          onClick={() => sitting.play(call)}
        >
          {call}
        </button>
      ))}
    </div>
  );
}

/**
 * What the player is asked: for a call, or for a card, with what the rules demand of it. `rulingIn`
 * finds the legal cards, and `why` explains them. The `level` is how well the bots play.
 */
function Question({ view, deal, level }: { view: View; deal: Deal; level: string }) {
  if (!view.table.isCalling)
    return (
      <>
        <b>{_("Your turn.")}</b> {why(rulingIn(view))}
      </>
    );
  return (
    <>
      {deal.thrown_in && _("A hand was too poor to play, so the cards were dealt again.")}{" "}
      <b>{_("How many tricks will you take?")}</b>{" "}
      {level === "easy" &&
        !deal.thrown_in &&
        _("Aces, kings and long spades usually win one each.")}
    </>
  );
}

/** Have the card that was played slide to the table from where it was. */
function slideFrom(from: DOMRect) {
  // The player has seat 0. The stylesheet animates the card from the offset `--from`.
  const place = document.querySelector<HTMLElement>("#game .trick .at-0");
  if (!place) return;
  const to = place.getBoundingClientRect();
  place.style.setProperty("--from", `${from.x - to.x}px, ${from.y - to.y}px`);
}

type CardTableProps = {
  /** The sitting, which must have a deal on the screen. */
  sitting: Sitting;
  players: string[];
  /** A message that is shown in place of the question. */
  notice?: string;
  /** Something to do that matters more than any message, such as taking one's seat back. */
  offer?: ComponentChildren;
  /** What stands in the last trick's corner until a trick has been played. */
  children?: ComponentChildren;
};

export function CardTable({ sitting, players, notice, offer, children }: CardTableProps) {
  const [isGoneShown, showGone] = useState(false);
  // `look` reads the stored game. Its terms are the rules, the totals and the round's number.
  const { terms, level, sitters } = sitting.look();
  const { shown, phase, said, isAsking } = sitting;
  const deal = sitting.deal as Deal;
  const view = viewOf(deal, PLAYER, terms, shown);
  const { table } = view;
  // A trick that has just been completed stays in the middle until it has been gathered. In the
  // phase "whole" it lies there, and in "gathering" it slides to whoever took it.
  const tricks = [...table.tricks];
  const lingering = phase === "whole" || phase === "gathering" ? tricks.pop() : undefined;
  const trick = lingering ?? table.trick;
  const last = tricks.pop();
  const legal = isAsking && !table.isCalling ? rulingIn(view).legal : undefined;
  const told = said?.reason ?? notice;
  // The strong bots run on the server. Without it, the phone's weaker "steady" bots play for them.
  const standIn =
    level === "strong" &&
    !sitters &&
    isStandingIn() &&
    _("No server: steady bots stand in for the strong ones.");

  function playCard(card: Card, from: DOMRect) {
    if (!legal) return;
    if (!legal.includes(card))
      return sitting.say({
        reason: `${_("Not the %(card)s.", { card: short(card) })} ${why(rulingIn(view))}`,
      });
    showGone(false);
    sitting.play(card);
    slideFrom(from);
  }

  /** The line under the felt: a hint or a notice, or who takes the trick, or the question. */
  function message() {
    if (offer) return offer;
    if (told) return told;
    if (trick.cards.length === SEATS) return takes(players, trick);
    if (isAsking) return <Question view={view} deal={deal} level={level} />;
    const isAwaited =
      !sitting.isBehind && table.turn !== PLAYER && sitters?.[table.turn] === "person";
    return isAwaited && _("Waiting for %(name)s…", { name: players[table.turn] });
  }

  return (
    <main
      id="scene"
      class={classes({ baize: true, dealing: phase === "dealing" })}
      style={{ "--pause": `${pause()}ms` }}
    >
      <Felt
        view={view}
        players={players}
        sitters={sitters}
        trick={trick}
        isGathering={phase === "gathering"}
      >
        {last ? <LastTrick trick={last} players={players} /> : <p class="last">{children}</p>}
        {!table.isCalling && (
          <button id="show-gone" aria-expanded={isGoneShown} onClick={() => showGone(!isGoneShown)}>
            <Icon name="cards" />
            {_("Cards gone")}
          </button>
        )}
        {isGoneShown && !table.isCalling && <Gone table={table} />}
        <small class="reminder">{joined([standIn, reminder(view)])}</small>
      </Felt>
      <p id="said" class={classes({ notice: told || offer })}>
        {message()}
      </p>
      {table.calls[PLAYER] === null && <Keys sitting={sitting} view={view} />}
      <Hand cards={view.hand} legal={legal} hinted={said?.move} onPlay={playCard} />
    </main>
  );
}
