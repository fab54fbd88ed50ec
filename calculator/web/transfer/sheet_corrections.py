"""The names of the preview's boxes for a sheet's cells, rows and columns, and what they correct.

A box's name says what it is about, so that its value can be applied before the file is read. It has
the *marks* by which the correction also holds for other rows or tables that are alike. An `Area` is
a sheet, or a part of one whose tables stand side by side.
"""

import re
from collections.abc import Iterable

from calculator.importing.corrections import Address, Corrections, label_mark, mark_of, shape_mark
from calculator.importing.guessing.arranging import OF_NUMBERS
from calculator.importing.headings import Role
from calculator.importing.layout import Area, Kind, Numbers, Table
from calculator.importing.rows import MOST_COLUMNS, Row
from calculator.web.common.errors import bad_request
from calculator.web.transfer.changes import Change

UNUSED = "unused"  # A column's value if it is not to be read.
EDGE = "edge"  # A column's value if another table begins in it.
LONGEST_CELL = 200  # No longer text can be typed into a cell.

# A box's name is its kind, then any sheet, row and column, and then any marks.
_NAME = re.compile(r"(cell|row|column|numbers)((?:-[0-9]{1,7}){3})?((?:_[0-9a-f]*)*)")


def cell_box(area: Area, row: int, index: int) -> str:
    return f"cell-{area.sheet}-{row}-{area.first_column + index}"


def row_box(area: Area, row: Row) -> str:
    address = f"{area.sheet}-{row.number}-{area.first_column}"
    return f"row-{address}_{label_mark(row)}_{shape_mark([row])}"


def column_box(area: Area, table: Table, index: int) -> str:
    columns = table.columns
    marks = f"{shape_mark(columns.header)}_{mark_of(columns.heading(index))}"
    return f"column-{area.sheet}-{area.first_column}-{index}_{marks}"


def numbers_box(table: Table) -> str:
    return f"numbers_{shape_mark(table.columns.header)}"


def is_about_the_sheet(name: str) -> bool:
    return bool(_NAME.fullmatch(name))


class _Gatherer:
    """Turns changes into corrections, oldest first, so that a later one overrules an earlier."""

    def __init__(self) -> None:
        self.corrections = Corrections()
        # By mark, the first row that was corrected. Any other like it is corrected alone.
        self._examples: dict[str, Address] = {}

    def cell(self, address: Address, text: str) -> None:
        if address.column < MOST_COLUMNS:
            self.corrections.cells[address] = text[:LONGEST_CELL].strip()

    def row(self, address: Address, label: str, shape: str, kind: Kind) -> None:
        corrections = self.corrections
        corrections.rows[address] = kind
        if kind is Kind.HEADER:
            self._examples.setdefault(shape, address)
            corrections.headers.add(shape)
        elif self._examples.get(shape) == address:
            corrections.headers.discard(shape)
        if label and self._examples.setdefault(label, address) == address:
            corrections.labels.pop(label, None)
            if kind is not Kind.HEADER:
                corrections.labels[label] = kind

    def column(self, area: Area, index: int, shape: str, heading: str, value: str) -> None:
        corrections = self.corrections
        if area.first_column + index >= MOST_COLUMNS:
            return
        if value == EDGE:
            corrections.edges.setdefault(area.sheet, set()).add(area.first_column + index)
            return
        role = None if value == UNUSED else Role[value.upper()]
        # A column of numbers is headed by a name, which differs from table to table. Any other is
        # known by its heading, as another table may have a player in its place.
        corrections.headings.pop(heading, None)
        if heading and role not in OF_NUMBERS:
            corrections.headings[heading] = role
        else:
            corrections.columns[shape, index] = role

    def take(self, name: str, value: str) -> None:
        found = _NAME.fullmatch(name)
        if not found:
            return
        numbers = [int(each) for each in (found[2] or "").split("-")[1:]]
        match found[1], numbers, found[3].split("_")[1:]:
            case "cell", [sheet, row, column], []:
                self.cell(Address(sheet, row, column), value)
            case "row", [sheet, row, column], [label, shape]:
                self.row(Address(sheet, row, column), label, shape, Kind(value))
            case "column", [sheet, first_column, index], [shape, heading]:
                self.column(Area(sheet, first_column), index, shape, heading, value)
            case "numbers", [], [shape]:
                self.corrections.numbers[shape] = Numbers(value)


def corrections_in(history: Iterable[Change]) -> Corrections:
    """What these changes say about the sheet."""
    gatherer = _Gatherer()
    try:
        for name, value in history:
            gatherer.take(name, value)
    except (KeyError, ValueError):  # The value is no kind of row, column or numbers.
        raise bad_request() from None
    return gatherer.corrections
