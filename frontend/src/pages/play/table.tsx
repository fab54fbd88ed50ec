// The table while a deal is played: the felt, what it says, the calls and the hand.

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

export const takes = (players: string[], { taker }: Trick) =>
  taker === PLAYER
    ? _("You take the trick.")
    : _("%(name)s takes the trick.", { name: players[taker] });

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

/** The card that was tapped comes to the table from its place in the hand. */
function slideFrom(from: DOMRect) {
  const place = document.querySelector("#game .trick .at-0") as HTMLElement | null;
  const to = place?.getBoundingClientRect();
  if (to) place?.style.setProperty("--from", `${from.x - to.x}px, ${from.y - to.y}px`);
}

/** `children` stand in the corner until a trick has been played. */
export function CardTable({
  sitting,
  players,
  notice,
  children,
}: {
  sitting: Sitting;
  players: string[];
  notice?: string;
  children?: ComponentChildren;
}) {
  const [isGoneShown, showGone] = useState(false);
  const [{ terms, game }, { shown, phase, said, isAsking }] = [sitting.look(), sitting];
  const deal = sitting.deal as Deal;
  const view = viewOf(deal, PLAYER, terms, shown);
  const { table } = view;
  const tricks = [...table.tricks];
  const trick = (["whole", "gathering"].includes(phase) && tricks.pop()) || table.trick;
  const legal = isAsking && !table.isCalling ? rulingIn(view).legal : undefined;
  const [told, last] = [said?.reason ?? notice, tricks.pop()];
  const standIn =
    game.level === "strong" &&
    isStandingIn() &&
    _("No server: steady bots stand in for the strong ones.");

  function tapCard(card: Card, { currentTarget }: MouseEvent) {
    const from = (currentTarget as Element).getBoundingClientRect();
    if (!legal) return;
    if (!legal.includes(card))
      return sitting.say({
        reason: `${_("Not the %(card)s.", { card: short(card) })} ${why(rulingIn(view))}`,
      });
    showGone(false);
    sitting.play(card);
    slideFrom(from);
  }

  return (
    <main
      id="scene"
      class={classes({ baize: true, dealing: phase === "dealing" })}
      style={{ "--pause": `${pause()}ms` }}
    >
      <Felt view={view} players={players} trick={trick} isGathering={phase === "gathering"}>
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
      <p id="said" class={classes({ notice: told })}>
        {told ||
          (trick.cards.length === SEATS && takes(players, trick)) ||
          (isAsking && <Question view={view} deal={deal} level={game.level} />)}
      </p>
      {table.calls[PLAYER] === null && <Keys sitting={sitting} view={view} />}
      <Hand cards={view.hand} legal={legal} hinted={said?.move} onTap={tapCard} />
    </main>
  );
}
