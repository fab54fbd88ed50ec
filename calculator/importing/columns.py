"""Finding the header of a block of scores, and what each of its columns holds."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from calculator.game.errors import N_, quote
from calculator.game.rules import TRICKS_BY_PLAYERS
from calculator.game.text import name_key
from calculator.importing.cells import NOTHING, number, round_number
from calculator.importing.draft import EXTRAS, NUMBERS
from calculator.importing.headings import Role, may_be_a_name, name_and_role, role_of
from calculator.importing.rows import Row

_FEWEST = min(TRICKS_BY_PLAYERS)
_MAKES_A_BLOCK = {Role.CALL, Role.SCORE, Role.TOTAL}


@dataclass
class Columns:
    """`players` has each one's columns. It is empty if there is a row per player per round."""

    header: Sequence[Row]
    common: dict[Role, int]
    players: dict[str, dict[Role, int]] = field(default_factory=dict)
    says_which_points: bool = True

    @property
    def width(self) -> int:
        return max(len(row.cells) for row in self.header)


def _roles(row: Row) -> dict[Role, int]:
    found: dict[Role, int] = {}
    for column, cell in enumerate(row.cells):
        if role := role_of(cell):
            found.setdefault(role, column)
    return found


def _common(header: Sequence[Row], body: Sequence[Row], taken: set[int]) -> dict[Role, int]:
    """The columns that belong to no player. That of the rounds may lack its heading."""
    found = {r: c for row in header for r, c in _roles(row).items() if c not in taken}
    before = range(min(taken))
    if Role.ROUND not in found and body:
        spare = (c for c in before if c not in found.values() or c == found.get(Role.TRICKS))
        counting = [c for c in spare if round_number(body[0][c]) is not None]
        first_two = [round_number(row[found.get(Role.MATCH)]) for row in body[:2]]
        if counting:
            found[Role.ROUND] = counting[0]
        elif first_two == [1, 2]:  # Some tables call each deal a game.
            found[Role.ROUND] = found.pop(Role.MATCH)
    return found


def _twice(row: Row, column: int) -> Exception:
    problem = N_("Two columns have the meaning of “%(heading)s”. Rename or remove one.")
    return row.refusal("ambiguous_columns", problem, heading=quote(row[column]))


def _row_per_player(row: Row, body: Sequence[Row]) -> Columns | None:
    roles = _roles(row)
    if Role.PLAYER not in roles or not _MAKES_A_BLOCK & set(roles):
        return None
    if Role.CALL not in roles and Role.ROUND not in roles:  # Only a list of places.
        return None
    for role in (Role.CALL, Role.TRICKS):
        columns = [c for c, cell in enumerate(row.cells) if role_of(cell) is role]
        numeric = [c for c in columns if any(number(r[c]) is not None for r in body)] or columns[:1]
        if role is Role.TRICKS and Role.ROUND not in roles and len(numeric) > 1:
            roles[Role.ROUND] = numeric.pop(0)  # A deal is also called a hand.
        if len(numeric) > 1:
            raise _twice(row, numeric[1])
        if numeric:
            roles[role] = numeric[0]
    names = [c for c, cell in enumerate(row.cells) if role_of(cell) is Role.PLAYER]
    roles[Role.PLAYER] = min(names, key=lambda column: "id" in row[column].lower())
    return Columns([row], roles)


def _is_a_name(text: str) -> bool:
    return text not in NOTHING and may_be_a_name(text) and not text.casefold().startswith("team ")


