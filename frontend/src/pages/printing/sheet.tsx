// The printed sheet: as `templates/printing/match.html` draws it for the PDF.
// A test holds the two equal.

import type { ComponentChildren } from "preact";
import { classes } from "../../browser/page.ts";
import { longDate } from "../../browser/reference.ts";
import { widestWord } from "../../browser/text-width.ts";
import { apart, chart } from "../../parts/figures/chart.tsx";
import { dealer } from "../../scoring/match.ts";
import type { Result, Score } from "../../scoring/result.ts";
import { settle, toCome } from "../../scoring/result.ts";
import { playerStatistics } from "../../scoring/statistics.ts";
import { _, inRound, isolate, joined, showCount, showPoints } from "../../wording/language.ts";
import { headline, length, payments, place } from "../../wording/results.ts";
import { inForce, remarkOn } from "../../wording/scores.ts";

// As in `printing/sheet.py`.
const [ROUNDS_ON_ONE_PAGE, SLOTS_ON_A_PAGE, SLOT_HEIGHT, CHART_WIDTH] = [8, 22, 26, 520];
const NAME_SIZES = [13, 11, 9, 8, 7, 6, 5];

/** The class of the largest size at which no word is wider than so many rem. */
function sizeFor(name: string, room: number, largest: number) {
  const width = widestWord(name);
  return `size-${NAME_SIZES.find((size) => size <= largest && width * size <= 10 * room) ?? 5}`;
}

const Head = ({ players }: { players: string[] }) => (
  <>
    <colgroup>
      <col class="rounds" />
      {players.map(() => [<col span={2} />, <col span={2} />])}
    </colgroup>
    <thead>
      <tr>
        <th class="side" rowspan={2} scope="col">
          {_("Round")}
        </th>
        {players.map((name) => (
          <th
            class={`name ${sizeFor(name, 42 / players.length - 0.8, 13)}`}
            colspan={4}
            scope="col"
          >
            {name}
          </th>
        ))}
      </tr>
      <tr class="key">
        {players.map(() => [
          <th class="first" scope="col">
            {_("call")}
          </th>,
          <th scope="col">{_("won")}</th>,
          <th colspan={2} scope="col">
            {_("score, total")}
          </th>,
        ])}
      </tr>
    </thead>
  </>
);

function count({ won, outcome }: Score) {
  if (won !== "made") return outcome === "awarded" ? "–" : showCount(won);
  return (
    <svg class="tick" viewBox="0 0 12 12" role="img">
      <title>{_("Made")}</title>
      <path d="M1 7l3 3 7-8" fill="none" stroke="#000" stroke-width={1.3} />
    </svg>
  );
}

function RoundRows({ result, number }: { result: Result; number: number }) {
  const [{ match }, round] = [result, result.rounds[number - 1]];
  const [name, remark] = [match.players[dealer(match, number)], round && remarkOn(result, round)];
  function cells(_name: string, seat: number) {
    const [score, total] = [round?.scores?.[seat], round?.totals?.[seat]];
    const points = score && showPoints(score.points);
    return [
      <td class="first">{round?.recorded.calls[seat]}</td>,
      <td>{score && count(score)}</td>,
      <td colspan={2}>
        {score && (
          <div class="score">{score.missed ? <span class="missed">{points}</span> : points}</div>
        )}
        {total !== undefined && <p>{showPoints(total)}</p>}
      </td>,
    ];
  }
  return (
    <tbody>
      <tr class={joined(["round", round?.kind, !round?.scores && "empty"])}>
        <th class="side" scope="row">
          <div class="number">{number}</div>
          <p class={sizeFor(name, 7.6, 8)}>{_("Dealer: %(name)s", { name })}</p>
        </th>
        {match.players.map(cells)}
      </tr>
      {remark && (
        <tr class="remark">
          <td colspan={1 + 4 * match.players.length}>{inRound(number, remark)}</td>
        </tr>
      )}
    </tbody>
  );
}

