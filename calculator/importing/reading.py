"""The one way in for a user's file: `read_matches`. A file's kind is told by its content.

A `Reading` is one valid match of the file, with notices on how it was read. A remark is a routine
notice. `rules`, if given, take the place of the file's own.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from calculator.files.decoding import decode, parse_json
from calculator.files.limits import check_match_count
from calculator.files.scorebook_file import NO_DETAILS, BookDetails
from calculator.importing import json_file
from calculator.importing.corrections import Corrections
from calculator.importing.dates import with_dates
from calculator.importing.draft import Reading
from calculator.importing.faults import Findings
from calculator.importing.rows import csv_rows
from calculator.importing.spreadsheets import SpreadsheetReader
from calculator.scoring.errors import N_, Refusal
from calculator.scoring.rules import Rules
from calculator.wording.language import _

_SAVE_IT_AGAIN = N_(
    "This is an %(kind)s file. Open it, choose Save As, and save it as XLSX or CSV."
)
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"  # The first bytes of an XLS file.
# An ODS file begins by saying what it is.
_OPEN_DOCUMENT = b"application/vnd.oasis.opendocument.spreadsheet"
# The first bytes of PDF, PNG, JPEG and SQLite.
_NOT_FOR_US = (b"%PDF", b"\x89PNG", b"\xff\xd8\xff", b"SQLite format")


def _any_kind(data: bytes, reader: SpreadsheetReader) -> Iterator[Reading]:
    if data.startswith(_OLD_OFFICE):
        raise Refusal("wrong_kind", _SAVE_IT_AGAIN, kind="XLS")
    if data.startswith(b"PK") and _OPEN_DOCUMENT in data[:200]:
        raise Refusal("wrong_kind", _SAVE_IT_AGAIN, kind="ODS")
    if data.startswith(b"PK\x03\x04"):  # A ZIP archive, as every XLSX file is.
        from calculator.importing.xlsx import xlsx_sheets  # Slow to import.

        return reader.workbook(*xlsx_sheets(data))
    if data.startswith(_NOT_FOR_US):
        raise Refusal("wrong_kind", N_("This kind of file cannot be read. Use CSV, XLSX or JSON."))
    text = decode(data)
    if not json_file.is_json(text):
        return reader.sheet(csv_rows(text), size=len(data))
    content = parse_json(text)
    if rows := json_file.as_rows(content):
        return reader.sheet(rows)
    return json_file.json_matches(content, reader.rules)


def _with_doubles_named(readings: Iterable[Reading]) -> Iterator[Reading]:
    """Add a remark to each match that repeats an earlier one, as when a sheet was copied to a tab.

    In our own export such a repeat is intended, and gets no remark.
    """
    seen: set[int] = set()
    for reading in readings:
        mark = hash((reading.match.players, reading.match.rounds, reading.match.final_totals))
        if mark in seen and reading.match.has_numbers and not reading.is_ours:
            said = _("An earlier match of this file has the same names and numbers.")
            yield replace(reading, remarks=(said, *reading.remarks))
        else:
            yield reading
        seen.add(mark)


def read_matches(
    data: bytes,
    rules: Rules | None = None,
    day_first: bool | None = None,
    corrections: Corrections | None = None,
    findings: Findings | None = None,
) -> Iterator[Reading]:
    """Yield every match in a CSV, XLSX or JSON file. A file with none is refused.

    `rules` overrides what the file says or suggests, and `day_first` settles a date such as 07/02.
    A wrong match refuses the whole file. But a preview gives its `findings`, which then gather the
    wrong matches and the layouts of a spreadsheet.
    """
    findings = findings or Findings(is_for_a_preview=False)
    found = _any_kind(data, SpreadsheetReader(rules, corrections or Corrections(), findings))
    count = 0
    for count, reading in enumerate(_with_doubles_named(with_dates(found, day_first)), 1):
        check_match_count(count)
        yield reading
    if findings.faults and not findings.is_for_a_preview:
        raise findings.refusal()
    if not count and not findings.faults:
        problem = N_(
            "No scores were found. A table needs a heading row with the players' names, "
            "or with Round, Player, Call and Won."
        )
        raise Refusal("no_match", problem)


def with_its_details(found: Iterable[Reading]) -> tuple[BookDetails, list[Reading]]:
    """All that a file holds, given what `read_matches` yields for it.

    A scorebook's file with only events or deletions has no match, and is not refused here.
    """
    try:
        readings = list(found)
    except json_file.NoMatchesError as error:
        return error.book, []
    return readings[0].book if readings else NO_DETAILS, readings
