"""Matches as JSON, CSV or XLSX. Whatever is written here can be imported again."""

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
_BYTES_AROUND_A_CELL = 50  # Its XML, at most.
_ROOM = 0.9  # Of each limit; the rest is for what surrounds the matches.

T = TypeVar("T")


def _batches(
    items: Iterable[T],
    weigh: Callable[[T], Sequence[int]],
    most: Sequence[int],
    repeated: Callable[[list[T]], list[T]] = lambda _batch: [],
) -> Iterator[list[T]]:
    """As few as keep every weight, and the number of matches, within the import limits.

    `repeated` gives those of a batch that the next one must have too.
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
            load = [sum(each) for each in zip(weights, *map(weigh, batch), strict=True)]
        batch.append(item)
    yield batch


def _of_unfinished_events(
    book: BookDetails,
    batch: list[tuple[MatchRecord, bytes]],
) -> list[tuple[MatchRecord, bytes]]:
    """An event is in the file that has all its matches. An import knows those that come twice."""
    here = {record.ref for record, _line in batch}
    events = ({table.match for table in each.event.tables} - {""} for each in book.events)
    needed = {ref for refs in events if not refs <= here for ref in refs}
    return [item for item in batch if item[0].ref in needed]


def _json_files(records: Iterable[MatchRecord], book: BookDetails) -> Iterator[bytes]:
    def weigh(item: tuple[MatchRecord, bytes]) -> list[int]:
        record, line = item
        line += compact(game_data(record.game)).encode() if record.game else b""
        return [len(line) + 30, line.count(b"[") + line.count(b"{"), line.count(b",")]

    lines = ((record, compact(match_data(record.match, record.id)).encode()) for record in records)
    most = (limits.LARGEST_FILE, decoding.MOST_CONTAINERS, decoding.MOST_VALUES)
    for batch in _batches(lines, weigh, most, partial(_of_unfinished_events, book)):
        yield scorebook_json(
            book, [record for record, _line in batch], [line for _record, line in batch]
        )


def _weigh_rows(rows: Sequence[Sequence[Cell]]) -> list[int]:
    """As text, unpacked in a workbook, and in rows."""
    texts = [str(cell) for row in rows for cell in row if cell is not None]
    text = len(",".join(texts).encode())
    escapes = sum(len(cell) for cell in texts if not cell.replace(".", "").isalnum())
    return [
        text + escapes + 10 * len(rows),
        text + 5 * escapes + _BYTES_AROUND_A_CELL * len(texts),
        len(rows),
    ]


def _spreadsheet_limits() -> tuple[int, ...]:
    return limits.LARGEST_FILE, limits.LARGEST_UNPACKED, limits.MOST_ROWS


def _csv_files(records: Iterable[MatchRecord], book: BookDetails) -> Iterator[bytes]:
    for batch in _batches(map(spreadsheet.match_rows, records), _weigh_rows, _spreadsheet_limits()):
        yield csv_bytes(row for rows in (spreadsheet.book_rows(book), *batch) for row in rows)


def _workbooks(records: Iterable[MatchRecord], book: BookDetails) -> Iterator[bytes]:
    from calculator.files.workbook import WorkbookWriter  # Slow to import.

    matches = (
        spreadsheet.workbook_rows(number, record) for number, record in enumerate(records, 1)
    )
    about = spreadsheet.book_rows(book)
    for batch in _batches(matches, lambda t: _weigh_rows([t[0], *t[1]]), _spreadsheet_limits()):
        writer = WorkbookWriter([*spreadsheet.WORKBOOK_HEADINGS, *["Scorebook"] * bool(about)])
        for name, heading in spreadsheet.WORKBOOK_HEADINGS.items():
            writer.add(name, [heading])
        for details, rounds in batch:
            writer.add("Matches", [details])
            writer.add("Rounds", rounds)
        if about:
            writer.add("Scorebook", about)
        yield writer.finish()


def scorebook_files(
    records: Iterable[MatchRecord], kind: str, book: BookDetails = NO_DETAILS
) -> list[bytes]:
    """One file, or several if one would be too large to import. Only JSON holds events."""
    write = {"json": _json_files, "csv": _csv_files, "xlsx": _workbooks}[kind]
    return list(write(records, book))


def match_file(record: MatchRecord, kind: str) -> bytes:
    if kind == "json":
        return readable(match_data(record.match, record.id)).encode()
    if kind == "csv":
        return csv_bytes(spreadsheet.match_rows(record))
    from calculator.files.workbook import WorkbookWriter  # Slow to import.

    book = WorkbookWriter(["Match"])
    book.add("Match", spreadsheet.match_rows(record))
    return book.finish()
