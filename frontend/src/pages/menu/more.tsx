// A match's menu, the page "More": printing, repairs, finishing, its scorebook and its exports.
//
// `ledger.shown` is the match as this phone has it, and `ledger.confirmed` is the server's last
// state of it. Its `event` is "evening" or "tournament" if it is part of one. An evening is a
// series of matches whose money is settled together.
//
// `about` is what the phone knows of the match beside its numbers. `about.hasCards` marks a game
// against the bots. `about.evening` is the id of its evening, if this phone has that. `about.menu`
// is what only the server can tell, such as the address of that evening.

import { useLayoutEffect } from "preact/hooks";
import { classes } from "../../browser/page.ts";
import { instead } from "../../parts/forms/form.tsx";
import type { IconName } from "../../parts/frame.tsx";
import { Frame, ServerLink, WhyDimmed, isOutOfReach } from "../../parts/frame.tsx";
import { Action, Page, ServerPage } from "../../parts/items.tsx";
import { toItsEvent } from "../../parts/match-links.tsx";
import { go, submit } from "../../parts/navigation.ts";
import type { Opened } from "../../parts/opening.tsx";
import { rematch } from "../../parts/rematch.ts";
import { saveEdit } from "../../parts/saving.ts";
import { eveningAddress } from "../../phone/evenings/addresses.ts";
import { fetchEvening } from "../../phone/evenings/sending.ts";
import { stopEarly } from "../../phone/evenings/stopping.ts";
import { eveningWithId } from "../../phone/evenings/stored.ts";
import { flush } from "../../phone/outbox.ts";
import { allowCallsOfOne } from "../../scoring/editing.ts";
import type { Match } from "../../scoring/match.ts";
import { canGoOn, withOneMoreRound } from "../../scoring/result.ts";
import { _, isolate } from "../../wording/language.ts";
import { titleOf } from "../../wording/results.ts";
import { inForce } from "../../wording/scores.ts";
import { saveFile } from "./saving-a-file.ts";

/** The section "View and print", which someone who only watches sees too. */
function Looking(opened: Opened) {
  const { address } = opened;
  const { ledger, about } = opened.match;
  const { event } = ledger.confirmed;
  return (
    <>
      <h2>{_("View and print")}</h2>
      <div class="menu">
        <Page icon="print" label={_("Print options")} to={`${address}/print`} />
        <Page icon="chart" label={_("Chart and statistics")} to={`${address}/figures`} />
        {event && <ServerPage icon="seats" label={_("Standings")} {...toItsEvent(opened)} />}
        {about.hasCards && (
          <Page icon="cards" label={_("Back to the game")} to={`${address}/play`} />
        )}
        <Page icon="question" label={_("Was that card legal?")} to={opened.match.refereeAddress} />
        <ServerPage icon="history" label={_("History")} to={`${address}/history`} />
      </div>
      <WhyDimmed to={address} />
    </>
  );
}

/** The menu's link for typing or correcting final totals. A match with rounds has none. */
function FromPaper({ match: { ledger, about }, address }: Opened) {
  const { rounds, final_totals } = ledger.shown.match;
  if (rounds.length || about.hasCards || about.isOfARoom) return null;
  const label = final_totals ? _("Correct the totals") : _("Type only the totals");
  return (
    <div class="menu">
      <Page icon="pen" label={label} to={`${address}/totals`} />
    </div>
  );
}

/** The section "Corrections". */
function Repairing(opened: Opened) {
  const { address } = opened;
  const { match } = opened.match.ledger.shown;
  const { evening } = opened.match.about;
  const lastRound = match.rounds.length;
  const editButton = (label: string, edited: Match) => (
    <button class="quiet" onClick={() => saveEdit(opened, edited)}>
      {label}
    </button>
  );
  return (
    <>
      <h2>{_("Corrections")}</h2>
      <div class="menu">
        <Page icon="grid" label={_("Edit the whole sheet")} to={`${address}/edit`} />
        {lastRound > 0 && (
          <Page
            icon="minus"
            label={_("Penalty or bonus")}
            to={`${address}/rounds/${lastRound}?penalty`}
          />
        )}
        <Page icon="pen" label={_("Names, dealer, title and date")} to={`${address}/details`} />
        {evening && (
          <Page
            icon="seats"
            label={_("Who really played")}
            to={`${eveningAddress(evening)}/matches/${opened.match.id}`}
          />
        )}
        <Page icon="seats" label={_("Reorder the seats")} to={`${address}/seats`} />
        <Page icon="rules" label={_("Change the rules")} to={`${address}/rules`} />
      </div>
      <div class="links">
        {match.rules.min_call > 1 && editButton(_("Allow calls of 1"), allowCallsOfOne(match))}
        {lastRound > 0 &&
          editButton(_("Remove the last round"), { ...match, rounds: match.rounds.slice(0, -1) })}
      </div>
    </>
  );
}

/**
 * The two ways to stop an evening's match that has a stake: void, with no money paid, or counted.
 * The choice is stored in the evening, so the phone fetches the evening if it lacks it.
 */
function StoppingForMoney({ match, address }: Opened) {
  const { evening, menu } = match.about;
  useLayoutEffect(() => {
    if (!evening && menu?.evening) fetchEvening(menu.evening);
  }, [menu?.evening]);
  const mayVoid = eveningWithId(evening)?.mayEdit;
  function stop(isVoid: boolean) {
    // A phone that cannot change the evening itself has the server make the match void.
    if (isVoid && !mayVoid)
      return submit(`${address}/stop?void`, {
        base_revision: `${match.ledger.confirmed.revision}`,
      });
    stopEarly(match, isVoid);
    go(address);
  }
  return (
    <>
      <Action icon="stop" label={_("Stop early, with no money paid")} does={() => stop(true)} />
      <Action
        icon="stop"
        label={_("Stop early, and count it for the money")}
        does={() => stop(false)}
      />
    </>
  );
}

