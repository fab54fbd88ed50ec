// The page of a practice game against the bots, and its menu. A `Practice` is the game with its
// score sheet as they are stored. The sitting plays the bots' moves, and shows them one by one.
//
// A deal is one round's hands and moves. `practice.shown` has the deal of each round whose cards
// may be seen. `result.next` is null once the match is over.

import { useState } from "preact/hooks";
import { store } from "../../browser/store.ts";
import { isOver, isPlayedOut } from "../../cards/deal.ts";
import { levelWords, playRulesInForce } from "../../cards/words.ts";
import { Frame } from "../../parts/frame.tsx";
import { Page } from "../../parts/items.tsx";
import { go, href, navigation } from "../../parts/navigation.ts";
import type { Opened } from "../../parts/opening.tsx";
import { movedElsewhere, moving, takeTheServersGame } from "../../phone/games/sending.ts";
import { Practice, unsent } from "../../phone/games/stored.ts";
import { flush } from "../../phone/outbox.ts";
import { _, joined, keepsNothing } from "../../wording/language.ts";
import { stage, titleOf } from "../../wording/results.ts";
import { inForce } from "../../wording/scores.ts";
import { Between } from "./between.tsx";
import { TablePage, Tool } from "./table-page.tsx";
import { Helps } from "./helps.tsx";
import { lastRound } from "./played.ts";
import { Practising } from "./practising.ts";
import { Settings } from "./settings-form.tsx";
import { CardTable } from "./table.tsx";

/**
 * Make the page's sitting. The game is not sent while its bots are moving, but as soon as they
 * stop. The match's id is in `moving` for that time, and `flush` then sends the game.
 */
function newSitting({ match }: Opened) {
  movedElsewhere.delete(match.id);
  // Fetch the other pages' scripts now, in case the signal goes.
  navigation.fetchAhead();
  function onBots(areMoving: boolean) {
    if (areMoving) {
      moving.add(match.id);
      movedElsewhere.delete(match.id);
    } else {
      moving.delete(match.id);
      flush();
    }
  }
  return new Practising(() => new Practice(match), onBots);
}

/** What the player should know about other phones, the server and the phone's storage, or "". */
function noticeOf({ match }: Opened) {
  // A refusal is the server's reason for not taking the match, or its game. `ledger.aside` has this
  // phone's changes to the sheet that clash with another phone's.
  const { id, ledger, about } = match;
  const refusal = unsent(match)?.refusal;
  return joined([
    movedElsewhere.has(id) && _("The game has moved on, on another phone."),
    about.refusal?.message,
    refusal && joined([_("These cards are only on this phone."), refusal.message]),
    ledger.aside.length &&
      _("Another phone’s numbers differ from yours. Choose between them under Sheet."),
    store.isFull && keepsNothing(),
  ]);
}

/** The game's page: the card table while a deal is played, and its scores between deals. */
export function GamePage(opened: Opened) {
  const [sitting] = useState(() => newSitting(opened));
  const { address } = opened;
  const practice = new Practice(opened.match);
  const { result, game, deal } = practice;
  // The sitting must read the stored deal before each drawing. It `isBehind` until it has shown all
  // of that deal's moves.
  sitting.catchUp();
  // A deal that is over is on the sheet already, but the title stays at its round until the next
  // deal, or until the last cards of the match have been shown. Otherwise `round` is 0, and the
  // title is the match's `stage`, such as "Round 4 of 5".
  const staysAtTheDeal = deal && isOver(deal) && (result.next || sitting.isBehind);
  const round = staysAtTheDeal ? practice.shown.indexOf(deal) + 1 : 0;
  const { players } = result.match;
  const notice = noticeOf(opened);
  const [levelName] = levelWords()[game.level];
  return (
    <TablePage
      sitting={sitting}
      players={players}
      title={round ? _("Round %(round)s", { round }) : stage(result)}
      subtitle={levelName}
      first={<Tool icon="spade" label={_("Home")} to="/" />}
      last={
        <>
          <Helps sitting={sitting} />
          <Tool icon="grid" label={_("Sheet")} to={address} />
          <Tool icon="more" label={_("More")} to={`${address}/play/more`} />
        </>
      }
    >
      {sitting.isAtTheTable ? (
        <CardTable sitting={sitting} players={players} notice={notice}>
          {!result.rounds.length && (
            <a class="quiet" href={href(`${address}/play/rules`)}>
              {_("How to play")}
            </a>
          )}
        </CardTable>
      ) : (
        <Between {...opened} practice={practice} notice={notice} />
      )}
    </TablePage>
  );
}

/** The game's page "More". */
export function GameMenu({ match, address }: Opened) {
  const practice = new Practice(match);
  const here = `${address}/play`;
  const { game, result } = practice;
  // A deal whose calls were too low has cards to see, but no play for the coach to judge. Each of
  // these is a round's number, or 0 if there is no such round.
  const lastShown = lastRound(practice);
  const lastPlayed = lastRound(practice, isPlayedOut);
  return (
    <Frame title={titleOf(result.match)} back={here}>
      {[inForce(result.match), ...playRulesInForce(game.play_rules)].map((line) => (
        <p class="hint">{line}</p>
      ))}
      <Settings />
      <div class="menu">
        {unsent(match)?.refusal?.code === "conflict" && (
          <button onClick={async () => (await takeTheServersGame(match)) && go(here)}>
            {_("Use the other phone’s cards")}
          </button>
        )}
        <Page icon="plus" label={_("A new game, or other bots")} to="/play" />
        {lastPlayed > 0 && (
          <Page icon="chart" label={_("Ask the coach")} to={`${here}/deals/${lastPlayed}/coach`} />
        )}
        {lastShown > 0 && (
          <Page icon="cards" label={_("See the cards")} to={`${here}/deals/${lastShown}`} />
        )}
        <Page icon="book" label={_("How Callbreak is played")} to={`${here}/rules`} />
        <Page icon="question" label={_("Was that card legal?")} to={match.refereeAddress} />
        <Page icon="pen" label={_("Print, rename, stop or delete")} to={`${address}/more`} />
      </div>
    </Frame>
  );
}
