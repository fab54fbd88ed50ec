"""What the preview of an import shows, and in which order."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from calculator.game.result import Result, score
from calculator.importing.draft import Reading
from calculator.storage.imports import Imported

_PLAIN_ONES = 50
_MOST_CHOICES = 400  # A form has a limit on its fields.


class Shown(NamedTuple):
    place: int
    result: Result
    outcome: Imported


@dataclass(frozen=True)
class Preview:
    readings: Sequence[Reading]
    outcomes: Sequence[Imported]

    def count(self, fate: str) -> int:
        """Of "add", "twin" or "known"."""
        return sum(("twin" if each.twin else each.fate) == fate for each in self.outcomes)

    @property
    def slips(self) -> list[tuple[int, Reading]]:
        return [(place, reading) for place, reading in enumerate(self.readings) if reading.slips]

    @property
    def remarks(self) -> dict[str, list[int]]:
        """Each once, with the positions of its matches."""
        said = defaultdict(list)
        for place, reading in enumerate(self.readings):
            for remark in reading.remarks:
                said[remark].append(place)
        return said

    @property
    def doubtful_date(self) -> Reading | None:
        return next((reading for reading in self.readings if reading.possible_days), None)

    @cached_property
    def shown(self) -> list[Shown]:
        """The likely twins, which need a decision, and then the first of the others."""
        twins = [place for place, outcome in enumerate(self.outcomes) if outcome.twin]
        others = [place for place, outcome in enumerate(self.outcomes) if not outcome.twin]
        others.sort(key=lambda place: (not self.readings[place].slips, self.outcomes[place].fate))
        places = [*twins[:_MOST_CHOICES], *sorted(others[:_PLAIN_ONES])]
        return [Shown(n, score(self.readings[n].match), self.outcomes[n]) for n in places]

    @property
    def unshown_twins(self) -> int:
        return max(self.count("twin") - _MOST_CHOICES, 0)
