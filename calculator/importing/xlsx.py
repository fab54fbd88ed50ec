"""Reading an Excel workbook as rows of text."""

import io
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from typing import Any

from openpyxl.reader.excel import ExcelReader
from openpyxl.worksheet._read_only import ReadOnlyWorksheet

from calculator.files.limits import LARGEST_UNPACKED, MEGABYTE
from calculator.game.errors import N_, Refusal
from calculator.importing.rows import Row, numbered

# Sheets are read a row at a time, but one row, and each other part, is held whole.
_LARGEST_PIECE = 2 * MEGABYTE
_MOST_PARTS = 5000

# It warns of every feature that it would lose on saving, and we save nothing that we read.
warnings.filterwarnings("ignore", category=UserWarning, module="openpyxl")


class _UnmeasuredSheet(ReadOnlyWorksheet):
    def _get_size(self) -> None:
        """The stated size is often wrong, and if there is none, finding that out reads it all."""


class _Reader(ExcelReader):
    def read_worksheets(self) -> None:
        self.sheets = [
            _UnmeasuredSheet(self.wb, sheet.name, link.target, self.shared_strings)
            for sheet, link in self.parser.find_sheets()
            if link.Type.endswith("/worksheet") and sheet.state == "visible"
        ]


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


def _check_size(data: bytes) -> None:
    too_many = data.count(b"PK\x01\x02") > _MOST_PARTS
    with zipfile.ZipFile(io.BytesIO(b"" if too_many else data)) as archive:
        if sum(part.file_size for part in archive.infolist()) > LARGEST_UNPACKED:
            problem = N_("This is too large: a file can be %(most)s MB unpacked at most.")
            raise Refusal("too_large", problem, most=LARGEST_UNPACKED // MEGABYTE)
        for part in archive.infolist():
            if part.file_size <= _LARGEST_PIECE or "/media/" in part.filename:
                continue
            with archive.open(part) as stream:
                while len(piece := stream.read(_LARGEST_PIECE)) == _LARGEST_PIECE:
                    if "/worksheets/" not in part.filename or b"row>" not in piece:
                        problem = N_(
                            "A row, or the text or styles, of this workbook is over %(most)s MB."
                        )
                        raise Refusal("too_large", problem, most=_LARGEST_PIECE // MEGABYTE)


def _text(value: object) -> str:
    if isinstance(value, datetime):
        return value.date().isoformat()
    return "" if value is None else str(value)


def _rows(sheet: Any) -> Iterator[Row]:
    with _as_refusal():
        yield from numbered(list(map(_text, row)) for row in sheet.iter_rows(values_only=True))


def xlsx_sheets(data: bytes) -> list[tuple[str, Iterator[Row]]]:
    """Each visible sheet's name and rows."""
    with _as_refusal():
        _check_size(data)
        reader = _Reader(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
        reader.read()
        return [(sheet.title, _rows(sheet)) for sheet in reader.sheets]
