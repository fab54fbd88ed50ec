"""The cells of a spreadsheet that the preview of an import shows, marked with what they are.

A `Layout` says what each row and column of an `Area` is. An area is a sheet, or a part of one whose
tables stand side by side. The page shows some rows of one area. A *view* names the first of them,
as its sheet, first column and row with points between.
"""

from bisect import bisect_left
from collections.abc import Collection, Sequence
from string import ascii_uppercase
from typing import NamedTuple

from calculator.importing.faults import Findings
from calculator.importing.layout import Area, Kind, PlacedRow, Table
from calculator.web.transfer.sheet_corrections import LONGEST_CELL, cell_box
from calculator.web.transfer.sheet_menus import Menu, column_menu, numbers_menu, row_menu
from calculator.wording.language import _

_ROWS_SHOWN = 20
_MOST_CELLS = 2000  # A very wide sheet shows fewer rows.


class Cell(NamedTuple):
    box: str  # The name of the box in which it is corrected.
    text: str
    is_wrong: bool
    is_unused: bool


class ShownRow(NamedTuple):
    number: int
    kind: str
    menu: Menu | None  # The second row of a header has none.
    cells: list[Cell]
    columns: list[Menu]  # The menus of the columns, if a table begins in this row.


class SheetPage(NamedTuple):
    areas: Menu  # It has one option unless the file has several areas.
    letters: list[str]  # Those of the columns, as the spreadsheet shows them.
    numbers: dict[int, Menu]  # One for each shape of table, by the row in which that first begins.
    rows: list[ShownRow]
    earlier: str  # The views of the rows before and after these, or "" if there are none.
    later: str


def view_of(area: Area, row: int) -> str:
    return f"{area.sheet}.{area.first_column}.{row}"


def letter_of(area: Area, index: int) -> str:
    """A column's letters: A to Z, then AA, AB and so on."""
    first, last = divmod(area.first_column + index, len(ascii_uppercase))
    return (ascii_uppercase[first - 1] if first else "") + ascii_uppercase[last]


def as_typed(cell: str) -> str:
    """A cell's text as a box can hold it: on one line, and not too long."""
    return " ".join(cell[:LONGEST_CELL].replace("\0", " ").split())


def _name(area: Area, sheets: Sequence[str]) -> str:
    parts = [as_typed(sheets[area.sheet])] if sheets else []
    if area.first_column or not sheets:
        parts.append(_("From column %(letter)s", letter=letter_of(area, 0)))
    return ", ".join(parts)


def _cells(area: Area, placed: PlacedRow, width: int, wrong: Collection[str]) -> list[Cell]:
    table = placed.table
    is_ignored = placed.kind in {Kind.IGNORED, Kind.END}
    cells = []
    for index in range(width):
        box = cell_box(area, placed.row.number, index)
        is_unused = is_ignored or bool(table and index not in table.roles)
        cells.append(Cell(box, as_typed(placed.row[index]), box in wrong, is_unused))
    return cells


def _shown_rows(
    area: Area, rows: Sequence[PlacedRow], width: int, wrong: Collection[str], *, has_menus: bool
) -> list[ShownRow]:
    shown = []
    above: Table | None = None
    for placed in rows:
        table = placed.table
        columns = []
        if has_menus and table and table is not above:
            columns = [column_menu(area, table, index) for index in range(width)]
        above = table or above
        is_second = table and placed.row in table.columns.header[1:]
        menu = row_menu(area, placed) if has_menus and not is_second else None
        cells = _cells(area, placed, width, wrong)
        shown.append(ShownRow(placed.row.number, placed.kind.value, menu, cells, columns))
    return shown


def _numbers_menus(rows: Sequence[PlacedRow]) -> dict[int, Menu]:
    by_name: dict[str, tuple[int, Menu]] = {}
    for table in dict.fromkeys(placed.table for placed in rows if placed.table):
        menu = numbers_menu(table)
        by_name.setdefault(menu.name, (table.columns.header[0].number, menu))
    return dict(by_name.values())


def sheet_page(findings: Findings, view: str, wrong: Collection[str]) -> SheetPage | None:
    """The rows from a view on, or None if the file has no cells. `wrong` are some cells' boxes."""
    areas = sorted({layout.area for layout in findings.layouts if layout.rows})
    if not areas:
        return None
    of_area, _point, first_row = view.rpartition(".")
    area = next((each for each in areas if view_of(each, 0) == f"{of_area}.0"), areas[0])
    layouts = [layout for layout in findings.layouts if layout.area == area]
    rows = [placed for layout in layouts for placed in layout.rows]
    wanted = int(first_row) if first_row.isdecimal() and len(first_row) < 9 else 0
    start = min(bisect_left(rows, wanted, key=lambda each: each.row.number), len(rows) - 1)
    width = max(len(placed.row.cells) for placed in rows[start : start + _ROWS_SHOWN])
    count = min(_ROWS_SHOWN, _MOST_CELLS // max(width, 1))
    on_the_page = rows[start : start + count]
    has_menus = not layouts[0].is_ours
    names = {view_of(each, 0): _name(each, findings.sheets) for each in areas}
    return SheetPage(
        areas=Menu("cells", view_of(area, 0), names),
        letters=[letter_of(area, index) for index in range(width)],
        numbers=_numbers_menus(on_the_page) if has_menus else {},
        rows=_shown_rows(area, on_the_page, width, wrong, has_menus=has_menus),
        earlier=view_of(area, rows[max(start - count, 0)].row.number) if start else "",
        later=view_of(area, rows[start + count].row.number) if start + count < len(rows) else "",
    )
