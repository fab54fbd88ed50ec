// What lies on the table at one moment: the four seats, the trick, and the player's hand.

/** @import {ComponentChildren} from "preact" */
/** @import {Move, Trick, View} from "../cards/deal.js" */
/** @import {Card} from "../cards/deck.js" */
import { classes } from "../app/page.js";
import { ALL_SEATS, PLAYER } from "../cards/deal.js";
import { SEATS, TRICKS } from "../cards/deck.js";
import { spoken } from "../cards/words.js";
import { _, joined, showPoints } from "../wording/language.js";
import { Face } from "./art.jsx";
import { Bird } from "./birds.jsx";

/** A card that may be played gets up to so much more room, as the hand gets shorter. */
const MORE_ROOM = 0.7;

/** @param {string[]} players @param {number} seat */
export const nameAt = (players, seat) => (seat === PLAYER ? _("You") : players[seat]);

/** Where a seat's card is in a trick. @param {Trick} trick @param {number} seat */
export const placeIn = ({ leader }, seat) => (seat - leader + SEATS) % SEATS;

/** @param {{count: number}} props */
const Backs = ({ count }) => (
  <span class="backs" aria-hidden="true">
    {[...Array(count).keys()].map((n) => (
      <i style={{ "--at": n - (count - 1) / 2, "--n": n }} />
    ))}
  </span>
);

/** @param {{view: View, seat: number}} props */
function Figures({ view: { table, totals }, seat }) {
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

/** @param {{view: View, players: string[], seat: number, isTheirTurn: boolean}} props */
function Seat({ view, players, seat, isTheirTurn }) {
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

/**
 * The seats go round to the right, as the deal does. A whole `trick` may still be lying there.
 * @param {{view: View, players: string[], trick?: Trick, isGathering?: boolean, children?: ComponentChildren}} props
 */
export function Felt({ view, players, trick = view.table.trick, isGathering, children }) {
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

/**
 * One fan, which closes up. Without `onTap` it is only a picture.
 * @param {{cards: Card[], legal?: Card[], hinted?: Move, chosen?: Move, onTap?: (card: Card, tap: MouseEvent) => void}} props
 */
export function Hand({ cards, legal, hinted, chosen, onTap }) {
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
