"""Reading an Excel workbook as rows of text.

Its XML is streamed here. openpyxl's reader fills each row up to its last cell, which may be 16,000
columns along, needs two passes to see formulas, and refuses workbooks that Excel opens.
"""

import io
import posixpath
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from xml.etree.ElementTree import Element

from defusedxml.ElementTree import iterparse
from openpyxl.styles.numbers import BUILTIN_FORMATS, is_date_format
from openpyxl.utils import column_index_from_string, get_column_letter
from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH, from_excel
from openpyxl.utils.escape import unescape

from calculator.files.limits import DEEPEST_NESTING, LARGEST_UNPACKED, MEGABYTE, MOST_ROWS, too_deep
from calculator.importing.rows import Row, Sheet, numbered
from calculator.scoring.errors import N_, Refusal

# Sheets are read a row at a time, but one row, and each other part, is held whole.
_LARGEST_PIECE = 2 * MEGABYTE
_MOST_PARTS = 5000  # A workbook is a ZIP archive, and its files are called parts.


@contextmanager
def _as_refusal() -> Iterator[None]:
    """Turn any error from the block into the refusal of a damaged workbook."""
    try:
        yield
    except Refusal:
        raise
    except Exception as error:  # A damaged archive can raise nearly anything.
        problem = N_(
            "This is not an XLSX workbook, or it is damaged. Save it again as XLSX or CSV."
        )
        raise Refusal("bad_workbook", problem) from error


