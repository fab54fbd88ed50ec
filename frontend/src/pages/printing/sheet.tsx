// A match's score sheet, laid out for paper. The server draws the same sheet for the PDF, from
// `templates/printing/match.html` and `calculator/printing/sheet.py`. A test holds the two equal,
// so change them together.
//
// A `Result` is a match with its scores, in tenths of a point. Its `next` is null once the match is
// over. It has no `leaders` until a round is complete, and no `winners` until the end. A round's
// `kind` is regular, tie-break or not counted. `length` words how many rounds were played, and
// `payments` who pays whom, or else that the money is carried to the evening.

import type { ComponentChildren } from "preact";
import { classes } from "../../browser/page.ts";
import { printedDate } from "../../browser/reference.ts";
import { widestWord } from "../../browser/text-width.ts";
import { apart, chart } from "../../parts/figures/chart.tsx";
import { dealer } from "../../scoring/match.ts";
import type { Result, Score } from "../../scoring/result.ts";
import { settle, toCome } from "../../scoring/result.ts";
import { playerStatistics } from "../../scoring/statistics.ts";
import { _, inRound, isolate, joined, showCount, showPoints } from "../../wording/language.ts";
import { headline, length, payments, place } from "../../wording/results.ts";
import { inForce, remarkOn } from "../../wording/scores.ts";

/** A sheet with no more rounds than this is fitted on one page. */
const ROUNDS_ON_ONE_PAGE = 8;
/** A match with no fixed number of rounds gets at least this many empty rows. */
const SPARE_ROWS = 3;
/** Each player has a column for the call, one for the tricks, and two for the score. */
const COLUMNS_PER_PLAYER = 4;

// Heights are counted in slots. A slot is the room for one name beside the chart.
/** The height that a page has left beside its heading, its totals and its rules. */
const SLOTS_ON_A_PAGE = 22;
const SLOTS_PER_ROW = 1.8;
const SLOTS_PER_REMARK = 0.9;
const SLOTS_PER_PAYMENT_LINE = 0.65;
/** The chart's height: its limits on a sheet of one page, and its height on a longer sheet. */
const CHART_SLOTS = { least: 6, most: 14, onALongSheet: 10 };
// These two are in the units of the chart's SVG.
const SLOT_HEIGHT = 26;
const CHART_WIDTH = 520;

/** The sizes of type for a name, in tenths of a rem. Each is a class of the stylesheet. */
const NAME_SIZES = [13, 11, 9, 8, 7, 6, 5];
const SMALLEST_SIZE = 5;
/** The width that the players' columns share, and the padding of each name, in rem. */
const PLAYERS_WIDTH = 42;
const NAME_PADDING = 0.8;
/** Beside the chart, a name with more letters than this is set in smaller type. */
const LONG_NAME = 16;

/**
 * The class of the largest size, up to `largest`, at which each word of a name fits in `room` rem.
 */
function sizeFor(name: string, { room, largest }: { room: number; largest: number }) {
  // The width is in em and the sizes are in tenths of a rem, so `room` is multiplied by ten.
  const width = widestWord(name);
  const fitting = NAME_SIZES.find((size) => size <= largest && width * size <= 10 * room);
  return `size-${fitting ?? SMALLEST_SIZE}`;
}

/** The size class of a name at the head of its column. */
const headingSize = (name: string, playerCount: number) =>
  sizeFor(name, { room: PLAYERS_WIDTH / playerCount - NAME_PADDING, largest: 13 });

/** The head of the table: the players' names, and under each the labels of their columns. */
const Head = ({ players, hasRounds }: { players: string[]; hasRounds: boolean }) => (
  <>
    <colgroup>
      <col class="rounds" />
      {players.map(() => [<col span={2} />, <col span={2} />])}
    </colgroup>
    <thead>
      <tr>
        <th class="side" rowspan={hasRounds ? 2 : 1} scope="col">
          {hasRounds ? _("Round") : _("Player")}
        </th>
        {players.map((name) => (
          <th
            class={`name ${headingSize(name, players.length)}`}
            colspan={COLUMNS_PER_PLAYER}
            scope="col"
          >
            {name}
          </th>
        ))}
      </tr>
      {hasRounds && (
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
      )}
    </thead>
  </>
);

/**
 * What the "won" column shows: the count of tricks, a dash if the round was awarded without play,
 * or a tick if the call was made and the count is unknown.
 */
function tricksWon({ won, outcome }: Score) {
  if (won !== "made") return outcome === "awarded" ? "–" : showCount(won);
  return (
    <svg class="tick" viewBox="0 0 12 12" role="img">
      <title>{_("Made")}</title>
      <path d="M1 7l3 3 7-8" fill="none" stroke="#000" stroke-width={1.3} />
    </svg>
  );
}

