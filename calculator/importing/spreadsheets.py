"""Reading the matches in a spreadsheet: a CSV, or the sheets of a workbook.

Each sheet's `Layout` is guessed, and then read into drafts. A `Draft` is a match as the file states
it, and a `Reading` is the valid match that is made of it, with notices for the user. A remark is a
routine notice. `rules`, if given, take the place of the file's own.

A `Sheet` has its `first` row and the `rest`. Its `unsaved` are the addresses of formulas that have
no stored value. `book` is what our own export says of its scorebook, such as the name.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from heapq import merge
from itertools import chain
from typing import NamedTuple

from calculator.files.limits import check_match_count
from calculator.files.scorebook_file import NO_DETAILS
from calculator.importing import own_spreadsheet
from calculator.importing.corrections import Corrections
from calculator.importing.draft import Draft, Reading
from calculator.importing.faults import IN_SHEET, Fault, Findings, in_later_rounds
from calculator.importing.guessing import side_by_side
from calculator.importing.guessing.sheet import guess_layouts, layout_under
from calculator.importing.inference import infer_match
from calculator.importing.layout import Area, Kind, Layout, PlacedRow
from calculator.importing.layout_reader import read_layout, read_match
from calculator.importing.line_sharing import complete_the_date
from calculator.importing.rows import Row, Sheet, unsaved_formula
from calculator.scoring.errors import N_, Refusal, quote
from calculator.scoring.rules import Rules
from calculator.wording.language import _

_MOST_NAMED = 5  # Formulas with no stored value, in the remark on a sheet.


class _Found(NamedTuple):
    draft: Draft
    layout: Layout


class _Tab(NamedTuple):
    """A sheet of a workbook, and its position among the visible ones."""

    position: int
    sheet: Sheet


@contextmanager
def _within(tab: _Tab) -> Iterator[None]:
    """Add the sheet's name to any refusal from the block."""
    try:
        yield
    except Refusal as refusal:
        raise refusal.within(IN_SHEET, quote(tab.sheet.name)) from None


def _origin(area: Area, start: Iterable[int]) -> str:
    return ".".join(map(str, (*area, *start)))


def _on_unsaved_formulas(sheet: Sheet) -> str:
    cells = ", ".join(sheet.unsaved[:_MOST_NAMED])
    if len(sheet.unsaved) > _MOST_NAMED:
        cells += "…"
    said = _("Formulas with no stored value are not used: %(cells)s.", cells=cells)
    return _(IN_SHEET, place=quote(sheet.name), message=said)


