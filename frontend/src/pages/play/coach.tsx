// The coach's page for a round of a practice game: what the player's call cost, the cards that cost
// most, and how the match has gone. The server finds the mistakes, the costliest first.
//
// A deal is one round's hands and moves. The list of the player's mistakes in it is called a
// review. A `Mistake` has the move that was `made`, a `better` one, and its `cost` in points. Its
// `turn` is the card's position among all the cards played, or null for the call.

import { useLayoutEffect } from "preact/hooks";
import { hasServer } from "../../browser/page.ts";
import { keepPolling, server } from "../../browser/server.ts";
import { PLAYER, rulingIn, tableOf, viewOf } from "../../cards/deal.ts";
import { short } from "../../cards/words.ts";
import { Frame } from "../../parts/frame.tsx";
import { href } from "../../parts/navigation.ts";
import { Practice } from "../../phone/games/stored.ts";
import { sum, tenths } from "../../scoring/match.ts";
import { _, showPoints } from "../../wording/language.ts";
import type { OfADeal } from "./cards-page.tsx";
import { Onward, Rounds } from "./cards-page.tsx";
import { Felt, Hand } from "./felt.tsx";
import { fetchAReview, movesBefore, refusalOf, reviewOf, reviewable } from "./reviews.ts";
import type { Mistake } from "./thinking.ts";

/** The most mistakes in play that are shown for a round. */
const MOST_CARDS = 3;

const isACall = ({ turn }: Mistake) => turn === null;

/** What these mistakes cost together, in tenths of a point. */
const costOf = (mistakes: Mistake[]) => tenths(sum(mistakes.map(({ cost }) => cost)));

/** One mistake: the table and the hand as the player saw them, and the better move. */
function Lesson({ practice, deal, round, address, mistake }: OfADeal & { mistake: Mistake }) {
  const { turn, made, better, reason } = mistake;
  const moves = movesBefore(mistake, deal);
  // The view is what the player could see just before the mistake. The match's totals are left out,
  // as they may have changed since.
  const view = viewOf(deal, PLAYER, { ...practice.terms, totals: undefined }, moves);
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
        <Felt view={view} players={practice.result.match.players} />
        <Hand
          cards={view.hand}
          legal={turn === null ? undefined : rulingIn(view).legal}
          hinted={better}
          chosen={made}
        />
      </div>
      <div class="actions">
        <a class="button" href={href(`${address}/play/deals/${round}/again?from=${moves}`)}>
          {_("Try it from here")}
        </a>
      </div>
    </section>
  );
}

/** What the coach says of one round: first of its call, and then of its cards. */
function Review({ mistakes, ...props }: OfADeal & { mistakes: Mistake[] }) {
  const call = mistakes.find(isACall);
  const cards = mistakes.filter((mistake) => !isACall(mistake));
  const figures = { call: tableOf(props.deal).calls[PLAYER] };
  if (!mistakes.length)
    return (
      <p class="praise">
        {_("A clean round: your call of %(call)s was sound, and so was every card.", figures)}
      </p>
    );
  return (
    <>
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

/** What calling and play have cost over all the rounds reviewed. It needs two played rounds. */
function WholeMatch({ practice }: { practice: Practice }) {
  // There is an entry for each deal that was played to the end. It is undefined until its review
  // comes.
  const reviews = reviewable(practice).map((deal) => reviewOf(practice, deal));
  const all = reviews.flatMap((mistakes) => mistakes ?? []);
  const calling = costOf(all.filter(isACall));
  const play = costOf(all.filter((mistake) => !isACall(mistake)));
  const done = reviews.filter(Boolean).length;
  if (reviews.length < 2 || !done) return null;
  const verdict =
    calling > play
      ? _("Most of your points went in calling.")
      : _("Most of your points went in play.");
  return (
    <section id="whole-match">
      <h2>{_("The whole match")}</h2>
      <p>
        <b>{all.length ? verdict : _("The coach has found no mistake.")}</b>{" "}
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
function Waiting({ practice, deal }: OfADeal) {
  const away = hasServer
    ? _("The coach needs the server. This page goes on by itself when that is back.")
    : _("That needs a server.");
  const trouble = server.isAway ? away : refusalOf(practice, deal);
  return (
    <p class={trouble && "notice"}>{trouble ?? _("The coach is going through your cards…")}</p>
  );
}

export function CoachPage(props: OfADeal) {
  const { practice, deal, round, address, match } = props;
  const mistakes = reviewOf(practice, deal);
  // Ask for this round's review, and once that is answered for the other rounds', one at a time.
  useLayoutEffect(() => {
    const ask = () => fetchAReview(new Practice(match), deal);
    const first = ask();
    return keepPolling(() => first.then(ask));
  }, [JSON.stringify(deal)]);
  return (
    <Frame title={_("The coach on round %(round)s", { round })} back={`${address}/play`}>
      <Rounds {...props} page="/coach" />
      <div role="status">{!mistakes && <Waiting {...props} />}</div>
      {mistakes && <Review {...props} mistakes={mistakes} />}
      <p class="hint">
        {_(
          "The coach judges by what you could see then. A cost is the points that a choice loses against the others, on average.",
        )}
      </p>
      <WholeMatch practice={practice} />
      <Onward {...props}>
        <a class="button" href={href(`${address}/play/deals/${round}`)}>
          {_("See the cards")}
        </a>
      </Onward>
    </Frame>
  );
}
