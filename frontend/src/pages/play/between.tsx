// What a practice game shows between two deals, and at its end: the sheet, the round's scores, and
// what to do next. A deal has "landed" once its calls and tricks are a round of the sheet.
//
// A practice game is played against bots. `practice.deal` is its newest deal, and `practice.shown`
// has the deal of each round whose cards may be seen. `result.next` says whether a round's calls or
// its tricks come next on the score sheet, and is null once the match is over.

import { useLayoutEffect } from "preact/hooks";
import { redraw } from "../../browser/page.ts";
import { PLAYER, isOver, isPlayedOut } from "../../cards/deal.ts";
import { playRulesInForce } from "../../cards/words.ts";
import { Explained } from "../../parts/explanation.tsx";
import { Alert } from "../../parts/frame.tsx";
import { PrintButton } from "../../parts/match-links.tsx";
import { href } from "../../parts/navigation.ts";
import type { Opened } from "../../parts/opening.tsx";
import { Sheet, useFollowing } from "../../parts/sheet.tsx";
import { playAgain } from "../../parts/starting-a-game.ts";
import type { Practice } from "../../phone/games/stored.ts";
import { flush } from "../../phone/outbox.ts";
import { dealer, sum } from "../../scoring/match.ts";
import { _, showPoints } from "../../wording/language.ts";
import { headline } from "../../wording/results.ts";
import { inForce } from "../../wording/scores.ts";

/** The line that says how the game stands, or why it cannot go on. */
function statusLine({ result, deal }: Practice, hasLanded: boolean) {
  const { match, next, winners, totals } = result;
  if (winners.length === 1 && winners[0] === PLAYER)
    return _("You win with %(total)s.", { total: showPoints(totals[PLAYER]) });
  if (next?.field === "tricks")
    return _(
      "Round %(round)s has calls that were typed on the sheet. Enter its tricks there, or remove them.",
      next,
    );
  if (!next || hasLanded) return headline(result);
  // A deal `is_low` if its calls add up to too little for it to be played. They are its only moves.
  if (deal?.is_low)
    return _("The calls add up to %(sum)s, and this table needs %(least)s. %(name)s deals again.", {
      sum: sum(deal.moves),
      least: match.rules.min_call_sum ?? 0,
      name: match.players[dealer(match, next.round)],
    });
  if (deal && !isOver(deal))
    return _("The sheet’s rules have changed, and this round’s calls no longer fit them.");
  return result.leaders.length ? headline(result) : _("Play against three bots");
}

type OnwardProps = Opened & { practice: Practice; hasLanded: boolean };

/**
 * The buttons that go on: to print or play again, to deal with calls that were typed on the sheet,
 * or to deal the next round. The sheet `takesARound` unless it has reached the most rounds that a
 * match can have.
 */
function Onward({ match, address, practice, hasLanded }: OnwardProps) {
  const { next } = practice.result;
  const sheet = match.ledger.shown.match;
  /** Make a click handler that runs the action, and then stores, draws and sends the change. */
  const doing = (action: () => unknown) => () => {
    action();
    match.save();
    redraw();
    flush();
  };
  if (!next)
    return (
      <>
        <PrintButton address={address} kind="button primary" />
        <button onClick={() => playAgain(match)}>{_("Play again")}</button>
      </>
    );
  if (next.field === "tricks")
    return (
      <>
        <a class="button primary" href={href(address)}>
          {_("Enter the tricks")}
        </a>
        <button
          onClick={doing(() => match.keypad.edit({ ...sheet, rounds: sheet.rounds.slice(0, -1) }))}
        >
          {_("Remove those calls")}
        </button>
      </>
    );
  return (
    <button
      class="primary"
      disabled={!practice.takesARound}
      onClick={doing(() => practice.dealAgain())}
    >
      {hasLanded ? _("Next round") : _("Deal")}
    </button>
  );
}

export function Between(props: Opened & { practice: Practice; notice: string }) {
  const { match, address, practice, notice } = props;
  const { result, deal, game, shown } = practice;
  // This is the number of the last round whose cards may be seen, or 0.
  const round = practice.lastRound();
  const last = shown[round - 1];
  // There are scores to explain only if the game's latest deal has landed.
  const scores = last === deal && result.rounds[round - 1]?.scores;
  // The 0 says that no round on the sheet is picked out to be explained.
  useFollowing(match.keypad, 0); // Keep the last round in view.
  // The match's keypad is not on this page, so it is told that nobody enters numbers here.
  useLayoutEffect(() => {
    match.keypad.keepsScore = false;
  }, []);
  return (
    <main>
      <section id="sheet" tabindex={0} aria-label={_("Score sheet")}>
        <Sheet {...props} mayEdit={false} onPick={() => {}} />
        <div id="notes">
          {[inForce(result.match), ...playRulesInForce(game.play_rules)].map((line) => (
            <p class="hint">{line}</p>
          ))}
        </div>
      </section>
      <div id="desk">
        <Alert />
        {notice && <p class="notice">{notice}</p>}
        <p id="said" class={result.next ? "headline" : "headline band"}>
          {statusLine(practice, Boolean(scores))}
        </p>
        {scores && <Explained match={result.match} scores={scores} />}
        {last && (
          <div class="actions">
            {isPlayedOut(last) && (
              <a class="button" href={href(`${address}/play/deals/${round}/coach`)}>
                {_("Ask the coach")}
              </a>
            )}
            <a class="button" href={href(`${address}/play/deals/${round}`)}>
              {_("See the cards")}
            </a>
          </div>
        )}
        <div class="actions">
          <Onward {...props} hasLanded={Boolean(scores)} />
        </div>
      </div>
    </main>
  );
}
