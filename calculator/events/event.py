"""The `Event` value: an evening, a tournament or a league. It checks itself when it is made.

An event has a list of people, its roster, and a `person` is an index into that list. It is played
in stages. A stage is one set of tables that play at the same time, and its `position` is its index.
A table names its match by id, and the scores are kept in that match.

In an evening, a few people take turns at one table, and each stage is one match. In a tournament,
the best of each stage go through to the next. In a league, each stage is a week.
"""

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
# A stored evening may have twice the usual limit: two phones with no signal may each fill its list.
_FROM_TWO_PHONES = range(3, 25)
LARGEST_PAYMENT: Hundredths = 10**14

Seating = tuple[tuple[int, ...], ...]  # The people at each table.

_HOW_MANY = {
    "evening": N_("An evening is for %(low)s to %(high)s people, not %(count)s."),
    "tournament": N_("A tournament is for %(low)s to %(high)s entrants, not %(count)s."),
    "league": N_("A league is for %(low)s to %(high)s people, not %(count)s."),
}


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
    # same when another table goes. If it is 0, `Stage` numbers the table by its place.
    number: int = 0


@dataclass(frozen=True)
class Stage:
    """A stage of a tournament, a week of a league, or one match of an evening."""

    tables: tuple[Table, ...]
    through: int = 0  # In a tournament, how many people go through to the next stage.
    closed: bool = False
    waiting: tuple[int, ...] = ()  # People with no seat, who are too few for a table of their own.
    gave_up: tuple[int, ...] = ()  # People who withdrew, and came back too late to go through.
    # In an evening, whether the match is left out of the money if it is stopped early.
    void: bool = False
    # In an evening, whether someone tapped Start, so that a phone with no signal may be playing it.
    started: bool = False
    # Pairs of a person and the number of their own table, to which they return if they leave and
    # come back. It is empty until a seat first changes. Whoever stands in has no pair.
    own_tables: tuple[tuple[int, int], ...] = ()
    came_back: tuple[int, ...] = ()  # People who left this stage and returned.

    def __post_init__(self) -> None:
        numbered = (replace(t, number=t.number or n) for n, t in enumerate(self.tables, 1))
        object.__setattr__(self, "tables", tuple(numbered))

    @property
    def people(self) -> list[int]:
        return [person for table in self.tables for person in table.people]


@dataclass(frozen=True)
class Wish:
    """What the organiser has chosen for a tournament's stage. None leaves the default."""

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
    """A match that was deleted from an evening.

    If the match is brought back, its stage gets this position and this `Stage.void` again.
    """

    match: str
    position: int
    void: bool


@dataclass(frozen=True)
class Event:
    """An evening, a tournament or a league: who takes part, and the tables they have played at."""

    kind: Kind
    name: str
    players: tuple[str, ...]
    day: date
    rules: Rules = STANDARD
    seed: int = 0  # Every random draw follows from this.
    away: frozenset[int] = frozenset()  # The people who have left or withdrawn.
    plan: tuple[Wish, ...] = ()  # A tournament's wishes, by the position of their stage.
    stages: tuple[Stage, ...] = ()  # The stages that have been seated so far.
    # The rules of a tournament's final are not in the plan, as the number of stages may change.
    final_rules: Rules | None = None

    # These fields are for an evening only.
    # `ids[person]` has the texts by which phones name that person. There may be several: one from
    # each phone that has added their name.
    ids: tuple[tuple[str, ...], ...] = ()
    paid: tuple[Paid, ...] = ()
    ended: bool = False
    # The matches that were begun outside the evening. Their links give no right to change it.
    added: frozenset[str] = frozenset()
    # The ids of the matches that were taken out, and of the payment records that were taken back.
    # They are kept so that importing or restoring an older copy does not bring those back.
    taken_out: frozenset[str] = frozenset()
    taken_back: frozenset[str] = frozenset()
    deleted: tuple[Deleted, ...] = ()

    # These fields are for a league only.
    # Who is to sit where in each week. A week becomes a stage when it is seated.
    fixtures: tuple[Seating, ...] = ()
    guests: frozenset[int] = frozenset()  # People who only stood in for an absent member.
    best_weeks: int | None = None  # How many of each person's weeks count. None means all.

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
        # The intersection is smaller than the group if that has someone twice, or not on the list.
        has_a_bad_group = any(len(everyone.intersection(group)) != len(group) for group in groups)
        has_a_bad_stage = any(not 0 < len(stage.tables) <= most_tables for stage in self.stages)
        if has_a_bad_group or has_a_bad_stage:
            raise Refusal("bad_seating", N_("Everyone at a table must be on the list, once."))
        for table in self.tables:
            check_player_count(len(table.people))
        if self.kind == "league":
            check_weeks(len(self.fixtures), self.best_weeks)

    @property
    def present(self) -> list[int]:
        """The members who can be seated. Guests and people who have left are not included."""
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
        """Whether a stage is a tournament's final: one table, from which nobody goes through."""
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
        """The position of the first stage that is not closed, or None if all are."""
        return next((n for n, stage in enumerate(self.stages) if not stage.closed), None)

    def wish(self, position: int) -> Wish:
        return self.plan[position] if position < len(self.plan) else Wish()

    def with_stage(self, position: int, stage: Stage) -> Self:
        """The event with this stage in place of the one at `position`, or appended at the end."""
        return replace(self, stages=(*self.stages[:position], stage, *self.stages[position + 1 :]))

    def with_last_open(self, stages: Sequence[Stage]) -> Self:
        """The event with these stages, all closed but the last."""
        last = len(stages) - 1
        closed = (replace(stage, closed=position < last) for position, stage in enumerate(stages))
        return replace(self, stages=tuple(closed))

    def position_of(self, match: str) -> int | None:
        """The position of the stage that has the match with this id, or None."""
        stages = enumerate(self.stages)
        return next((n for n, s in stages if any(t.match == match for t in s.tables)), None)

    def person_called(self, name: str) -> int | None:
        """The person with this name, ignoring case and invisible characters, or None."""
        keys = list(map(name_key, self.players))
        return keys.index(name_key(name)) if name_key(name) in keys else None

    def names(self, people: Sequence[int]) -> tuple[str, ...]:
        return tuple(self.players[person] for person in people)

    def check_person(self, person: int) -> None:
        if person not in range(len(self.players)):
            raise Refusal("unknown_person", N_("Choose a name from the list."))