@dataclass
class SpreadsheetReader:
    """Reads one file. A match that cannot be scored is left out, and added to the `findings`."""

    rules: Rules | None
    corrections: Corrections
    findings: Findings

    def _drafts(self, area: Area, rows: Iterable[Row], size: int) -> Iterator[_Found]:
        for layout in guess_layouts(area, rows, self.corrections, size):
            self.findings.keep(layout)
            if layout.fault:
                self.findings.add(Fault([layout.fault], area.sheet, layout))
            yield from (_Found(draft, layout) for draft in read_layout(layout))

    def _reading(self, draft: Draft, tab: str) -> Reading | list[Refusal]:
        """The match in a draft, or else all that is wrong with it."""
        if draft.faults:
            return draft.faults
        try:
            # Only a draft from our own export has `own_lines`: the keys and values above its table.
            if draft.own_lines:
                return own_spreadsheet.read_ours(draft, self.rules)
            complete_the_date(draft, tab)
            return infer_match(draft, self.rules)
        except Refusal as refusal:
            later = [] if draft.own_lines else in_later_rounds(draft, refusal, self.rules)
            return [refusal, *later]

    def sheet(
        self, rows: Iterable[Row], position: int = 0, tab: str = "", size: int = 0
    ) -> Iterator[Reading]:
        """Yield the matches of one sheet. `tab` is its name, which may hold a date.

        `size` is the file's size in bytes, if the sheet is the whole file.
        """
        edited = self.corrections.edited(position, rows)
        strips = side_by_side.strips(edited, self.corrections.edges.get(position, set()))
        in_strips = [self._drafts(Area(position, first), strip, size) for first, strip in strips]
        book = NO_DETAILS
        # Tables that stand side by side are read from left to right, and then downwards.
        for draft, layout in merge(*in_strips, key=lambda found: found.draft.first_row):
            if details := own_spreadsheet.book_details(draft.own_lines):
                book = details
                continue
            reading = self._reading(draft, tab)
            if isinstance(reading, Reading):
                start = draft.start or [draft.own_lines[0].number]
                yield replace(reading, book=book, origin=_origin(layout.area, start))
            else:
                self.findings.add(Fault(reading, position, layout, draft.start))

    def _lines_of(self, tab: _Tab) -> list[Row]:
        """All the rows of a sheet of ours that has no table of scores."""
        with _within(tab):
            rows = chain([tab.sheet.first], tab.sheet.rest)
            lines = list(self.corrections.edited(tab.position, rows))
        placed = [PlacedRow(row, Kind.LINE) for row in lines]
        self.findings.keep(Layout(Area(tab.position), placed, is_ours=True))
        return lines or [tab.sheet.first]

    def _our_rounds(self, tab: _Tab) -> tuple[Layout, dict[str, Draft]]:
        """The layout of our sheet of rounds, and its drafts by the text in their Match column."""
        with _within(tab):
            columns = own_spreadsheet.columns_of_rounds(tab.sheet.first)
            rows = self.corrections.edited(tab.position, tab.sheet.rest)
            layout = replace(layout_under(columns, Area(tab.position), rows), is_ours=True)
            self.findings.keep(layout)
            return layout, own_spreadsheet.by_name(map(read_match, layout.matches))

    def _our_workbook(self, tabs: list[_Tab]) -> list[Reading]:
        """The matches of a workbook that we exported, or none if it is not ours.

        Our sheets are known by their first rows, and are taken out of `tabs`.
        """

        def take(is_it: Callable[[Row], object]) -> _Tab | None:
            if found := next((tab for tab in tabs if is_it(tab.sheet.first)), None):
                tabs.remove(found)
            return found

        listing = take(own_spreadsheet.lists_matches)
        if not listing:
            return []
        played = take(own_spreadsheet.lists_rounds)
        if not played:
            raise Refusal(
                "no_match", N_("The sheet “Rounds” is missing, or has lost its headings.")
            )
        book = NO_DETAILS
        # A third sheet may have the scorebook's name and merged names.
        if about := take(lambda first: own_spreadsheet.book_details([first])):
            lines = self._lines_of(about)
            with _within(about):
                book = own_spreadsheet.book_details(lines) or book
        layout, rounds = self._our_rounds(played)
        heading, *listed = self._lines_of(listing)
        with _within(listing):
            drafts = list(own_spreadsheet.workbook_drafts(heading, listed, rounds))
        readings = []
        for draft in drafts:
            reading = self._reading(draft, "")
            if isinstance(reading, Reading):
                origin = _origin(Area(listing.position), [draft.own_lines[0].number])
                readings.append(replace(reading, book=book, origin=origin))
            elif draft.faults or reading[0].round:
                self.findings.add(Fault(reading, played.position, layout, draft.start))
            else:
                self.findings.add(Fault(reading, listing.position))
        return readings

    def workbook(self, sheets: list[Sheet], hidden: list[str]) -> Iterator[Reading]:
        """Yield the matches of a workbook. The last one carries the remarks on the whole of it."""
        findings = self.findings
        findings.sheets = [sheet.name for sheet in sheets]
        others = [_Tab(position, sheet) for position, sheet in enumerate(sheets)]
        readings = self._our_workbook(others)
        remarks = []
        without_scores = set()
        for tab in others:
            if readings:
                findings.may_be_hidden.add(tab.position)
            with _within(tab):
                rows = chain([tab.sheet.first], tab.sheet.rest)
                found = list(self.sheet(rows, tab.position, tab.sheet.name))
            readings += found
            check_match_count(len(readings))
            # A sheet with no table of scores at all is passed over.
            if not found and not findings.has_a_table_in(tab.position):
                without_scores.add(tab.position)
                name = quote(tab.sheet.name)
                remarks.append(_("Sheet “%(name)s” has no scores that can be read.", name=name))
        if readings:
            findings.pass_over(without_scores)
        for sheet in (sheet for sheet in sheets if sheet.unsaved and not readings):
            raise unsaved_formula(sheet.unsaved[0]).within(IN_SHEET, quote(sheet.name))
        remarks += [
            _("Sheet “%(name)s” is hidden, and is not read.", name=quote(n)) for n in hidden
        ]
        remarks += [_on_unsaved_formulas(sheet) for sheet in sheets if sheet.unsaved]
        yield from readings[:-1]
        yield from (replace(last, remarks=(*last.remarks, *remarks)) for last in readings[-1:])
