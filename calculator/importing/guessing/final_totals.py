"""Guessing whether a table's numbers are the final totals of matches, and not their rounds.

`columns` says what each column holds, and `body` is the table's first few rows. A `Role` is the
meaning of a column. `POINTS` are the roles of scores and totals, and a group is one player's
columns, or one round's.
"""

from collections.abc import Sequence
from decimal import Decimal
from itertools import takewhile

from calculator.importing.cells import number
from calculator.importing.columns import ABOUT_A_MATCH, Columns, Group, texts_of
from calculator.importing.dates import written_days
from calculator.importing.guessing.match_so_far import FEWEST_PLAYERS
from calculator.importing.headings import Role, is_vague, names_a_match, role_of
from calculator.importing.lines import looks_like_a_date
from calculator.importing.rows import Row
from calculator.scoring.rules import TRICKS_BY_PLAYERS


def _points(rows: Sequence[Row], groups: Sequence[Group]) -> list[Decimal]:
    """The points in these rows and groups, without the zeros."""
    each = (texts_of(row, group) for row in rows for group in groups)
    written = (texts.get(Role.SCORE, texts.get(Role.TOTAL, "")) for texts in each)
    return list(filter(None, map(number, written)))


def _may_be_a_round(points: list[Decimal]) -> bool:
    """Whether these could be one round's scores, also if they are written in tens: 42 for 4.2."""
    tricks = TRICKS_BY_PLAYERS.get(len(points), max(TRICKS_BY_PLAYERS.values()))

    def fit(scores: list[Decimal]) -> bool:
        # A made call of 4 with two overtricks is 4.2, and took six tricks. A miss is a whole call.
        taken = sum(int(each) + 10 * (each % 1) for each in scores if each > 0)
        are_calls = all(each % 1 == 0 and -each <= tricks for each in scores if each < 0)
        return taken <= tricks and are_calls

    is_in_tens = all(each % 1 == 0 and abs(each) >= 10 for each in points)
    return fit(points) or (is_in_tens and fit([each / 10 for each in points]))


def _about(columns: Columns, row: Row) -> tuple[str, ...]:
    """The row's title, card table and date, so far as the table has such columns."""
    return tuple(columns.cell(row, role) for role in ABOUT_A_MATCH if role in columns.common)


def _counter(columns: Columns) -> str:
    """The heading of the column that counts 1, 2, 3, or "" if there is none."""
    return columns.heading(columns.common[Role.ROUND]) if Role.ROUND in columns.common else ""


def _has_a_row_for_each_match(columns: Columns, body: Sequence[Row]) -> bool:
    if columns.common.keys().isdisjoint(ABOUT_A_MATCH) and not names_a_match(_counter(columns)):
        return False
    rows = [row for row in body if len(_points([row], columns.groups)) >= FEWEST_PLAYERS]
    are_totals = [not _may_be_a_round(_points([row], columns.groups)) for row in rows]
    if 2 * sum(are_totals) <= len(rows):
        return False
    # Running totals are no round's scores either, but they begin with a row that is.
    first_two = {_about(columns, row) for row in rows[:2]}
    return are_totals[0] or (len(first_two) == 2 and all(map(any, first_two)))


def _has_a_column_for_each_match(columns: Columns, body: Sequence[Row]) -> bool:
    heading = columns.heading(min(columns.groups[0].values()))
    if not names_a_match(heading) and not looks_like_a_date(heading):
        return False
    rows = [row for row in body if not role_of(columns.cell(row, Role.PLAYER))]
    are_totals = [not _may_be_a_round(_points(rows, [group])) for group in columns.groups]
    return are_totals[0] and 2 * sum(are_totals) > len(are_totals)


def _has_a_row_for_each_players_total(columns: Columns, body: Sequence[Row]) -> bool:
    if not body or not any(_about(columns, body[0])):
        return False
    # In a list of standings, "Played" is a count of matches and no date.
    day = columns.cell(body[0], Role.DATE)
    if day.isdecimal() and not written_days(day):
        return False
    # A merged cell leaves the date empty in the match's later rows.
    first = {"", *_about(columns, body[0])}
    rows = list(takewhile(lambda row: first.issuperset(_about(columns, row)), body))
    return not _may_be_a_round(_points(rows[:4], columns.groups))


def has_final_totals(columns: Columns, body: Sequence[Row]) -> bool:
    if not columns.has_scores_alone or not columns.groups[0]:
        return False
    # The counter may count the matches, unless it is plainly headed Round.
    if role_of(_counter(columns)) is Role.ROUND and not is_vague(_counter(columns)):
        return False
    if columns.has_everyone_in_a_row:
        return _has_a_row_for_each_match(columns, body)
    if columns.rounds:
        return _has_a_column_for_each_match(columns, body)
    return _has_a_row_for_each_players_total(columns, body)
