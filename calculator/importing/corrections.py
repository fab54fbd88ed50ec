"""What the user has said about a spreadsheet in the preview of an import, to correct our guesses.

A correction also holds for whatever is like the row, column or table that it was made on. Likeness
is told by a *mark*: a short text that is the same for all that are alike, and safe in a form.

A `Role` is the meaning of a column, a `Kind` is what a row is, and `Numbers` are what a table's
numbers are.
"""

import zlib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from calculator.importing.cells import number
from calculator.importing.headings import Role, role_of
from calculator.importing.layout import Kind, Numbers
from calculator.importing.rows import Row


class Address(NamedTuple):
    """A cell of a file. Its row has the number that the sheet shows. The others count from 0."""

    sheet: int
    row: int
    column: int


def mark_of(text: str) -> str:
    """The mark of a heading or a name. An empty text has none."""
    return f"{zlib.crc32(text.casefold().encode(errors='replace')):x}" if text else ""


def shape_mark(header: Sequence[Row]) -> str:
    """The mark of a header's shape, which does not depend on the players' names."""

    def shape(cell: str) -> object:
        return cell if number(cell) is not None else role_of(cell) or bool(cell)

    return mark_of(repr([list(map(shape, row.cells)) for row in header]))


def label_mark(row: Row) -> str:
    """The mark of the words that a row begins with, such as "Pot". A number or a date has none."""
    label = row.texts[0]
    is_words = any(map(str.isalpha, label)) and not any(map(str.isdecimal, label))
    return mark_of(label) if is_words else ""


@dataclass
class Corrections:
    """All that the user has said. In `columns` and `headings`, None means "not used"."""

    cells: dict[Address, str] = field(default_factory=dict)
    rows: dict[Address, Kind] = field(default_factory=dict)  # By the row's first cell.
    labels: dict[str, Kind] = field(default_factory=dict)  # By `label_mark`.
    headers: set[str] = field(default_factory=set)  # The `shape_mark` of each row that is one.
    # By the header's `shape_mark` and the column's index, and by the mark of the column's heading.
    columns: dict[tuple[str, int], Role | None] = field(default_factory=dict)
    headings: dict[str, Role | None] = field(default_factory=dict)
    numbers: dict[str, Numbers] = field(default_factory=dict)  # By the header's `shape_mark`.
    # By sheet, the columns in which a table begins beside another.
    edges: dict[int, set[int]] = field(default_factory=dict)

    def edited(self, sheet: int, rows: Iterable[Row]) -> Iterator[Row]:
        """Yield a sheet's rows with the cells as the user has typed them."""
        typed: dict[int, dict[int, str]] = defaultdict(dict)
        for address, text in self.cells.items():
            if address.sheet == sheet:
                typed[address.row][address.column] = text
        for row in rows:
            if row.number in typed:
                row = row.with_cells(typed[row.number])
            if row.cells:
                yield row
