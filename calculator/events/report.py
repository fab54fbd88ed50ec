"""All that follows from an event and its results. Pages, paper and the API show this."""

from dataclasses import dataclass
from functools import cached_property

from calculator.events import evening, plan, ranking
from calculator.events.event import Event, Results
from calculator.events.payments import Transfer, fewest_payments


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
