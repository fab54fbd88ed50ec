// An evening's main page: who plays next, the standings, the money and the matches.
//
// An evening is a series of matches among friends who take turns at one table. Its report has a row
// for each match. A `SoundRow` is one whose match is not damaged, and so can be shown.
//
// A row's `match` is the match as this phone stores it, and has `about.begun` if this phone began
// it. The row's `played.result` is its score, whose `next` is null once the match is over. `stage`
// says how far a match has got, such as "Round 4 of 5". A match `isUntouched` while it is open and
// has no round.

import { classes } from "../../browser/page.ts";
import { longDate } from "../../browser/reference.ts";
import { isUntouched, winnings } from "../../events/account.ts";
import { ServerLink } from "../../parts/frame.tsx";
import { Action, Page } from "../../parts/items.tsx";
import { href } from "../../parts/navigation.ts";
import { ShareButton } from "../../parts/share-button.tsx";
import type { Report, SoundRow } from "../../phone/evenings/report.ts";
import { stopEarly } from "../../phone/evenings/stopping.ts";
import { matchName, signed } from "../../phone/evenings/words.ts";
import { _, isolate, joined, showPoints } from "../../wording/language.ts";
import { headline, stage } from "../../wording/results.ts";
import { hasNoNumbers, needsADecision, whyNotCounted } from "./caveats.ts";
import type { Opened } from "./frame.tsx";
import { EveningFrame, oneTap } from "./frame.tsx";
import { Owing, Paying } from "./money.tsx";
import { Proposal } from "./proposal.tsx";
import { eveningForAChat } from "./sharing.tsx";
import { DayTotal, Standings } from "./standings.tsx";
import { dropUnplayed } from "./unplayed.ts";

/** The link to a match. Someone who watches the evening gets the match's link to watch. */
const linkTo = ({ mayEdit }: Opened, { match }: SoundRow) =>
  href(mayEdit ? match.address : match.about.watch || match.address);

/**
 * The warnings about matches that are not counted, that have numbers waiting for a decision, or
 * that may have been scored twice.
 */
function Warnings(opened: Opened) {
  const { report, mayEdit, address } = opened;
  // `notCounted` are half played or damaged. `undecided` have changes on this phone that cannot be
  // saved as they are. `twins` are pairs of matches with the same people and numbers.
  const { rows, notCounted, twins, undecided } = report;
  const isUnderWay = (id: string) => underWay(report).some((row) => row.id === id);
  return (
    <>
      {notCounted.map((each) => {
        const row = rows.find(({ id }) => id === each.id);
        const isTied = row?.played.result.status === "tie_break";
        // A match that is simply still being played has a section of its own, `UnderWay`.
        if (isUnderWay(each.id) && !isTied) return null;
        return (
          <div class="warning">
            <p>{whyNotCounted(each)}</p>
            {row && mayEdit && (
              <div class="actions">
                <a class="button" href={linkTo(opened, row)}>
                  {_("Play on")}
                </a>
                {isTied && (
                  <button onClick={() => stopEarly(row.match)}>{_("Share the win")}</button>
                )}
              </div>
            )}
          </div>
        );
      })}
      {undecided.map((match) => (
        <div class="warning">
          <p>{needsADecision(match)}</p>
          <div class="actions">
            <a class="button" href={href(match.address)}>
              {_("Decide now")}
            </a>
          </div>
        </div>
      ))}
      {twins.map(({ first, row }) => (
        <p class="warning">
          {_("%(match)s has the very numbers of %(other)s. Was it scored on two phones?", {
            match: matchName(row.number),
            other: matchName(first.number),
          })}{" "}
          {mayEdit && (
            <a class="quiet" href={href(`${address}/matches/${row.id}`)}>
              {_("Edit")}
            </a>
          )}
        </p>
      ))}
    </>
  );
}

/** One line with each player's total, and what they won or lost. */
function totalsLine({ evening }: Report, { played }: SoundRow) {
  const { match, standings, totals, leaders } = played.result;
  // Each seat's money is in `whole` hundredths. The list is empty if no money was won.
  const money = winnings(played);
  const partsOf = (seat: number) => [
    isolate(match.players[seat]),
    leaders.length && showPoints(totals[seat]),
    money[seat] && `(${signed(evening, money[seat].whole)})`,
  ];
  // No-break spaces keep a name with its numbers.
  return standings.map((seat) => joined(partsOf(seat)).replace(/ /g, "\u00a0")).join(" · ");
}

