// Sharing an evening, which is a series of matches among friends: its results as a picture and a
// text for a chat, its links for other phones, and its printed sheet.
//
// The evening's `Report` has its standings, the payments that are due, and a row for each match
// that can be read. A `person` is an index into `evening.players`. A `balance` is the money that
// they have won or lost. Money is in hundredths, and points are in tenths.

import { useMemo } from "preact/hooks";
import { classes, hasServer, redraw } from "../../browser/page.ts";
import { printedDate } from "../../browser/reference.ts";
import { cashOf, winnings } from "../../events/account.ts";
import { ServerLink, WhyDimmed, isOutOfReach } from "../../parts/frame.tsx";
import { Links } from "../../parts/links.tsx";
import { go, submit } from "../../parts/navigation.ts";
import { Paper } from "../../parts/paper.tsx";
import { MOST_READABLE_LINES } from "../../parts/picture/drawing.ts";
import { Shared } from "../../parts/picture/sharing.ts";
import { SharedResult } from "../../parts/picture/shown.tsx";
import type { Report, SoundRow } from "../../phone/evenings/report.ts";
import {
  eveningTitle,
  hasPaid,
  heading,
  matchName,
  signed,
  toPay,
} from "../../phone/evenings/words.ts";
import { hasNumbers, sum } from "../../scoring/match.ts";
import { _, isolate, joined, listed, ngettext, showPoints } from "../../wording/language.ts";
import { headline, length, showAmount } from "../../wording/results.ts";
import { settlingUp, whyNotFinal } from "./caveats.ts";
import type { Opened } from "./frame.tsx";
import { EveningFrame } from "./frame.tsx";
import { DayTotal, Standings } from "./standings.tsx";

/**
 * The evening in words: its `places`, the `money` that is due with any reasons why it may still
 * change, what is already `paid`, and a line for each of its `matches`.
 */
function linesOf(report: Report) {
  const { evening, standings, payments, hasMoney, rows } = report;
  const isSquare = hasMoney && !payments.length;
  const due = isSquare
    ? [_("Nobody owes anything.")]
    : payments.map((each) => toPay(evening, each));
  return {
    places: standings.map(({ person, rank, wins, points, balance }) => ({
      rank,
      name: isolate(evening.players[person]),
      value: hasMoney ? signed(evening, balance) : `${wins}`,
      note: `${_("Wins")} ${wins} · ${_("Points")} ${showPoints(points)}`,
    })),
    money: [...whyNotFinal(report), ...due],
    paid: cashOf(evening).map((cash) => hasPaid(evening, cash)),
    matches: rows.map(({ number, played: { result } }) =>
      joined([`${matchName(number)}:`, headline(result), length(result)]),
    ),
  };
}

/** One line for all the cash that has changed hands. */
function paidInAll({ evening }: Report) {
  const amount = showAmount(
    sum(cashOf(evening).map((cash) => cash.amount)),
    evening.rules.currency,
  );
  return _("Already paid: %(amount)s in all.", { amount });
}

/** The evening's results as a picture and as a text, ready to be shared. */
export function eveningForAChat(report: Report) {
  const { evening, standings, hasMoney, played } = report;
  const { places, money, paid, matches } = linesOf(report);
  const finished = played.filter(({ result }) => result.winners.length).length;
  const leaders = finished ? standings.filter(({ rank }) => rank === 1) : [];
  // If the picture would have too many lines to read, the payments made are summed up in one.
  const isCrowded = paid.length > 1 && money.length + paid.length > MOST_READABLE_LINES;
  const poster = {
    heading: heading(evening),
    winners: listed(leaders.map(({ person }) => evening.players[person])) || _("Callbreak"),
    verdict: finished
      ? ngettext("first after %(num)s match", "first after %(num)s matches", finished)
      : "",
    rows: places,
    lines: [...money, ...(isCrowded ? [paidInAll(report)] : paid)],
  };
  const table = places.map(
    ({ rank, name, value, note }) => `${rank}. ${name} ${joined([hasMoney && value, note], " · ")}`,
  );
  const blocks = [[poster.heading], table, money, paid, matches];
  const paragraphs = blocks.map((lines) => lines.join("\n"));
  return new Shared(poster, joined(paragraphs, "\n\n"));
}

/**
 * The organiser's buttons that replace the evening's links, and that remove the evening.
 * `stored.forget` removes it from this phone, and keeps its matches.
 */
