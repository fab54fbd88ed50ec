"""What the guesses know of a table from the rows above the present one.

A `Role` is the meaning of a column, such as call or score. A `Part` is the columns of a row that
hold one player's round. A row's *label* is its cell in the column of the rounds.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field

from calculator.importing.cells import is_empty, number
from calculator.importing.columns import ABOUT_A_MATCH, Columns, Part, texts_of
from calculator.importing.draft import deciding_roles, is_played
from calculator.importing.guessing.match_so_far import MOST_PLAYERS, MatchSoFar
from calculator.importing.guessing.seating import Seating
from calculator.importing.headings import Role
from calculator.importing.layout import Kind, Layout, Numbers, Table
from calculator.importing.rows import Row


@dataclass
class TableSoFar:
    layout: Layout  # Each match that begins in the table is added to it.
    table: Table
    following: Sequence[Row] = ()  # The next few rows after the present one.
    seating: Seating = field(default_factory=Seating)  # It finds the match that a row goes on with.
    # The latest title, card table and date. Each holds for later rows, as a merged cell does.
    about: dict[Role, str] = field(default_factory=lambda: dict.fromkeys(ABOUT_A_MATCH, ""))
    # Whether dates stand below their match's first row. Then none holds for later rows.
    dates_stand_lower: bool = False

    match: MatchSoFar | None = None  # The match of the last row of play.
    by_column: dict[int, MatchSoFar] = field(default_factory=dict)  # If each column is a match.
    last_round: Row = field(default_factory=lambda: Row(0, []))  # The last row of play.
    round: int = 0  # Its round's number within the match.
    last_label: int = 0  # Its round's number as the sheet has it.
    last_kind: Kind = Kind.HEADER  # The kind of the row just above the present one.

    first_remarks: list[str] = field(default_factory=list)  # For the table's first match.

    is_numbered: bool = False  # Whether any row so far had a round's number.
    has_rows_of_calls: bool = False  # Whether calls and tricks have rows of their own.
    is_totalled: bool = False  # Whether a row of totals has come since the last round.
    is_set_apart: bool = False  # Whether a line or a gap since then may begin a new match.
    ranking_column: int | None = None  # The column of points, within a list of places.

    @property
    def columns(self) -> Columns:
        return self.table.columns

    def label(self, row: Row) -> str:
        return self.columns.cell(row, Role.ROUND)

    def parts_with_numbers(self, row: Row) -> int:
        """How many of a row's parts have a number that shows a round was played.

        If there is a column of calls, only calls and tricks count. Otherwise any number does.
        """
        in_each_group = (texts_of(row, group) for group in self.columns.groups)
        return sum(
            any(number(texts[role]) is not None for role in deciding_roles(texts))
            for texts in in_each_group
        )

    def has_enough_numbers(self, row: Row) -> bool:
        """Whether a row has numbers for at least half the players, as a round has.

        Four players are counted at most, as the table may have a column for every member of a club.
        """
        players = len(self.columns.groups) if self.columns.has_everyone_in_a_row else 1
        return 2 * self.parts_with_numbers(row) >= min(players, 4)

    def played(self, row: Row) -> list[Part]:
        """The parts of a row whose players took part."""
        parts = self.columns.parts(row)
        if self.table.numbers is Numbers.FINAL_TOTALS:
            written = [part for part in parts if not is_empty(row[part.group.get(Role.SCORE)])]
            # A total of 0 means absent only where every member of the club has a number.
            if len(written) <= MOST_PLAYERS or self.columns.rounds:
                return written
        return [part for part in parts if self._is_present(part, texts_of(row, part.group))]

    def _is_present(self, part: Part, texts: dict[Role, str]) -> bool:
        # In a table with a column for every member, the absent may have a word, or a formula's 0.
        # The doubtful names are those whose columns begin empty.
        if part.name in self.columns.doubtful or len(self.columns.players) > MOST_PLAYERS:
            return any(number(texts[role]) for role in deciding_roles(texts))
        return is_played(texts)
