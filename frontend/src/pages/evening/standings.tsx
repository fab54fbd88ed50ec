// The table of an evening's standings, for its page and its printed sheet. The server draws the
// same table with the macro `tally` in `templates/common/standings.html`.
//
// An evening is a series of matches among friends. A `person` is an index into its list of names,
// and `evening.away` lists those who have left.

import type { Report } from "../../phone/evenings/report.ts";
import { signed } from "../../phone/evenings/words.ts";
import { _, showPoints } from "../../wording/language.ts";

/**
 * The table has "Balance", which is what each person has won or lost, only if there is money. It
 * has "Due", which is what they have still to receive, only once some has been paid.
 */
export function Standings({ report: { evening, standings, hasMoney } }: { report: Report }) {
  const hasCash = evening.paid.length > 0;
  const labels = [
    _("Matches"),
    _("Wins"),
    _("Points"),
    hasMoney && _("Balance"),
    hasCash && _("Due"),
  ];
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
        {standings.map(({ person, rank, matches, wins, points, balance, due }) => (
          <tr>
            <td>{rank}</td>
            <th class="side" scope="row">
              <bdi>{evening.players[person]}</bdi>
              {evening.away.includes(person) && <small> ({_("has left")})</small>}
            </th>
            <td>{matches}</td>
            <td>{wins}</td>
            <td>{showPoints(points)}</td>
            {hasMoney && (
              <td>
                <b>{signed(balance)}</b>
              </td>
            )}
            {hasCash && <td>{signed(due)}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
