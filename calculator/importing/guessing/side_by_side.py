"""Cutting a sheet whose tables stand side by side into strips, which are read one by one."""

from collections.abc import Collection, Iterable, Sequence
from itertools import chain, combinations, islice, pairwise

from calculator.importing.cells import number
from calculator.importing.guessing.header_finding import find_columns
from calculator.importing.headings import Role, role_of
from calculator.importing.rows import MOST_COLUMNS, Row, is_text
from calculator.scoring.errors import Refusal
from calculator.scoring.rules import TRICKS_BY_PLAYERS

_ROWS_SEARCHED = 16  # The first header and some of its rounds are expected within so many rows.


def _strip(rows: Iterable[Row], start: int, end: int) -> list[Row]:
    """The rows with only these columns. A row that has nothing in them is left out."""
    cut = []
    for row in rows:
        cells = list(row.cells[start:end])
        while cells and not cells[-1]:
            cells.pop()
        formulas = {c - start: cell for c, cell in row.formulas.items() if start <= c < end}
        if cells:
            cut.append(Row(row.number, cells, formulas))
    return cut


def _is_whole(rows: Sequence[Row]) -> bool:
    """Whether a strip is a table of its own, and not just the calls or the tricks of one."""
    header, *body = rows
    try:
        columns = find_columns(header, body, None)
    except Refusal:
        return False
    if not columns or len(columns.players) < min(TRICKS_BY_PLAYERS):
        return False
    groups = columns.players.values()
    if columns.says_which_points:
        return all(group.keys() >= {Role.CALL, Role.TRICKS} for group in groups)
    numbers = (number(row[group[Role.SCORE]]) or 0 for row in body for group in groups)
    return any(each < 0 or each % 1 for each in numbers)


def _edges(top: Sequence[Row]) -> list[int]:
    """The column in which each table begins, and then the sheet's end. Empty for a usual sheet."""
    for position, row in enumerate(top):
        starts = [c for c, cell in enumerate(row.cells) if role_of(cell) is Role.ROUND]
        if len(starts) < 2 or not is_text(row):
            continue
        edges = [0, *starts[1:], MOST_COLUMNS]
        strips = [_strip(top[position:], start, end) for start, end in pairwise(edges)]
        are_whole = map(_is_whole, strips)
        # Running totals beside the scores begin with the same two rows as those.
        repeats = any(one[:2] == other[:2] for one, other in combinations(strips, 2))
        return edges if not repeats and all(are_whole) else []
    return []


def strips(rows: Iterable[Row], said: Collection[int]) -> list[tuple[int, Iterable[Row]]]:
    """The first column and the rows of each strip, from left to right. A usual sheet is one strip.

    `said` are the columns in which the user says that a table begins.
    """
    rest = iter(rows)
    top = list(islice(rest, _ROWS_SEARCHED))
    edges = sorted({0, *_edges(top), *said, MOST_COLUMNS})
    if len(edges) == 2:
        return [(0, chain(top, rest))]
    whole = [*top, *rest]
    return [(start, _strip(whole, start, end)) for start, end in pairwise(edges)]