/** The section "Finish or go on". */
function Finishing(opened: Opened) {
  const { result, confirmed } = opened.match.ledger;
  const { match } = result;
  // The cards of a room decide how long its match is, and its players begin their own rematch.
  const isAtATable = !opened.match.about.isOfARoom;
  // `isCarried` says that the match is an evening's, and `counted` are its complete rounds.
  // `result.next` is null once the match is over.
  const hasMoney = opened.match.isCarried && match.rules.stake && result.counted.length > 0;
  // After one of these edits, a practice game goes back to its cards and not to its sheet.
  const returnTo = opened.match.about.hasCards
    ? { ...opened, address: `${opened.address}/play` }
    : opened;
  const edit = (icon: IconName, label: string, edited: Match) => (
    <Action icon={icon} label={label} does={() => saveEdit(returnTo, edited)} />
  );
  function remove() {
    opened.match.setDeleted(true);
    flush();
    go(opened.address, { replace: true });
  }
  return (
    <>
      <h2>{_("Finish or go on")}</h2>
      <div class="menu">
        {match.stopped && edit("play", _("Resume"), { ...match, stopped: false })}
        {result.next && !hasMoney && edit("stop", _("Stop early"), { ...match, stopped: true })}
        {result.next && hasMoney && <StoppingForMoney {...opened} />}
        {isAtATable &&
          !match.stopped &&
          canGoOn(result) &&
          edit("plus", _("One more round"), withOneMoreRound(match))}
        {isAtATable && !confirmed.event && (
          <Action icon="redo" label={_("Rematch")} does={() => rematch(opened.match)} />
        )}
        {isAtATable && !confirmed.event && !match.practice && !opened.match.about.isExample && (
          <Page
            icon="seats"
            label={_("Start an evening with this match")}
            to={`${opened.address}/evening`}
          />
        )}
        {confirmed.event !== "tournament" && (
          <Action icon="bin" label={_("Delete the match")} kind="danger" does={remove} />
        )}
      </div>
    </>
  );
}

/**
 * The section "Club", which links to the collection of matches that this one is in, and moves
 * it to another. A match's link gives no right to its scorebook, so the section is shown only if
 * this browser has the scorebook's link too.
 */
function Scorebook({ match: { about, ledger }, address }: Opened) {
  const { book, otherBooks = [] } = about.menu ?? {};
  if (!book) return null;
  function move() {
    const into = (document.getElementById("into") as HTMLSelectElement).value;
    submit(`${address}/move`, { into });
  }
  return (
    <>
      <h2>{_("Club")}</h2>
      <div class="menu">
        <ServerPage icon="book" label={isolate(book.name)} to={book.address} />
      </div>
      {book.mayEdit && otherBooks.length > 0 && !ledger.confirmed.event && (
        <form onSubmit={instead(move)}>
          <p class="copy">
            <select id="into" aria-label={_("Another club")}>
              {otherBooks.map(({ id, name }) => (
                <option value={id}>{name}</option>
              ))}
            </select>
            <button class={classes({ dimmed: isOutOfReach(address) })}>{_("Move there")}</button>
          </p>
        </form>
      )}
    </>
  );
}

/**
 * The menu's page. It offers no repairs through the link of a tournament's table, which changes
 * only numbers, or for a match that is `locked` because its stage of the tournament is closed.
 */
export function More(opened: Opened) {
  const { match, address, mayEdit } = opened;
  const { about, ledger } = match;
  const mayRepair = mayEdit && !about.numbersOnly && !ledger.confirmed.locked;
  return (
    <Frame title={titleOf(ledger.shown.match)} back={address} width="wide">
      <p class="hint">{inForce(ledger.shown.match)}</p>
      {about.menu?.remarks.map((remark) => (
        <p class="notice">{remark}</p>
      ))}
      <div class="columns">
        <div>
          {mayEdit && !ledger.confirmed.locked && <FromPaper {...opened} />}
          <Looking {...opened} />
          {mayRepair && !about.isOfARoom && <Repairing {...opened} />}
          {mayRepair && about.isOfARoom && (
            <p class="hint">
              {_("This match was played online. Nobody can change its rounds, seats or rules.")}
            </p>
          )}
          {mayEdit && !mayRepair && (
            <p class="hint">
              {ledger.confirmed.locked
                ? _("This stage is closed. The organiser can reopen it.")
                : _("This link enters and corrects numbers. Ask the organiser for anything else.")}
            </p>
          )}
        </div>
        <div>
          {mayRepair && <Finishing {...opened} />}
          {mayEdit && <Scorebook {...opened} />}
          <h2>{_("Export")}</h2>
          <div class="actions">
            <ServerLink to={`${address}/match.xlsx`}>Excel</ServerLink>
            <ServerLink to={`${address}/match.csv`}>CSV</ServerLink>
            {isOutOfReach(address) ? (
              <button onClick={() => saveFile(match)}>JSON</button>
            ) : (
              <ServerLink to={`${address}/match.json`}>JSON</ServerLink>
            )}
          </div>
        </div>
      </div>
    </Frame>
  );
}
