// An evening's page: who plays next, the standings, the money and the matches.

/** @import {Opened} from "./frame.jsx" */
/** @import {SoundRow} from "./report.js" */
import { ServerLink } from "../app/frame.jsx";
import { Action, Page } from "../app/items.jsx";
import { href } from "../app/navigation.js";
import { classes } from "../app/page.js";
import { longDate } from "../app/reference.js";
import { ShareButton } from "../app/share-button.jsx";
import { _, isolate, joined, showPoints } from "../wording/language.js";
import { headline, stage } from "../wording/results.js";
import { isUntouched, winnings } from "./account.js";
import { EveningFrame, oneTap } from "./frame.jsx";
import { Money } from "./money.jsx";
import { Proposal } from "./proposal.jsx";
import { eveningForAChat } from "./sharing.jsx";
import { Standings } from "./standings.jsx";
import { stopEarly } from "./stopping.js";
import { dropUnplayed } from "./unplayed.js";
import { hasNoNumbers, matchName, needsADecision, signed, whyNotCounted } from "./words.js";

/** @param {Opened} opened @param {SoundRow} row */
const linkTo = ({ mayEdit }, { match }) => href((!mayEdit && match.about.watch) || match.address);

/** @param {Opened} opened */
function Warnings(opened) {
  const { report, mayEdit, address } = opened;
  const { rows, notCounted, twins, undecided } = report;
  const isUnderWay = (/** @type {string} */ id) => underWay(report).some((row) => row.id === id);
  return (
    <>
      {notCounted.map((each) => {
        const row = rows.find(({ id }) => id === each.id);
        const isTied = row?.played.result.status === "tie_break";
        return isUnderWay(each.id) && !isTied ? null : (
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
              {_("Mend")}
            </a>
          )}
        </p>
      ))}
    </>
  );
}

/** Each player's total, and what they won or lost. @param {SoundRow} row */
function everyone({ played }) {
  const [{ match, standings, totals, leaders }, money] = [played.result, winnings(played)];
  const own = (/** @type {number} */ seat) => [
    isolate(match.players[seat]),
    leaders.length && showPoints(totals[seat]),
    money[seat] && `(${signed(money[seat].whole)})`,
  ];
  return standings.map((seat) => joined(own(seat), "\u00a0")).join(" · ");
}

/** @param {Opened} opened */
function Matches(opened) {
  const { report, mayEdit, address } = opened;
  return [...report.days].reverse().map(({ day, rows }) => (
    <section key={day}>
      <h2>{longDate(day)}</h2>
      <ul class="matches mendable">
        {[...rows].reverse().map((row) => {
          const { result } = row.played;
          const isFree = report.hasMoney && !result.next && !winnings(row.played).length;
          return (
            <li key={row.id}>
              <a href={linkTo(opened, row)}>
                <b>
                  {joined(
                    [matchName(row.number), result.next && stage(result), isFree && _("No stake")],
                    " · ",
                  )}
                </b>
                <span>{headline(result)}</span>
                <small>{everyone(row)}</small>
              </a>
              {mayEdit && (
                <a
                  class="quiet"
                  href={href(`${address}/matches/${row.id}`)}
                  aria-label={`${_("Mend")}: ${matchName(row.number)}`}
                >
                  {_("Mend")}
                </a>
              )}
            </li>
          );
        })}
      </ul>
    </section>
  ));
}

/** Whether going back to this match is the page's main action, in place of Start. @param {SoundRow} row */
const leadsThePage = ({ match, played }) =>
  Boolean(match.about.begun) || !isUntouched(played.result);

/** A match that is being played, or may be. It is offered by name. @param {Opened & {row: SoundRow}} props */
function UnderWay({ row, ...opened }) {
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

/** The matches with no numbers, and the last one that has some if it is unfinished. @param {Opened["report"]} report */
function underWay({ evening, rows, withoutNumbers }) {
  const last = rows.filter((row) => !withoutNumbers.includes(row)).pop();
  const isPlaying = (/** @type {SoundRow} */ row) =>
    row === last && !evening.ended && row.played.result.next;
  return rows.filter((row) => withoutNumbers.includes(row) || isPlaying(row));
}

/** @param {Opened} opened */
const Ending = ({ report, address }) => (
  <div class="actions">
    <ShareButton page={`${address}/share`} picture={async () => eveningForAChat(report)} />
    <ServerLink to={`${address}/sheet.pdf`} instead={`${address}/sheet`}>
      {_("Print the results")}
    </ServerLink>
  </div>
);

/** @param {Opened} opened */
function Menu(opened) {
  const { address, change } = opened;
  const { evening } = opened.report;
  function setEnded() {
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
        label={evening.ended ? _("Go on with the evening") : _("End the evening")}
        does={/** @type {() => unknown} */ (oneTap(setEnded))}
      />
    </div>
  );
}

/** @param {Opened} opened */
export function EveningPage(opened) {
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
          {!ended && mayEdit && (
            <Proposal {...opened} isMain={!underWay(report).some(leadsThePage)} />
          )}
          {ended && <Money {...opened} />}
          {ended && <Ending {...opened} />}
          <section id="board">
            <h2>{_("Standings")}</h2>
            <Standings report={report} />
          </section>
          {!ended && <Money {...opened} />}
        </div>
        <div class="beside">
          {mayEdit && <Menu {...opened} />}
          <Matches {...opened} />
        </div>
      </div>
    </EveningFrame>
  );
}
