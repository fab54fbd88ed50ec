"""The results of an event's matches, and what follows from them for any kind of event.

Each kind has a report of its own, which adds its standings: see `kinds.report_of`. A stage is one
set of tables that play at the same time. A `person` is an index into the event's `players`.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from calculator.events.event import Event
from calculator.scoring.result import Result, Status

Why = Literal["unfinished", "tied", "tied_at_the_cut", "damaged", "postponed"]


class Played(NamedTuple):
    """The result of a table's match, and who has each of its seats now.

    The seats may have been changed since the table was made, so `people` may be in another order
    than the table's. If the stored match cannot be read, `is_damaged` is set, and `result` is that
    of a match that was stopped before it began.
    """

    result: Result
    people: tuple[int, ...]
    is_damaged: bool = False

    @property
    def has_begun(self) -> bool:
        return self.result.match.has_numbers

    @property
    def is_untouched(self) -> bool:
        """Whether the match has no numbers, and has not been stopped."""
        return not self.has_begun and not self.result.finished

    @property
    def why_not_counted(self) -> Why | None:
        """Why the match is not in the standings. It is None if it is, or if it has not begun."""
        if self.is_damaged:
            return "damaged"
        if not self.has_begun or self.result.finished:
            return None
        if self.result.status is not Status.TIE_BREAK:
            return "unfinished"
        # `qualify` is how many go through from the table to a tournament's next stage.
        several_go_through = (self.result.match.rules.qualify or 1) > 1
        return "tied_at_the_cut" if several_go_through else "tied"


# The result of each table's match, by the match's id. A league's may lack its closed weeks.
Results = Mapping[str, Played]


class NotCounted(NamedTuple):
    """A match that is damaged, under way or postponed, and so not in the standings.

    `stage` and `table` are numbers that count from 1, and `match` is the match's id. A match is
    "tied_at_the_cut" if several go through from its table, and the last of those places is tied.
    """

    stage: int
    table: int
    match: str
    why: Why


@dataclass(frozen=True)
class Report:
    """An event with its matches' results. Each figure is worked out when it is first asked for."""

    event: Event
    results: Results

    @property
    def finished(self) -> bool:
        """Whether nothing is left to play."""
        return self.event.finished

    def results_at(self, position: int) -> list[Result]:
        """The results of the tables of the stage that has this index."""
        return [self.results[table.match].result for table in self.event.tables_by_stage[position]]

    @cached_property
    def not_counted(self) -> list[NotCounted]:
        found = []
        for match, played in self.results.items():
            why = played.why_not_counted
            if why and match in self.event.places:
                position, table = self.event.places[match]
                found.append(NotCounted(position + 1, table.number, match, why))
        return sorted(found)


def competition_ranks(merits: Sequence[object]) -> list[int]:
    """The ranks of merits that are sorted best first. Equal ones share a rank, as in 1, 2, 2, 4."""
    ranks: list[int] = []
    # A merit is any value by which people are compared, such as their points.
    for place, merit in enumerate(merits):
        is_level = place > 0 and merit == merits[place - 1]
        ranks.append(ranks[-1] if is_level else place + 1)
    return ranks
