"""Reading an Excel workbook as rows of text."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from typing import Any

from openpyxl import load_workbook

from calculator.files.limits import LARGEST_UNPACKED, MEGABYTE
from calculator.game.errors import N_, Refusal
from calculator.importing.rows import Row, numbered

# Sheets are read a row at a time, but one row, and each other part, is held whole.
_LARGEST_PIECE = 2 * MEGABYTE
_MOST_PARTS = 5000
_START_OF_ROWS = re.compile(rb"<((?:\w+:)?)sheetData")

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


def _unpacked(data: bytes) -> io.BytesIO:
    """The workbook within our limits, with a size stated at the top of every sheet.

    openpyxl reads all of a sheet that states none, just to find that out. A file that passes a
    limit in its first rows would then take many seconds to refuse.
    """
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
                out.write(
                    _START_OF_ROWS.sub(rb'<\1dimension ref="A1"/>\g<0>', next(pieces, b""), 1)
                )
                out.writelines(pieces)
    return copy


def _text(value: object) -> str:
    if isinstance(value, datetime):
        return value.date().isoformat()
    return "" if value is None else str(value)


def _rows(sheet: Any) -> Iterator[Row]:
    sheet.reset_dimensions()  # The stated size is often wrong.
    with _as_refusal():
        yield from numbered(list(map(_text, row)) for row in sheet.iter_rows(values_only=True))


def xlsx_sheets(data: bytes) -> list[tuple[str, Iterator[Row]]]:
    """Each visible sheet's name and rows."""
    with _as_refusal():
        book = load_workbook(_unpacked(data), read_only=True, data_only=True, keep_links=False)
        return [(s.title, _rows(s)) for s in book.worksheets if s.sheet_state == "visible"]
