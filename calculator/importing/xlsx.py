"""Reading an Excel workbook as rows of text."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from functools import partial
from typing import Any

from openpyxl import load_workbook

from calculator.files.limits import LARGEST_UNPACKED, MEGABYTE
from calculator.game.errors import N_, Refusal
from calculator.importing.rows import Row, numbered

# Sheets are read a row at a time, but one row, and each other part, is held whole.
_LARGEST_PIECE = 2 * MEGABYTE
_MOST_PARTS = 5000
_FORMULA = re.compile(rb"<(?:\w+:)?f[ >]")
# openpyxl fills a row with empty cells up to its last, which may be 16,000 columns along.
_FAR_AND_EMPTY = re.compile(
    rb"""<((?:\w+:)?)c(?=[^<>]{0,200}\sr=["'][A-Z]{2})\s[^<>/]{1,200}"""
    rb"(?:/>|>(?:<\1v ?/>|<\1v></\1v>)?</\1c>)"
)
# What openpyxl needs mended at the top of a part.
_MENDS = {
    # It would read all of a sheet that states no size, and so be slow to refuse one past a limit.
    rb"<((?:\w+:)?)sheetData(?=[\s/>])": rb'<\1dimension ref="A1"/>\g<0>',
    rb"<((?:\w+:)?)fill\s*(?:/>|>\s*</\1fill>)": rb"<\1fill><\1patternFill/></\1fill>",
    # Strict Open XML is the same but for its namespaces.
    rb'"http://purl\.oclc\.org/ooxml/(\w+)/': rb'"http://schemas.openxmlformats.org/\1/2006/',
}

# It warns of every feature that it would lose on saving, and we save nothing that we read.
warnings.filterwarnings("ignore", category=UserWarning, module="openpyxl")


@contextmanager
def _as_refusal() -> Iterator[None]:
    try:
        yield
    except Refusal:
        raise
    except Exception as error:  # A damaged workbook can raise nearly anything in openpyxl.
        problem = N_(
            "This is not an XLSX workbook, or it is damaged. Save it again as XLSX or CSV."
        )
        raise Refusal("bad_workbook", problem) from error


def _pieces(archive: zipfile.ZipFile, part: zipfile.ZipInfo) -> Iterator[bytes]:
    may_be_large = part.file_size <= _LARGEST_PIECE or "/media/" in part.filename
    with archive.open(part) as stream:
        while piece := stream.read(_LARGEST_PIECE):
            has_rows = "/worksheets/" in part.filename and b"row>" in piece
            if len(piece) == _LARGEST_PIECE and not (may_be_large or has_rows):
                problem = N_("A row, or the text or styles, of this workbook is over %(most)s MB.")
                raise Refusal("too_large", problem, most=_LARGEST_PIECE // MEGABYTE)
            yield piece


def _mended(piece: bytes) -> bytes:
    for pattern, replacement in _MENDS.items():
        piece = re.sub(pattern, replacement, piece)
    return _FAR_AND_EMPTY.sub(b"", piece)


def _unpacked(data: bytes) -> io.BytesIO:
    """The workbook within our limits, as openpyxl can read it."""
    too_many, copy = data.count(b"PK\x01\x02") > _MOST_PARTS, io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(b"" if too_many else data)) as archive,
        zipfile.ZipFile(copy, "w") as unpacked,
    ):
        if sum(part.file_size for part in archive.infolist()) > LARGEST_UNPACKED:
            problem = N_("This is too large: a file can be %(most)s MB unpacked at most.")
            raise Refusal("too_large", problem, most=LARGEST_UNPACKED // MEGABYTE)
        for part in archive.infolist():
            with unpacked.open(part.filename, "w") as out:
                pieces = _pieces(archive, part)
                out.write(_mended(next(pieces, b"")))
                out.writelines(_FAR_AND_EMPTY.sub(b"", piece) for piece in pieces)
    return copy


def _text(value: object) -> str:
    if isinstance(value, datetime):
        return value.date().isoformat()
    return "" if value is None else str(value)


class Sheet:
    """`unsaved` gains the address of each formula with no stored value, as the rows are read."""

    def __init__(self, values: Any, formulas: Any) -> None:
        self.name: str = values.title
        self.unsaved: list[str] = []
        self._values, self._formulas = values, formulas
        self._in_this_row: dict[int, str] = {}
        self.rest = self._rows()
        self.first = next(self.rest, Row(0, []))

    def _lines(self) -> Iterator[list[str]]:
        self._values.reset_dimensions()  # The stated size is often wrong.
        if not self._formulas:
            yield from (list(map(_text, row)) for row in self._values.values)
            return
        self._formulas.reset_dimensions()
        for cells, written in zip(self._values.rows, self._formulas.rows, strict=True):
            self._in_this_row = {
                column: formula.coordinate
                for column, (cell, formula) in enumerate(zip(cells, written, strict=True))
                if formula.data_type == "f" and cell.value is None and cell.data_type != "str"
            }
            self.unsaved += self._in_this_row.values()
            yield [_text(cell.value) for cell in cells]

    def _rows(self) -> Iterator[Row]:
        with _as_refusal():
            for row in numbered(self._lines()):
                yield Row(row.number, row.cells, self._in_this_row)


def xlsx_sheets(data: bytes) -> tuple[list[Sheet], list[str]]:
    """Those that show anything, and the names of the hidden.

    openpyxl gives values or formulas, so it may read twice.
    """
    with _as_refusal():
        copy = _unpacked(data)
        load = partial(load_workbook, copy, read_only=True, keep_links=False)
        formulas = load() if _FORMULA.search(copy.getvalue()) else None
        every = load(data_only=True).worksheets
        hidden = [sheet.title for sheet in every if sheet.sheet_state != "visible"]
        sheets = (sheet for sheet in every if sheet.title not in hidden)
        begun = (Sheet(sheet, formulas and formulas[sheet.title]) for sheet in sheets)
        return [sheet for sheet in begun if sheet.first.cells], hidden
