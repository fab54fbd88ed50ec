"""Finding whether a table's header starts in a row, by trying the guesses of `headers.py` on it.

A *pair* is a call and its tricks in one cell, such as 4/5. A `Role` is the meaning of a column, and
`body` is the few rows below the header.
"""

from collections.abc import Sequence
from itertools import islice

from calculator.importing.cells import is_empty, pair_in
from calculator.importing.columns import Columns, has_pairs
from calculator.importing.guessing.arranging import arranged
from calculator.importing.guessing.headers import OF_ANY_ROW, OF_WORDS, Guess
from calculator.importing.headings import Role, role_of
from calculator.importing.rows import Row, has_pairs_in, is_text


def _with_calls_alone(row: Row) -> Row:
    """The row with each pair such as 4/5 cut down to its first number."""
    pairs = {c: pair[0] for c, cell in enumerate(row.cells) if (pair := pair_in(cell))}
    return row.with_cells(pairs) if has_pairs_in(row) else row


def _with_its_pairs(columns: Columns, body: Sequence[Row]) -> Columns:
    """The columns, with calls and tricks in place of scores if the rounds have cells like 4/5."""
    rounds = list(filter(has_pairs_in, body))
    if not rounds or not columns.has_scores_alone:
        return columns
    roles = dict(columns.roles)
    for column in (column for column, role in columns.roles.items() if role is Role.SCORE):
        # A member who was away has an empty column. One of plain numbers stays as it is.
        texts = [row[column] for row in rounds if not is_empty(row[column])]
        if not texts or pair_in(texts[0]):
            roles[column] = Role.CALL_AND_TRICKS
    if not any(
        pair_in(rounds[0][column]) for column in roles if roles[column] != columns.roles[column]
    ):
        return columns
    paired = arranged(columns.header, rounds, roles)
    paired.doubtful = columns.doubtful
    return paired


def find_columns(row: Row, following: Sequence[Row], within: Columns | None) -> Columns | None:
    """The columns of the table whose header starts in this row, or None if none does.

    `within` are the columns of the table above, if there is one.
    """
    if len(row.cells) < 2:
        return None
    # Pairs such as 4/5 look like dates. But dates head no table of pairs.
    if has_pairs_in(row):
        is_in_such_a_table = within and any(map(has_pairs, within.groups))
        if is_in_such_a_table or any(map(has_pairs_in, islice(following, 1))):
            return None
    guesses: tuple[Guess, ...] = ()
    # Inside another table, a row of numbers is far likelier to be a round than a header.
    if not within or within.rounds or Role.PLAYER in map(role_of, row.cells[:3]):
        guesses += OF_ANY_ROW
    if is_text(row):
        guesses += OF_WORDS
    if not guesses:
        return None
    # The guesses know only plain numbers. The columns that held pairs are put right afterwards.
    body = list(map(_with_calls_alone, following))
    found = next(filter(None, (guess(row, body) for guess in guesses)), None)
    return found and _with_its_pairs(found, list(following)[len(found.header) - 1 :])
