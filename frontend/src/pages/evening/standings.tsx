// The table of an evening's standings, for its page and its printed sheet. The server draws the
// same table with the macro `tally` in `templates/common/standings.html`.
//
// An evening is a series of matches among friends. A `person` is an index into its list of names,
// and `evening.away` lists those who have left.

import { standings as standingsOver } from "../../events/account.ts";
import type { Report, SoundRow } from "../../phone/evenings/report.ts";
import { signed } from "../../phone/evenings/words.ts";
import { _, isolate, ngettext, showPoints } from "../../wording/language.ts";

/** What each person won over the matches of one day: money, or else points. */
export function DayTotal({ report, rows }: { report: Report; rows: SoundRow[] }) {
  const { evening, hasMoney } = report;
  const played = rows.map((row) => row.played);
  const parts = standingsOver(evening, played)
    .filter(({ matches }) => matches)
    .map(({ person, balance, points }) => {
      const figure = hasMoney ? signed(evening, balance) : showPoints(points);
      return <span>{`${isolate(evening.players[person])} ${figure}`}</span>;
    });
  if (!parts.length) return null;
  return (
    <p class="day-total">
      {_("Day’s total:")} {parts.map((part, index) => [index ? " · " : "", part])}
    </p>
  );
}

/** The table. Its last column, with each person's `balance`, is there only if there is money. */
export function Standings({ report: { evening, standings, hasMoney } }: { report: Report }) {
  const labels = [_("Wins"), _("Points"), hasMoney && _("Won or lost")];
  return (
    <table class="plain ranking">
      <thead>
        <tr>
          <th class="rank" scope="col">
            #
          </th>
          <th class="side who" scope="col">
            {_("Player")}
          </th>
          {labels.map((label) => label && <th scope="col">{label}</th>)}
        </tr>
      </thead>
      <tbody>
        {standings.map(({ person, rank, matches, wins, points, balance }) => (
          <tr>
            <td>{rank}</td>
            <th class="side" scope="row">
              <bdi>{evening.players[person]}</bdi>
              {evening.away.includes(person) && <small> ({_("has left")})</small>}{" "}
              {matches > 0 && (
                <small class="sum">{ngettext("%(num)s match", "%(num)s matches", matches)}</small>
              )}
            </th>
            <td>{wins}</td>
            <td>{showPoints(points)}</td>
            {hasMoney && (
              <td>
                <b>{signed(evening, balance)}</b>
              </td>
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
