"""An event's results as a CSV: a row for each person, and in a tournament for each stage."""

from collections.abc import Iterator

from calculator.events.report import Report
from calculator.files.csv_file import Cell, csv_bytes
from calculator.wording.events import warnings


def _evening(report: Report) -> Iterator[list[Cell]]:
    money = report.has_a_stake
    yield ["Rank", "Player", "Matches", "Wins", "Points", *["Balance", "Due"] * money]
    for own in report.tally:
        name, balance = report.event.players[own.person], [own.balance / 100, own.due / 100] * money
        yield [own.rank, name, own.matches, own.wins, own.points / 10, *balance]


def _tournament(report: Report) -> Iterator[list[Cell]]:
    yield ["Rank", "Player", "Stage", "Table", "Place", "Total", "Merit", "Calls made"]
    stages = [{each.person: each for each in line.ranking} for line in report.cuts]
    for person, rank, reached in report.standings:
        who: list[Cell] = [rank, report.event.players[person]]
        yield from [] if reached else [who]
        for number, stage in enumerate(stages, 1):
            if own := stage.get(person):
                shares = [round(float(share), 3) for share in (own.merit, own.share_made)]
                yield [*who, number, own.table, own.place, own.total / 10, *shares]


def _league(report: Report) -> Iterator[list[Cell]]:
    weeks = range(1, len(report.event.stages) + 1)
    yield ["Rank", "Player", "League points", "Total", *(f"Week {number}" for number in weeks)]
    for own in report.league_table:
        points = {week.number: float(week.points) for week in own.weeks}
        name = report.event.players[own.person]
        yield [own.rank, name, float(own.points), own.total / 10, *map(points.get, weeks)]


_ROWS = {"evening": _evening, "tournament": _tournament, "league": _league}


def results_csv(report: Report) -> bytes:
    rows = list(_ROWS[report.event.kind](report))
    return csv_bytes([*rows, *([line] for line in warnings(report))])
