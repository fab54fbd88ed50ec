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
from calculator.files.scorebook_file import BookDetails
from calculator.importing.dates import ORDERS, has_day_first
from calculator.importing.draft import Reading
from calculator.scoring.errors import Refusal
from calculator.scoring.result import Result, score
from calculator.storage.imports.import_comparison import Imported
from calculator.storage.imports.import_events import OtherTerms
from calculator.storage.imports.imports import Forecast
from calculator.storage.matches.matches import StoredMatch
from calculator.web.transfer.packing import packed_records
from calculator.wording.language import worded
from calculator.wording.results import title

_MOST_LISTED = 50  # The limit of each of the page's lists, but for that of the twins.
# Each twin adds a field to the form, and a form has a limit on its fields. For the same reason,
# the template lets only the first 60 matches be corrected.
_MOST_TWINS = 400


class Shown(NamedTuple):
    """A match of the file, and what importing would do with it."""

    place: int
    result: Result
    outcome: Imported


@dataclass(frozen=True)
class Preview:
    """All that the preview's template needs. It holds no more, as it comes from another process."""

    counts: Counter[str]  # How many matches are "add", "twin", "known" and "replace".
    set_aside: list[str]  # The faults of the matches that cannot be imported.
    slips: list[tuple[int, str, Sequence[str]]]  # A match's place, its title and its slips.
    remarks: dict[str, list[int]]  # How the file was read, with the places that each is true of.
    doubtful_date: Reading | None  # The first match whose day and month could be swapped.
    shown: list[Shown]  # The likely twins, which need a decision, and the first of the others.
    merged_names: Mapping[str, str]  # The merges of names that importing would apply.
    events: Sequence[Event]
    deleted_there: Sequence[StoredMatch]  # The file's scorebook has deleted these stored matches.
    other_terms: Sequence[OtherTerms]  # Evenings whose money the file counts differently.
    undated: int  # How many of the new matches have no date.
    packed: str  # All the matches, for the page to send back.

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
    def unshown_twins(self) -> int:
        return max(self.counts["twin"] - _MOST_TWINS, 0)


def preview(
    details: BookDetails,
    readings: Sequence[Reading],
    forecast: Forecast,
    set_aside: Sequence[Refusal] = (),
) -> Preview:
    """Make the preview from a file's matches, and the `forecast` of what importing would do."""
    outcomes = forecast.matches
    remarks = defaultdict(list)
    for place, reading in enumerate(readings):
        for remark in reading.remarks:
            remarks[remark].append(place)

    twins = [place for place, outcome in enumerate(outcomes) if outcome.twin]
    others = [place for place, outcome in enumerate(outcomes) if not outcome.twin]
    # If not all fit, those with slips are shown first. After that the fates sort by the alphabet,
    # which puts new matches ("add") before "known" ones.
    others.sort(key=lambda place: (not readings[place].slips, outcomes[place].fate))
    shown = [*twins[:_MOST_TWINS], *sorted(others[:_MOST_LISTED])]
    new = [readings[place].match for place in others if outcomes[place].fate == "add"]

    return Preview(
        counts=Counter("twin" if outcome.twin else outcome.fate for outcome in outcomes),
        set_aside=list(map(worded, set_aside)),
        slips=[
            (place, title(reading.match), reading.slips)
            for place, reading in enumerate(readings)
            if reading.slips
        ],
        remarks=dict(remarks),
        doubtful_date=next((reading for reading in readings if reading.possible_days), None),
        shown=[Shown(place, score(readings[place].match), outcomes[place]) for place in shown],
        merged_names=forecast.merged_names,
        events=[each.event for each in details.events],
        deleted_there=forecast.deleted_there[:_MOST_LISTED],
        other_terms=forecast.other_terms[:_MOST_LISTED],
        undated=sum(1 for match in new if not match.played_on),
        packed=packed_records(details, readings),
    )
