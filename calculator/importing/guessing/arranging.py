"""Making a table's `Columns` out of a role for each column, as the user gives them.

A `Role` is the meaning of a column, such as call or date, and `roles` has one by the column's
index. A group is the columns of one player or one round. `body` is the few rows below the header.
"""

import re
from collections.abc import Mapping, Sequence

from calculator.importing.cells import NOTHING, is_empty, number, pair_in, round_number
from calculator.importing.columns import Columns, Group, has_pairs, texts_of
from calculator.importing.draft import NUMBERS, POINTS
from calculator.importing.headings import Role, name_and_role, role_of
from calculator.importing.lines import looks_like_a_date
from calculator.importing.rows import Row, has_pairs_in
from calculator.scoring.rules import TRICKS_BY_PLAYERS
from calculator.scoring.text import name_key
from calculator.wording.language import _

# Each group has one column of the first of these roles that the table has.
_LEADING = (Role.CALL, Role.CALL_AND_TRICKS, Role.TRICKS, Role.SCORE, Role.TOTAL)
OF_NUMBERS = NUMBERS | {Role.CALL_AND_TRICKS, Role.NAME_AND_SCORE}
_BETWEEN_WORDS = re.compile(r"[\s_\-–—:/()]+")


def _likely_role(header: Sequence[Row], body: Sequence[Row], column: int) -> Role | None:
    for heading in filter(None, (row[column] for row in header)):
        split = name_and_role(heading, NUMBERS)
        if role := role_of(heading) or (split and split[1]):
            return role
    texts = [row[column] for row in body if not is_empty(row[column])]
    if not texts:
        return None
    if list(map(round_number, texts[:3])) == [1, 2, 3]:
        return Role.ROUND
    if pair_in(texts[0]) and any(map(has_pairs_in, body)):
        return Role.CALL_AND_TRICKS
    if 2 * sum(number(text) is not None for text in texts) >= len(texts):
        return Role.SCORE
    if looks_like_a_date(texts[0]):
        return Role.DATE
    # The names of a row's players come before their numbers.
    is_a_name = number(body[0][column + 1]) is not None and len(set(texts)) > 2
    return Role.PLAYER if is_a_name and not any(map(str.isdecimal, texts[0])) else None


def likely_roles(header: Sequence[Row], body: Sequence[Row]) -> dict[int, Role]:
    """A first guess at each column's role, for a header that is of no layout that we know."""
    width = max(len(row.cells) for row in (*header, *body))
    roles = {column: _likely_role(header, body, column) for column in range(width)}
    useless = {None, Role.OTHER, Role.RANK}
    return {column: role for column, role in roles.items() if role and role not in useless}


def _in_the_order_of(leading: list[int], columns: list[int], header: Sequence[Row]) -> list[int]:
    """The columns, sorted as the `leading` ones are if the same names stand over both."""
    for row in header:
        names = [name_key(row[column]) for column in leading]
        by_name = {name_key(row[column]): column for column in columns}
        if len(by_name) == len(names) and by_name.keys() == set(names):
            return [by_name[name] for name in names]
    return columns


def _is_anothers(column: int, leading: list[int], row: Row) -> bool:
    """Whether a column is headed by a name that none of the `leading` columns has."""
    if not row[column] or role_of(row[column]):
        return False
    names = {_BETWEEN_WORDS.split(row[each])[0] for each in leading}
    return (
        not name_and_role(row[column], NUMBERS)
        and _BETWEEN_WORDS.split(row[column])[0] not in names
    )


def _groups(header: Sequence[Row], roles: Mapping[int, Role]) -> list[Group]:
    """Sort the columns of numbers into groups: the first call with the first tricks, and so on."""
    by_role = {role: sorted(c for c in roles if roles[c] is role) for role in OF_NUMBERS}
    leading = next(filter(None, map(by_role.get, _LEADING)), [])
    groups: list[Group] = [{} for _column in leading]
    for role, columns in by_role.items():
        if role in POINTS and columns is not leading:
            columns = [column for column in columns if not _is_anothers(column, leading, header[0])]
        if len(columns) == len(leading):
            for group, column in zip(
                groups, _in_the_order_of(leading, columns, header), strict=True
            ):
                group[role] = column
            continue
        # A role that only some have goes with the column before it. After the last group, a single
        # such column is nobody's.
        for column in columns:
            before = sum(each < column for each in leading)
            if before and (before < len(leading) or len(columns) > 1):
                groups[before - 1].setdefault(role, column)
    for group in groups:
        if Role.CALL_AND_TRICKS in group:
            group[Role.CALL] = group[Role.TRICKS] = group.pop(Role.CALL_AND_TRICKS)
    return groups


