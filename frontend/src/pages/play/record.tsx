// The player's record against each level of bots: matches, wins, and calls made.
//
// The phone keeps a line for each finished game, by its match's id. So a game counts once, follows
// any correction of its sheet, and stays in the record when its match is deleted.

import { store } from "../../browser/store.ts";
import { PLAYER } from "../../cards/deal.ts";
import { levelWords } from "../../cards/words.ts";
import { practiceMatches } from "../../parts/listing.ts";
import { Practice, kept } from "../../phone/games/stored.ts";
import { same, sum } from "../../scoring/match.ts";
import { _ } from "../../wording/language.ts";

/** One finished game: whether it was won, how many calls the player had, and how many they made. */
type Line = { level: string; isWon: boolean; calls: number; made: number };

function lineOf({ level, result }: Practice): Line {
  const scores = result.counted.flatMap((round) => round.scores?.[PLAYER] ?? []);
  const made = scores.filter(({ missed }) => !missed).length;
  return { level, isWon: result.winners.includes(PLAYER), calls: scores.length, made };
}

/** Bring the record up to the games on this phone, and return its lines. */
function updateRecord(): Line[] {
  const before: Record<string, Line> = store.get("record")?.games ?? {};
  const games = { ...before };
  for (const match of practiceMatches()) {
    const { ending } = match.ledger.result;
    // A game that was stopped early does not count, or every lead could be made a win.
    if (!ending || ending === "stopped") delete games[match.id];
    else if (kept(match).game) games[match.id] = lineOf(new Practice(match));
  }
  if (!same(games, before)) store.set("record", { games });
  return Object.values(games);
}

function Row({ label, lines }: { label: string; lines: Line[] }) {
  const made = sum(lines.map((line) => line.made));
  const calls = sum(lines.map((line) => line.calls));
  return (
    <tr>
      <th scope="row" class="side">
        {label}
      </th>
      <td>{lines.length}</td>
      <td>{lines.filter(({ isWon }) => isWon).length}</td>
      <td>{_("%(made)s of %(calls)s", { made, calls })}</td>
    </tr>
  );
}

/** The table of the record, with a row for each level that has been played, or for `only` one. */
export function PlayersRecord({ only }: { only?: string }) {
  const all = updateRecord().filter(({ level }) => !only || level === only);
  if (!all.length) return null;
  return (
    <table id="record" class="plain">
      <thead>
        <tr>
          <th scope="col" class="side">
            {_("Your record")}
          </th>
          <th scope="col">{_("Matches")}</th>
          <th scope="col">{_("Wins")}</th>
          <th scope="col">{_("Calls made")}</th>
        </tr>
      </thead>
      <tbody>
        {Object.entries(levelWords()).map(([name, [label]]) => {
          const lines = all.filter(({ level }) => level === name);
          return lines.length > 0 && <Row label={label} lines={lines} />;
        })}
      </tbody>
    </table>
  );
}
