// The page that shows all four hands of a round, and every trick, once the round is over. The
// coach's page shares its links.
//
// A deal is one round's hands and moves. `game.shown` has the deal of each round whose cards may be
// seen. A deal `is_low` if its calls added up to too little, so that it was not played. The coach
// shows the player's mistakes in a deal.

import type { ComponentChildren } from "preact";
import type { Deal } from "../../cards/deal.ts";
import { ALL_SEATS, isPlayedOut, ownMoves, tableOf } from "../../cards/deal.ts";
import { SEATS } from "../../cards/deck.ts";
import { Frame } from "../../parts/frame.tsx";
import { href } from "../../parts/navigation.ts";
import { _ } from "../../wording/language.ts";
import { InATrick, SmallHand } from "./art.tsx";
import { nameAt, placeIn } from "./felt.tsx";
import type { OfADeal } from "./played.ts";

/**
 * Links to the same page for each round. `page` is "" for the cards, or "/coach" for the coach, who
 * has nothing to say of a deal that was not played.
 */
export function Rounds({ game, home, round, page = "" }: OfADeal & { page?: string }) {
  const hasThePage = (deal: Deal | undefined) => deal && (!page || isPlayedOut(deal));
  const numbers = game.shown.flatMap((deal, index) => (hasThePage(deal) ? [index + 1] : []));
  return numbers.length > 1 ? (
    <nav class="actions rounds" aria-label={_("Round")}>
      {numbers.map((number) => (
        <a
          class="button"
          href={href(`${home}/deals/${number}${page}`)}
          aria-current={number === round ? "page" : undefined}
        >
          {number}
        </a>
      ))}
    </nav>
  ) : null;
}

type OnwardProps = OfADeal & { children: ComponentChildren };

/**
 * The links at the foot of the page. `children` go beside "Play it again", which starts from the
 * first of the player's own moves: their call.
 */
export const Onward = ({ home, round, deal, children }: OnwardProps) => (
  <>
    {isPlayedOut(deal) && (
      <div class="actions">
        <a class="button" href={href(`${home}/deals/${round}/again?from=${ownMoves(deal)[0]}`)}>
          {_("Play it again")}
        </a>
        {children}
      </div>
    )}
    <div class="actions">
      <a class="button primary" href={href(home)}>
        {_("Back to the game")}
      </a>
    </div>
  </>
);

/** A table with a row for each trick. `names` are by seat, and `seats` are its columns in order. */
const Tricks = ({ deal, names, seats }: { deal: Deal; names: string[]; seats: number[] }) => (
  <>
    <h2>{_("Trick by trick")}</h2>
    <p class="hint">
      {_("An arrow marks the card that was led, and a ring the one that took the trick.")}
    </p>
    <table class="plain tricks">
      <thead>
        <tr>
          <th scope="col">#</th>
          {seats.map((seat) => (
            <th scope="col">
              <bdi>{names[seat]}</bdi>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {tableOf(deal).tricks.map((trick, index) => (
          <tr>
            <th scope="row">{index + 1}</th>
            {seats.map((seat) => (
              <td>
                {seat === trick.leader && (
                  <span class="led" role="img" aria-label={_("led")}>
                    →
                  </span>
                )}
                <InATrick card={trick.cards[placeIn(trick, seat)]} trick={trick.cards} />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  </>
);

export function CardsPage(props: OfADeal) {
  const { game, deal, round, home } = props;
  const { calls, won } = tableOf(deal);
  // The seats are listed in the order of calling, which begins after the dealer.
  const seats = ALL_SEATS.map((step) => (deal.dealer + 1 + step) % SEATS);
  const names = ALL_SEATS.map((seat) => nameAt(game.result.match.players, seat));
  return (
    <Frame title={_("The cards of round %(round)s", { round })} back={home}>
      <Rounds {...props} />
      {seats.map((seat) => (
        <>
          <h2 class="whose">
            <bdi>{names[seat]}</bdi>{" "}
            <small>
              {deal.is_low
                ? _("call %(call)s", { call: calls[seat] })
                : _("call %(call)s, won %(won)s", { call: calls[seat], won: won[seat] })}
            </small>
          </h2>
          <SmallHand cards={deal.hands[seat]} />
        </>
      ))}
      {!deal.is_low && <Tricks deal={deal} names={names} seats={seats} />}
      <Onward {...props}>
        <a class="button" href={href(`${home}/deals/${round}/coach`)}>
          {_("Ask the coach")}
        </a>
      </Onward>
    </Frame>
  );
}
