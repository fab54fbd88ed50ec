"""Guessing what a row under a header is: a round, the totals, a title, and so on.

Each guess is a function that gives a `Kind`, or None if it has nothing to say. The first that
speaks decides. To add a guess, write such a function and put it into `_GUESSES`. No guess changes
anything: `placing` acts on the kind.

`table` is what is known from the rows above, and `table.match` is the match so far. A `Role` is the
meaning of a heading or a label. A row's *label* is its cell in the column of the rounds, and its
`texts` are the cells that are not empty.
"""

from collections.abc import Callable

from calculator.importing.cells import is_empty, number, pair_in, round_number
from calculator.importing.columns import ABOUT_A_MATCH, has_pairs
from calculator.importing.draft import COUNTS, POINTS
from calculator.importing.guessing.match_so_far import FEWEST_PLAYERS
from calculator.importing.guessing.table_so_far import TableSoFar
from calculator.importing.headings import (
    Role,
    is_a_seasons_total,
    may_be_a_name,
    name_and_role,
    names_a_match,
    role_of,
)
from calculator.importing.layout import Kind, Numbers
from calculator.importing.rows import Row, is_text
from calculator.scoring.match import MOST_ROUNDS
from calculator.scoring.points import exactly

Guess = Callable[[TableSoFar, Row], Kind | None]

_EXTRAS = {Role.PENALTY: Kind.PENALTY, Role.BONUS: Kind.BONUS, Role.ADJUSTMENT: Kind.ADJUSTMENT}
_HALVES_OF_A_ROUND = COUNTS | {Role.SCORE}


def _is_unlabelled_total(table: TableSoFar, row: Row) -> bool:
    """Whether a row with no label is the totals: it has no calls, or its scores are the sums."""
    match = table.match
    if not match or not table.columns.players:
        return False
    seats = ((match.find(name), group) for name, group in table.columns.players.items())
    groups = {seat: group for seat, group in seats if seat is not None}
    if any(map(has_pairs, groups.values())):
        return (table.is_numbered or bool(table.label(row))) and not any(map(pair_in, row.cells))
    if any(Role.CALL in group for group in groups.values()):
        return table.parts_with_numbers(row) == 0
    agreeing = sum(
        number(row[group.get(Role.SCORE)]) == match.sum_of(seat, Role.SCORE)
        for seat, group in groups.items()
    )
    if table.is_numbered:  # Then it stands out, and may be a total even with a mistake in it.
        return 2 * agreeing >= len(groups)
    return len(match.rounds) > 1 and agreeing == len(groups)


def _first_text(table: TableSoFar, row: Row) -> str:
    """The row's first text. It is "" if that is "Final" as the name of a match, and no total."""
    first = row.texts[0]
    label = table.label(row)
    if first.casefold() != "final" or first == label:
        return first
    is_a_title = first in {table.columns.cell(row, role) for role in ABOUT_A_MATCH}
    return "" if is_a_title and (label or not _is_unlabelled_total(table, row)) else first


def _heading(table: TableSoFar, row: Row) -> Role | None:
    """What the row's label means. If it has none, what its first text means."""
    return role_of(table.label(row) or _first_text(table, row))


def half_named_in(table: TableSoFar, row: Row) -> tuple[int, Role] | None:
    """The column and the role of a cell such as "Call" or "R1 won", among bare numbers."""
    if table.columns.says_which_points:
        return None
    for column, text in enumerate(row.cells[: min(table.columns.groups[0].values(), default=0)]):
        if not text or number(text) is not None:
            continue
        split = name_and_role(text, _HALVES_OF_A_ROUND)
        role = role_of(text) or (split and split[1])
        if role and role in _HALVES_OF_A_ROUND:
            return column, role
    return None


def _in_a_table_of_final_totals(table: TableSoFar, row: Row) -> Kind | None:
    if table.table.numbers is not Numbers.FINAL_TOTALS:
        return None
    first = row.texts[0]
    is_a_summary = role_of(first) not in {None, Role.MATCH} and first.casefold() != "final"
    day = table.columns.cell(row, Role.DATE)
    if is_a_summary or is_a_seasons_total(first) or (day and not any(map(str.isdecimal, day))):
        return Kind.LINE
    fewest = FEWEST_PLAYERS - 1 if table.columns.has_everyone_in_a_row else 1
    return Kind.ROUND if table.parts_with_numbers(row) >= fewest else Kind.LINE


def _in_a_list_of_places(table: TableSoFar, row: Row) -> Kind | None:
    """A list of places goes on for as long as its rows have a player and a total."""
    if table.ranking_column is None or not table.match:
        return None
    has_a_player = any(table.match.find(cell) is not None for cell in row.cells)
    has_a_total = exactly(number(row[table.ranking_column]), 10) is not None
    return Kind.PLACES if has_a_player and has_a_total else None


def _the_word_final_alone(table: TableSoFar, row: Row) -> Kind | None:
    """The word "Final" on a line of its own is the name of a match."""
    is_alone = [text.casefold() for text in row.texts] == ["final"] and not row.formulas
    return Kind.LINE if is_alone and not table.label(row) else None


