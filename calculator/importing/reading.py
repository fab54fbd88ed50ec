"""The one way in for a user's file: `read_matches`. A file's kind is told by its content.

A match is first read into a `Draft`, as the file states it, and then becomes a `Reading`: a valid
match with notices on how it was read. `rules`, if given, take the place of the file's own.

A *sheet* is one tab of a workbook, with its `first` row and the `rest`. Its `unsaved` are the
addresses of formulas that have no stored value. `book` is what our own export says of its
scorebook, such as the name. A remark is a routine notice for the user. `unread` gathers the faults
of the matches that cannot be scored.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import chain
from typing import TYPE_CHECKING

from calculator.files.decoding import decode, parse_json
from calculator.files.limits import check_match_count
from calculator.files.scorebook_file import NO_DETAILS, BookDetails
from calculator.importing import blocks, faults, json_file, own_spreadsheet
from calculator.importing.dates import with_dates
from calculator.importing.draft import Draft, Reading
from calculator.importing.inference import infer_match
from calculator.importing.line_sharing import complete_the_date
from calculator.importing.rows import Row, csv_rows, unsaved_formula
from calculator.scoring.errors import N_, Refusal, quote
from calculator.scoring.rules import Rules
from calculator.wording.language import _

if TYPE_CHECKING:
    from calculator.importing.xlsx import Sheet

_IN_SHEET = N_("Sheet “%(place)s”: %(message)s")
_OR_HIDE_IT = N_("%(message)s To import the rest, hide the sheet “%(place)s”.")
_SAVE_IT_AGAIN = N_(
    "This is an %(kind)s file. Open it, choose Save As, and save it as XLSX or CSV."
)
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"  # The first bytes of an XLS file.
_OPEN_DOCUMENT = (
    b"application/vnd.oasis.opendocument.spreadsheet"  # An ODS file begins by saying so.
)
# The first bytes of PDF, PNG, JPEG and SQLite.
_NOT_FOR_US = (b"%PDF", b"\x89PNG", b"\xff\xd8\xff", b"SQLite format")


def _matches_of(
    drafts: Iterable[Draft], rules: Rules | None, unread: list[Refusal], tab: str = ""
) -> Iterator[Reading]:
    """Yield the match of each draft. `tab` is the sheet's name, which may hold a date.

    The faults in other scorers' matches are added to `unread`. A great many of them mean that the
    layout was misread, and are refused at once.
    """
    book = NO_DETAILS
    found: list[Refusal] = []
    for draft in drafts:
        # Only a draft from our own export has `own_lines`: the keys and values above its table.
        if details := own_spreadsheet.book_details(draft.own_lines):
            book = details
        elif draft.own_lines:
            yield replace(own_spreadsheet.read_ours(draft, rules), book=book)
        elif draft.rounds:
            complete_the_date(draft, tab)
            try:
                yield infer_match(draft, rules)
            except Refusal as refusal:
                found += [refusal, *faults.in_later_rounds(draft, refusal, rules)]
        if len(found) >= faults.MOST_FAULTS:
            raise faults.together(found)
    unread += found


@contextmanager
def _within(sheet: "Sheet") -> Iterator[None]:
    """Add the sheet's name to any refusal from the block."""
    try:
        yield
    except Refusal as refusal:
        raise refusal.within(_IN_SHEET, quote(sheet.name)) from None


def _our_workbook(sheets: list["Sheet"], rules: Rules | None) -> list[Reading]:
    """The matches of a workbook that we exported, or none if it is not ours.

    Our sheets are known by their first rows, and are taken out of `sheets`.
    """

    def take(is_it: Callable[[Row], object]) -> "Sheet | None":
        if found := next((sheet for sheet in sheets if is_it(sheet.first)), None):
            sheets.remove(found)
        return found

    listing = take(own_spreadsheet.lists_matches)
    if not listing:
        return []
    played = take(own_spreadsheet.lists_rounds)
    if not played:
        raise Refusal("no_match", N_("The sheet “Rounds” is missing, or has lost its headings."))
    book = NO_DETAILS
    readings = []
    # A third sheet may have the scorebook's name and merged names.
    if about := take(lambda first: own_spreadsheet.book_details([first])):
        with _within(about):
            book = own_spreadsheet.book_details([about.first, *about.rest]) or book
    with _within(played):
        rounds = own_spreadsheet.workbook_rounds(played.first, played.rest)
    with _within(listing):
        drafts = list(own_spreadsheet.workbook_drafts(listing.first, listing.rest, rounds))
    for draft in drafts:
        try:
            readings.append(replace(own_spreadsheet.read_ours(draft, rules), book=book))
        except Refusal as refusal:
            sheet = played if refusal.round else listing
            raise refusal.within(_IN_SHEET, quote(sheet.name)) from None
    return readings


