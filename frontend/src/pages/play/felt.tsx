// What lies on the card table at one moment: the four seats, the trick, and the player's hand. A
// `View` is all that one seat can see at that moment. The player has seat 0.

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
import { followDrag } from "./dragging.ts";
import type { Sitter } from "./played.ts";

/**
 * The most extra room that a legal card gets in the fan, as a share of a card's usual room. There
 * is room to give only as the hand gets shorter.
 */
const MORE_ROOM = 0.7;

/** A seat's name as the game shows it, which is "You" for the player. */
export const nameAt = (players: string[], seat: number) =>
  seat === PLAYER ? _("You") : players[seat];

/** The position of a seat's card in a trick, from 0 for the card that was led. */
export const placeIn = ({ leader }: Trick, seat: number) => (seat - leader + SEATS) % SEATS;

/**
 * Another seat's hand, face down. The stylesheet fans each card by `--at`, its distance from the
 * middle, and deals the cards in the order of `--n`.
 */
const Backs = ({ count }: { count: number }) => (
  <span class="backs" aria-hidden="true">
    {[...Array(count).keys()].map((index) => (
      <i style={{ "--at": index - (count - 1) / 2, "--n": index }} />
    ))}
  </span>
);

/**
 * The numbers under a seat's name: its call and its total during the calling, and afterwards its
 * tricks and its call. No totals are shown while all are zero.
 */
function Figures({ view: { table, totals }, seat }: { view: View; seat: number }) {
  const call = table.calls[seat];
  const won = table.won[seat];
  if (!table.isCalling)
    return (
      <b class={classes({ tally: true, made: Number(call) > 0 && won >= Number(call) })}>
        <span>{_("won %(won)s", { won })}</span> <span>{_("call %(call)s", { call })}</span>
      </b>
    );
  const beforeTheCall = seat === table.dealer ? _("dealer") : "…";
  return (
    <b class="tally">
      <span>{call === null ? beforeTheCall : _("call %(call)s", { call })}</span>{" "}
      {totals?.some(Boolean) && (
        <span>{_("total %(points)s", { points: showPoints(totals[seat]) })}</span>
      )}
    </b>
  );
}

/** A seat's face: a bird for a bot, and for a person the first letter of their name. */
function Portrait({ name, seat, sitter }: { name: string; seat: number; sitter: Sitter }) {
  if (sitter === "bot") return <Bird name={name} seat={seat} />;
  return (
    <span class="bird initial" aria-hidden="true">
      {[...name][0].toUpperCase()}
    </span>
  );
}

type SeatProps = {
  view: View;
  players: string[];
  seat: number;
  sitter?: Sitter;
  isTheirTurn: boolean;
};

function Seat({ view, players, seat, sitter = "bot", isTheirTurn }: SeatProps) {
  const { tricks, trick } = view.table;
  const hasPlayed = placeIn(trick, seat) < trick.cards.length;
  const held = TRICKS - tricks.length - (hasPlayed ? 1 : 0);
  return (
    <p
      class={classes({
        player: true,
        [`at-${seat}`]: true,
        turn: isTheirTurn,
        away: sitter === "away",
      })}
      aria-current={isTheirTurn || undefined}
    >
      {seat !== PLAYER && <Backs count={held} />}
      {seat !== PLAYER && <Portrait name={players[seat]} seat={seat} sitter={sitter} />}
      {seat !== PLAYER && sitter === "away" && <small>{_("bot plays")}</small>}
      <bdi>{nameAt(players, seat)}</bdi> <Figures view={view} seat={seat} />
    </p>
  );
}

type FeltProps = {
  view: View;
  players: string[];
  /** Who is in each seat. Without this, the other three are bots. */
  sitters?: Sitter[];
  /** Whether the deal is over, so that it is nobody's turn and the middle is empty. */
  isOver?: boolean;
  /** The trick to show. It may be a whole one that is still lying there, and not the view's own. */
  trick?: Trick;
  /** Whether the trick is sliding to whoever took it. */
  isGathering?: boolean;
  children?: ComponentChildren;
};

/**
 * The four seats around the trick. The seats go round to the right, as the deal does. A trick's
 * `leader` is the seat that played first, and its `taker` is the seat that has taken it or holds it
 * so far.
 */
export function Felt({
  view,
  players,
  sitters,
  isOver,
  trick = view.table.trick,
  isGathering,
  children,
}: FeltProps) {
  // While a whole trick lies there, it is nobody's turn.
  const turn = isOver || trick.cards.length === SEATS ? undefined : view.table.turn;
  return (
    <div
      class={classes({ felt: true, calling: view.table.isCalling || isOver })}
      role="group"
      aria-label={_("The table")}
    >
      {ALL_SEATS.map((seat) => (
        <Seat
          view={view}
          players={players}
          seat={seat}
          sitter={sitters?.[seat]}
          isTheirTurn={seat === turn}
        />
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

type HandProps = {
  cards: Card[];
  /** The cards that may be played, if a card is being asked for. */
  legal?: Card[];
  /** The move that a hint or the coach proposes. */
  hinted?: Move;
  /** The move that the player made, on the coach's page. */
  chosen?: Move;
  /** What tapping or dragging a card does. Without it, the hand is only a picture. */
  onPlay?: (card: Card, from: DOMRect) => void;
};

/**
 * Lay out a fan, in units of a card's usual room. `starts` has where each card begins, and `span`
 * is where the last one does.
 */
function fanOf(cards: Card[], legal: Card[] = []) {
  const freeRoom = TRICKS - cards.length;
  const starts: number[] = [];
  let span = 0;
  for (const index of cards.keys()) {
    if (index > 0) {
      const isAfterALegalCard = legal.includes(cards[index - 1]);
      span += isAfterALegalCard ? 1 + Math.min(MORE_ROOM, freeRoom / legal.length) : 1;
    }
    starts.push(span);
  }
  return { starts, span };
}

/** The player's hand, as one fan that closes up as cards are played. */
export function Hand({ cards, legal, hinted, chosen, onPlay }: HandProps) {
  const { starts, span } = fanOf(cards, legal);
  return (
    <div
      id={onPlay && "hand"}
      class="hand"
      role="group"
      aria-label={_("Your hand")}
      style={{ "--span": span }}
    >
      {cards.map((card, index) => {
        const isBarred = legal && !legal.includes(card);
        const marks = {
          legal: onPlay && legal && !isBarred,
          barred: isBarred,
          hinted: card === hinted,
          chosen: card === chosen,
        };
        const look = {
          class: classes({ face: true, ...marks }),
          // `--at` runs from -0.5 at the left of the fan to 0.5 at its right.
          style: { "--at": span ? starts[index] / span - 0.5 : 0, "--n": index },
          "aria-label": joined([spoken(card), isBarred && _("may not be played")], ", "),
        };
        return onPlay ? (
          <button
            key={card}
            {...look}
            value={card}
            tabindex={legal ? 0 : -1}
            onClick={({ currentTarget }) => onPlay(card, currentTarget.getBoundingClientRect())}
            onPointerDown={(press) => legal && followDrag(press, (from) => onPlay(card, from))}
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
