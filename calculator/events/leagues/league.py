"""The `League`: its members meet at other tables each week, and earn points by their places.

Its fixtures say who is to sit with whom in each week. A week becomes a stage of the event when it
is seated. A `person` is an index into `players`.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import chain
from typing import Self

from calculator.events.competitions.competition import Competition
from calculator.events.event import moved_up
from calculator.scoring.errors import N_, Refusal

WEEKS = range(1, 53)
MOST_NAMES = 600  # Members and guests together.

Seating = tuple[tuple[int, ...], ...]  # The people at each table.


@dataclass(frozen=True)
class League(Competition):
    """A season of weeks, with its fixtures."""

    kind = "league"
    WRONG_SIZE = N_("A league is for %(low)s to %(high)s people, not %(count)s.")

    # There is a seating for every week. In a new league they are empty, until they are drawn.
    fixtures: tuple[Seating, ...] = ()
    guests: frozenset[int] = frozenset()  # People who only stood in for an absent member.
    best_weeks: int | None = None  # How many of each person's weeks count. None means all.

    def __post_init__(self) -> None:
        super().__post_init__()
        self._check_groups(list(chain.from_iterable(week)) for week in self.fixtures)
        check_weeks(len(self.fixtures), self.best_weeks)
        if len(self.players) > MOST_NAMES:
            problem = N_("A league can have %(most)s names at most, with its guests.")
            raise Refusal("player_count", problem, field="players", most=MOST_NAMES)

    @property
    def members(self) -> list[int]:
        return [person for person in range(len(self.players)) if person not in self.guests]

    @property
    def finished(self) -> bool:
        return self.open_stage is None and len(self.stages) >= len(self.fixtures)

    @property
    def season(self) -> list[Seating]:
        """The tables of every week: as they were seated so far, and then as they are drawn."""
        seated = [tuple(table.people for table in stage.tables) for stage in self.stages]
        return [*seated, *self.fixtures[len(seated) :]]

    @property
    def absent(self) -> list[int]:
        """The members who have no seat in the week being played, and are not waiting for one."""
        if not self.stages or self.stages[-1].closed:
            return []
        here = {*self.stages[-1].people, *self.stages[-1].waiting}
        return [person for person in self.present if person not in here]

    def with_weeks_to_come(self, fixtures: Sequence[Seating]) -> Self:
        """The league with these fixtures for the weeks that have not been seated."""
        seated = len(self.stages)
        return replace(self, fixtures=(*self.fixtures[:seated], *fixtures[seated:]))

    def without(self, person: int) -> Self:
        fixtures = tuple(tuple(moved_up(table, person) for table in week) for week in self.fixtures)
        guests = frozenset(moved_up(self.guests, person))
        # The fixtures are renumbered first, as they must never name someone past the list's end.
        return Competition.without(replace(self, fixtures=fixtures, guests=guests), person)


def check_weeks(weeks: int | None, best: int | None = None) -> int:
    """Check a league's number of weeks, and return it. `best` is its `League.best_weeks`."""
    if weeks is None or weeks not in WEEKS:
        problem = N_("A league lasts from %(low)s to %(high)s weeks.")
        raise Refusal("bad_weeks", problem, field="weeks", low=WEEKS[0], high=WEEKS[-1])
    if best is not None and not 1 <= best <= weeks:
        problem = N_("From 1 to %(high)s weeks can count.")
        raise Refusal("bad_weeks", problem, field="best_weeks", high=weeks)
    return weeks


def only_for_a_league() -> Refusal:
    return Refusal("bad_weeks", N_("Only a league has weeks."), field="weeks")
