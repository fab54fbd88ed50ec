"""The guesses at a table's header, and at what each of its columns holds.

Each guess is a function that knows one layout. It gives the `Columns` if a header of that layout
starts in the row, and otherwise None. To add a guess, write such a function and put it into one of
the two lists at the end. `body` is always the few rows below that row.

A `Role` is the meaning of a heading, such as call or score, and a `Group` is the columns of one
player or one round. `COUNTS` are the roles of calls and tricks, and `EXTRAS` those of penalties,
bonuses and other adjustments. `NUMBERS` are those together with scores and totals.
"""

import re
import unicodedata
from collections.abc import Callable, Sequence
from itertools import filterfalse, takewhile

from calculator.files.dates import possible_dates
from calculator.importing.cells import (
    NOTHING,
    UNKNOWN,
    is_away,
    is_empty,
    name_and_points,
    number,
    round_number,
)
from calculator.importing.columns import Columns, Group
from calculator.importing.draft import COUNTS, EXTRAS, NUMBERS
from calculator.importing.guessing.arranging import arranged
from calculator.importing.guessing.final_totals import has_final_totals
from calculator.importing.headings import (
    MEANT_TWICE,
    Role,
    is_vague,
    may_be_a_name,
    name_and_role,
    names_a_match,
    role_of,
)
from calculator.importing.lines import looks_like_a_date
from calculator.importing.rows import Row, is_text
from calculator.scoring.errors import N_, quote
from calculator.scoring.rules import TRICKS_BY_PLAYERS
from calculator.scoring.text import LONGEST_NAME, name_key

Guess = Callable[[Row, Sequence[Row]], Columns | None]

_FEWEST = min(TRICKS_BY_PLAYERS)  # The fewest players that a match has.
_MAKES_A_BLOCK = {Role.CALL, Role.SCORE, Role.TOTAL}  # A table of scores needs one of these.
_A_SEAT = re.compile(r"\d+(?:st|nd|rd|th)?")  # The number in a heading such as "Player 2".


def roles_in(row: Row) -> dict[Role, int]:
    """The column of each role that a row names.

    Of two columns with one role, the first counts. But a vague heading, such as "No", gives way to
    a clear one, such as "Round".
    """
    found: dict[Role, int] = {}
    for column, cell in enumerate(row.cells):
        role = role_of(cell)
        if role and (role not in found or is_vague(row[found[role]]) > is_vague(cell)):
            found[role] = column
    return found


def _common(header: Sequence[Row], body: Sequence[Row], taken: set[int]) -> dict[Role, int]:
    """The columns that are not `taken` by a player. The rounds' column may lack its heading."""
    found = {r: c for row in header for r, c in roles_in(row).items() if c not in taken}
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
    """The refusal of a heading whose meaning another column has too."""
    return row.refusal("ambiguous_columns", MEANT_TWICE, heading=quote(row[column]))


def _row_per_player(row: Row, body: Sequence[Row]) -> Columns | None:
    """The layout with a row for each player's round, as under Round, Player, Call and Won."""
    roles = roles_in(row)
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
    # A column such as "Player" is preferred to "Player id".
    roles[Role.PLAYER] = min(names, key=lambda column: "id" in row[column].lower())
    return Columns([row], roles)


def _is_a_name(text: str) -> bool:
    is_of_a_team = text.casefold().startswith("team ")
    is_of_money = any(unicodedata.category(letter) == "Sc" for letter in text[:LONGEST_NAME])
    return text not in NOTHING and may_be_a_name(text) and not is_of_a_team and not is_of_money


def _is_a_persons_name(text: str) -> bool:
    """Whether a cell below a header may be a name: it is no number, date or mark of a miss."""
    is_a_mark = is_empty(text) or text.casefold() in UNKNOWN
    return _is_a_name(text) and not is_a_mark and number(text) is None and not possible_dates(text)


