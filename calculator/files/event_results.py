"""The results of an evening, a tournament or a league as a CSV.

Each person has a row. In a tournament they have one for each stage that they played in, where a
stage is the tables that play at the same time. A `person` is an index into the event's `players`.

Scores are held in tenths and money in hundredths, so they are divided by 10 and 100 for writing.
"""

from collections.abc import Iterator

from calculator.events.evenings.standings import EveningReport
from calculator.events.leagues.standings import LeagueReport
from calculator.events.report import Report
from calculator.events.tournaments.standings import TournamentReport
from calculator.files.csv_file import Cell, csv_bytes
from calculator.wording.events import warnings


def _evening(report: EveningReport) -> Iterator[list[Cell]]:
    """The rows of an evening.

    `balance` is the money that a person has won, and `due` is what they have still to receive. Both
    can be negative.
    """
    headings: list[Cell] = ["Rank", "Player", "Matches", "Wins", "Points"]
    if report.has_a_stake:
        headings += ["Balance", "Due"]
    yield headings
    for own in report.standings:
        name = report.event.players[own.person]
        row: list[Cell] = [own.rank, name, own.matches, own.wins, own.points / 10]
        if report.has_a_stake:
            row += [own.balance / 100, own.due / 100]
        yield row


def _tournament(report: TournamentReport) -> Iterator[list[Cell]]:
    """The rows of a tournament. `report.cuts` has the ranking of each stage.

    `place` is a person's rank at their table, and `share_made` is the share of their calls that
    they made. `merit` is total × players ÷ tricks played, which makes tables of any size
    comparable.
    """
    yield ["Rank", "Player", "Stage", "Table", "Place", "Total", "Merit", "Calls made"]
    stages = [{each.person: each for each in cut.ranking} for cut in report.cuts]
    # `reached` is the number of the last stage that a person was in, or 0.
    for person, rank, reached in report.standings:
        who: list[Cell] = [rank, report.event.players[person]]
        if not reached:  # They never sat down, and so are in no stage.
            yield who
        for number, stage in enumerate(stages, 1):
            if own := stage.get(person):
                shares = [round(float(share), 3) for share in (own.merit, own.share_made)]
                yield [*who, number, own.table, own.place, own.total / 10, *shares]


def _league(report: LeagueReport) -> Iterator[list[Cell]]:
    """The rows of a league, which has a stage for each week.

    `points` are league points, which a person earns by their place at the table. `total` is the sum
    of their matches' scores. Both cover only the weeks that count. If only the best weeks do,
    two more columns name the others and take their points off, so that each row adds up.
    """
    weeks = range(1, len(report.event.stages) + 1)
    headings: list[Cell] = ["Rank", "Player", "League points", "Total"]
    headings += [f"Week {number}" for number in weeks]
    if report.event.best_weeks:
        headings += ["Dropped points", "Dropped weeks"]
    yield headings
    for own in report.standings:
        points = {week.number: week.points for week in own.weeks}
        name = report.event.players[own.person]
        row: list[Cell] = [own.rank, name, own.points, own.total / 10, *map(points.get, weeks)]
        if report.event.best_weeks:
            numbers = sorted(week.number for week in own.dropped)
            named = ", ".join(f"Week {number}" for number in numbers)
            row += [0 - sum(week.points for week in own.dropped), named]
        yield row


def _rows(report: Report) -> Iterator[list[Cell]]:
    if isinstance(report, EveningReport):
        return _evening(report)
    if isinstance(report, TournamentReport):
        return _tournament(report)
    assert isinstance(report, LeagueReport)
    return _league(report)


def results_csv(report: Report) -> bytes:
    """The results, followed by a row for each warning, such as of a match that is not counted."""
    return csv_bytes([*_rows(report), *([line] for line in warnings(report))])
