"""A tournament's report: its plan, who goes through from each stage, and the standings.

A stage is one set of tables that play at the same time.
"""

from dataclasses import dataclass
from functools import cached_property

from calculator.events.report import Report
from calculator.events.tournaments import plan, ranking
from calculator.events.tournaments.tournament import Tournament


@dataclass(frozen=True)
class TournamentReport(Report):
    """A tournament with all that follows from its matches' results."""

    event: Tournament

    @cached_property
    def steps(self) -> list[plan.Step]:
        """The stages as they are planned, up to the final."""
        return plan.steps(self.event)

    @cached_property
    def cuts(self) -> list[ranking.Cut]:
        """Who goes through from each stage that has been seated."""
        positions = range(len(self.event.stages))
        return [ranking.cut(self.event, position, self.results) for position in positions]

    @cached_property
    def mismatches(self) -> list[ranking.Mismatch]:
        """Who is wrongly in or out of the next stage, for each stage but the last."""
        found = []
        for position in range(len(self.event.stages) - 1):
            cut = ranking.cut(self.event, position, self.results)
            found.append(ranking.mismatch(self.event, position, cut))
        return found

    @cached_property
    def standings(self) -> list[ranking.Standing]:
        return ranking.standings(self.event, self.cuts)
