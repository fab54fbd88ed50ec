"""An event: a roster, a plan, and stages that name their matches. One that exists is valid."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from typing import Literal, NamedTuple, Self

from calculator.game.errors import N_, Refusal
from calculator.game.match import check_player_count
from calculator.game.result import Result
from calculator.game.rules import STANDARD, Rules
from calculator.game.text import LONGEST_NAME, LONGEST_TITLE, name_key, tidy, told_apart

Kind = Literal["evening", "tournament"]
KINDS: tuple[Kind, ...] = ("evening", "tournament")
PEOPLE = {"evening": range(3, 13), "tournament": range(6, 401)}

_HOW_MANY = {
    "evening": N_("An evening is for %(low)s to %(high)s people, not %(count)s."),
    "tournament": N_("A tournament is for %(low)s to %(high)s entrants, not %(count)s."),
}


@dataclass(frozen=True)
class Table:
    """A person's id is their place in the roster. `match` is empty until the table is stored."""

    people: tuple[int, ...]
    match: str = ""


@dataclass(frozen=True)
class Stage:
    """Each match of an evening is a stage of one table."""

    tables: tuple[Table, ...]
    through: int = 0
    closed: bool = False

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

    def __post_init__(self) -> None:
        object.__setattr__(self, "name", tidy(self.name, LONGEST_TITLE, field="name"))
        object.__setattr__(self, "players", _roster(self.kind, self.players))
        everyone = set(range(len(self.players)))
        for stage in self.stages:
            for table in stage.tables:
                check_player_count(len(table.people))
            seated, is_one_table = stage.people, len(stage.tables) == 1
            is_whole = is_one_table or (stage.tables and self.kind == "tournament")
            if not is_whole or len(everyone.intersection(seated)) != len(seated):
                raise Refusal("bad_seating", N_("Everyone at a table must be on the list, once."))

    @property
    def present(self) -> list[int]:
        return [person for person in range(len(self.players)) if person not in self.away]

    @property
    def tables(self) -> list[Table]:
        return [table for stage in self.stages for table in stage.tables]

    def is_final(self, stage: Stage) -> bool:
        return self.kind == "tournament" and len(stage.tables) == 1

    @property
    def finished(self) -> bool:
        are_closed = bool(self.stages) and all(stage.closed for stage in self.stages)
        return are_closed and self.is_final(self.stages[-1])

    @property
    def open_stage(self) -> int | None:
        """The position of the first that is not closed."""
        return next((n for n, stage in enumerate(self.stages) if not stage.closed), None)

    def wish(self, position: int) -> Wish:
        return self.plan[position] if position < len(self.plan) else Wish()

    def with_stage(self, position: int, stage: Stage) -> Self:
        return replace(self, stages=(*self.stages[:position], stage, *self.stages[position + 1 :]))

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


def _roster(kind: Kind, typed: Sequence[str]) -> tuple[str, ...]:
    if len(typed) not in (allowed := PEOPLE[kind]):
        low, high, count = allowed[0], allowed[-1], len(typed)
        problem = _HOW_MANY[kind]
        raise Refusal("player_count", problem, field="players", low=low, high=high, count=count)
    names = tuple(tidy(name, LONGEST_NAME, field="players") for name in told_apart(typed))
    if "" in names:
        problem, number = N_("Player %(number)s needs a name."), names.index("") + 1
        raise Refusal("no_name", problem, field="players", number=number)
    times = Counter(map(name_key, names))
    if twice := {key: name for name in names if times[key := name_key(name)] > 1}:
        problem = N_("These names are there more than once: %(names)s. Add an initial.")
        raise Refusal("same_name", problem, field="players", names=", ".join(twice.values()))
    return names


def check_finished(stage: Stage, results: Results) -> None:
    playing = [n for n, t in enumerate(stage.tables, 1) if not results[t.match].result.finished]
    if playing and len(stage.tables) == 1:
        raise Refusal("unfinished", N_("The match is not finished. Play on, or stop it early."))
    if playing:
        problem = N_("These tables have not finished: %(tables)s.")
        raise Refusal("unfinished", problem, tables=", ".join(map(str, playing)))


def competition_ranks(merits: Sequence[object]) -> list[int]:
    """Of merits that are in order. Equal ones share a rank."""
    ranks: list[int] = []
    for place, merit in enumerate(merits):
        ranks.append(ranks[-1] if place and merit == merits[place - 1] else place + 1)
    return ranks
