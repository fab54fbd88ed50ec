// The card table between two deals, and at the end of the match: the seats, the round's scores, the
// totals, and what to do next.
//
// A deal is one round's hands and moves. It `is_low` if its calls add up to too little for it to be
// played. `result.next` is null once the match is over. Points are in tenths.

import type { ComponentChildren } from "preact";
import { classes } from "../../browser/page.ts";
import type { Deal } from "../../cards/deal.ts";
import { PLAYER, isOver, isPlayedOut, viewOf } from "../../cards/deal.ts";
import { Alert, Icon } from "../../parts/frame.tsx";
import { href } from "../../parts/navigation.ts";
import { Points } from "../../parts/points.tsx";
import { sum } from "../../scoring/match.ts";
import type { Result, Score } from "../../scoring/result.ts";
import { explain } from "../../wording/explaining.ts";
import { _, showPoints } from "../../wording/language.ts";
import { headline } from "../../wording/results.ts";
import { Felt, nameAt } from "./felt.tsx";
import type { Played } from "./played.ts";

/** A sentence that says who has won, or else who leads. It calls the player "you". */
function standing(result: Result) {
  const { leaders, totals, ending, status } = result;
  if (!leaders.includes(PLAYER)) return headline(result);
  const figures = { total: showPoints(totals[PLAYER]) };
  const isAlone = leaders.length === 1;
  if (ending === "big_call") return _("You win with a big call.");
  if (ending && isAlone) return _("You win with %(total)s.", figures);
  if (ending) return _("You share the win with %(total)s.", figures);
  if (isAlone) return _("You lead with %(total)s.", figures);
  if (status === "tie_break") return _("You are tied on %(total)s: play a tie-break.", figures);
  return _("You share the lead with %(total)s.", figures);
}

/** Why a deal with low calls is followed by another. Its calls are its only moves. */
function whyDealtAgain({ match }: Result, deal: Deal) {
  return _(
    "The calls add up to %(sum)s, and this table needs %(least)s. The cards are dealt again.",
    {
      sum: sum(deal.moves),
      least: match.rules.min_call_sum ?? 0,
    },
  );
}

/** Everyone from first place to last, with their total, and their score in the round if given. */
const Scores = ({ result, scores }: { result: Result; scores?: Score[] | null }) => (
  <table class="plain scores">
    <thead>
      <tr>
        <td />
        {scores && <th scope="col">{_("This round")}</th>}
        <th scope="col">{_("Total")}</th>
      </tr>
    </thead>
    <tbody>
      {result.standings.map((seat) => (
        <tr class={classes({ own: seat === PLAYER })}>
          <th scope="row" class="side">
            <bdi>{nameAt(result.match.players, seat)}</bdi>
          </th>
          {scores && (
            <td>
              <Points score={scores[seat]} />
            </td>
          )}
          <td>{showPoints(result.totals[seat])}</td>
        </tr>
      ))}
    </tbody>
  </table>
);

type RoundEndProps = {
  game: Played;
  /** The address of the game's card table. */
  home: string;
  /** The deal that was on the table last, if any. */
  deal: Deal | undefined;
  /** Why the game cannot go on, if it cannot. This takes the place of the standing. */
  obstacle?: string;
  notice?: string;
  /** The buttons that go on. */
  children: ComponentChildren;
};

export function RoundEnd({ game, home, deal, obstacle, notice, children }: RoundEndProps) {
  const { result, shown, terms, sitters } = game;
  const { match, next, winners } = result;
  // This is the deal's number on the score sheet, or 0 if it has none.
  const round = deal ? shown.indexOf(deal) + 1 : 0;
  const scores = result.rounds[round - 1]?.scores;
  const isDealtAgain = next && deal?.is_low && !scores;
  const isWon = winners.includes(PLAYER);
  return (
    <main id="round-end" class="baize">
      {next && deal && isOver(deal) && (
        <Felt view={viewOf(deal, PLAYER, terms)} players={match.players} sitters={sitters} isOver />
      )}
      <section class="panel" aria-label={_("Scores")}>
        <Alert />
        {notice && <p class="notice">{notice}</p>}
        <p id="said" class={classes({ headline: true, band: !next, won: isWon })}>
          {isWon && <Icon name="cup" />}
          <span>{obstacle || (isDealtAgain ? whyDealtAgain(result, deal) : standing(result))}</span>
        </p>
        {result.counted.length > 0 && <Scores result={result} scores={scores} />}
        {scores && (
          <p class="hint">
            {_("You")}: {explain(match.rules, scores[PLAYER])}
          </p>
        )}
        {deal && round > 0 && (
          <div class="actions">
            {isPlayedOut(deal) && (
              <a class="button" href={href(`${home}/deals/${round}/coach`)}>
                {_("Ask the coach")}
              </a>
            )}
            <a class="button" href={href(`${home}/deals/${round}`)}>
              {_("See the cards")}
            </a>
          </div>
        )}
        {children}
      </section>
    </main>
  );
}