/** All the evening's matches, by day, the newest first. */
function Matches(opened: Opened) {
  const { report, mayEdit, address } = opened;
  return [...report.days].reverse().map(({ day, rows }) => (
    <section key={day}>
      <h2>{longDate(day)}</h2>
      <DayTotal report={report} rows={rows} />
      <ul class="matches editable">
        {[...rows].reverse().map((row) => {
          const { result } = row.played;
          const hasNoStake = report.hasMoney && !result.next && !winnings(row.played).length;
          return (
            <li key={row.id}>
              <a href={linkTo(opened, row)}>
                <b>
                  {joined(
                    [
                      matchName(row.number),
                      result.next && stage(result),
                      hasNoStake && _("No stake"),
                    ],
                    " · ",
                  )}
                </b>
                <span>{headline(result)}</span>
                <small>{totalsLine(report, row)}</small>
              </a>
              {mayEdit && (
                <a
                  class="quiet"
                  href={href(`${address}/matches/${row.id}`)}
                  aria-label={`${_("Edit")}: ${matchName(row.number)}`}
                >
                  {_("Edit")}
                </a>
              )}
            </li>
          );
        })}
      </ul>
    </section>
  ));
}

/** Whether going back to this match is the page's main action, in place of Start. */
const leadsThePage = ({ match, played }: SoundRow) =>
  Boolean(match.about.begun) || !isUntouched(played.result);

/**
 * The section for a match that is being played, with a link to it. A match with no numbers may be
 * being played on another phone, or may never have been played.
 */
function UnderWay({ row, ...opened }: Opened & { row: SoundRow }) {
  const { result } = row.played;
  const isEmpty = isUntouched(result);
  const isOwn = Boolean(row.match.about.begun);
  return (
    <section class="under-way">
      <p>
        <b>{joined([matchName(row.number), stage(result)], " · ")}</b>{" "}
        {isEmpty ? result.match.players.map(isolate).join(", ") : headline(result)}
      </p>
      {isEmpty && !isOwn && <p class="hint">{hasNoNumbers(row)}</p>}
      <div class="actions">
        <a class={classes({ button: true, primary: leadsThePage(row) })} href={linkTo(opened, row)}>
          {isOwn ? _("Back to the match") : _("Open %(match)s", { match: matchName(row.number) })}
        </a>
        {isEmpty && opened.mayEdit && (
          <button onClick={oneTap(() => opened.change({ do: "drop", match: row.id }))}>
            {_("It was not played")}
          </button>
        )}
      </div>
    </section>
  );
}

/**
 * The matches that may be being played: those with no numbers, and the last one that has some if it
 * is unfinished.
 */
function underWay({ evening, rows, withoutNumbers }: Report) {
  const last = rows.filter((row) => !withoutNumbers.includes(row)).pop();
  const isPlaying = (row: SoundRow) => row === last && !evening.ended && row.played.result.next;
  return rows.filter((row) => withoutNumbers.includes(row) || isPlaying(row));
}

/** The buttons that share and print the results of an evening that has ended. */
const Ending = ({ report, address }: Opened) => (
  <div class="actions">
    <ShareButton page={`${address}/share`} picture={async () => eveningForAChat(report)} />
    <ServerLink to={`${address}/sheet.pdf`} instead={`${address}/sheet`}>
      {_("Print the results")}
    </ServerLink>
  </div>
);

/** The organiser's menu. */
function Menu(opened: Opened) {
  const { address, change } = opened;
  const { evening } = opened.report;
  function toggleEnded() {
    // Drop any match that this phone started and left with no numbers.
    dropUnplayed(opened);
    change({ do: "end", ended: !evening.ended });
    scrollTo(0, 0);
  }
  return (
    <div class="menu">
      <Page icon="plus" label={_("Add a match that was played")} to={`${address}/add`} />
      <Page icon="rules" label={_("The stake and the rules")} to={`${address}/rules`} />
      <Action
        icon={evening.ended ? "play" : "stop"}
        label={evening.ended ? _("Reopen the evening") : _("End the evening")}
        does={oneTap(toggleEnded) as () => unknown}
      />
    </div>
  );
}

/** The page itself. It answers first who owes whom. */
export function EveningPage(opened: Opened) {
  const { report, mayEdit } = opened;
  const { ended } = report.evening;
  return (
    <EveningFrame {...opened}>
      <div class="columns">
        <div>
          {ended && <p class="hint">{_("This evening has ended.")}</p>}
          {underWay(report).map((row) => (
            <UnderWay key={row.id} {...opened} row={row} />
          ))}
          <Warnings {...opened} />
          <Owing {...opened} />
          {!ended && mayEdit && (
            <Proposal {...opened} isMain={!underWay(report).some(leadsThePage)} />
          )}
          {ended && <Ending {...opened} />}
          <section id="board">
            <h2>{_("Standings")}</h2>
            <Standings report={report} />
          </section>
          <Paying {...opened} />
        </div>
        <div class="beside">
          {mayEdit && <Menu {...opened} />}
          <Matches {...opened} />
        </div>
      </div>
    </EveningFrame>
  );
}
