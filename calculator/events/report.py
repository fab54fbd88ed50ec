"""The `Report`: all that follows from an event and its results, for pages, printing and the API.

A stage is one set of tables that play at the same time: a tournament's stage, a league's week, or
one match of an evening. `results` has the result of each table's match, by the match's id. A match
`is_untouched` if it has no calls yet and has not been stopped.
"""

from collections import defaultdict
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import Literal, NamedTuple

from calculator.events.evenings import standings as evening
from calculator.events.evenings.payments import Transfer, proposals
from calculator.events.event import Event, Results, Stage
from calculator.events.leagues import running as league
from calculator.events.tournaments import plan, ranking
from calculator.scoring.result import Result, Status

Why = Literal["unfinished", "tied", "tied_at_the_cut", "damaged"]


class NotCounted(NamedTuple):
    """A match that is damaged or under way, and so not in the standings.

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
    def is_evening(self) -> bool:
        return self.event.kind == "evening"

    @property
    def is_league(self) -> bool:
        return self.event.kind == "league"

    def results_of(self, stage: Stage) -> list[Result]:
        return [self.results[table.match].result for table in stage.tables]

    @cached_property
    def has_a_stake(self) -> bool:
        """Whether this is an evening that involves money."""
        return self.is_evening and evening.has_a_stake(self.event, self.results)

    @cached_property
    def tally(self) -> list[evening.Standing]:
        """An evening's standings."""
        return evening.standings(self.event, self.results)

    @cached_property
    def not_counted(self) -> list[NotCounted]:
        found = []
        for position, stage in enumerate(self.event.stages, 1):
            for table in stage.tables:
                played = self.results[table.match]
                where = (position, table.number, table.match)
                if played.is_damaged:
                    found.append(NotCounted(*where, "damaged"))
                elif played.has_begun and not played.result.finished:
                    is_tied = played.result.status is Status.TIE_BREAK
                    # `qualify` is how many go through from the table to a tournament's next stage.
                    several = (played.result.match.rules.qualify or 1) > 1
                    tie: Why = "tied_at_the_cut" if several else "tied"
                    found.append(NotCounted(*where, tie if is_tied else "unfinished"))
        return found

    @cached_property
    def without_numbers(self) -> list[int]:
        """An evening's matches that were started, but whose calls have not reached the server.

        Each is given by its number in the evening, from 1. A phone with no signal may be playing
        it.
        """
        return [
            number
            for number, stage in enumerate(self.event.stages, 1)
            if stage.started and self.results[stage.tables[0].match].is_untouched
        ]

    @property
    def are_payments_final(self) -> bool:
        """Whether nothing is known that could still change the payments."""
        # A `doubtful` record of a payment may repeat another, and nobody has said yet if it does.
        return not (self.not_counted or self.without_numbers or self.event.doubtful)

    @cached_property
    def payments(self) -> tuple[Transfer, ...]:
        """The payments that would clear what is still due in an evening."""
        if not self.has_a_stake:
            return ()
        # `due` is what a person has still to receive, and `cash` are the payments made so far.
        dues = (own.due for own in sorted(self.tally, key=lambda own: own.person))
        return proposals(tuple(dues), self.event.cash)

    @cached_property
    def days(self) -> dict[date, list[int]]:
        """The positions of an evening's matches that have begun, by day."""
        days = defaultdict(list)
        for position, table in enumerate(self.event.tables):
            played = self.results[table.match]
            if played.has_begun:
                days[played.result.match.played_on or self.event.day].append(position)
        return dict(sorted(days.items()))

    @cached_property
    def league_table(self) -> list[league.Standing]:
        return league.standings(self.event, self.results)

    @cached_property
    def steps(self) -> list[plan.Step]:
        """A tournament's stages as they are planned, up to the final."""
        return plan.steps(self.event)

    @cached_property
    def cuts(self) -> list[ranking.Cut]:
        """Who goes through from each seated stage of a tournament."""
        return [ranking.cut(self.event, n, self.results) for n in range(len(self.event.stages))]

    @cached_property
    def mismatches(self) -> list[ranking.Mismatch]:
        """Who is wrongly in or out of the next stage, for each tournament stage but the last."""
        event = self.event
        earlier = range(len(event.stages) - 1)
        if event.kind != "tournament":
            return []
        return [ranking.mismatch(event, n, ranking.cut(event, n, self.results)) for n in earlier]

    @cached_property
    def standings(self) -> list[ranking.Standing]:
        """Each person's rank in a tournament or a league."""
        if self.is_league:
            # The 0 is the stage that was reached, which only a tournament has.
            return [ranking.Standing(own.person, own.rank, 0) for own in self.league_table]
        return ranking.standings(self.event, self.cuts)