function Removing({ stored, address }: Opened) {
  const dimmed = hasServer && isOutOfReach(address);
  async function remove() {
    if (hasServer) {
      const isSent = await submit(`${address}/remove`);
      if (isSent) stored.forget();
    } else {
      await go("/", { replace: true });
      stored.forget();
      redraw();
    }
  }
  return (
    <>
      {hasServer && (
        <>
          <h2>{_("Shared with the wrong person?")}</h2>
          <p>{_("Both links get a new address, and so do those of every table.")}</p>
          <button
            class={classes({ danger: true, dimmed })}
            onClick={() => submit(`${address}/new-links`)}
          >
            {_("Replace the links")}
          </button>
        </>
      )}
      <details>
        <summary>{_("Remove this event")}</summary>
        <p>{_("This cannot be undone. The matches that were played stay in the club.")}</p>
        <button class={classes({ danger: true, dimmed })} onClick={remove}>
          {_("Yes, remove it")}
        </button>
      </details>
    </>
  );
}

/** The page "Share" of an evening. */
export function Share(opened: Opened) {
  const { report, address, mayEdit } = opened;
  // The picture is drawn again only when its words or the language change.
  const version = JSON.stringify([linesOf(report), document.documentElement.lang]);
  const shared = useMemo(() => eveningForAChat(report), [version]);
  return (
    <EveningFrame {...opened}>
      <div class="columns">
        <div>
          <h2>{_("The result")}</h2>
          <SharedResult shared={shared} />
          <div class="actions">
            <ServerLink to={`${address}/sheet.pdf`} instead={`${address}/sheet`}>
              {_("Print the results")}
            </ServerLink>
          </div>
        </div>
        <div>
          <Links address={address} />
          <details>
            <summary>{_("More options")}</summary>
            <ServerLink to={`${address}/results.csv`}>
              {_("Download the results as CSV")}
            </ServerLink>
            {mayEdit && <Removing {...opened} />}
          </details>
          <WhyDimmed to={address} />
        </div>
      </div>
    </EveningFrame>
  );
}

/**
 * One match on the printed sheet: each player's total, winnings and scores by round. The class
 * `through` marks a winner.
 */
function PrintedMatch({ report, row: { number, played } }: { report: Report; row: SoundRow }) {
  // `counted` are the rounds that make up the totals. `money` is by seat, in `whole` hundredths,
  // and is empty if none was won.
  const { match, standings, totals, winners, counted } = played.result;
  const money = winnings(played);
  return (
    <table class="ranking played">
      <tbody>
        <tr>
          <th class="side" scope="row">
            {matchName(number)}
          </th>
          {standings.map((seat) => (
            <td class={classes({ through: winners.includes(seat) })}>
              <p>
                <b>
                  {isolate(match.players[seat])} {showPoints(totals[seat])}
                </b>{" "}
                {money[seat] && `(${signed(report.evening, money[seat].whole)})`}
              </p>
              <p class="example">
                {counted.map(({ scores }) => showPoints(scores?.[seat].points ?? 0)).join(" ")}
              </p>
            </td>
          ))}
        </tr>
      </tbody>
    </table>
  );
}

/**
 * The evening's results, for the browser to print. The server draws the same sheet for the PDF,
 * from `templates/printing/evening.html`.
 */
export function Sheet({ report, address }: Opened) {
  const { evening, days, hasMoney } = report;
  const { money, paid } = linesOf(report);
  return (
    <Paper title={eveningTitle(evening)} back={address}>
      <h1>{eveningTitle(evening)}</h1>
      <p class="dateline">{`${_("Callbreak")} · ${printedDate(evening.day)}`}</p>
      <Standings report={report} />
      {hasMoney && <h2>{settlingUp(report)}</h2>}
      <ul class="transfers">
        {money.map((line) => (
          <li>
            <b>{line}</b>
          </li>
        ))}
      </ul>
      <ul class="transfers">
        {paid.map((line) => (
          <li>{line}</li>
        ))}
      </ul>
      {days.map(({ day, rows }) => (
        <>
          <h2>{printedDate(day)}</h2>
          <DayTotal report={report} rows={rows} />
          {rows.map(
            (row) =>
              hasNumbers(row.played.result.match) && <PrintedMatch report={report} row={row} />,
          )}
        </>
      ))}
    </Paper>
  );
}
