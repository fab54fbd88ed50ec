"""The `Evening`: a few people take turns at one table, and settle the money at the end.

A `person` is an index into `players`. Each match is a stage of its own, so its `position` is its
index in `matches`. Several phones may change an evening, even with no signal.
"""

import zlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from calculator.events.event import Event, Table, has_been_seated, moved_up
from calculator.events.table_sizes import USUAL_TABLE
from calculator.scoring.errors import N_, Refusal
from calculator.scoring.points import Hundredths
from calculator.scoring.rules import Rules

MOST_MATCHES = 300
LARGEST_PAYMENT: Hundredths = 10**14
# A stored evening may have twice the usual limit: two phones with no signal may each fill its list.
_FROM_TWO_PHONES = range(3, 25)


class Who(NamedTuple):
    """A person as a change names them.

    An evening's phone adds the id that it knows them by, which still finds them after their name is
    corrected. A form and the API give the name alone.
    """

    name: str
    id: str = ""


@dataclass(frozen=True)
class EveningTable(Table):
    """One match of an evening, and the people who play it."""

    number: int = 1
    void: bool = False  # Whether the match is left out of the money if it is stopped early.
    # Whether someone tapped Start for it, so that a phone with no signal may be playing it.
    started: bool = False


@dataclass(frozen=True)
class Paid:
    """One phone's record of cash that has changed hands.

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
            raise the_same_person()
        if not 0 < self.amount <= LARGEST_PAYMENT:
            raise bad_amount()


def the_same_person() -> Refusal:
    return Refusal("bad_payment", N_("Choose two different people."), field="to")


def bad_amount() -> Refusal:
    problem = N_("The amount must be above zero and at most %(most)s, with two decimals at most.")
    return Refusal("bad_amount", problem, field="amount", most=LARGEST_PAYMENT // 100)


class Deleted(NamedTuple):
    """A match that was deleted. If it is brought back, it gets this position and `void` again."""

    match: str
    position: int
    void: bool


@dataclass(frozen=True)
class Evening(Event):
    """A series of matches among one group, with one account of money."""

    kind = "evening"
    SIZES = range(3, 13)
    WRONG_SIZE = N_("An evening is for %(low)s to %(high)s people, not %(count)s.")

    matches: tuple[EveningTable, ...] = ()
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

    def __post_init__(self) -> None:
        super().__post_init__()
        object.__setattr__(self, "ids", _with_an_id_each(self.ids, self.players))
        self._check_groups(table.people for table in self.matches)
        self._check_groups((each.payer, each.payee) for each in self.paid)

    def _check_size(self) -> None:
        if len(self.players) not in _FROM_TWO_PHONES:
            self.check_room()

    @property
    def tables_by_stage(self) -> list[Sequence[Table]]:
        return [[table] for table in self.matches]

    @property
    def finished(self) -> bool:
        return self.ended

    @property
    def cash(self) -> list[Paid]:
        """The payments that have been made: the first record of each."""
        first_records: dict[str, Paid] = {}
        for record in self.paid:
            first_records.setdefault(record.payment_id, record)
        return list(first_records.values())

    @property
    def doubtful(self) -> list[Paid]:
        """The records that may repeat another one, and that nobody has decided on yet."""
        counted = {record.id for record in self.cash}
        return [each for each in self.paid if each.id not in counted and not each.is_confirmed]

    def find(self, who: Who) -> int | None:
        """The person with this id, or else with this name. It is None if there is nobody."""
        by_id = (person for person, ids in enumerate(self.ids) if who.id in ids)
        return next(by_id, self.person_called(who.name))

    def new_names(self, before: Self) -> dict[str, str]:
        """The names corrected or merged since an earlier version, each by its old spelling."""
        name_by_id = {id: self.players[person] for person, ids in enumerate(self.ids) for id in ids}
        pairs = zip(before.players, before.ids, strict=True)
        names = {old: name_by_id.get(ids[0], old) for old, ids in pairs}
        return {old: new for old, new in names.items() if old != new}

    def with_rules(self, rules: Rules) -> Self:
        """The evening with these rules for the matches to come, if they can be played."""
        rules.check_playable(min(len(self.players), USUAL_TABLE))
        return replace(self, rules=rules)

    def with_match(self, table: EveningTable, position: int | None = None) -> Self:
        """The evening with one more match, by default as its last. If it had ended, it goes on."""
        if len(self.matches) >= MOST_MATCHES:
            problem = N_("An evening has %(most)s matches at most. Start another.")
            raise Refusal("too_many_matches", problem, most=MOST_MATCHES)
        tables = list(self.matches)
        tables.insert(len(tables) if position is None else position, table)
        # If the match had been taken out of the evening before, that is now forgotten.
        taken_out = self.taken_out - {table.match}
        return replace(self, matches=tuple(tables), taken_out=taken_out, ended=False)

    def with_match_at(self, position: int, table: EveningTable) -> Self:
        """The evening with this table in place of the one at `position`."""
        tables = (*self.matches[:position], table, *self.matches[position + 1 :])
        return replace(self, matches=tables)

    def with_tables(self, changed: Callable[[Table], Table]) -> Self:
        tables = []
        for table in self.matches:
            new = changed(table)
            tables.append(replace(table, people=new.people, match=new.match))
        return replace(self, matches=tuple(tables))

    def without(self, person: int) -> Self:
        has_played = any(person in table.people for table in self.matches)
        has_paid = any(person in {each.payer, each.payee} for each in self.paid)
        if has_played or has_paid:
            raise has_been_seated()
        paid = []
        for each in self.paid:
            payer, payee = moved_up([each.payer, each.payee], person)
            paid.append(replace(each, payer=payer, payee=payee))
        return replace(
            self,
            players=(*self.players[:person], *self.players[person + 1 :]),
            ids=(*self.ids[:person], *self.ids[person + 1 :]),
            away=frozenset(moved_up(self.away, person)),
            matches=tuple(replace(t, people=moved_up(t.people, person)) for t in self.matches),
            paid=tuple(paid),
        )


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