def _name_over(row: Row, group: Group) -> str:
    """The name in one row of a header, over a group: "Asha" in "Asha C" and "Asha W"."""
    texts = [row[column] for column in sorted(set(group.values())) if row[column] not in NOTHING]
    if not texts:
        return ""
    if split := name_and_role(texts[0], NUMBERS):
        return split[0]
    first, *others = map(_BETWEEN_WORDS.split, texts)
    shared = [word for word in first if all(word in words for words in others)]
    return " ".join(shared) if shared and shared != first else texts[0]


def _names(header: Sequence[Row], groups: Sequence[Group]) -> list[str]:
    """The players' names, from the row of the header that tells most groups apart."""
    by_row = [[_name_over(row, group) for group in groups] for row in header]
    written = max(by_row, key=lambda names: len(set(names) - {""}))
    names: list[str] = []
    for seat, name in enumerate(written, 1):
        is_usable = name and name not in names
        names.append(name if is_usable else _("Player %(number)s", number=seat))
    return names


def rounds_that_add_up(columns: Columns, body: Sequence[Row]) -> int:
    """How many of the first rounds have just as many tricks as are played."""
    tricks = [
        [number(texts_of(row, group).get(Role.TRICKS, "")) for group in columns.groups]
        for row in body
    ]
    # Where each row is a player, a round is a column of the first three, four or five rows.
    down = (column[:count] for column in zip(*tricks, strict=True) for count in TRICKS_BY_PLAYERS)
    rounds = tricks if columns.has_everyone_in_a_row else down
    written = ([each for each in round if each is not None] for round in rounds)
    return sum(sum(round) == TRICKS_BY_PLAYERS.get(len(round)) for round in written)


def _with_pairs_in_order(columns: Columns, body: Sequence[Row]) -> Columns:
    """The columns, with 5/4 read as five tricks on a call of four if that adds up better."""
    if not any(map(has_pairs, columns.groups)):
        return columns
    with_calls_first = rounds_that_add_up(columns, body)

    def turn() -> None:
        for group in filter(has_pairs, columns.groups):
            first = next(role for role in group if group[role] == group[Role.CALL])
            group[first] = group.pop(first)

    turn()
    if rounds_that_add_up(columns, body) <= with_calls_first:
        turn()
    return columns


def _paired(columns: Columns, of_names: Sequence[int], groups: Sequence[Group]) -> dict[int, Group]:
    """Give each column of names its group of numbers.

    Headings such as "Player 2" and "Score 2" pair by their numbers. Any others pair in order.
    """

    def seat_in(column: int) -> str:
        return "".join(filter(str.isdigit, columns.heading(column)))

    by_seat = {seat_in(min(group.values())): group for group in groups}
    if sorted(by_seat) == sorted(map(seat_in, of_names)):
        return {column: by_seat[seat_in(column)] for column in sorted(of_names, key=seat_in)}
    return dict(zip(of_names, groups, strict=False))


def arranged(header: Sequence[Row], body: Sequence[Row], roles: Mapping[int, Role]) -> Columns:
    """The columns of a table. The number of its columns of names decides what a row is."""
    groups = _groups(header, roles)
    of_names = sorted(column for column, role in roles.items() if role is Role.PLAYER)
    grouped = {column for group in groups for column in group.values()}
    # Of two columns with one role, the first counts.
    common = {roles[c]: c for c in sorted(roles, reverse=True) if c not in grouped}
    columns = Columns(header, common, width=max(roles, default=0) + 1)
    columns.says_which_points = not set(roles.values()).isdisjoint({*_LEADING} - {Role.SCORE})
    if of_both := sorted(column for column in roles if roles[column] is Role.NAME_AND_SCORE):
        columns.seats = {column: {Role.PLAYER: column, Role.SCORE: column} for column in of_both}
    elif not of_names:
        columns.players = dict(zip(_names(header, groups), groups, strict=True))
    elif len(of_names) > 1:
        columns.seats = _paired(columns, of_names, groups)
    elif len(groups) > 1:
        columns.rounds = dict(enumerate(groups, 1))
        common.pop(Role.ROUND, None)
    elif groups:
        common |= groups[0]
    return _with_pairs_in_order(columns, body)
