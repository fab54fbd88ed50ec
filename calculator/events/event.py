"""An event: a roster, a plan, and stages that name their matches. One that exists is valid."""

import zlib
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from typing import Literal, NamedTuple, Self

from calculator.scoring.errors import N_, Refusal
from calculator.scoring.match import check_player_count
from calculator.scoring.points import Hundredths
from calculator.scoring.result import Result
from calculator.scoring.rules import STANDARD, Rules
from calculator.scoring.text import LONGEST_NAME, LONGEST_TITLE, name_key, tidy, told_apart

Kind = Literal["evening", "tournament", "league"]
KINDS: tuple[Kind, ...] = ("evening", "tournament", "league")
PEOPLE = {"evening": range(3, 13), "tournament": range(6, 401), "league": range(6, 401)}
WEEKS = range(1, 53)
MOST_GUESTS = 200
_FROM_TWO_PHONES = range(3, 25)  # With no signal, each may fill an evening's list.
LARGEST_PAYMENT: Hundredths = 10**14

Seating = tuple[tuple[int, ...], ...]  # The people at each table.

_HOW_MANY = {
    "evening": N_("An evening is for %(low)s to %(high)s people, not %(count)s."),
    "tournament": N_("A tournament is for %(low)s to %(high)s entrants, not %(count)s."),
    "league": N_("A league is for %(low)s to %(high)s people, not %(count)s."),
}


def playing_day(moment: datetime | None = None) -> date:
    """A match that begins before six in the morning has the day before. By default it is now."""
    return ((moment or datetime.now().astimezone()) - timedelta(hours=6)).date()


@dataclass(frozen=True)
class Table:
    """A person is their place in the roster. `match` is empty until the table is stored."""

    people: tuple[int, ...]
    match: str = ""
    number: int = 0  # It is on the slips, and so stays when another table goes.


@dataclass(frozen=True)
class Stage:
    """A stage of a tournament, a week of a league, or one match of an evening."""

    tables: tuple[Table, ...]
    through: int = 0
    closed: bool = False
    waiting: tuple[int, ...] = ()  # Too few for a table of their own.
    gave_up: tuple[int, ...] = ()  # They withdrew, and were back too late to go through.
    void: bool = False  # If the match is stopped early, it does not count for the money.
    started: bool = (
        False  # Someone tapped Start for it, so a phone with no signal may be playing it.
    )

    def __post_init__(self) -> None:
        numbered = (replace(t, number=t.number or n) for n, t in enumerate(self.tables, 1))
        object.__setattr__(self, "tables", tuple(numbered))

    @property
    def people(self) -> list[int]:
        return [person for table in self.tables for person in table.people]


@dataclass(frozen=True)
class Wish:
    """What the organiser has chosen for a stage, in place of the defaults."""

    tables: int | None = None
    through: int | None = None
    rules: Rules | None = None


@dataclass(frozen=True)
class Paid:
    """One phone's record of cash that has changed hands in an evening.

    Two phones may each record the same cash. The later record then names the earlier in `same_as`,
    and the two count once. The page asks whether that is right, until someone confirms it.
    """

    id: str
    payer: int
    payee: int
    amount: Hundredths
    same_as: str = ""
    is_confirmed: bool = False

    @property
    def payment_id(self) -> str:
        """The id that all the records of one payment share."""
        return self.same_as or self.id

    def __post_init__(self) -> None:
        if self.payer == self.payee:
            raise Refusal("bad_payment", N_("Choose two different people."), field="to")
        if not 0 < self.amount <= LARGEST_PAYMENT:
            raise bad_amount()