def _across(header: Sequence[Row], rounds: dict[int, Group], body: Sequence[Row]) -> Columns | None:
    """The layout in which the rounds run across, and each row is a player.

    The names are under Player, or else in the column just before the first round.
    """
    first = min(rounds[1].values())
    taken = {column for group in rounds.values() for column in group.values()}
    common = {r: c for row in header for r, c in roles_in(row).items() if c not in taken}
    common.pop(Role.ROUND, None)
    if Role.SCORE in common:
        common.setdefault(Role.TOTAL, common.pop(Role.SCORE))
    column = common.setdefault(Role.PLAYER, first - 1)
    names = [line[column] for line in body if first and number(line[first]) is not None]
    if sum(_is_a_name(n) and number(n) is None and not possible_dates(n) for n in names) < _FEWEST:
        return None
    kept = {role: c for role, c in common.items() if c != column or role is Role.PLAYER}
    return Columns(header, kept, rounds=rounds)


def _by_player(
    header: Sequence[Row], body: Sequence[Row], headings: dict[int, tuple[str, Role]]
) -> Columns | None:
    """Group the columns by player.

    `headings` has the name and the role in each column's heading.
    """
    # `name_key` is the same for all spellings of a name. The first spelling is the one kept.
    spelling: dict[str, str] = {}
    groups: dict[str, dict[Role, int]] = {}
    for column, (name, role) in headings.items():
        if _is_a_name(name):
            group = groups.setdefault(spelling.setdefault(name_key(name), name), {})
            if group.setdefault(role, column) != column and role is not Role.TOTAL:
                raise _twice(header[-1], column)
    players = {name: group for name, group in groups.items() if COUNTS & set(group)} or groups
    # One player too few is let through here. The match is later refused for its number of players.
    if len(players) < _FEWEST - 1 or not any(_MAKES_A_BLOCK & set(g) for g in players.values()):
        return None
    shared = set.intersection(*map(set, players.values()))
    for name, group in players.items():
        if not shared or any(COUNTS & (set(other) - set(group)) for other in players.values()):
            problem = N_("%(name)s lacks a column that the other players have.")
            raise header[-1].refusal("missing_column", problem, name=quote(name))
    taken = {column for group in players.values() for column in group.values()}
    kept = shared | EXTRAS
    players = {name: {r: c for r, c in g.items() if r in kept} for name, g in players.items()}
    # If the names are "Round 1", "Round 2" and so on, they are not players.
    rounds = {round_number(name) or 0: group for name, group in players.items()}
    across = list(rounds) == list(range(1, len(players) + 1)) and _across(header, rounds, body)
    return across or Columns(header, _common(header, body, taken), players)


def _one_header_row(row: Row, body: Sequence[Row]) -> Columns | None:
    """The layout whose headings have a name and a role together, such as "Asha call"."""
    split = {
        c: name_and_role(cell, NUMBERS) for c, cell in enumerate(row.cells) if not role_of(cell)
    }
    return _by_player([row], body, {column: found for column, found in split.items() if found})


def _two_header_rows(upper: Row, below: Sequence[Row]) -> Columns | None:
    """The layout with names over Call and Won, or the other way up.

    A merged cell is saved in its first column, so an upper heading holds until the next one.
    """
    if not below or not is_text(below[0]):
        return None
    lower, *body = below
    headings = {}
    above = ""
    for column, text in enumerate(lower.cells):
        above = upper[column] or above
        for name, role in ((above, role_of(text)), (text, role_of(above))):
            if role and role in NUMBERS and _is_a_name(name):
                headings[column] = name, role
    if len({name for name, _role in headings.values()}) < _FEWEST:
        return None
    return _by_player([upper, lower], body, headings)


def _pairs_under_names(upper: Row, below: Sequence[Row]) -> Columns | None:
    """The layout with each name over two headings that we do not know, such as C and W.

    The columns that add up to a round's tricks hold the tricks, and the others hold the calls.
    """
    if not below or not is_text(below[0]):
        return None
    lower, *body = below
    starts = [c for c, name in enumerate(upper.cells) if _is_a_name(name) and not upper[c + 1]]
    pairs = {(lower[column], lower[column + 1]) for column in starts}
    tricks = TRICKS_BY_PLAYERS.get(len(starts))
    if not tricks or len(pairs) != 1 or not all(pairs.pop()):
        return None

    def rounds_that_add_up(offset: int) -> int:
        sums = (sum(number(line[start + offset]) or 0 for start in starts) for line in body)
        return sum(each == tricks for each in sums)

    in_first, in_second = rounds_that_add_up(0), rounds_that_add_up(1)
    if in_first == in_second or 2 * max(in_first, in_second) < min(len(body), _FEWEST):
        return None
    roles = (Role.CALL, Role.TRICKS) if in_second > in_first else (Role.TRICKS, Role.CALL)
    headings = {
        start + offset: (upper[start], role)
        for start in starts
        for offset, role in enumerate(roles)
    }
    return _by_player([upper, lower], body, headings)


