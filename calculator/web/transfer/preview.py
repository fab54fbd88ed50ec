"""What the preview of an import shows, and in which order.

A match's `place` is its position in the file. A twin is a stored match that is very like one in the
file, so that the user must choose between them. A slip is a likely mistake in the file, such as a
wrong sum.

A `Reading` is one match of the file. Its outcome has its `twin`, if any, and its `fate`: "add",
"known" if it is stored already, or "replace" if it carries a stored match further. A scorebook is a
collection of matches and events.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from calculator.events.event import Event
from calculator.importing.dates import ORDERS, has_day_first
from calculator.importing.draft import Reading
from calculator.importing.faults import MOST_FAULTS
from calculator.scoring.errors import N_
from calculator.scoring.result import Result, score
from calculator.storage.imports.import_comparison import Imported
from calculator.storage.imports.import_events import OtherTerms
from calculator.storage.imports.imports import Forecast
from calculator.storage.matches.matches import StoredMatch
from calculator.web.transfer.match_corrections import key_of, name_box
from calculator.web.transfer.packing import packed, without_pictures
from calculator.web.transfer.sheet_corrections import is_about_the_sheet
from calculator.web.transfer.sheet_page import SheetPage, sheet_page
from calculator.web.transfer.uploads import Read, Upload
from calculator.web.transfer.wrong_cells import LeftOut, shown_fault
from calculator.wording.language import worded
from calculator.wording.results import title

MATCHES_A_PAGE = 50
_MOST_LISTED = 50  # The limit of the lists of deleted matches and of changed evenings.
_IN_MATCH = N_("Match %(place)s: %(message)s")


class Shown(NamedTuple):
    """A match of the file, and what importing would do with it."""

    place: int
    key: str  # It names the match in its boxes.
    result: Result
    outcome: Imported
    name_boxes: dict[str, str]  # For each seat, its box and the name that the file has.
    is_corrected: bool
    problem: str  # Why what was typed for it is refused, or "".


@dataclass(frozen=True)
class Preview:
    """All that the preview's template needs. It holds no more, as it comes from another process."""

    counts: Counter[str]  # How many matches are "add", "twin", "known" and "replace".
    fault_count: int  # How many matches cannot be scored.
    left_out: list[LeftOut]  # The first of those.
    sheet: SheetPage | None  # Some of the cells, if the file is a spreadsheet.
    can_undo: bool  # Whether the user has corrected the sheet.
    slips: list[tuple[int, str, Sequence[str]]]  # A match's place, its title and its slips.
    remarks: dict[str, list[int]]  # How the file was read, with the places that each is true of.
    doubtful_date: Reading | None  # The first match whose day and month could be swapped.
    page: int  # Which page of the matches is shown, from 0.
    shown: list[Shown]  # The matches on it.
    merged_names: Mapping[str, str]  # The merges of names that importing would apply.
    events: Sequence[Event]
    deleted_there: Sequence[StoredMatch]  # The file's scorebook has deleted these stored matches.
    other_terms: Sequence[OtherTerms]  # Evenings whose money the file counts differently.
    undated: int  # How many of the new matches have no date.
    packed: str  # The file, for the page to send back.

    @property
    def doubtful_days(self) -> dict[str, date]:
        """The day that the doubtful date means with the day first, and with the month first."""
        doubt = self.doubtful_date
        if not doubt or not doubt.written_date:
            return {}
        # `written_date` is a row of the file's cells, with the date's text first. `ORDERS` says of
        # "day-first" and "month-first" whether the day comes first.
        written = doubt.written_date[0]
        order_names = {is_day_first: name for name, is_day_first in ORDERS.items()}
        return {order_names[bool(has_day_first(written, day))]: day for day in doubt.possible_days}

    @property
    def pages(self) -> int:
        return -(-self.counts.total() // MATCHES_A_PAGE)


def _shown(read: Read, place: int, outcome: Imported) -> Shown:
    reading = read.readings[place]
    key = key_of(reading, place)
    in_the_file = reading.uncorrected or reading.match
    refusal = read.wrong.get(place)
    return Shown(
        place,
        key,
        score(reading.match),
        outcome,
        name_boxes={name_box(key, s, name): name for s, name in enumerate(in_the_file.players)},
        is_corrected=in_the_file is not reading.match,
        problem=worded(refusal.within(_IN_MATCH, place + 1)) if refusal else "",
    )


def _page(read: Read, in_order: list[int], asked: str) -> int:
    """The page of matches to show: that of a wrong correction, or else the one asked for."""
    if read.wrong:
        return in_order.index(min(read.wrong)) // MATCHES_A_PAGE
    pages = map(str, range(len(in_order[::MATCHES_A_PAGE])))
    return int(asked) if asked in pages else 0


def _left_out(read: Read) -> list[LeftOut]:
    """The matches that cannot be scored. If that is most of them, one stands for all.

    The cause is then likely to be one wrong guess, and not a mistake in each.
    """
    faults = read.findings.faults
    is_misread = len(faults) > max(len(read.readings), 2)
    return [
        shown_fault(each, read.findings.sheets)
        for each in faults[: 1 if is_misread else MOST_FAULTS]
    ]


def preview(upload: Upload, read: Read, forecast: Forecast) -> Preview:
    """Make the preview of a file, given the `forecast` of what importing it would do."""
    typed = dict(upload.changes)
    readings = read.readings
    outcomes = forecast.matches
    remarks = defaultdict(list)
    for place, reading in enumerate(readings):
        for remark in reading.remarks:
            remarks[remark].append(place)

    # The twins come first, as they need a decision.
    in_order = sorted(range(len(readings)), key=lambda place: not outcomes[place].twin)
    page = _page(read, in_order, typed.get("page", ""))
    on_the_page = in_order[page * MATCHES_A_PAGE :][:MATCHES_A_PAGE]
    new = [each for each, outcome in zip(readings, outcomes, strict=True) if outcome.fate == "add"]

    mistaken = _left_out(read)
    boxes = (box for each in mistaken for mistake in each.mistakes for box in mistake.boxes)
    wrong_cells = {box.name for box in boxes if box.is_wrong}
    is_a_workbook = bool(read.findings.sheets)

    return Preview(
        counts=Counter("twin" if outcome.twin else outcome.fate for outcome in outcomes),
        fault_count=len(read.findings.faults),
        left_out=mistaken,
        sheet=sheet_page(read.findings, typed.get("cells", ""), wrong_cells),
        can_undo=any(map(is_about_the_sheet, typed)),
        slips=[
            (place, title(reading.match), reading.slips)
            for place, reading in enumerate(readings)
            if reading.slips
        ],
        remarks=dict(remarks),
        doubtful_date=next((reading for reading in readings if reading.possible_days), None),
        page=page,
        shown=[_shown(read, place, outcomes[place]) for place in on_the_page],
        merged_names=forecast.merged_names,
        events=[each.event for each in read.details.events],
        deleted_there=forecast.deleted_there[:_MOST_LISTED],
        other_terms=forecast.other_terms[:_MOST_LISTED],
        undated=sum(1 for reading in new if not reading.match.played_on),
        packed=packed(without_pictures(upload.data) if is_a_workbook else upload.data),
    )