function Foot({ result }: { result: Result }) {
  const { totals, ranks, winners, leaders, next } = result;
  const row: (
    kind: string,
    label: ComponentChildren,
    each: (seat: number) => ComponentChildren,
  ) => ComponentChildren = (kind, label, each) => (
    <tr class={kind}>
      <th class="side" scope="row">
        {label}
      </th>
      {totals.map((_total, seat) => (
        <td
          class={classes({ first: true, winner: kind === "totals" && winners.includes(seat) })}
          colspan={4}
        >
          {each(seat)}
        </td>
      ))}
    </tr>
  );
  const of = (seat: number) => playerStatistics(result, seat);
  const hasScores = leaders.length > 0;
  return (
    <tbody>
      {hasScores &&
        row("totals", <b>{next ? _("Total so far") : _("Total")}</b>, (seat) => [
          <div class="score">{showPoints(totals[seat])}</div>,
          <p>{joined([place(ranks[seat]), winners.includes(seat) && _("winner")], " · ")}</p>,
        ])}
      {next && row("totals empty", <b>{_("Total")}</b>, () => "")}
      {hasScores && [
        row("statistic", _("Calls"), (seat) => _("%(made)s made, %(missed)s missed", of(seat))),
        row("statistic", _("Overtricks"), (seat) => of(seat).overtricks),
        row("statistic", _("Best round"), (seat) =>
          _("%(points)s in round %(round)s", {
            points: showPoints(of(seat).best),
            round: of(seat).bestRound,
          }),
        ),
      ]}
    </tbody>
  );
}

/** With room to finish by pen. */
function rowCount(result: Result) {
  const { rounds, next, match } = result;
  if (next && match.rules.rounds === null) return Math.max(rounds.length + 3, ROUNDS_ON_ONE_PAGE);
  return rounds.length + toCome(result).length;
}

/** The chart takes the room that the rounds, remarks and payments leave. */
function slotCount(result: Result) {
  const remarked = result.rounds.filter((round) => remarkOn(result, round)).length;
  const rows = rowCount(result) + Number(Boolean(result.next));
  const paying = settle(result) ? result.totals.length + 2 : 0;
  const left = SLOTS_ON_A_PAGE - 1.8 * rows - 0.9 * remarked - 0.65 * paying;
  return rowCount(result) <= ROUNDS_ON_ONE_PAGE ? Math.max(6, Math.min(Math.trunc(left), 14)) : 10;
}

function NamedChart({ result }: { result: Result }) {
  const count = slotCount(result);
  const { draw, ends, right } = chart(result, CHART_WIDTH, count * SLOT_HEIGHT);
  const nearest = ends.map((end) => Math.floor(end / SLOT_HEIGHT) + end / 1e6);
  const slots = apart(nearest, count - 1, 1).map(Math.trunc);
  const pointers = ends.map((end, seat) => [
    <circle cx={right} cy={end} r={2.5} />,
    <path
      d={`M${right + 6} ${end}L${CHART_WIDTH - 4} ${(slots[seat] + 0.4) * SLOT_HEIGHT}`}
      stroke="#999"
      stroke-width={0.6}
    />,
  ]);
  const names = [...Array(count).keys()].map((slot) => {
    const seat = slots.lastIndexOf(slot);
    const name = result.match.players[seat] ?? "";
    return (
      <p class={sizeFor(name, 8, [...name].length > 16 ? 7 : 11)}>
        {name && (
          <>
            <b>{isolate(name)}</b> {showPoints(result.totals[seat])}
          </>
        )}
      </p>
    );
  });
  return (
    <>
      <div class="lines">{draw(pointers)}</div> <div class="line-ends">{names}</div>
    </>
  );
}

export function PrintedSheet({ result, isCarried }: { result: Result; isCarried?: boolean }) {
  const { match, winners, leaders } = result;
  const dateline = [match.title && _("Callbreak"), match.played_on && longDate(match.played_on)];
  const paid = payments(result, isCarried);
  return (
    <>
      <h1>{match.title || _("Callbreak score sheet")}</h1>
      <p class="dateline">{joined(dateline, " · ")}</p>
      <p class={classes({ headline: true, band: winners.length })}>
        <b>{headline(result)}</b> {length(result)}
      </p>
      <table>
        <Head players={match.players} />
        {[...Array(rowCount(result)).keys()].map((index) => (
          <RoundRows result={result} number={index + 1} />
        ))}
        <Foot result={result} />
      </table>
      {paid.length > 0 && (
        <div class="payments">
          <h2>{_("Settling up")}</h2>
          <ul>
            {paid.map((line) => (
              <li>{line}</li>
            ))}
          </ul>
        </div>
      )}
      {leaders.length > 0 && (
        <div class="chart-block">
          <h2>{_("Running totals")}</h2>
          <NamedChart result={result} />
        </div>
      )}
      <p class="rules">
        {inForce(match)} {_("A miss is circled.")}
      </p>
    </>
  );
}
