"""What every kind of event has: a list of people, and the tables that they play at.

The kinds are `Evening`, `Tournament` and `League`. Each checks itself when it is made.

The list of people is `players`, and a `person` is an index into it. An event is played in stages. A
stage is one set of tables that play at the same time, and its `position` is its index. A table
names its match by id, and the scores are kept in that match.
"""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from functools import cached_property, lru_cache
from typing import ClassVar, Literal, NamedTuple, Self

from calculator.scoring.errors import N_, Refusal, quote
from calculator.scoring.match import check_player_count
from calculator.scoring.rules import STANDARD, Rules
from calculator.scoring.text import LONGEST_NAME, LONGEST_TITLE, name_key, tidy, told_apart

Kind = Literal["evening", "tournament", "league"]


def playing_day(moment: datetime | None = None) -> date:
    """The date for a match that begins at this moment, by default now.

    A match that begins before six in the morning counts for the day before.
    """
    moment = moment or datetime.now().astimezone()
    return (moment - timedelta(hours=6)).date()


@dataclass(frozen=True)
class Table:
    """The people who play one match, and that match's id, which is empty until it is stored."""

    people: tuple[int, ...]
    match: str = ""
    # The table's number is printed on the paper that gives its players their link, so it stays the
    # same when another table goes. If it is 0, its stage numbers the table by its place.
    number: int = 0


class Place(NamedTuple):
    """Where a match is played in an event: the position of its stage, and its table."""

    position: int
    table: Table


@dataclass(frozen=True)
class Event(ABC):
    """An evening, a tournament or a league: who takes part, and the tables they have played at."""

    kind: ClassVar[Kind]
    SIZES: ClassVar[range]  # How many people this kind of event is for.
    WRONG_SIZE: ClassVar[str]  # The message that refuses any other number.

    name: str
    players: tuple[str, ...]
    day: date
    rules: Rules = STANDARD
    seed: int = 0  # Every random draw follows from this.
    away: frozenset[int] = frozenset()  # The people who have left or withdrawn.

    def __post_init__(self) -> None:
        object.__setattr__(self, "name", tidy(self.name, LONGEST_TITLE, field="name"))
        self._check_size()
        object.__setattr__(self, "players", _tidy_names(self.players))
        for size in {len(table.people) for table in self.tables}:
            check_player_count(size)

    @property
    @abstractmethod
    def tables_by_stage(self) -> list[Sequence[Table]]:
        """The tables of each stage that has been seated."""

    @property
    @abstractmethod
    def finished(self) -> bool: ...

    @abstractmethod
    def with_tables(self, changed: Callable[[Table], Table]) -> Self:
        """The event with each of its tables replaced by what `changed` makes of it."""

    @abstractmethod
    def without(self, person: int) -> Self:
        """The event without someone who has had no seat. The people after them move up the list."""

    @property
    def members(self) -> list[int]:
        """The people who count towards the event's size, whether they are present or not."""
        return list(range(len(self.players)))

    @property
    def listed(self) -> list[int]:
        """The people to name as taking part."""
        return self.members

    @property
    def present(self) -> list[int]:
        """The members who can be seated, as they have not left."""
        return [person for person in self.members if person not in self.away]

    @property
    def tables(self) -> Sequence[Table]:
        return [table for tables in self.tables_by_stage for table in tables]

    @cached_property
    def places(self) -> Mapping[str, Place]:
        """Where each match is played, by its id."""
        stages = enumerate(self.tables_by_stage)
        return {table.match: Place(position, table) for position, own in stages for table in own}

    def position_of(self, match: str) -> int | None:
        """The position of the stage that has the match with this id, or None."""
        return self.places[match].position if match in self.places else None

    def names(self, people: Iterable[int]) -> tuple[str, ...]:
        return tuple(self.players[person] for person in people)

    def person_called(self, name: str) -> int | None:
        """The person with this name, ignoring case and invisible characters, or None."""
        keys = list(map(name_key, self.players))
        return keys.index(name_key(name)) if name_key(name) in keys else None

    def must_be_listed(self, name: str) -> int:
        """The person with this name. If there is none, that is refused."""
        person = self.person_called(name)
        if person is None:
            raise unknown_person(name)
        return person

    def renamed(self, person: int, name: str) -> Self:
        return replace(self, players=(*self.players[:person], name, *self.players[person + 1 :]))

    def new_names(self, before: Self) -> dict[str, str]:
        """The names that have been corrected since an earlier version, each by its old spelling."""
        if len(self.players) != len(before.players):
            return {}
        pairs = zip(before.players, self.players, strict=True)
        return {old: new for old, new in pairs if old != new}

    def check_room(self) -> None:
        """Refuse a list that has too few or too many members for this kind of event."""
        if len(self.members) not in self.SIZES:
            raise Refusal(
                "player_count",
                self.WRONG_SIZE,
                field="players",
                low=self.SIZES[0],
                high=self.SIZES[-1],
                count=len(self.members),
            )

    def _check_size(self) -> None:
        self.check_room()

    def _check_groups(self, groups: Iterable[Sequence[int]]) -> None:
        """Refuse any group that has someone twice, or someone who is not on the list."""
        everyone = set(range(len(self.players)))
        if any(len(everyone.intersection(group)) != len(group) for group in groups):
            raise bad_seating()


@lru_cache(100)
def _tidy_names(typed: tuple[str, ...]) -> tuple[str, ...]:
    """The typed names, tidied. An empty or repeated name is refused.

    It is cached, as every change of an event makes a new one, mostly with the same names.
    """
    # `told_apart` numbers any names that differ only by invisible characters.
    names = tuple(tidy(name, LONGEST_NAME, field="players") for name in told_apart(typed))
    if "" in names:
        problem = N_("Player %(number)s needs a name.")
        raise Refusal("no_name", problem, field="players", number=names.index("") + 1)
    times = Counter(map(name_key, names))
    twice = {name_key(name): name for name in names if times[name_key(name)] > 1}
    if twice:
        problem = N_("These names are there more than once: %(names)s. Add an initial.")
        raise Refusal("same_name", problem, field="players", names=", ".join(twice.values()))
    return names


def moved_up(people: Iterable[int], gone: int) -> tuple[int, ...]:
    """The numbers that these people have once the person `gone` is taken off the list."""
    staying = (person for person in people if person != gone)
    return tuple(person - 1 if person > gone else person for person in staying)


def unknown_person(name: str = "") -> Refusal:
    if not name.strip():
        return Refusal("unknown_person", N_("Choose a name from the list."))
    return Refusal("unknown_person", N_("Nobody here is called “%(name)s”."), name=quote(name))


def bad_seating() -> Refusal:
    return Refusal("bad_seating", N_("Everyone at a table must be on the list, once."))


def too_few() -> Refusal:
    return Refusal("too_few", N_("Too few would be left for a table."))


def has_been_seated() -> Refusal:
    return Refusal("has_begun", N_("Someone who has been seated stays on the list."))
