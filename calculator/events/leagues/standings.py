"""A league's table of points.

A `person` is an index into the league's `players`. A week's `position` is its index, and its number
counts from 1. A guest is someone who stands in for an absent member, and earns no points.

League points are multiples of an eighth, so floats hold them and their sums exactly.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from operator import attrgetter
from typing import NamedTuple

from calculator.events.event import Place
from calculator.events.leagues.league import League
from calculator.events.report import NotCounted, Report, competition_ranks
from calculator.scoring.points import Tenths


class Finish(NamedTuple):
    """How one match ended. `people`, `ranks` and `totals` go by seat."""

    match: str
    position: int
    people: Sequence[int]
    ranks: Sequence[int]
    totals: Sequence[Tenths]


class Week(NamedTuple):
    """What one person earned in a week: their league points, and their match's total."""

    points: float
    total: Tenths
    number: int


class Standing(NamedTuple):
    """One person's line in the league's table.

    `points` and `total` are summed over the weeks that count. `weeks` are all that they played,
    and `dropped` are those that do not count.
    """

    person: int
    rank: int
    points: float
    total: Tenths
    weeks: Sequence[Week]
    dropped: Sequence[Week]


def league_points(ranks: Sequence[int], seat: int) -> float:
    """A seat's league points: 3 × (opponents beaten + half of those level) ÷ opponents."""
    own = ranks[seat]
    opponents = len(ranks) - 1
    # The best rank is 1, so those with a higher rank have been beaten.
    beaten = sum(rank > own for rank in ranks)
    level = ranks.count(own) - 1
    return 3 * (beaten + level / 2) / opponents


class Tally(NamedTuple):
    """Some of one person's weeks, worst first, with their points and their totals added up."""

    weeks: Sequence[Week]
    points: float
    total: Tenths


def _tally(weeks: Sequence[Week]) -> Tally:
    points = sum((week.points for week in weeks), 0.0)
    return Tally(sorted(weeks), points, sum(week.total for week in weeks))


class Earnings(NamedTuple):
    """What some matches have earned their players: the matches' ids, and each person's tally."""

    matches: frozenset[str]
    tallies: Mapping[int, Tally]


def earnings(finishes: Iterable[Finish]) -> Earnings:
    matches = set()
    weeks = defaultdict(list)
    for match, position, people, ranks, totals in finishes:
        matches.add(match)
        for seat, person in enumerate(people):
            weeks[person].append(Week(league_points(ranks, seat), totals[seat], position + 1))
    return Earnings(frozenset(matches), {person: _tally(own) for person, own in weeks.items()})


_NOTHING = earnings([])
_NO_WEEKS = _tally([])
_MERIT = attrgetter("points", "total")


@dataclass(frozen=True)
class LeagueReport(Report):
    """A league with all that follows from its matches' results.

    A closed week seldom changes, so what it earned can be worked out once and given as `settled`.
    `results` then need not have its matches.
    """

    event: League
    settled: Earnings = _NOTHING

    @cached_property
    def unplayed(self) -> list[Place]:
        """The postponed tables that have not finished."""
        postponed = self.event.postponed
        return [each for each in postponed if not self.results[each.table.match].result.finished]

    @property
    def finished(self) -> bool:
        """A postponed table that has been played need not be closed for this."""
        return self.event.all_weeks_closed and not self.unplayed

    @cached_property
    def not_counted(self) -> list[NotCounted]:
        postponed = {
            table.match: NotCounted(position + 1, table.number, table.match, "postponed")
            for position, table in self.unplayed
        }
        others = (each for each in super().not_counted if each.match not in postponed)
        return sorted([*postponed.values(), *others])

    def _as_a_member(self, person: int, *tallies: Tally) -> Tally:
        """Add up someone's weeks, but for any in which they were still a guest."""
        weeks = [week for tally in tallies for week in tally.weeks]
        if person in self._former_guests:
            is_guest = self.event.is_guest_in
            return _tally([week for week in weeks if not is_guest(person, week.number - 1)])
        points = sum(tally.points for tally in tallies)
        return Tally(weeks, points, sum(tally.total for tally in tallies))

    @cached_property
    def _former_guests(self) -> set[int]:
        return {person for person, _position in self.event.stood_in}

    def _finishes(self) -> Iterable[Finish]:
        """How the matches that have a winner ended, but for those that are `settled`."""
        for match, (result, people, _is_damaged) in self.results.items():
            if result.winners and match in self.event.places and match not in self.settled.matches:
                position = self.event.places[match].position
                yield Finish(match, position, people, result.ranks, result.totals)

    @cached_property
    def standings(self) -> list[Standing]:
        """The league's table, by league points and then total score. Guests are not in it."""
        recent = earnings(self._finishes())
        found = []
        for person in self.event.members:
            earlier = self.settled.tallies.get(person, _NO_WEEKS)
            later = recent.tallies.get(person, _NO_WEEKS)
            weeks, points, total = self._as_a_member(person, earlier, later)
            best = self.event.best_weeks
            dropped = _tally(sorted(weeks)[:-best]) if best else _NO_WEEKS
            points -= dropped.points
            total -= dropped.total
            # The rank is 0 until it is set below.
            found.append(Standing(person, 0, points, total, weeks, dropped.weeks))
        found.sort(key=_MERIT, reverse=True)
        ranks = competition_ranks(list(map(_MERIT, found)))
        return [own._replace(rank=rank) for own, rank in zip(found, ranks, strict=True)]