def _is_a_line(row: Row) -> bool:
    """Whether a row is only a word or two, such as a date between a header and its rounds."""
    return is_text(row) and len(row.texts) < _FEWEST


def _names_alone(row: Row, below: Sequence[Row]) -> Columns | None:
    """The layout with one column of points for each player, headed only by their name."""
    # Up to the next header: a title may be three words in three cells, with the header below it.
    body = list(takewhile(lambda line: not is_text(line), filterfalse(_is_a_line, below)))
    if not body:
        return None

    def holds_points(column: int) -> bool:
        """Whether at least half of a column's filled cells are numbers."""
        texts = [line[column] for line in body if not is_away(line[column])]
        return 2 * sum(number(text) is not None for text in texts) >= len(texts) > 0

    columns = [c for c, cell in enumerate(row.cells) if _is_a_name(cell) and holds_points(c)]
    counter = roles_in(row).get(Role.ROUND)
    if counter in columns:  # A heading such as R may be a player's initial, or the round.
        counts = [round_number(line[counter]) for line in body[:2]] == [1, 2]
        if counts or counter == columns[0]:
            columns.remove(counter)
    if len(columns) < _FEWEST or sum(number(body[0][c]) is not None for c in columns) < _FEWEST - 1:
        return None
    # A first column that runs 1, 2, 3 may count the rounds, and be no player's.
    if [round_number(line[columns[0]]) for line in body[:3]] == [1, 2, 3]:
        is_a_counter = Role.ROUND not in roles_in(row) or role_of(row[columns[0]]) is Role.ROUND
        # After a date or the like it needs more evidence, as a player's column may stand there.
        counts_on = [round_number(line[columns[0]]) for line in body[3:4]] == [4]
        columns = columns[1:] if is_a_counter and (counts_on or not columns[0]) else columns
    empty = [
        column
        for column, cell in enumerate(row.cells)
        if _is_a_name(cell) and not role_of(cell) and all(is_away(line[column]) for line in body)
    ]
    named = {name_key(row[column]): column for column in (*empty, *columns)}
    headings = {c: (row[c], Role.SCORE) for c in sorted({*columns, *named.values()})}
    if found := _by_player([row], body, headings):
        found.says_which_points = False
        found.doubtful = {row[column] for column in empty if column in headings}
    return found


def _under_each_round(numbered: dict[int, int], lower: Row) -> dict[int, Group]:
    """Each round's columns, if a second row has headings such as Bid and Won under every round.

    `numbered` has the round that begins in each column.
    """
    first, second = list(numbered)[:2]
    groups: dict[int, Group] = {}
    for start, round in numbered.items():
        roles = {column: role_of(lower[column]) for column in range(start, start + second - first)}
        groups[round] = {role: column for column, role in roles.items() if role in NUMBERS}
    return groups if all(_MAKES_A_BLOCK & group.keys() for group in groups.values()) else {}


def _rounds_across(row: Row, body: Sequence[Row]) -> Columns | None:
    """The layout with a row of scores for each player, under the headings 1, 2, 3."""
    numbered = {c: n for c, cell in enumerate(row.cells) if c and (n := round_number(cell))}
    if len(numbered) < 2 or list(numbered.values()) != list(range(1, len(numbered) + 1)):
        return None
    if body and (groups := _under_each_round(numbered, body[0])):
        return _across([row, body[0]], groups, list(body)[1:])
    # After running totals headed "After R4", a column "Final" with other numbers is round 5.
    last = max(numbered)
    may_go_on = row[last].casefold().startswith("after") and role_of(row[last + 1]) is Role.TOTAL
    if may_go_on and any(line[last] != line[last + 1] for line in body[:1]):
        numbered[last + 1] = len(numbered) + 1
    found = _across([row], {n: {Role.SCORE: c} for c, n in numbered.items()}, body)
    if found:
        found.says_which_points = False
    return found


