"""Reading a table that has one line for each match, with each player's final total.

`columns.players` has the column of each name, and `columns.common` the other columns by role. A
draft is a match as its file states it. The totals are kept as the scores of its only round.
"""

from collections.abc import Iterable
from decimal import Decimal

from calculator.importing.cells import is_empty, number
from calculator.importing.draft import Draft
from calculator.importing.guessing.headers import ABOUT_A_MATCH, Columns
from calculator.importing.headings import Role, is_a_seasons_total, is_vague, role_of
from calculator.importing.rows import Row
from calculator.importing.table import Part, TableReader
from calculator.scoring.rules import TRICKS_BY_PLAYERS

_FEWEST = min(TRICKS_BY_PLAYERS)
_MOST = max(TRICKS_BY_PLAYERS)


def _points_in(row: Row, columns: Columns) -> list[Decimal]:
    numbers = (number(row[group[Role.SCORE]]) for group in columns.players.values())
    return [each for each in numbers if each]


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


def has_a_line_for_each_match(columns: Columns, body: Iterable[Row]) -> bool:
    """Whether a table's first rows, `body`, are whole matches and not rounds."""
    if columns.says_which_points or not columns.players:
        return False
    # A column that counts 1, 2, 3 may count the matches, unless it is plainly headed Round.
    counter = columns.heading(columns.common[Role.ROUND]) if Role.ROUND in columns.common else ""
    if role_of(counter) is Role.ROUND and not is_vague(counter):
        return False
    about = [columns.common[role] for role in ABOUT_A_MATCH if role in columns.common]
    rows = [row for row in body if len(_points_in(row, columns)) >= _FEWEST]
    are_totals = [not _may_be_a_round(_points_in(row, columns)) for row in rows]
    if not (about or role_of(counter) is Role.MATCH) or 2 * sum(are_totals) <= len(rows):
        return False
    # Running totals are no round's scores either, but they begin with a row that is.
    first_two = {tuple(row[column] for column in about) for row in rows[:2]}
    return are_totals[0] or (len(first_two) == 2 and all(map(any, first_two)))


class OneLineReader(TableReader):
    """Reads each row of such a table into a draft of its own."""

    def _played(self, row: Row, round: int | None) -> list[Part]:
        """The parts of those who played. Where every member has a number, 0 means absent."""
        written = [part for part in self._parts(row) if not is_empty(part.texts[Role.SCORE])]
        playing = super()._played(row, round)
        return written if len(written) <= _MOST else playing

    def _take(self, row: Row, following: Iterable[Row]) -> bool:
        first = row.texts[0]
        day = row[self.columns.common.get(Role.DATE)]
        is_a_summary = role_of(first) not in {None, Role.MATCH} and first.casefold() != "final"
        if is_a_summary or is_a_seasons_total(first) or (day and not any(map(str.isdecimal, day))):
            return False
        if self._numbers_in(row) < _FEWEST - 1:
            return False
        self.is_set_apart = True  # This makes the row begin a match.
        self._use(row, Role.ROUND)
        return self._take_round(row, None)

    def _find_draft(self, row: Row, played: list[Part]) -> Draft:
        draft = super()._find_draft(row, played)
        draft.has_totals_only = True
        return draft