def _other_sheets(
    sheets: list["Sheet"], rules: Rules | None, readings: list[Reading], unread: list[Refusal]
) -> list[str]:
    """Add these sheets' matches to `readings`. Returns a remark on each sheet that has none."""
    remarks = []
    nothing_found = None
    for sheet in sheets:
        before = len(readings)
        name = quote(sheet.name)
        in_this_sheet: list[Refusal] = []
        try:
            drafts = blocks.drafts(chain([sheet.first], sheet.rest))
            readings += _matches_of(drafts, rules, in_this_sheet, sheet.name)
        except Refusal as refusal:
            refusal.within(_IN_SHEET, name)
            # A sheet with no table of scores at all is passed over. Any other fault stops the
            # import.
            if refusal.code != "no_table":
                raise refusal.within(_OR_HIDE_IT, name) if before else refusal from None
            nothing_found = nothing_found or refusal
        check_match_count(len(readings))
        if in_this_sheet:
            together = faults.together(in_this_sheet).within(_IN_SHEET, name)
            unread.append(together.within(_OR_HIDE_IT, name) if before else together)
        elif len(readings) == before:
            remarks.append(_("Sheet “%(name)s” has no scores that can be read.", name=name))
    for sheet in (sheet for sheet in sheets if sheet.unsaved and not readings):
        raise unsaved_formula(sheet.unsaved[0]).within(_IN_SHEET, quote(sheet.name))
    if not readings and not unread and nothing_found:
        raise nothing_found
    return remarks


def _workbook(data: bytes, rules: Rules | None, unread: list[Refusal]) -> Iterator[Reading]:
    """Yield the matches of an XLSX file. The last one carries the remarks on the whole workbook."""
    from calculator.importing.xlsx import xlsx_sheets  # Slow to import.

    sheets, hidden = xlsx_sheets(data)
    others = list(sheets)
    readings = _our_workbook(others, rules)
    remarks = _other_sheets(others, rules, readings, unread)
    remarks += [_("Sheet “%(name)s” is hidden, and is not read.", name=quote(n)) for n in hidden]
    for sheet in (sheet for sheet in sheets if sheet.unsaved):
        cells = ", ".join(sheet.unsaved[:5])
        if len(sheet.unsaved) > 5:
            cells += "…"
        said = _("Formulas with no stored value are not used: %(cells)s.", cells=cells)
        remarks.append(_(_IN_SHEET, place=quote(sheet.name), message=said))
    yield from readings[:-1]
    yield from (replace(last, remarks=(*last.remarks, *remarks)) for last in readings[-1:])


def _any_kind(data: bytes, rules: Rules | None, unread: list[Refusal]) -> Iterator[Reading]:
    if data.startswith(_OLD_OFFICE):
        raise Refusal("wrong_kind", _SAVE_IT_AGAIN, kind="XLS")
    if data.startswith(b"PK") and _OPEN_DOCUMENT in data[:200]:
        raise Refusal("wrong_kind", _SAVE_IT_AGAIN, kind="ODS")
    if data.startswith(b"PK\x03\x04"):  # A ZIP archive, as every XLSX file is.
        return _workbook(data, rules, unread)
    if data.startswith(_NOT_FOR_US):
        raise Refusal("wrong_kind", N_("This kind of file cannot be read. Use CSV, XLSX or JSON."))
    text = decode(data)
    if not json_file.is_json(text):
        return _matches_of(blocks.drafts(csv_rows(text), len(data)), rules, unread)
    content = parse_json(text)
    if rows := json_file.as_rows(content):
        return _matches_of(blocks.drafts(rows), rules, unread)
    return json_file.json_matches(content, rules)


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
    set_aside: list[Refusal] | None = None,
) -> Iterator[Reading]:
    """Yield every match in a CSV, XLSX or JSON file. A file with none is refused.

    `rules` overrides what the file says or suggests, and `day_first` settles a date such as 07/02.
    A wrong match refuses the whole file, unless there is a list `set_aside` to add its faults to.
    """
    count = 0
    unread: list[Refusal] = []
    readings = _with_doubles_named(with_dates(_any_kind(data, rules, unread), day_first))
    for count, reading in enumerate(readings, 1):
        check_match_count(count)
        yield reading
    if unread and (set_aside is None or not count):
        raise faults.together(unread)
    if set_aside is not None:
        set_aside += unread
    if not count:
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
    return readings[0].book, readings