/** A round's row, and any remark under it. A round that is still to come has empty cells. */
function RoundRows({ result, number }: { result: Result; number: number }) {
  const { match } = result;
  const round = result.rounds[number - 1];
  const name = match.players[dealer(match, number)];
  const remark = round && remarkOn(result, round);
  function cells(_name: string, seat: number) {
    const score = round?.scores?.[seat];
    const total = round?.totals?.[seat];
    const points = score && showPoints(score.points);
    return [
      <td class="first">{round?.recorded.calls[seat]}</td>,
      <td>{score && tricksWon(score)}</td>,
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
          <p class={sizeFor(name, { room: 7.6, largest: 8 })}>{_("Dealer: %(name)s", { name })}</p>
        </th>
        {match.players.map(cells)}
      </tr>
      {remark && (
        <tr class="remark">
          <td colspan={1 + COLUMNS_PER_PLAYER * match.players.length}>{inRound(number, remark)}</td>
        </tr>
      )}
    </tbody>
  );
}

/**
 * The foot of the table: the totals and places, an empty row for the final totals of an unfinished
 * match, and each player's statistics.
 */
function Foot({ result }: { result: Result }) {
  const { totals, ranks, winners, leaders, next } = result;
  const row = (
    kind: string,
    label: ComponentChildren,
    cellOf: (seat: number) => ComponentChildren,
  ) => (
    <tr class={kind}>
      <th class="side" scope="row">
        {label}
      </th>
      {totals.map((_total, seat) => (
        <td
          class={classes({ first: true, winner: kind === "totals" && winners.includes(seat) })}
          colspan={COLUMNS_PER_PLAYER}
        >
          {cellOf(seat)}
        </td>
      ))}
    </tr>
  );
  const statisticsOf = (seat: number) => playerStatistics(result, seat);
  const hasScores = leaders.length > 0;
  return (
    <tbody>
      {hasScores &&
        row("totals", <b>{next ? _("Total so far") : _("Total")}</b>, (seat) => [
          <div class="score">{showPoints(totals[seat])}</div>,
          <p>{joined([place(ranks[seat]), winners.includes(seat) && _("winner")], " · ")}</p>,
        ])}
      {next && row("totals empty", <b>{_("Total")}</b>, () => "")}
      {result.counted.length > 0 && [
        row("statistic", _("Calls"), (seat) =>
          _("%(made)s made, %(missed)s missed", statisticsOf(seat)),
        ),
        row("statistic", _("Overtricks"), (seat) => statisticsOf(seat).overtricks),
        row("statistic", _("Best round"), (seat) =>
          _("%(points)s in round %(round)s", {
            points: showPoints(statisticsOf(seat).best),
            round: statisticsOf(seat).bestRound,
          }),
        ),
      ]}
    </tbody>
  );
}

/** How many rounds the sheet has rows for. An unfinished match has room to be finished by pen. */
function rowCount(result: Result) {
  const { rounds, next, match } = result;
  if (next && match.rules.rounds === null)
    return Math.max(rounds.length + SPARE_ROWS, ROUNDS_ON_ONE_PAGE);
  return rounds.length + toCome(result).length;
}

/** The chart's height in slots. It takes the room that the rounds, remarks and payments leave. */
function slotCount(result: Result) {
  if (rowCount(result) > ROUNDS_ON_ONE_PAGE) return CHART_SLOTS.onALongSheet;
  const remarks = result.rounds.filter((round) => remarkOn(result, round)).length;
  // An unfinished match has one more row, for its final totals.
  const rows = rowCount(result) + (result.next ? 1 : 0);
  // `settle` is null if nobody pays. Otherwise the payments take a line for each player, and two
  // more for their heading.
  const paymentLines = settle(result) ? result.totals.length + 2 : 0;
  const left =
    SLOTS_ON_A_PAGE -
    SLOTS_PER_ROW * rows -
    SLOTS_PER_REMARK * remarks -
    SLOTS_PER_PAYMENT_LINE * paymentLines;
  return Math.max(CHART_SLOTS.least, Math.min(Math.trunc(left), CHART_SLOTS.most));
}

/** The chart of running totals, with each player's name and total beside the end of their line. */
function NamedChart({ result }: { result: Result }) {
  const count = slotCount(result);
  // `ends` has the height at which each seat's line ends, and `right` is the x of those ends.
  const { draw, ends, right } = chart(result, CHART_WIDTH, count * SLOT_HEIGHT);
  // Each name goes in the slot where its line ends, or is moved to a free one. The tiny fraction
  // keeps lines that end in the same slot in their order.
  const nearest = ends.map((end) => Math.floor(end / SLOT_HEIGHT) + end / 1e6);
  // `apart` moves the names at least one slot from each other, and none below the last slot.
  const slots = apart(nearest, count - 1, 1).map(Math.trunc);
  // A dot ends each line, and a thin stroke leads from it to the name. It aims a little above the
  // middle of the name's slot.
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
      <p class={sizeFor(name, { room: 8, largest: [...name].length > LONG_NAME ? 7 : 11 })}>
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

/**
 * The whole sheet. `isCarried` says that the match is one of an evening, a series of matches whose
 * money is settled together.
 */
export function PrintedSheet({ result, isCarried }: { result: Result; isCarried?: boolean }) {
  const { match, winners, counted } = result;
  const dateline = [match.title && _("Callbreak"), match.played_on && printedDate(match.played_on)];
  const paymentLines = payments(result, isCarried);
  return (
    <>
      <h1>{match.title || _("Callbreak score sheet")}</h1>
      <p class="dateline">{joined(dateline, " · ")}</p>
      <p class={classes({ headline: true, band: winners.length })}>
        <b>{headline(result)}</b> {length(result)}
      </p>
      <table>
        <Head players={match.players} hasRounds={!match.final_totals} />
        {[...Array(rowCount(result)).keys()].map((index) => (
          <RoundRows result={result} number={index + 1} />
        ))}
        <Foot result={result} />
      </table>
      {paymentLines.length > 0 && (
        <div class="payments">
          <h2>{_("Settling up")}</h2>
          <ul>
            {paymentLines.map((line) => (
              <li>{line}</li>
            ))}
          </ul>
        </div>
      )}
      {counted.length > 0 && (
        <div class="chart-block">
          <h2>{_("Running totals")}</h2>
          <NamedChart result={result} />
        </div>
      )}
      <p class="rules">
        {inForce(match)} {!match.final_totals && _("A miss is circled.")}
      </p>
    </>
  );
}
