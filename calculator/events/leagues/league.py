"""The `League`: its members meet at other tables each week, and earn points by their places.

Its fixtures say who is to sit with whom in each week. A week becomes a stage of the event when it
is seated. A `person` is an index into `players`.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from itertools import chain
from typing import NamedTuple, Self

from calculator.events.competitions.competition import Competition
from calculator.events.event import Place, bad_seating, moved_up
from calculator.scoring.errors import N_, Refusal

WEEKS = range(1, 53)
MOST_NAMES = 600  # Members and guests together.

Seating = tuple[tuple[int, ...], ...]  # The people at each table.


class Absence(NamedTuple):
    """A member who does not play in the week at `position`, and the name of any guest for them."""

    position: int
    person: int
    guest: str = ""


@dataclass(frozen=True)
class League(Competition):
    """A season of weeks, with its fixtures."""

    kind = "league"
    WRONG_SIZE = N_("A league is for %(low)s to %(high)s people, not %(count)s.")

    # There is a seating for every week. In a new league they are empty, until they are drawn.
    fixtures: tuple[Seating, ...] = ()
    guests: frozenset[int] = frozenset()  # People who only stood in for an absent member.
    best_weeks: int | None = None  # How many of each person's weeks count. None means all.
    dates: tuple[date, ...] = ()  # The day of each week. There are none without a first day.
    absences: tuple[Absence, ...] = ()  # Those that were given for the weeks that are not closed.
    # Pairs of a member and the position of a week in which they were still a guest.
    stood_in: frozenset[tuple[int, int]] = frozenset()

    def __post_init__(self) -> None:
        super().__post_init__()
        self._check_groups(list(chain.from_iterable(week)) for week in self.fixtures)
        check_weeks(len(self.fixtures), self.best_weeks)
        self._check_groups([absence.person] for absence in self.absences)
        if any(absence.position not in range(len(self.fixtures)) for absence in self.absences):
            raise bad_seating()
        if self.dates and len(self.dates) != len(self.fixtures):
            raise Refusal("bad_dates", N_("Every week needs a date, or none."), field="dates")
        if len(self.players) > MOST_NAMES:
            problem = N_("A league can have %(most)s names at most, with its guests.")
            raise Refusal("player_count", problem, field="players", most=MOST_NAMES)

    @property
    def members(self) -> list[int]:
        return [person for person in range(len(self.players)) if person not in self.guests]

    @property
    def all_weeks_closed(self) -> bool:
        return self.open_stage is None and len(self.stages) >= len(self.fixtures)

    @property
    def finished(self) -> bool:
        """Whether every week is closed, and so is every table that was postponed."""
        return self.all_weeks_closed and not self.postponed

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

    @property
    def listed(self) -> list[int]:
        """The members, and the guests who have a seat in some week."""
        seated = self.guests.intersection(chain.from_iterable(each.people for each in self.stages))
        waiting = self.stages[-1].waiting if self.stages else ()
        unseated_guests = self.guests.difference(seated, waiting)
        return [person for person in range(len(self.players)) if person not in unseated_guests]

    @property
    def this_week(self) -> int:
        """The position of the week that is being played, or else of the next to be seated."""
        is_open = self.stages and not self.stages[-1].closed
        return len(self.stages) - 1 if is_open else len(self.stages)

    @property
    def postponed(self) -> list[Place]:
        """The tables that were postponed, and that the organiser has not closed or cancelled."""
        weeks = ((position, stage) for position, stage in enumerate(self.stages) if stage.postponed)
        return [
            Place(position, table)
            for position, stage in weeks
            for table in stage.tables
            if table.number in stage.postponed
        ]

    def is_guest_in(self, person: int, position: int) -> bool:
        """Whether someone played as a guest in this week, and so earns no points for it."""
        return person in self.guests or (person, position) in self.stood_in

    def date_of(self, position: int) -> date | None:
        return self.dates[position] if self.dates else None

    def with_weeks_to_come(self, fixtures: Sequence[Seating]) -> Self:
        """The league with these fixtures for the weeks that have not been seated."""
        seated = len(self.stages)
        return replace(self, fixtures=(*self.fixtures[:seated], *fixtures[seated:]))

    def without(self, person: int) -> Self:
        fixtures = tuple(tuple(moved_up(table, person) for table in week) for week in self.fixtures)
        guests = frozenset(moved_up(self.guests, person))
        absences = tuple(
            absence._replace(person=number)
            for absence in self.absences
            for number in moved_up([absence.person], person)
        )
        # These are renumbered first, as they must never name someone past the list's end.
        renumbered = replace(self, fixtures=fixtures, guests=guests, absences=absences)
        return Competition.without(renumbered, person)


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
