// The coach's page for a round: what the player's call cost, the cards that cost most, and how the
// match has gone. The server finds the mistakes, the costliest first.
//
// A deal is one round's hands and moves. The list of the player's mistakes in it is called a
// review. A `Mistake` has the move that was `made`, a `better` one, and its `cost` in points. Its
// `turn` is the card's position among all the cards played, or null for the call.

import { useLayoutEffect, useRef } from "preact/hooks";
import { hasServer } from "../../browser/page.ts";
import { keepPolling, server } from "../../browser/server.ts";
import { PLAYER, rulingIn, tableOf, viewOf } from "../../cards/deal.ts";
import { SEATS } from "../../cards/deck.ts";
import { short } from "../../cards/words.ts";
import { Frame } from "../../parts/frame.tsx";
import { href } from "../../parts/navigation.ts";
import { sum, tenths } from "../../scoring/match.ts";
import { _, showPoints } from "../../wording/language.ts";
import { Onward, Rounds } from "./cards-page.tsx";
import { Felt, Hand } from "./felt.tsx";
import type { OfADeal, Played } from "./played.ts";
import {
  fetchAReview,
  goodChoiceIn,
  movesBefore,
  refusalOf,
  reviewOf,
  reviewable,
} from "./reviews.ts";
import type { Mistake } from "./thinking.ts";

/** The most mistakes in play that are shown for a round. */
const MOST_CARDS = 3;
/** One cost is clearly more than another if it is so many times as much. */
const CLEARLY_MORE = 1.25;

const isACall = ({ turn }: Mistake) => turn === null;

/** What these mistakes cost together, in tenths of a point. */
const costOf = (mistakes: Mistake[]) => tenths(sum(mistakes.map(({ cost }) => cost)));

/** One mistake: the table and the hand as the player saw them, and the better move. */
function Lesson({ game, deal, round, home, mistake }: OfADeal & { mistake: Mistake }) {
  const { turn, made, better, reason } = mistake;
  const moves = movesBefore(mistake, deal);
  // The view is what the player could see just before the mistake. The match's totals are left out,
  // as they may have changed since.
  const view = viewOf(deal, PLAYER, { ...game.terms, totals: undefined }, moves);
  const cards = {
    number: view.table.tricks.length + 1,
    made: short(`${made}`),
    better: short(`${better}`),
  };
  return (
    <section class="mistake">
      <h2>
        {turn === null
          ? _("You called %(made)s. Better: %(better)s", { made, better })
          : _("Trick %(number)s: you played %(made)s. Better: %(better)s", cards)}
      </h2>
      <p>
        <b>{_("It cost about %(points)s.", { points: showPoints(costOf([mistake])) })}</b> {reason}
      </p>
      <div class="baize">
        <Felt view={view} players={game.result.match.players} sitters={game.sitters} />
        <Hand
          cards={view.hand}
          legal={turn === null ? undefined : rulingIn(view).legal}
          hinted={better}
          chosen={made}
        />
      </div>
      <div class="actions">
        <a class="button" href={href(`${home}/deals/${round}/again?from=${moves}`)}>
          {_("Try it from here")}
        </a>
      </div>
    </section>
  );
}

/** The player's best choice of a card in the round, if one stands out. */
function Praise({ game, deal }: OfADeal) {
  const good = goodChoiceIn(game, deal);
  if (!good) return null;
  const figures = {
    number: Math.floor(good.turn / SEATS) + 1,
    made: short(good.made),
    other: short(good.next_best),
    points: showPoints(tenths(good.gain)),
  };
  return (
    <p id="good-choice" class="praise">
      {_("Well played in trick %(number)s: the %(made)s.", figures)}{" "}
      <span>
        {_("It was about %(points)s better than the %(other)s.", figures)} {good.reason}
      </span>
    </p>
  );
}

