"""Writing an Excel workbook."""

import io
from collections.abc import Iterable, Sequence
from typing import Any

from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell

from calculator.files.csv_file import Cell

_WIDTH_FOR_A_NAME = 18  # Characters.


class WorkbookWriter:
    """Writes a workbook row by row, without keeping its cells in memory."""

    def __init__(self, sheets: Iterable[str]) -> None:
        self._book = Workbook(write_only=True)
        for name in sheets:
            sheet = self._book.create_sheet(name)
            for column in ("A", "B"):
                sheet.column_dimensions[column].width = _WIDTH_FOR_A_NAME

    def _cell(self, sheet: Any, value: Cell) -> object:
        if not isinstance(value, str) or value[:1].isalpha():
            return value
        if not value:
            return None
        cell = WriteOnlyCell(sheet, value)
        cell.data_type = "s"  # Text stays text, also when it starts like a formula.
        # This keeps it text even after someone edits the cell in Excel.
        cell.quotePrefix = True
        return cell

    def add(self, name: str, rows: Iterable[Sequence[Cell]]) -> None:
        sheet = self._book[name]
        for row in rows:
            sheet.append([self._cell(sheet, value) for value in row])

    def finish(self) -> bytes:
        data = io.BytesIO()
        self._book.save(data)
        return data.getvalue()