def _within_limits(data: bytes) -> zipfile.ZipFile:
    """Open the archive, and refuse it if reading it would take too much memory."""
    # These bytes begin each entry of the archive's directory. With too many, the file is refused as
    # damaged, before any time is spent on listing them.
    has_too_many_parts = data.count(b"PK\x01\x02") > _MOST_PARTS
    archive = zipfile.ZipFile(io.BytesIO(b"" if has_too_many_parts else data))
    if sum(part.file_size for part in archive.infolist()) > LARGEST_UNPACKED:
        problem = N_("This is too large: a file can be %(most)s MB unpacked at most.")
        raise Refusal("too_large", problem, most=LARGEST_UNPACKED // MEGABYTE)
    return archive


def _check_size(archive: zipfile.ZipFile, path: str, *, is_a_sheet: bool) -> None:
    """Refuse a part that is to be read, if a piece that must be held whole is too large."""
    with archive.open(path) as stream:
        while len(piece := stream.read(_LARGEST_PIECE)) == _LARGEST_PIECE:
            # A full piece is allowed only in a sheet, and only if a row's tag shows in it.
            if not is_a_sheet or b"row>" not in piece:
                problem = N_("A row, or the text or styles, of this workbook is over %(most)s MB.")
                raise Refusal("too_large", problem, most=_LARGEST_PIECE // MEGABYTE)


def _all_text(element: Element) -> str:
    """The text of a plain or formatted string, without any hint on how to pronounce it."""
    parts = (*element.iterfind("{*}t"), *element.iterfind("{*}r/{*}t"))
    return unescape("".join(part.text or "" for part in parts))


class _Workbook:
    """An open workbook, with the strings and styles that its sheets share.

    XML namespaces are ignored, because Strict Open XML differs by nothing else.
    """

    def __init__(self, data: bytes) -> None:
        self._archive = _within_limits(data)
        main = dict(self._related("").values())["officeDocument"]
        self.parts = self._related(main)
        self.sheets = list(self.each(main, "sheet"))
        paths = dict(self.parts.values())  # By the kind of part.
        # Old Macs count a date's days from 1904, and not from 1900.
        is_mac = any(pr.get("date1904") in {"1", "true"} for pr in self.each(main, "workbookPr"))
        self._epoch = MAC_EPOCH if is_mac else WINDOWS_EPOCH
        self._strings = list(map(_all_text, self.each(paths.get("sharedStrings", ""), "si")))
        self._date_styles = set(self._styles_of_dates(paths.get("styles", "")))

    def each(self, path: str, tag: str) -> Iterator[Element]:
        """Yield a part's elements with this tag. Each is then dropped, to save memory."""
        if path not in self._archive.NameToInfo:
            return
        _check_size(self._archive, path, is_a_sheet=tag == "row")
        with self._archive.open(path) as stream:
            around: list[Element] = []  # The elements that are open, the outermost first.
            for event, element in iterparse(stream, ("start", "end")):
                if event == "start":
                    around.append(element)
                    if len(around) > DEEPEST_NESTING:
                        raise too_deep()
                elif around.pop().tag.rpartition("}")[2] == tag:
                    yield element
                    del around[-1][:]

    def _related(self, path: str) -> dict[str, tuple[str, str]]:
        """The kind and the path of each part that this one refers to, by the reference's id."""
        folder, name = posixpath.split(path)
        links = self.each(posixpath.join(folder, "_rels", f"{name}.rels"), "Relationship")
        return {
            link.attrib["Id"]: (
                posixpath.basename(link.attrib["Type"]),
                posixpath.normpath(posixpath.join("/", folder, link.attrib["Target"]))[1:],
            )
            for link in links
        }

    def _styles_of_dates(self, path: str) -> Iterator[str]:
        """Yield the index of each style that shows a number as a date."""
        # Conditional formats have number formats too, whose ids may clash with those of the cells.
        listed = (each for formats in self.each(path, "numFmts") for each in formats)
        own = {int(each.attrib["numFmtId"]): each.get("formatCode", "") for each in listed}
        formats = BUILTIN_FORMATS | own
        for styles in self.each(path, "cellXfs"):
            for place, style in enumerate(styles):
                if is_date_format(formats.get(int(style.get("numFmtId", 0)), "")):
                    yield str(place)

    def text(self, cell: Element) -> str:
        """A cell's value as text. A date is written as 2026-01-31."""
        # A cell's attribute "t" is its type, and "s" is its style. Its child "v" is its value.
        # The type "n" is a number, "b" a boolean, and "s" a shared string's index.
        kind = cell.get("t", "n")
        value = cell.findtext("{*}v") or ""
        if kind == "inlineStr":
            return "".join(map(_all_text, cell.iterfind("{*}is")))
        if not value or kind not in {"s", "b", "n"}:
            return value
        if kind != "n":
            return self._strings[int(value)] if kind == "s" else str(value == "1")
        if cell.get("s", "0") in self._date_styles:
            with suppress(OverflowError, ValueError):
                when = from_excel(float(value), self._epoch)
                return str(when.date() if isinstance(when, datetime) else when)
        return value if value.lstrip("-").isdecimal() else str(float(value))


class _Sheet:
    """One sheet of a workbook: its `first` row, and the `rest`, which are read on demand.

    As the rows are read, `unsaved` gains the address of each formula that has no stored value.
    """

    def __init__(self, book: _Workbook, name: str, path: str) -> None:
        self.name = name
        self._book = book
        self._path = path
        self.unsaved: list[str] = []
        self._in_this_row: dict[int, str] = {}  # Such formulas in the latest row, by column.
        self.rest = self._rows()
        self.first = next(self.rest, Row(0, []))

    def _line(self, row: Element, number: int) -> list[str]:
        """A row's cells, up to the last that has text.

        An empty cell far to the right costs nothing.
        """
        texts: dict[int, str] = {}
        column = -1
        self._in_this_row = {}
        # "c" is a cell, "r" its address and "f" its formula. The type "str" is a formula's text
        # result, which may rightly be empty.
        for cell in row.iterfind("{*}c"):
            letters = cell.get("r", "").rstrip("0123456789")
            column = column_index_from_string(letters) - 1 if letters else column + 1
            if text := self._book.text(cell):
                texts[column] = text
            elif cell.find("{*}f") is not None and cell.get("t") != "str":
                self._in_this_row[column] = f"{get_column_letter(column + 1)}{number}"
        self.unsaved += self._in_this_row.values()
        return [texts.get(column, "") for column in range(max(texts, default=-1) + 1)]

    def _lines(self) -> Iterator[list[str]]:
        """Yield each row's cells, with an empty list for each row that the file skips."""
        number = 0
        for row in self._book.each(self._path, "row"):
            last = number
            number = max(int(row.get("r", 0)), last + 1)
            yield from [[]] * min(number - last - 1, MOST_ROWS)
            yield self._line(row, number)

    def _rows(self) -> Iterator[Row]:
        with _as_refusal():
            for row in numbered(self._lines()):
                yield Row(row.number, row.cells, self._in_this_row)


def xlsx_sheets(data: bytes) -> tuple[list[Sheet], list[str]]:
    """The visible sheets that hold anything, and the names of the hidden ones."""
    shown: list[Sheet] = []
    hidden = []
    with _as_refusal():
        book = _Workbook(data)
        for sheet in book.sheets:
            kind, path = book.parts[next(id for key, id in sheet.items() if key.endswith("}id"))]
            if sheet.get("state", "visible") != "visible":
                hidden.append(sheet.attrib["name"])
            elif kind == "worksheet":
                shown.append(_Sheet(book, sheet.attrib["name"], path))
    return [sheet for sheet in shown if sheet.first.cells], hidden