/** What the coach says of one round: first of its call, and then of its cards. */
function Review({ mistakes, ...props }: OfADeal & { mistakes: Mistake[] }) {
  const call = mistakes.find(isACall);
  const cards = mistakes.filter((mistake) => !isACall(mistake));
  const figures = { call: tableOf(props.deal).calls[PLAYER] };
  if (!mistakes.length)
    return (
      <>
        <p class="praise">
          {_("A clean round: your call of %(call)s was sound, and so was every card.", figures)}
        </p>
        <Praise {...props} />
      </>
    );
  return (
    <>
      <Praise {...props} />
      {call ? (
        <Lesson {...props} mistake={call} />
      ) : (
        <p class="praise">{_("Your call of %(call)s was sound.", figures)}</p>
      )}
      {!cards.length && <p class="praise">{_("You played every card well.")}</p>}
      {cards.slice(0, MOST_CARDS).map((mistake) => (
        <Lesson {...props} mistake={mistake} />
      ))}
    </>
  );
}

/** Where most of the points went. Costs are estimates, so a small difference is none. */
function verdict(calling: number, play: number) {
  if (calling > CLEARLY_MORE * play) return _("Most of your points went in calling.");
  if (play > CLEARLY_MORE * calling) return _("Most of your points went in play.");
  return _("Calling and play cost you about the same.");
}

/** What calling and play have cost over all the rounds reviewed. It needs two played rounds. */
function WholeMatch({ game }: { game: Played }) {
  // There is an entry for each deal that was played to the end. It is undefined until its review
  // comes.
  const reviews = reviewable(game).map((deal) => reviewOf(game, deal));
  const all = reviews.flatMap((mistakes) => mistakes ?? []);
  const calling = costOf(all.filter(isACall));
  const play = costOf(all.filter((mistake) => !isACall(mistake)));
  const done = reviews.filter(Boolean).length;
  if (reviews.length < 2 || !done) return null;
  return (
    <section id="whole-match">
      <h2>{_("The whole match")}</h2>
      <p>
        <b>{all.length ? verdict(calling, play) : _("The coach has found no mistake.")}</b>{" "}
        {all.length > 0 &&
          _("Calls cost you about %(calling)s, and cards about %(play)s.", {
            calling: showPoints(calling),
            play: showPoints(play),
          })}
      </p>
      <p class="hint">
        {_("Rounds reviewed: %(done)s of %(all)s.", { done, all: reviews.length })}
      </p>
    </section>
  );
}

/** What is shown until the review comes: that the coach is at work, or why it cannot come. */
function Waiting({ game, deal }: OfADeal) {
  const away = hasServer
    ? _("The coach needs the server. This page goes on by itself when that is back.")
    : _("That needs a server.");
  const trouble = server.isAway ? away : refusalOf(game, deal);
  return (
    <p class={trouble && "notice"}>{trouble ?? _("The coach is going through your cards…")}</p>
  );
}

export function CoachPage(props: OfADeal) {
  const { game, deal, round, home } = props;
  const mistakes = reviewOf(game, deal);
  const newest = useRef(game);
  newest.current = game;
  // Ask for this round's review, and once that is answered for the other rounds', one at a time.
  useLayoutEffect(() => {
    const ask = () => fetchAReview(newest.current, deal);
    const first = ask();
    return keepPolling(() => first.then(ask));
  }, [JSON.stringify(deal)]);
  return (
    <Frame title={_("The coach on round %(round)s", { round })} back={home}>
      <Rounds {...props} page="/coach" />
      <div role="status">{!mistakes && <Waiting {...props} />}</div>
      {mistakes && <Review {...props} mistakes={mistakes} />}
      <p class="hint">
        {_(
          "The coach judges by what you could see then. A cost is the points that a choice loses against the others, on average.",
        )}
      </p>
      <WholeMatch game={game} />
      <Onward {...props}>
        <a class="button" href={href(`${home}/deals/${round}`)}>
          {_("See the cards")}
        </a>
      </Onward>
    </Frame>
  );
}
