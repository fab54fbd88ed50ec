"""What each column of a spreadsheet's table of scores holds. It is a part of the sheet's layout.

A `Role` is the meaning of a column, such as call or score. `NUMBERS` are the roles of calls,
tricks, points, penalties and bonuses. `Role.TABLE` is the card table at which a match was played;
any other table here is a table of scores.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from calculator.importing.cells import name_and_points, pair_in
from calculator.importing.draft import NUMBERS
from calculator.importing.headings import Role
from calculator.importing.rows import Row

# Some columns that belong together, such as one player's: the index of each, by its role. If calls
# and tricks share a column, as in 4/5, both have its index, in the order in which they are written.
# If a name shares a column with its score, the group has that index for `Role.PLAYER` too.
Group = dict[Role, int]

# The roles that tell one match from the next.
ABOUT_A_MATCH = (Role.MATCH, Role.TABLE, Role.DATE)
# Every role that states something of a whole match.
STATED = (*ABOUT_A_MATCH, Role.ROUND_COUNT, Role.STATUS, Role.TARGET, Role.SCORING)
_OF_USE = {*STATED, Role.ROUND, Role.NOTE, Role.DEALER, Role.WINNER}


class Part(NamedTuple):
    """The columns of a row that hold one player's numbers for one round."""

    name: str
    round: int  # From 1, or 0 where the columns alone do not tell.
    group: Group


def has_pairs(group: Group) -> bool:
    """Whether the group's calls and tricks share a column."""
    return Role.CALL in group and group[Role.CALL] == group.get(Role.TRICKS)


def texts_of(row: Row, group: Group) -> dict[Role, str]:
    """The row's text for each role of a group."""
    texts = {role: row[column] for role, column in group.items()}
    if Role.PLAYER in group:
        both = texts.pop(Role.PLAYER)
        _name, texts[Role.SCORE] = name_and_points(both) or ("", both)
    if has_pairs(group):
        pair = pair_in(texts[Role.CALL])
        in_order = [role for role in group if group[role] == group[Role.CALL]]
        # A number alone is a call whose round has not been played yet.
        texts.update(zip(in_order, pair, strict=True) if pair else {Role.TRICKS: ""})
    return texts


def _name_in(cell: str, group: Group) -> str:
    split = name_and_points(cell) if Role.PLAYER in group else None
    return split[0] if split else cell


@dataclass
class Columns:
    """What each column of a table holds. The numbers are arranged in one of four ways:

    - Each row is a round, and `players` has each player's columns, by the name in the header.
    - Each row is a round that names its own players. `seats` has each one's columns, by the column
      of the name.
    - Each row is a player, and `rounds` has each round's columns, by its number.
    - Each row is one player's round, and all three are empty.

    `common` has the columns that belong to no one player or round.
    """

    header: Sequence[Row]
    common: Group
    players: dict[str, Group] = field(default_factory=dict)
    seats: dict[int, Group] = field(default_factory=dict)
    rounds: dict[int, Group] = field(default_factory=dict)
    # Whether the headings say if the points are each round's scores or running totals.
    says_which_points: bool = True
    # The headings of columns that begin empty. They are members who were away, or else something
    # that we ignore.
    doubtful: Collection[str] = ()
    width: int = 0  # How many columns the table has. It has at least as many as its header.

    def __post_init__(self) -> None:
        self.width = max(self.width, *(len(row.cells) for row in self.header))

    @property
    def has_everyone_in_a_row(self) -> bool:
        return bool(self.players or self.seats)

    @cached_property
    def groups(self) -> list[Group]:
        """The columns of numbers: a group for each player or round, or else a single one."""
        own = {role: column for role, column in self.common.items() if role in NUMBERS}
        return [*self.players.values(), *self.seats.values(), *self.rounds.values()] or [own]

    @cached_property
    def roles(self) -> dict[int, Role]:
        """The role of each column that has one of use."""
        of_use = _OF_USE if self.has_everyone_in_a_row else {*_OF_USE, *NUMBERS, Role.PLAYER}
        roles = {column: role for role, column in self.common.items() if role in of_use}
        roles |= dict.fromkeys(self.seats, Role.PLAYER)
        for group in self.groups:
            roles |= {column: role for role, column in group.items()}
            if has_pairs(group):
                roles[group[Role.CALL]] = Role.CALL_AND_TRICKS
            if Role.PLAYER in group:
                roles[group[Role.PLAYER]] = Role.NAME_AND_SCORE
        return roles

    @cached_property
    def used(self) -> set[int]:
        """The columns that are read, whatever a row holds."""
        unsure = (group for name, group in self.players.items() if name in self.doubtful)
        return self.roles.keys() - {column for group in unsure for column in group.values()}

    @cached_property
    def has_scores_alone(self) -> bool:
        """Whether the table has no column of calls."""
        return not any(Role.CALL in group for group in (self.common, *self.groups))

    def heading(self, column: int) -> str:
        return " ".join(filter(None, (row[column] for row in self.header)))

    def cell(self, row: Row, role: Role) -> str:
        """The row's text in the common column of this role, or "" if there is no such column."""
        return row[self.common.get(role)]

    def parts(self, row: Row) -> list[Part]:
        """Split a row into its players or its rounds, or else give it as one player's round."""
        if self.players:
            return [Part(name, 0, group) for name, group in self.players.items()]
        if self.seats:
            return [
                Part(_name_in(row[column], group), 0, group) for column, group in self.seats.items()
            ]
        name = self.cell(row, Role.PLAYER)
        if self.rounds:
            return [Part(name, round, group) for round, group in self.rounds.items()]
        return [Part(name, 0, self.groups[0])]