class Played(NamedTuple):
    """The result of a table's match, and who has each of its seats now.

    The seats may have been changed since the table was made, so `people` may be in another order
    than the table's. If the stored match cannot be read, `is_damaged` is set, and `result` is that
    of a match that was stopped before it began.
    """

    result: Result
    people: tuple[int, ...]
    is_damaged: bool = False

    @property
    def has_begun(self) -> bool:
        return bool(self.result.match.rounds)

    @property
    def is_untouched(self) -> bool:
        """Whether the match has no numbers, and has not been stopped."""
        return not self.has_begun and not self.result.finished


Results = Mapping[str, Played]  # The result of every table of an event, by its match's id.


def check_weeks(weeks: int | None, best: int | None = None) -> int:
    """Check a league's number of weeks, and return it. `best` is its `Event.best_weeks`."""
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
    """Each person's ids. Whoever has none gets one, made from their number and name."""
    complete = []
    for person, name in enumerate(names):
        if person < len(ids) and ids[person]:
            complete.append(ids[person])
        else:
            complete.append((f"{person}x{zlib.crc32(name.encode()):x}",))
    return tuple(complete)


def _check_count(kind: Kind, count: int, allowed: range) -> None:
    if count not in allowed:
        problem = _HOW_MANY[kind]
        low = PEOPLE[kind][0]
        high = PEOPLE[kind][-1]
        raise Refusal("player_count", problem, field="players", low=low, high=high, count=count)


def check_room(event: Event) -> None:
    """Refuse an event with too few or too many people, when someone adds names to the whole list.

    This is stricter than `Event` itself, which must accept the names from two phones at once.
    """
    _check_count(event.kind, len(event.players) - len(event.guests), PEOPLE[event.kind])


def _roster(kind: Kind, typed: Sequence[str], guests: int) -> tuple[str, ...]:
    """The typed names, tidied. An empty or repeated name is refused, and so is a wrong number.

    `guests` is how many of the names are guests, who do not count towards that number.
    """
    allowed = _FROM_TWO_PHONES if kind == "evening" else PEOPLE[kind]
    _check_count(kind, len(typed) - min(guests, MOST_GUESTS), allowed)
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


def too_few() -> Refusal:
    return Refusal("too_few", N_("Too few would be left for a table."))


def competition_ranks(merits: Sequence[object]) -> list[int]:
    """The ranks of merits that are sorted best first. Equal ones share a rank, as in 1, 2, 2, 4."""
    ranks: list[int] = []
    # A merit is any value by which people are compared, such as their points.
    for place, merit in enumerate(merits):
        is_level = place > 0 and merit == merits[place - 1]
        ranks.append(ranks[-1] if is_level else place + 1)
    return ranks
