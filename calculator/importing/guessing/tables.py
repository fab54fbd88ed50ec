"""Settling what a table is, from our guess at its columns and the user's corrections.

A `Role` is the meaning of a column, and `roles` has one by the column's index. `POINTS` are the
roles of scores and totals. `body` is the few rows below the header.
"""

from collections.abc import Iterator, Mapping, Sequence

from calculator.importing.cells import is_empty, number, pair_in
from calculator.importing.columns import Columns
from calculator.importing.corrections import Corrections, mark_of, shape_mark
from calculator.importing.draft import COUNTS, POINTS
from calculator.importing.guessing.arranging import (
    OF_NUMBERS,
    arranged,
    likely_roles,
    rounds_that_add_up,
)
from calculator.importing.guessing.final_totals import has_final_totals
from calculator.importing.headings import Role
from calculator.importing.layout import Numbers, Table
from calculator.importing.rows import Row

Roles = dict[int, Role]
_OF_COUNTS = COUNTS | {Role.CALL_AND_TRICKS}


def _said_of_columns(columns: Columns, corrections: Corrections) -> dict[int, Role | None]:
    """The role that the user gives to each column that they have spoken of. None is "not used"."""
    if not corrections.columns and not corrections.headings:
        return {}
    shape = shape_mark(columns.header)
    said = {index: role for (mark, index), role in corrections.columns.items() if mark == shape}
    for index in range(columns.width):
        mark = mark_of(columns.heading(index))
        if mark in corrections.headings:
            said[index] = corrections.headings[mark]
    return said


def _with_what_is_said(roles: Roles, said: Mapping[int, Role | None]) -> Roles:
    """The roles with the user's own. A table has one date, for example, so ours gives way."""
    single = set(said.values()) - OF_NUMBERS - {Role.PLAYER}
    kept = {column: role for column, role in roles.items() if role not in single}
    return {column: role for column, role in {**kept, **said}.items() if role}


def _as_points(roles: Roles, wanted: Role, likeliest: Role) -> Roles:
    """The roles with one column of `wanted` points for each player, and no calls or tricks."""
    present = set(roles.values())
    if Role.NAME_AND_SCORE in present:
        return roles
    if present & POINTS:
        # A single Total beside a column for each round is no player's column of points.
        counts = {role: list(roles.values()).count(role) for role in (likeliest, *POINTS)}
        taken = {max(counts, key=counts.__getitem__)}
    else:
        taken = set(_OF_COUNTS)
    others = {c: role for c, role in roles.items() if role not in POINTS | _OF_COUNTS}
    of_totals = [column for column, role in roles.items() if role is Role.TOTAL]
    if len(of_totals) == 1 and Role.TOTAL not in taken and wanted is not Role.TOTAL:
        others[of_totals[0]] = Role.TOTAL
    return others | {column: wanted for column, role in roles.items() if role in taken}


def _ways_to_pair(columns: list[int]) -> Iterator[Roles]:
    """Yield each way in which these columns could be calls and tricks: by turns, or in halves."""
    half, odd = divmod(len(columns), 2)
    if odd or not half:
        return
    for one, other in ((columns[::2], columns[1::2]), (columns[:half], columns[half:])):
        for calls, tricks in ((one, other), (other, one)):
            yield dict.fromkeys(calls, Role.CALL) | dict.fromkeys(tricks, Role.TRICKS)


def _as_counts(
    header: Sequence[Row], body: Sequence[Row], roles: Roles, said: Mapping[int, Role | None]
) -> Roles:
    """The roles with calls and tricks in place of points.

    If no pairing of the columns adds up, they stay. The calls and tricks then have a row each.
    """
    if not _OF_COUNTS.isdisjoint(roles.values()):
        return roles
    of_points = {column for column, role in roles.items() if role is Role.SCORE}
    if any(pair_in(row[column]) for row in body for column in of_points):
        return roles | dict.fromkeys(of_points, Role.CALL_AND_TRICKS)
    # A name may stand over the first of its two columns alone.
    beside = {column + 1 for column in of_points} - roles.keys() - said.keys()
    filled = (c for c in beside if any(number(row[c]) is not None for row in body))
    empty = {column for column in of_points if all(is_empty(row[column]) for row in body)}
    kept = {column: role for column, role in roles.items() if column not in empty}
    ways = [kept | way for way in _ways_to_pair(sorted({*of_points, *filled} - empty))]
    adding_up = [rounds_that_add_up(arranged(header, body, way), body) for way in ways]
    return ways[adding_up.index(max(adding_up))] if any(adding_up) else roles


def _guessed_numbers(columns: Columns, body: Sequence[Row]) -> Numbers:
    if has_final_totals(columns, body):
        return Numbers.FINAL_TOTALS
    return Numbers.POINTS if columns.has_scores_alone else Numbers.COUNTS


def _rearranged(guessed: Columns, body: Sequence[Row], roles: Roles, width: int) -> Columns:
    """The columns with these roles. What the guess knew of the headings still holds."""
    if roles == guessed.roles and width <= guessed.width:
        return guessed
    columns = arranged(guessed.header, body, roles)
    columns.width = max(columns.width, width)
    columns.doubtful = guessed.doubtful
    return columns


def unknown_columns(header: Sequence[Row], body: Sequence[Row]) -> Columns:
    """The columns under a header that is of no layout that we know."""
    return arranged(header, body, likely_roles(header, body))


def is_corrected(columns: Columns, corrections: Corrections) -> bool:
    """Whether the user has said anything about a table with these columns."""
    has_numbers = shape_mark(columns.header) in corrections.numbers
    return has_numbers or bool(_said_of_columns(columns, corrections))


def settled_table(guessed: Columns, body: Sequence[Row], corrections: Corrections) -> Table:
    """The table whose columns were `guessed` so, with the user's corrections."""
    said = _said_of_columns(guessed, corrections)
    roles = _with_what_is_said(guessed.roles, said)
    width = max(said, default=0) + 1
    columns = _rearranged(guessed, body, roles, width)
    chosen = corrections.numbers.get(shape_mark(guessed.header)) if corrections.numbers else None
    numbers = chosen or _guessed_numbers(columns, body)
    if numbers is Numbers.FINAL_TOTALS:
        roles = _as_points(roles, Role.SCORE, likeliest=Role.TOTAL)
    elif chosen is Numbers.RUNNING_TOTALS:
        roles = _as_points(roles, Role.TOTAL, likeliest=Role.TOTAL)
    elif chosen is Numbers.COUNTS:
        roles = _as_counts(guessed.header, body, roles, said)
    elif chosen:
        roles = _as_points(roles, Role.SCORE, likeliest=Role.SCORE)
    return Table(_rearranged(guessed, body, roles, width), numbers, roles)
