"""A `Competition`: a tournament or a league, which is played in stages of many tables.

A stage is one set of tables that play at the same time, and its `position` is its index. A league's
stage is a week. A `person` is an index into the event's `players`.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Self, TypeVar

from calculator.events.event import Event, Table, bad_seating, has_been_seated, moved_up
from calculator.events.table_sizes import LARGEST_TABLE, SMALLEST_TABLE
from calculator.scoring.errors import N_, Refusal


@dataclass(frozen=True)
class Stage:
    """A stage of a tournament, or a week of a league."""

    tables: tuple[Table, ...]
    through: int = 0  # In a tournament, how many people go through to the next stage.
    closed: bool = False  # Whether the organiser has ended it, which locks its matches.
    waiting: tuple[int, ...] = ()  # People with no seat, who are too few for a table of their own.
    # In a tournament, the people who withdrew, and came back too late to go through.
    gave_up: tuple[int, ...] = ()
    # Pairs of a person and the number of their own table, to which they return if they leave and
    # come back. It is empty until a seat first changes. Whoever stands in has no pair.
    own_tables: tuple[tuple[int, int], ...] = ()
    came_back: tuple[int, ...] = ()  # People who left this stage and returned.
    # In a league, the numbers of the tables that stay open after their week is closed.
    postponed: tuple[int, ...] = ()

    def __post_init__(self) -> None:
        if not self.tables:
            raise bad_seating()
        numbered = (
            table if table.number else replace(table, number=place)
            for place, table in enumerate(self.tables, 1)
        )
        object.__setattr__(self, "tables", tuple(numbered))

    @property
    def people(self) -> list[int]:
        return [person for table in self.tables for person in table.people]

    def is_locked(self, table: Table) -> bool:
        """Whether a table's match can no longer be changed."""
        return self.closed and table.number not in self.postponed

    @property
    def terms(self) -> tuple[object, ...]:
        """All of the stage that its matches' rules, titles and locks depend on."""
        return len(self.tables), self.through, self.closed, self.postponed


@dataclass(frozen=True)
class Competition(Event):
    """What a tournament and a league share."""

    SIZES = range(6, 401)

    stages: tuple[Stage, ...] = ()  # The stages that have been seated so far.
    table_size: int = SMALLEST_TABLE  # The size of the tables for what does not divide by four.

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.table_size not in {SMALLEST_TABLE, LARGEST_TABLE}:
            problem = N_("The tables that are not of four can be of 3 or of 5.")
            raise Refusal("bad_table_size", problem, field="table_size")
        self._check_groups([*stage.people, *stage.waiting] for stage in self.stages)

    @property
    def tables_by_stage(self) -> list[Sequence[Table]]:
        return [stage.tables for stage in self.stages]

    @property
    def open_stage(self) -> int | None:
        """The position of the first stage that is not closed, or None if all are."""
        return next((n for n, stage in enumerate(self.stages) if not stage.closed), None)

    def is_final(self, stage: Stage) -> bool:
        """Whether a stage is a final. Only a tournament has one."""
        return False

    def with_stage(self, position: int, stage: Stage) -> Self:
        """The event with this stage in place of the one at `position`, or appended at the end."""
        return replace(self, stages=(*self.stages[:position], stage, *self.stages[position + 1 :]))

    def with_tables(self, changed: Callable[[Table], Table]) -> Self:
        stages = []
        for stage in self.stages:
            tables = tuple(map(changed, stage.tables))
            stages.append(stage if tables == stage.tables else replace(stage, tables=tables))
        return replace(self, stages=tuple(stages))

    def with_people(self, names: Sequence[str]) -> tuple[Self, list[int]]:
        """The event with more names on its list, and those people's numbers. Nobody is seated."""
        longer = replace(self, players=(*self.players, *names))
        return longer, list(range(len(self.players), len(longer.players)))

    def without(self, person: int) -> Self:
        if self.stages:
            raise has_been_seated()
        players = (*self.players[:person], *self.players[person + 1 :])
        return replace(self, players=players, away=frozenset(moved_up(self.away, person)))


# A function that takes this type gives back the same kind of competition that it was given.
AnyCompetition = TypeVar("AnyCompetition", bound=Competition)
