// What a practice game offers between two deals, and at its end. A deal has "landed" once its calls
// and tricks are a round of the score sheet.
//
// A practice game is played against bots, and `practice.deal` is its newest deal. `result.next`
// says whether a round's calls or its tricks come next on the sheet, and is null once the match is
// over.

import { useLayoutEffect } from "preact/hooks";
import { redraw } from "../../browser/page.ts";
import { isOver } from "../../cards/deal.ts";
import { PrintButton } from "../../parts/match-links.tsx";
import { href } from "../../parts/navigation.ts";
import type { Opened } from "../../parts/opening.tsx";
import { playAgain } from "../../parts/starting-a-game.ts";
import type { Practice } from "../../phone/games/stored.ts";
import { flush } from "../../phone/outbox.ts";
import { _ } from "../../wording/language.ts";
import { PlayersRecord } from "./record.tsx";
import { RoundEnd } from "./round-end.tsx";

/** Why the game cannot go on as it is, after a change on its sheet, or else "". */
function obstacleTo({ result: { next }, deal }: Practice) {
  if (next?.field === "tricks")
    return _(
      "Round %(round)s has calls that were typed on the sheet. Enter its tricks there, or remove them.",
      next,
    );
  if (next && deal && !isOver(deal))
    return _("The sheet’s rules have changed, and this round’s calls no longer fit them.");
  return "";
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
        <PrintButton address={address} />
        <button class="primary" onClick={() => playAgain(match)}>
          {_("Play again")}
        </button>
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
  const { result, deal, shown, level } = practice;
  const hasLanded = Boolean(deal && result.rounds[shown.indexOf(deal)]?.scores);
  // The match's keypad is not on this page, so it is told that nobody enters numbers here.
  useLayoutEffect(() => {
    match.keypad.keepsScore = false;
  }, []);
  return (
    <RoundEnd
      game={practice}
      home={`${address}/play`}
      deal={deal}
      obstacle={obstacleTo(practice)}
      notice={notice}
    >
      <div class="actions">
        <Onward {...props} hasLanded={hasLanded} />
      </div>
      {!result.next && <PlayersRecord only={level} />}
    </RoundEnd>
  );
}
