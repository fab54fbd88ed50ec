"""Matches as JSON, CSV or XLSX. Whatever is written here can be imported again."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TypeVar

from calculator.files import decoding, limits
from calculator.files.match_file import VERSION, compact, match_data, readable
from calculator.game.match import Match
from calculator.importing import own_spreadsheet, rows
from calculator.importing.draft import Reading

SCOREBOOK_FORMAT = "callbreak-scorebook"
MEDIA_TYPES = {
    "json": "application/json",
    "csv": "text/csv",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}
_BYTES_AROUND_A_CELL = 50  # Its XML, at most.
_ROOM = 0.9  # Of each limit; the rest is for what surrounds the matches.

T = TypeVar("T")


def _batches(
    items: Iterable[T], weigh: Callable[[T], Sequence[int]], most: Sequence[int]
) -> Iterator[list[T]]:
    """As few as keep every weight, and the number of matches, within the import limits."""
    batch: list[T] = []
    load = [0] * len(most)
    for item in items:
        weights = weigh(item)
        load = [held + weight for held, weight in zip(load, weights, strict=True)]
        is_over = any(held > _ROOM * limit for held, limit in zip(load, most, strict=True))
        if batch and (is_over or len(batch) == limits.MOST_MATCHES):
            yield batch
            batch, load = [], list(weights)
        batch.append(item)
    yield batch


def _json_files(readings: Iterable[Reading]) -> Iterator[bytes]:
    def weigh(item: tuple[bytes, bool]) -> list[int]:
        return [len(item[0]) + 10, item[0].count(b"[") + item[0].count(b"{"), item[0].count(b",")]

    lines = ((compact(match_data(r.match)).encode(), r.is_example) for r in readings)
    most = (limits.LARGEST_FILE, decoding.MOST_CONTAINERS, decoding.MOST_VALUES)
    for batch in _batches(lines, weigh, most):
        examples = [index for index, (_line, is_example) in enumerate(batch) if is_example]
        head = compact({"format": SCOREBOOK_FORMAT, "version": VERSION, "examples": examples})
        matches = b",\n".join(line for line, _is_example in batch)
        yield b'%s,"matches":[\n%s\n]}\n' % (head[:-1].encode(), matches)


def _weigh_rows(table: Sequence[Sequence[rows.Cell]]) -> list[int]:
    """As text, unpacked in a workbook, and in rows."""
    texts = [str(cell) for row in table for cell in row if cell is not None]
    text = len(",".join(texts).encode())
    escapes = sum(len(cell) for cell in texts if not cell.replace(".", "").isalnum())
    return [
        text + escapes + 10 * len(table),
        text + 5 * escapes + _BYTES_AROUND_A_CELL * len(texts),
        len(table),
    ]


def _sheet_limits() -> tuple[int, ...]:
    return limits.LARGEST_FILE, limits.LARGEST_UNPACKED, rows.MOST_ROWS


def _csv_files(readings: Iterable[Reading]) -> Iterator[bytes]:
    for batch in _batches(map(own_spreadsheet.match_rows, readings), _weigh_rows, _sheet_limits()):
        yield rows.csv_bytes(row for table in batch for row in table)


def _workbooks(readings: Iterable[Reading]) -> Iterator[bytes]:
    from calculator.importing.xlsx import WorkbookWriter  # Slow to import.

    tables = (
        own_spreadsheet.workbook_rows(number, reading) for number, reading in enumerate(readings, 1)
    )
    for batch in _batches(tables, lambda t: _weigh_rows([t[0], *t[1]]), _sheet_limits()):
        book = WorkbookWriter(own_spreadsheet.WORKBOOK_HEADINGS)
        for name, heading in own_spreadsheet.WORKBOOK_HEADINGS.items():
            book.add(name, [heading])
        for details, rounds in batch:
            book.add("Matches", [details])
            book.add("Rounds", rounds)
        yield book.finish()


def scorebook_files(readings: Iterable[Reading], kind: str) -> list[bytes]:
    """One file, or several if one would be too large to import."""
    return list({"json": _json_files, "csv": _csv_files, "xlsx": _workbooks}[kind](readings))


def match_file(match: Match, kind: str) -> bytes:
    if kind == "json":
        return readable(match_data(match)).encode()
    if kind == "csv":
        return rows.csv_bytes(own_spreadsheet.match_rows(Reading(match)))
    from calculator.importing.xlsx import WorkbookWriter  # Slow to import.

    book = WorkbookWriter(["Match"])
    book.add("Match", own_spreadsheet.match_rows(Reading(match)))
    return book.finish()
