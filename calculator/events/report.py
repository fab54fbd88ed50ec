"""All that follows from an event and its results. Pages, paper and the API show this."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from calculator.events import evening, plan, ranking
from calculator.events.event import Event, Results
from calculator.events.payments import Transfer, fewest_payments
from calculator.game.result import Status


class NotCounted(NamedTuple):
    """A match that has begun and is not in the standings. Both numbers are from 1."""

    stage: int
    table: int
    match: str
    why: Literal["unfinished", "tied", "damaged"]


@dataclass(frozen=True)
class Report:
    event: Event
    results: Results

    @property
    def is_evening(self) -> bool:
        return self.event.kind == "evening"

    @cached_property
    def has_a_stake(self) -> bool:
        return self.is_evening and evening.has_a_stake(self.event, self.results)

    @cached_property
    def tally(self) -> list[evening.Standing]:
        """An evening's standings."""
        return evening.standings(self.event, self.results)

    @cached_property
    def not_counted(self) -> list[NotCounted]:
        found = []
        for position, stage in enumerate(self.event.stages, 1):
            for number, table in enumerate(stage.tables, 1):
                played, where = self.results[table.match], (position, number, table.match)
                if played.is_damaged:
                    found.append(NotCounted(*where, "damaged"))
                elif played.has_begun and not played.result.finished:
                    is_tied = played.result.status is Status.TIE_BREAK
                    found.append(NotCounted(*where, "tied" if is_tied else "unfinished"))
        return found

    @cached_property
    def payments(self) -> list[Transfer]:
        if not self.has_a_stake:
            return []
        return fewest_payments({own.person: own.balance for own in self.tally})

    @cached_property
    def steps(self) -> list[plan.Step]:
        return plan.steps(self.event)

    @cached_property
    def cuts(self) -> list[ranking.Cut]:
        return [ranking.cut(self.event, n, self.results) for n in range(len(self.event.stages))]

    @cached_property
    def mismatches(self) -> list[ranking.Mismatch]:
        return [ranking.mismatch(self.event, n, line) for n, line in enumerate(self.cuts)]

    @cached_property
    def standings(self) -> list[ranking.Standing]:
        """A tournament's."""
        return ranking.standings(self.event, self.cuts)