def _the_word_total_in_another_column(table: TableSoFar, row: Row) -> Kind | None:
    first = _first_text(table, row)
    name = table.columns.cell(row, Role.PLAYER)
    if role_of(first) is not Role.TOTAL or first in {table.label(row), name}:
        return None
    return Kind.TOTALS if table.columns.has_everyone_in_a_row or name else Kind.LINE


def _a_matchs_title(table: TableSoFar, row: Row) -> Kind | None:
    """Some tables call each deal a game. But "Game 2" beside a date is a title, and no round."""
    label = table.label(row)
    if not names_a_match(label) or role_of(label):
        return None
    has_other_words = not all(map(is_empty, row.texts[1:]))
    return Kind.LINE if has_other_words and not table.has_enough_numbers(row) else None


def _a_seasons_total(_table: TableSoFar, row: Row) -> Kind | None:
    return Kind.LINE if is_a_seasons_total(row.texts[0]) else None


def _a_labelled_half_of_a_round(table: TableSoFar, row: Row) -> Kind | None:
    """Calls and tricks may have a row each. In a table of scores, such rows are only sums."""
    _column, role = half_named_in(table, row) or (0, None)
    if role is Role.CALL and not table.has_rows_of_calls and table.following and not table.match:
        _column, next_role = half_named_in(table, table.following[0]) or (0, None)
        return Kind.CALLS if next_role is Role.TRICKS else None
    if not table.has_rows_of_calls:
        return None
    if role is Role.CALL:
        return Kind.CALLS
    if role is Role.TRICKS and table.last_kind is Kind.CALLS:
        return Kind.TRICKS
    return Kind.SCORES if role is Role.SCORE and table.last_kind is Kind.TRICKS else None


def _a_numbered_round(table: TableSoFar, row: Row) -> Kind | None:
    label = table.label(row)
    round = round_number(label)
    if round is None or not (len(row.texts) > 1 or (label.isdigit() and round <= MOST_ROUNDS)):
        return None
    return Kind.ROUND if round else Kind.UNKNOWN


def _a_players_rounds(table: TableSoFar, row: Row) -> Kind | None:
    """Where the rounds run across, each row with a name is a player's."""
    if not table.columns.rounds:
        return None
    return Kind.ROUND if may_be_a_name(table.columns.cell(row, Role.PLAYER)) else Kind.LINE


def _a_penalty_or_bonus(table: TableSoFar, row: Row) -> Kind | None:
    heading = _heading(table, row)
    return _EXTRAS.get(heading) if heading and table.match and table.columns.players else None


def _words_alone(table: TableSoFar, row: Row) -> Kind | None:
    if not is_text(row):
        return None
    words = set(map(role_of, row.cells))
    if Role.RANK in words and words & POINTS and table.match:
        return Kind.PLACES  # It is the header of a list of places.
    # Totals are often formulas, which a program may have saved with no values.
    return Kind.IGNORED if _heading(table, row) is Role.TOTAL and row.formulas else Kind.LINE


def _a_final_round_or_the_totals(table: TableSoFar, row: Row) -> Kind | None:
    """A row labelled "Final" could be either, unless its numbers or the headings tell."""
    if table.label(row).casefold() != "final":
        return None
    columns = table.columns
    has_calls = any(Role.CALL in group for group in columns.players.values())
    may_be_a_round = has_calls or not columns.says_which_points
    repeats_running_totals = row.cells[1:] == table.last_round.cells[1:]
    is_the_totals = repeats_running_totals or _is_unlabelled_total(table, row)
    return Kind.UNKNOWN if may_be_a_round and not is_the_totals else None


def _the_totals(table: TableSoFar, row: Row) -> Kind | None:
    if _heading(table, row) is Role.TOTAL:
        return Kind.TOTALS
    is_bare = not table.label(row) or _heading(table, row) is Role.SCORE
    return Kind.TOTALS if is_bare and _is_unlabelled_total(table, row) else None


def _a_round_with_no_number(table: TableSoFar, row: Row) -> Kind | None:
    if _heading(table, row) or not table.has_enough_numbers(row):
        return None
    label = table.label(row)
    if not label or label.casefold().startswith(("tie", "tb")):
        return Kind.ROUND
    # Below the totals, a label that we do not know heads something else, such as money.
    return None if table.is_totalled else Kind.UNKNOWN


_GUESSES: tuple[Guess, ...] = (
    _in_a_table_of_final_totals,
    _in_a_list_of_places,
    _the_word_final_alone,
    _the_word_total_in_another_column,
    _a_matchs_title,
    _a_seasons_total,
    _a_labelled_half_of_a_round,
    _a_numbered_round,
    _a_players_rounds,
    _a_penalty_or_bonus,
    _words_alone,
    _a_final_round_or_the_totals,
    _the_totals,
    _a_round_with_no_number,
)


def guess_kind(table: TableSoFar, row: Row) -> Kind:
    """What this row of the table most likely is."""
    kind = next(filter(None, (guess(table, row) for guess in _GUESSES)), Kind.LINE)
    # If the user says that bare numbers are calls and tricks, their rows take turns.
    takes_turns = table.table.numbers is Numbers.COUNTS and table.columns.has_scores_alone
    if kind is Kind.ROUND and takes_turns:
        return Kind.TRICKS if table.last_kind is Kind.CALLS else Kind.CALLS
    return kind
