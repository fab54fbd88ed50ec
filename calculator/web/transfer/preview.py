"""What the preview of an import shows, and in which order. It holds no more than that."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from calculator.events.event import Event
from calculator.files.scorebook_file import BookDetails
from calculator.importing.dates import ORDERS, has_day_first
from calculator.importing.draft import Reading
from calculator.scoring.result import Result, score
from calculator.storage.imports.import_comparison import Imported
from calculator.storage.imports.import_events import OtherTerms
from calculator.storage.imports.imports import Forecast
from calculator.storage.matches.matches import StoredMatch
from calculator.web.transfer.packing import packed_records
from calculator.wording.results import title

_PLAIN_ONES = 50
# A form has a limit on its fields, so the page lets only its first 60 matches be corrected.
_MOST_CHOICES = 400


class Shown(NamedTuple):
    place: int
    result: Result
    outcome: Imported


@dataclass(frozen=True)
class Preview:
    counts: Counter[str]  # Of "add", "twin", "known" and "replace".
    slips: list[tuple[int, str, Sequence[str]]]  # With each match's position and title.
    remarks: dict[str, list[int]]  # Each once, with the positions of its matches.
    doubtful_date: Reading | None
    shown: list[Shown]  # The likely twins, which need a decision, and the first of the others.
    merged_names: Mapping[str, str]  # Those that importing would apply.
    events: Sequence[Event]
    deleted_there: Sequence[StoredMatch]  # The file's scorebook has deleted these stored matches.
    other_terms: Sequence[OtherTerms]
    undated: int  # Of the new matches.
    packed: str

    @property
    def doubtful_days(self) -> dict[str, date]:
        """What the doubtful date means in each order."""
        doubt, orders = self.doubtful_date, {first: name for name, first in ORDERS.items()}
        if not doubt or not (row := doubt.written_date):
            return {}
        return {orders[bool(has_day_first(row[0], day))]: day for day in doubt.possible_days}

    @property
    def unshown_twins(self) -> int:
        return max(self.counts["twin"] - _MOST_CHOICES, 0)


def preview(details: BookDetails, readings: Sequence[Reading], forecast: Forecast) -> Preview:
    remarks, outcomes = defaultdict(list), forecast.matches
    for place, reading in enumerate(readings):
        for remark in reading.remarks:
            remarks[remark].append(place)
    twins = [place for place, outcome in enumerate(outcomes) if outcome.twin]
    others = [place for place, outcome in enumerate(outcomes) if not outcome.twin]
    others.sort(key=lambda place: (not readings[place].slips, outcomes[place].fate))

    def shown(place: int) -> Shown:
        return Shown(place, score(readings[place].match), outcomes[place])

    return Preview(
        Counter("twin" if outcome.twin else outcome.fate for outcome in outcomes),
        [
            (place, title(each.match), each.slips)
            for place, each in enumerate(readings)
            if each.slips
        ],
        dict(remarks),
        next((reading for reading in readings if reading.possible_days), None),
        list(map(shown, [*twins[:_MOST_CHOICES], *sorted(others[:_PLAIN_ONES])])),
        forecast.merged_names,
        [each.event for each in details.events],
        forecast.deleted_there[:_PLAIN_ONES],
        forecast.other_terms[:_PLAIN_ONES],
        sum(not readings[n].match.played_on and outcomes[n].fate == "add" for n in others),
        packed_records(details, readings),
    )
