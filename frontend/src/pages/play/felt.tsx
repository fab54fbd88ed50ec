// What lies on the table at one moment: the four seats, the trick, and the player's hand.

import type { ComponentChildren } from "preact";
import { classes } from "../../browser/page.ts";
import type { Move, Trick, View } from "../../cards/deal.ts";
import { ALL_SEATS, PLAYER } from "../../cards/deal.ts";
import type { Card } from "../../cards/deck.ts";
import { SEATS, TRICKS } from "../../cards/deck.ts";
import { spoken } from "../../cards/words.ts";
import { _, joined, showPoints } from "../../wording/language.ts";
import { Face } from "./art.tsx";
import { Bird } from "./birds.tsx";

/** A card that may be played gets up to so much more room, as the hand gets shorter. */
const MORE_ROOM = 0.7;

export const nameAt = (players: string[], seat: number) =>
  seat === PLAYER ? _("You") : players[seat];

/** Where a seat's card is in a trick. */
export const placeIn = ({ leader }: Trick, seat: number) => (seat - leader + SEATS) % SEATS;

const Backs = ({ count }: { count: number }) => (
  <span class="backs" aria-hidden="true">
    {[...Array(count).keys()].map((n) => (
      <i style={{ "--at": n - (count - 1) / 2, "--n": n }} />
    ))}
  </span>
);

function Figures({ view: { table, totals }, seat }: { view: View; seat: number }) {
  const [call, won] = [table.calls[seat], table.won[seat]];
  if (!table.isCalling)
    return (
      <b class={classes({ tally: true, made: Number(call) > 0 && won >= Number(call) })}>
        <span>{_("won %(won)s", { won })}</span> <span>{_("call %(call)s", { call })}</span>
      </b>
    );
  const waits = seat === table.dealer ? _("dealer") : "…";
  return (
    <b class="tally">
      <span>{call === null ? waits : _("call %(call)s", { call })}</span>{" "}
      {totals?.some(Boolean) && (
        <span>{_("total %(points)s", { points: showPoints(totals[seat]) })}</span>
      )}
    </b>
  );
}

function Seat({
  view,
  players,
  seat,
  isTheirTurn,
}: {
  view: View;
  players: string[];
  seat: number;
  isTheirTurn: boolean;
}) {
  const { tricks, trick } = view.table;
  const held = TRICKS - tricks.length - Number(placeIn(trick, seat) < trick.cards.length);
  return (
    <p
      class={classes({ player: true, [`at-${seat}`]: true, turn: isTheirTurn })}
      aria-current={isTheirTurn || undefined}
    >
      {seat !== PLAYER && <Backs count={held} />}
      {seat !== PLAYER && <Bird name={players[seat]} seat={seat} />}
      <bdi>{nameAt(players, seat)}</bdi> <Figures view={view} seat={seat} />
    </p>
  );
}

/** The seats go round to the right, as the deal does. A whole `trick` may still be lying there. */
export function Felt({
  view,
  players,
  trick = view.table.trick,
  isGathering,
  children,
}: {
  view: View;
  players: string[];
  trick?: Trick;
  isGathering?: boolean;
  children?: ComponentChildren;
}) {
  const turn = trick.cards.length === SEATS ? -1 : view.table.turn;
  return (
    <div
      class={classes({ felt: true, calling: view.table.isCalling })}
      role="group"
      aria-label={_("The table")}
    >
      {ALL_SEATS.map((seat) => (
        <Seat view={view} players={players} seat={seat} isTheirTurn={seat === turn} />
      ))}
      <div
        class={classes({ trick: true, [`to-${trick.taker}`]: isGathering })}
        role="group"
        aria-label={_("This trick")}
      >
        {trick.cards.map((card, place) => {
          const seat = (trick.leader + place) % SEATS;
          const isBest = seat === trick.taker && trick.cards.length > 1;
          const label = joined(
            [spoken(card), nameAt(players, seat), isBest && _("the best card")],
            ", ",
          );
          return (
            <span key={card} class={`at-${seat}`}>
              <span class={classes({ face: true, best: isBest })} role="img" aria-label={label}>
                <Face card={card} />
              </span>
            </span>
          );
        })}
      </div>
      {children}
    </div>
  );
}

/** One fan, which closes up. Without `onTap` it is only a picture. */
export function Hand({
  cards,
  legal,
  hinted,
  chosen,
  onTap,
}: {
  cards: Card[];
  legal?: Card[];
  hinted?: Move;
  chosen?: Move;
  onTap?: (card: Card, tap: MouseEvent) => void;
}) {
  const more = Math.min(MORE_ROOM, (TRICKS - cards.length) / (legal?.length ?? Infinity));
  let span = 0;
  const starts = cards.map(
    (_card, n) => (span += n && 1 + (legal?.includes(cards[n - 1]) ? more : 0)),
  );
  return (
    <div
      id={onTap && "hand"}
      class="hand"
      role="group"
      aria-label={_("Your hand")}
      style={{ "--span": span }}
    >
      {cards.map((card, n) => {
        const isBarred = legal && !legal.includes(card);
        const marks = {
          legal: onTap && legal && !isBarred,
          barred: isBarred,
          hinted: card === hinted,
          chosen: card === chosen,
        };
        const look = {
          class: classes({ face: true, ...marks }),
          style: { "--at": span && starts[n] / span - 0.5, "--n": n },
          "aria-label": joined([spoken(card), isBarred && _("may not be played")], ", "),
        };
        return onTap ? (
          <button
            key={card}
            {...look}
            value={card}
            tabindex={legal ? 0 : -1}
            onClick={(tap) => onTap(card, tap)}
          >
            <Face card={card} />
          </button>
        ) : (
          <span key={card} {...look} role="img">
            <Face card={card} />
          </span>
        );
      })}
    </div>
  );
}