def _by_player(
    header: Sequence[Row], body: Sequence[Row], headings: dict[int, tuple[str, Role]]
) -> Columns | None:
    """Group the columns by the name in their headings."""
    spelling: dict[str, str] = {}
    groups: dict[str, dict[Role, int]] = {}
    for column, (name, role) in headings.items():
        if _is_a_name(name):
            group = groups.setdefault(spelling.setdefault(name_key(name), name), {})
            if group.setdefault(role, column) != column and role is not Role.TOTAL:
                raise _twice(header[-1], column)
    counts = {Role.CALL, Role.TRICKS}
    players = {name: group for name, group in groups.items() if counts & set(group)} or groups
    if len(players) < _FEWEST - 1 or not any(_MAKES_A_BLOCK & set(g) for g in players.values()):
        return None
    shared = set.intersection(*map(set, players.values()))
    for name, group in players.items():
        if not shared or any(counts & (set(other) - set(group)) for other in players.values()):
            problem = N_("%(name)s lacks a column that the other players have.")
            raise header[-1].refusal("missing_column", problem, name=quote(name))
    taken = {column for group in players.values() for column in group.values()}
    kept = shared | EXTRAS
    players = {name: {r: c for r, c in g.items() if r in kept} for name, g in players.items()}
    return Columns(header, _common(header, body, taken), players)


def _one_header_row(row: Row, body: Sequence[Row]) -> Columns | None:
    split = {
        c: name_and_role(cell, NUMBERS) for c, cell in enumerate(row.cells) if not role_of(cell)
    }
    return _by_player([row], body, {column: found for column, found in split.items() if found})


def _two_header_rows(upper: Row, lower: Row, body: Sequence[Row]) -> Columns | None:
    """Names over Call and Won, or the other way up. A merged cell is saved in its first column."""
    headings, above = {}, ""
    for column, below in enumerate(lower.cells):
        above = upper[column] or above
        for name, role in ((above, role_of(below)), (below, role_of(above))):
            if role and role in NUMBERS and _is_a_name(name) and number(below) is None:
                headings[column] = name, role
    if len({name for name, _role in headings.values()}) < _FEWEST:
        return None
    return _by_player([upper, lower], body, headings)


def _names_alone(row: Row, body: Sequence[Row]) -> Columns | None:
    def holds_points(column: int) -> bool:
        texts = [line[column] for line in body if line[column] not in NOTHING]
        return 2 * sum(number(text) is not None for text in texts) >= len(texts) > 0

    columns = [c for c, cell in enumerate(row.cells) if _is_a_name(cell) and holds_points(c)]
    if (counter := _roles(row).get(Role.ROUND)) in columns:  # R is an initial, or the round.
        counts = [round_number(line[counter]) for line in body[:2]] == [1, 2]
        if counts or counter == columns[0]:
            columns.remove(counter)
    if len(columns) < _FEWEST or sum(number(body[0][c]) is not None for c in columns) < _FEWEST - 1:
        return None
    if [round_number(line[columns[0]]) for line in body[:3]] == [1, 2, 3]:
        columns = columns[1:] if Role.ROUND not in _roles(row) and not columns[0] else columns
    found = _by_player([row], body, {column: (row[column], Role.SCORE) for column in columns})
    if found:
        found.says_which_points = False
    return found


def is_text(row: Row) -> bool:
    return all(number(cell) is None for cell in row.cells)


def find_columns(row: Row, following: Sequence[Row]) -> Columns | None:
    """The columns of the block whose header starts in this row, if one does."""
    if len(row.cells) < 2 or not is_text(row):
        return None
    found = _row_per_player(row, following) or _one_header_row(row, following)
    if not found and following and is_text(following[0]):
        return _two_header_rows(row, following[0], following[1:])
    return found or _names_alone(row, following)


def transposed(row: Row, following: Sequence[Row]) -> list[Row] | None:
    """If the rounds run across this row and the players down, the same block the usual way up."""
    if row[1] == "" or round_number(row[0]) is not None or round_number(row[1]) != 1:
        return None
    labels = [cell for cell in row.cells[1:] if not role_of(cell)]
    if len(labels) < 2 or [round_number(label) for label in labels] != list(
        range(1, len(labels) + 1)
    ):
        return None
    players = [line for line in following if _is_a_name(line[0]) and number(line[1]) is not None]
    if len(players) < _FEWEST or number(players[0][0]) is not None:
        return None
    return [
        Row(row.number, [row[column] if column else "#", *(line[column] for line in players)])
        for column in range(max(len(line.cells) for line in (row, *players)))
    ]
