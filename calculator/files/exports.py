"""Matches as JSON, CSV or XLSX. Whatever is written here can be imported again.

A `MatchRecord` is a match with what its scorebook knows of it, such as the cards of a practice
`game`. `book` is the rest of the scorebook: its name, its merged names and its events.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import TypeVar

from calculator.files import decoding, limits, spreadsheet
from calculator.files.csv_file import Cell, csv_bytes
from calculator.files.game_file import game_data
from calculator.files.match_file import compact, match_data, readable
from calculator.files.scorebook_file import NO_DETAILS, BookDetails, MatchRecord, scorebook_json

MEDIA_TYPES = {
    "json": "application/json",
    "csv": "text/csv",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}
# Estimates of what a file adds to its content, in bytes. They err on the large side.
_BYTES_AROUND_A_MATCH = 30  # In JSON.
_BYTES_AROUND_A_ROW = 10  # In a CSV.
_BYTES_AROUND_A_CELL = 50  # In a workbook's XML.
_BYTES_OF_AN_ESCAPE = 5  # For a character that XML writes like &quot;.
_ROOM = 0.9  # The matches may fill this share of each limit. The rest is for what surrounds them.

T = TypeVar("T")


def _batches(
    items: Iterable[T],
    weigh: Callable[[T], Sequence[int]],
    most: Sequence[int],
    repeated: Callable[[list[T]], list[T]] = lambda _batch: [],
) -> Iterator[list[T]]:
    """Split the items, one for each match, into as few batches as the import limits allow.

    `weigh` gives an item's size by several measures, and `most` has the limit of each. `repeated`
    picks the items of a full batch that the next one must have too.
    """
    batch: list[T] = []
    load = [0] * len(most)
    for item in items:
        weights = weigh(item)
        load = [held + weight for held, weight in zip(load, weights, strict=True)]
        is_over = any(held > _ROOM * limit for held, limit in zip(load, most, strict=True))
        if batch and (is_over or len(batch) >= limits.MOST_MATCHES):
            yield batch
            batch = repeated(batch)
            all_weights = [weights, *map(weigh, batch)]
            load = [sum(measure) for measure in zip(*all_weights, strict=True)]
        batch.append(item)
    yield batch


def _of_unfinished_events(
    book: BookDetails,
    batch: list[tuple[MatchRecord, bytes]],
) -> list[tuple[MatchRecord, bytes]]:
    """The matches of a batch that belong to events whose other matches are not all in it.

    An event is written in the file that has all its matches, so these go into the next file too. An
    import recognises a match that comes twice.
    """
    # An event's table names its match by the record's `ref`, or by "" if it has no match yet.
    here = {record.ref for record, _line in batch}
    events = ({table.match for table in each.event.tables} - {""} for each in book.events)
    needed = {ref for refs in events if not refs <= here for ref in refs}
    return [item for item in batch if item[0].ref in needed]


def _json_files(records: Iterable[MatchRecord], book: BookDetails) -> Iterator[bytes]:
    """Write scorebook files. An item of a batch is a record and its match file as one line."""

    def weigh(item: tuple[MatchRecord, bytes]) -> list[int]:
        record, line = item
        if record.game:
            line += compact(game_data(record.game)).encode()
        # An import limits the bytes, the lists and objects, and the values, which it counts by
        # commas.
        containers = line.count(b"[") + line.count(b"{")
        return [len(line) + _BYTES_AROUND_A_MATCH, containers, line.count(b",")]

    lines = ((record, compact(match_data(record.match, record.id)).encode()) for record in records)
    most = (limits.LARGEST_FILE, decoding.MOST_CONTAINERS, decoding.MOST_VALUES)
    for batch in _batches(lines, weigh, most, partial(_of_unfinished_events, book)):
        yield scorebook_json(
            book, [record for record, _line in batch], [line for _record, line in batch]
        )


def _weigh_rows(rows: Sequence[Sequence[Cell]]) -> list[int]:
    """The most that some rows take: in bytes of CSV, in bytes of unpacked workbook, and in rows."""
    texts = [str(cell) for row in rows for cell in row if cell is not None]
    size = len(",".join(texts).encode())
    # Every character of a cell that is no plain word or number may need escaping.
    escapes = sum(len(text) for text in texts if not text.replace(".", "").isalnum())
    return [
        size + escapes + _BYTES_AROUND_A_ROW * len(rows),
        size + _BYTES_OF_AN_ESCAPE * escapes + _BYTES_AROUND_A_CELL * len(texts),
        len(rows),
    ]


def _spreadsheet_limits() -> tuple[int, ...]:
    """The limit for each of the measures of `_weigh_rows`."""
    return limits.LARGEST_FILE, limits.LARGEST_UNPACKED, limits.MOST_ROWS


def _csv_files(records: Iterable[MatchRecord], book: BookDetails) -> Iterator[bytes]:
    for batch in _batches(map(spreadsheet.match_rows, records), _weigh_rows, _spreadsheet_limits()):
        yield csv_bytes(row for rows in (spreadsheet.book_rows(book), *batch) for row in rows)


def _workbooks(records: Iterable[MatchRecord], book: BookDetails) -> Iterator[bytes]:
    from calculator.files.workbook import WorkbookWriter  # Slow to import.

    # Each item is a match's row for the sheet "Matches", and its rows for the sheet "Rounds".
    matches = (
        spreadsheet.workbook_rows(number, record) for number, record in enumerate(records, 1)
    )
    about = spreadsheet.book_rows(book)  # The scorebook's name and merged names, if it has any.
    sheets = list(spreadsheet.WORKBOOK_HEADINGS)
    if about:
        sheets.append("Club")

    def weigh(match: tuple[list[Cell], list[list[Cell]]]) -> list[int]:
        details, rounds = match
        return _weigh_rows([details, *rounds])

    for batch in _batches(matches, weigh, _spreadsheet_limits()):
        writer = WorkbookWriter(sheets)
        for name, heading in spreadsheet.WORKBOOK_HEADINGS.items():
            writer.add(name, [heading])
        for details, rounds in batch:
            writer.add("Matches", [details])
            writer.add("Rounds", rounds)
        if about:
            writer.add("Club", about)
        yield writer.finish()


def scorebook_files(
    records: Iterable[MatchRecord], kind: str, book: BookDetails = NO_DETAILS
) -> list[bytes]:
    """Export many matches as one file, or as several if one would be too large to import.

    `kind` is a key of `MEDIA_TYPES`. Only JSON holds events.
    """
    write = {"json": _json_files, "csv": _csv_files, "xlsx": _workbooks}[kind]
    return list(write(records, book))


def match_file(record: MatchRecord, kind: str) -> bytes:
    """Export one match. `kind` is a key of `MEDIA_TYPES`."""
    if kind == "json":
        return readable(match_data(record.match, record.id)).encode()
    if kind == "csv":
        return csv_bytes(spreadsheet.match_rows(record))
    from calculator.files.workbook import WorkbookWriter  # Slow to import.

    book = WorkbookWriter(["Match"])
    book.add("Match", spreadsheet.match_rows(record))
    return book.finish()
