"""A spreadsheet's layout: where each table is, what its columns mean, and what each row is.

    cells  →  guess  →  Layout  →  read  →  matches
                ↑
        the user's corrections

A layout is plain data. `guessing.sheet` makes it, and `layout_reader` follows it and guesses
nothing. The preview of an import shows it. A `Role` is the meaning of a column, such as call or
date, and a `Part` says which columns of a row hold one player's round.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import NamedTuple

from calculator.importing.columns import Columns, Part
from calculator.importing.headings import Role
from calculator.importing.rows import Row
from calculator.scoring.errors import Refusal


class Kind(StrEnum):
    """What a row is."""

    HEADER = auto()
    ROUND = auto()  # Numbers of play. They may be one player's, or a match's final totals.
    FIRST_ROUND = auto()  # The same, and a new match begins here.
    CALLS = auto()  # Only the calls. The tricks have a row of their own.
    TRICKS = auto()  # The tricks that go with the calls above.
    SCORES = auto()  # The scores that go with the calls and tricks above.
    TOTALS = auto()
    PENALTY = auto()
    BONUS = auto()
    ADJUSTMENT = auto()
    PLACES = auto()  # A row in a list of who came first, second and so on.
    LINE = auto()  # A row outside the table, such as a title or a date.
    END = auto()  # The table has ended. No numbers count until the next header.
    IGNORED = auto()
    UNKNOWN = auto()  # Numbers that we cannot place. The user must say what they are.


# The role of the numbers in each kind of row that overrules the roles of the columns.
ROLE_OF_A_ROW = {
    Kind.CALLS: Role.CALL,
    Kind.TRICKS: Role.TRICKS,
    Kind.SCORES: Role.SCORE,
    Kind.PENALTY: Role.PENALTY,
    Kind.BONUS: Role.BONUS,
    Kind.ADJUSTMENT: Role.ADJUSTMENT,
}


class Numbers(StrEnum):
    """What the numbers of a table are."""

    POINTS = auto()  # Scores or running totals, whichever the rules of the game allow.
    SCORES = auto()
    RUNNING_TOTALS = auto()
    COUNTS = auto()  # Calls and tricks.
    FINAL_TOTALS = auto()


@dataclass(eq=False)
class Table:
    """The rows under one header."""

    columns: Columns
    numbers: Numbers
    roles: dict[int, Role]  # The meaning of each column, as the user sees it.


class Total(NamedTuple):
    """A cell that states a player's total after some rounds."""

    name: str
    after: int
    column: int


@dataclass(slots=True)
class PlacedRow:
    """A row, with what it is and what its cells say."""

    row: Row
    kind: Kind
    table: Table | None = None
    parts: Sequence[Part] = ()
    totals: Sequence[Total] = ()
    # The other columns that say nothing new, such as the round's number or a column's sum.
    explained: Collection[int | None] = ()
    may_state_details: bool = False  # Whether its date, status and the like are the match's.
    fault: Refusal | None = None  # Why the row cannot be read, if that shows already.


@dataclass(eq=False)
class Outline:
    """Where one match stands in the sheet."""

    # The number of its first row of play. If the table has a column for each match, that column
    # follows. No other match of the sheet has the same.
    start: tuple[int, ...]
    first_row: int  # The number of its first row, which may be that of its header.
    is_first_of_its_table: bool = False
    is_numbered: bool = False  # Whether its rounds have numbers.
    rows: list[PlacedRow] = field(default_factory=list)
    # Its title, card table and date, each as a row of one cell.
    details: dict[Role, Row] = field(default_factory=dict)
    # What the user should know of the guesses. A slip may be a mistake, and a remark is routine.
    slips: list[str] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)


class Area(NamedTuple):
    """A sheet of a file, or the part of it from one column on if its tables stand side by side."""

    sheet: int = 0  # Both count from 0.
    first_column: int = 0


@dataclass
class Layout:
    """The layout of rows whose tables stand one below another."""

    area: Area
    rows: list[PlacedRow] = field(default_factory=list)  # Every row, from the top down.
    matches: list[Outline] = field(default_factory=list)
    lines: list[Row] = field(default_factory=list)  # What stands outside the tables.
    own_lines: list[Row] = field(default_factory=list)  # The keys and values of our own export.
    is_ours: bool = False  # Whether it is a sheet of our own workbook, where nothing is guessed.
    fault: Refusal | None = None  # Why the sheet cannot be read to its end.