def _matches_across(row: Row, body: Sequence[Row]) -> Columns | None:
    """The layout with a row for each player, and a column of final totals for each match."""
    of_matches = [
        column
        for column, cell in enumerate(row.cells)
        if column and (looks_like_a_date(cell) or names_a_match(cell))
    ]
    if len(of_matches) < 2:
        return None
    has_two_rows = bool(body) and all(looks_like_a_date(body[0][column]) for column in of_matches)
    header, body = ([row, body[0]], list(body)[1:]) if has_two_rows else ([row], body)
    found = _across(header, {n: {Role.SCORE: c} for n, c in enumerate(of_matches, 1)}, body)
    return found if found and has_final_totals(found, body) else None


def _names_in_each_row(row: Row, body: Sequence[Row]) -> Columns | None:
    """The layout whose rows name their own players, as under Player 1, Score 1, Player 2."""
    first = next(filterfalse(is_text, body), None)
    if not first:
        return None
    named = {c: role_of(_A_SEAT.sub("", cell)) for c, cell in enumerate(row.cells) if cell}
    of_names = [column for column, role in named.items() if role is Role.PLAYER]
    if len(of_names) < _FEWEST:  # The headings may be places, such as Winner, 2nd and 3rd.
        of_names = [c - 1 for c, role in named.items() if c and role in NUMBERS]
    # Or they may be seats, as in North, East, South, West, and then N pts, E pts and so on.
    split = {c: name_and_role(row[c], NUMBERS) for c, role in named.items() if not role}
    of_seats = {column: found for column, found in split.items() if found}
    if len(of_names) < _FEWEST:
        starts = tuple(seat for seat, _role in of_seats.values())
        of_names = [column for column in split.keys() - of_seats if row[column].startswith(starts)]
        named |= {column: role for column, (_seat, role) in of_seats.items()}
    names = {first[column]: column for column in of_names if _is_a_persons_name(first[column])}
    if len(names) < _FEWEST:
        return None
    roles: dict[int, Role] = {c: r for r, c in roles_in(row).items() if r is not Role.PLAYER}
    roles |= {column: role for column, role in named.items() if role in NUMBERS}
    # A table's last seat may be empty in its first row.
    seats = (c for c in of_names if c in names.values() or is_empty(first[c]))
    roles |= dict.fromkeys(seats, Role.PLAYER)
    if NUMBERS.isdisjoint(roles.values()):
        beside = [c + 1 for c in roles if roles[c] is Role.PLAYER and c + 1 not in roles]
        roles |= dict.fromkeys(beside, Role.SCORE)
    found = arranged([row], body, roles)
    return found if len(found.seats) >= len(names) else None


def _named_scores_in(row: Row) -> list[int]:
    """The columns of cells such as "Asha (13.2)". With no tenth or minus, they may be headings."""
    points = {c: split[1] for c, cell in enumerate(row.cells) if (split := name_and_points(cell))}
    are_scores = len(points) >= _FEWEST and not all(map(str.isdecimal, points.values()))
    return list(points) if are_scores else []


def _names_with_their_scores(row: Row, body: Sequence[Row]) -> Columns | None:
    """The layout whose cells have a name and a score together, as under 1st, 2nd, 3rd and 4th."""
    of_both = _named_scores_in(body[0]) if body and not _named_scores_in(row) else []
    if not of_both or not all(row[column] for column in of_both):
        return None
    roles = {column: role for role, column in roles_in(row).items()}
    # A fifth place may be empty in the first row.
    later = (column for line in body for column in _named_scores_in(line) if row[column])
    return arranged([row], body, roles | dict.fromkeys(later, Role.NAME_AND_SCORE))


def _totals_by_player(row: Row, body: Sequence[Row]) -> Columns | None:
    """The layout with a row for each player's final total, as under Date, Player and Total."""
    roles = roles_in(row)
    found = Columns([row], roles)
    return found if Role.PLAYER in roles and has_final_totals(found, body) else None


# The guesses for a header that may have numbers or dates in it, and for one of words alone.
OF_ANY_ROW: tuple[Guess, ...] = (_matches_across, _rounds_across)
OF_WORDS: tuple[Guess, ...] = (
    _names_in_each_row,
    _names_with_their_scores,
    _row_per_player,
    _totals_by_player,
    _one_header_row,
    _two_header_rows,
    _pairs_under_names,
    _names_alone,
)
