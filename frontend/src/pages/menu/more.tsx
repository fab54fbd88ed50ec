// A match's menu.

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
import { saveFile } from "./share.tsx";

function Looking(opened: Opened) {
  const [{ ledger, about }, { address }] = [opened.match, opened];
  const { event } = ledger.confirmed;
  return (
    <>
      <h2>{_("Print and look")}</h2>
      <div class="menu">
        <Page icon="print" label={_("Ways to print")} to={`${address}/print`} />
        <Page icon="chart" label={_("Chart and figures")} to={`${address}/figures`} />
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

function Repairing(opened: Opened) {
  const [{ address }, { match }] = [opened, opened.match.ledger.shown];
  const [last, { evening }] = [match.rounds.length, opened.match.about];
  const quiet = (label: string, edited: Match) => (
    <button class="quiet" onClick={() => saveEdit(opened, edited)}>
      {label}
    </button>
  );
  return (
    <>
      <h2>{_("Put something right")}</h2>
      <div class="menu">
        <Page icon="grid" label={_("Edit the whole sheet")} to={`${address}/edit`} />
        {last > 0 && (
          <Page
            icon="minus"
            label={_("Penalty or bonus")}
            to={`${address}/rounds/${last}?penalty`}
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
        {match.rules.min_call > 1 && quiet(_("Allow calls of 1"), allowCallsOfOne(match))}
        {last > 0 &&
          quiet(_("Remove the last round"), { ...match, rounds: match.rounds.slice(0, -1) })}
      </div>
    </>
  );
}

/** The evening keeps the answer, so the phone must have that. */
function StoppingForMoney({ match, address }: Opened) {
  const { evening, menu } = match.about;
  useLayoutEffect(
    () => void (!evening && menu?.evening && fetchEvening(menu.evening)),
    [menu?.evening],
  );
  const mayVoid = eveningWithId(evening)?.mayEdit;
  function stop(isVoid: boolean) {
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

function Finishing(opened: Opened) {
  const { result, confirmed } = opened.match.ledger;
  const { match } = result;
  const hasMoney = opened.match.isCarried && match.rules.stake && result.counted.length > 0;
  const inPlay = opened.match.about.hasCards
    ? { ...opened, address: `${opened.address}/play` }
    : opened;
  const edit = (icon: IconName, label: string, edited: Match) => (
    <Action icon={icon} label={label} does={() => saveEdit(inPlay, edited)} />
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
        {!match.stopped &&
          canGoOn(result) &&
          edit("plus", _("One more round"), withOneMoreRound(match))}
        {!confirmed.event && (
          <Action icon="redo" label={_("Rematch")} does={() => rematch(opened.match)} />
        )}
        {confirmed.event !== "tournament" && (
          <Action icon="bin" label={_("Delete the match")} kind="danger" does={remove} />
        )}
      </div>
    </>
  );
}

/** A match's link does not lead to its scorebook, unless this browser has that one's too. */
function Scorebook({ match: { about, ledger }, address }: Opened) {
  const { book, otherBooks = [] } = about.menu ?? {};
  if (!book) return null;
  const into = () => (document.getElementById("into") as HTMLSelectElement).value;
  return (
    <>
      <h2>{_("Scorebook")}</h2>
      <div class="menu">
        <ServerPage icon="book" label={isolate(book.name)} to={book.address} />
      </div>
      {book.mayEdit && otherBooks.length > 0 && !ledger.confirmed.event && (
        <form onSubmit={instead(() => submit(`${address}/move`, { into: into() }))}>
          <p class="copy">
            <select id="into" aria-label={_("Another scorebook")}>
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
          <Looking {...opened} />
          {mayRepair && <Repairing {...opened} />}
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