def bad_amount() -> Refusal:
    problem = N_("The amount must be above zero and at most %(most)s, with two decimals at most.")
    return Refusal("bad_amount", problem, field="amount", most=LARGEST_PAYMENT // 100)


class Deleted(NamedTuple):
    """What a deleted match of an evening gets back with it."""

    match: str
    position: int
    void: bool


@dataclass(frozen=True)
class Event:
    """Those who are `away` have left, or withdrawn."""

    kind: Kind
    name: str
    players: tuple[str, ...]
    day: date
    rules: Rules = STANDARD
    seed: int = 0
    away: frozenset[int] = frozenset()
    plan: tuple[Wish, ...] = ()
    stages: tuple[Stage, ...] = ()
    final_rules: Rules | None = None  # Apart from the plan, as the number of stages may change.

    # Of an evening. A person has an id from each phone that has added their name.
    ids: tuple[tuple[str, ...], ...] = ()
    paid: tuple[Paid, ...] = ()
    ended: bool = False
    added: frozenset[str] = frozenset()  # Matches begun outside it, whose links cannot run it.
    # The ids of its former matches and payments, so that no older file brings them back.
    taken_out: frozenset[str] = frozenset()
    taken_back: frozenset[str] = frozenset()
    deleted: tuple[Deleted, ...] = ()

    # Of a league. Each week has its fixtures, and becomes a stage when it is seated.
    fixtures: tuple[Seating, ...] = ()
    guests: frozenset[int] = frozenset()
    best_weeks: int | None = None

    def __post_init__(self) -> None:
        object.__setattr__(self, "name", tidy(self.name, LONGEST_TITLE, field="name"))
        object.__setattr__(self, "players", _roster(self.kind, self.players, len(self.guests)))
        if self.kind == "evening":
            object.__setattr__(self, "ids", _with_an_id_each(self.ids, self.players))
        groups = [[*stage.people, *stage.waiting] for stage in self.stages]
        groups += [[person for table in week for person in table] for week in self.fixtures]
        groups += [[each.payer, each.payee] for each in self.paid]
        everyone = set(range(len(self.players)))
        most_tables = 1 if self.kind == "evening" else len(everyone)
        if any(len(everyone.intersection(group)) != len(group) for group in groups) or any(
            not 0 < len(stage.tables) <= most_tables for stage in self.stages
        ):
            raise Refusal("bad_seating", N_("Everyone at a table must be on the list, once."))
        for table in self.tables:
            check_player_count(len(table.people))
        if self.kind == "league":
            check_weeks(len(self.fixtures), self.best_weeks)

    @property
    def present(self) -> list[int]:
        """A league's guests are not."""
        absent = self.away | self.guests
        return [person for person in range(len(self.players)) if person not in absent]

    @property
    def tables(self) -> list[Table]:
        return [table for stage in self.stages for table in stage.tables]

    @property
    def cash(self) -> list[Paid]:
        """An evening's payments: the first record of each."""
        first_records: dict[str, Paid] = {}
        for record in self.paid:
            first_records.setdefault(record.payment_id, record)
        return list(first_records.values())

    @property
    def doubtful(self) -> list[Paid]:
        """The records that may repeat another one, and that nobody has decided on yet."""
        counted = {record.id for record in self.cash}
        return [each for each in self.paid if each.id not in counted and not each.is_confirmed]

    def is_final(self, stage: Stage) -> bool:
        return self.kind == "tournament" and len(stage.tables) == 1 and not stage.through

    @property
    def finished(self) -> bool:
        if self.kind == "evening":
            return self.ended
        if not self.stages or self.open_stage is not None:
            return False
        if self.kind == "league":
            return len(self.stages) >= len(self.fixtures)
        return self.is_final(self.stages[-1])

    @property
    def open_stage(self) -> int | None:
        """The position of the first that is not closed."""
        return next((n for n, stage in enumerate(self.stages) if not stage.closed), None)

    def wish(self, position: int) -> Wish:
        return self.plan[position] if position < len(self.plan) else Wish()

    def with_stage(self, position: int, stage: Stage) -> Self:
        return replace(self, stages=(*self.stages[:position], stage, *self.stages[position + 1 :]))

    def with_last_open(self, stages: Sequence[Stage]) -> Self:
        last = len(stages) - 1
        closed = (replace(stage, closed=position < last) for position, stage in enumerate(stages))
        return replace(self, stages=tuple(closed))

    def position_of(self, match: str) -> int | None:
        """That of the stage which has this match."""
        stages = enumerate(self.stages)
        return next((n for n, s in stages if any(t.match == match for t in s.tables)), None)

    def person_called(self, name: str) -> int | None:
        keys = list(map(name_key, self.players))
        return keys.index(name_key(name)) if name_key(name) in keys else None

    def names(self, people: Sequence[int]) -> tuple[str, ...]:
        return tuple(self.players[person] for person in people)

    def check_person(self, person: int) -> None:
        if person not in range(len(self.players)):
            raise Refusal("unknown_person", N_("Choose a name from the list."))


class Played(NamedTuple):
    """A table's match. `people` are in its present seat order, which may have been changed."""

    result: Result
    people: tuple[int, ...]
    is_damaged: bool = False

    @property
    def has_begun(self) -> bool:
        return bool(self.result.match.rounds)

    @property
    def is_untouched(self) -> bool:
        return not self.has_begun and not self.result.finished


Results = Mapping[str, Played]  # By `Table.match`.


def check_weeks(weeks: int | None, best: int | None = None) -> int:
    if weeks is None or weeks not in WEEKS:
        problem = N_("A league lasts from %(low)s to %(high)s weeks.")
        raise Refusal("bad_weeks", problem, field="weeks", low=WEEKS[0], high=WEEKS[-1])
    if best is not None and not 1 <= best <= weeks:
        problem = N_("From 1 to %(high)s weeks can count.")
        raise Refusal("bad_weeks", problem, field="best_weeks", high=weeks)
    return weeks


def _with_an_id_each(
    ids: Sequence[tuple[str, ...]], names: Sequence[str]
) -> tuple[tuple[str, ...], ...]:
    made = ((f"{n}x{zlib.crc32(name.encode()):x}",) for n, name in enumerate(names))
    return tuple(ids[n] if n < len(ids) and ids[n] else own for n, own in enumerate(made))


def _check_count(kind: Kind, count: int, allowed: range) -> None:
    if count not in allowed:
        problem, low, high = _HOW_MANY[kind], PEOPLE[kind][0], PEOPLE[kind][-1]
        raise Refusal("player_count", problem, field="players", low=low, high=high, count=count)


def check_room(event: Event) -> None:
    """For whoever adds names while seeing the whole list."""
    _check_count(event.kind, len(event.players) - len(event.guests), PEOPLE[event.kind])


def _roster(kind: Kind, typed: Sequence[str], guests: int) -> tuple[str, ...]:
    allowed = _FROM_TWO_PHONES if kind == "evening" else PEOPLE[kind]
    _check_count(kind, len(typed) - min(guests, MOST_GUESTS), allowed)
    names = tuple(tidy(name, LONGEST_NAME, field="players") for name in told_apart(typed))
    if "" in names:
        problem, number = N_("Player %(number)s needs a name."), names.index("") + 1
        raise Refusal("no_name", problem, field="players", number=number)
    times = Counter(map(name_key, names))
    if twice := {key: name for name in names if times[key := name_key(name)] > 1}:
        problem = N_("These names are there more than once: %(names)s. Add an initial.")
        raise Refusal("same_name", problem, field="players", names=", ".join(twice.values()))
    return names


def too_few() -> Refusal:
    return Refusal("too_few", N_("Too few would be left for a table."))


def competition_ranks(merits: Sequence[object]) -> list[int]:
    """Of merits that are in order. Equal ones share a rank."""
    ranks: list[int] = []
    for place, merit in enumerate(merits):
        ranks.append(ranks[-1] if place and merit == merits[place - 1] else place + 1)
    return ranks
