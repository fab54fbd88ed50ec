"""Reading cells that are pasted on a match's editable score sheet.

They are read as a small imported file is, but may lack their header. They first become a draft,
which is the match as the cells state it.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from calculator.importing import blocks
from calculator.importing.cells import number, round_number
from calculator.importing.draft import Draft
from calculator.importing.guessing.headers import is_text
from calculator.importing.headings import Role
from calculator.importing.inference import refuse_totals
from calculator.importing.rounds import recorded_rounds
from calculator.importing.rows import Row, csv_rows
from calculator.scoring.errors import N_, Refusal, quote
from calculator.scoring.match import Round
from calculator.scoring.rules import TRICKS_BY_PLAYERS
from calculator.wording.language import _

_A_PAIR = re.compile(r"(\d\d?)\s*/\s*(\d\d?|\?)")  # A call and the tricks won, such as 4/5.
_STAND_INS = "ABCDE"  # The players' names in a header that we make up.


class Pasted(NamedTuple):
    """The match in the pasted cells, with notices for the user on how it was read."""

    names: list[str]  # Empty if the block has none.
    rounds: list[Round]
    has_calls: bool
    notices: list[str]


def _is_a_round(row: Row) -> bool:
    """Whether a row has three or more numbers or pairs, as a match has at least three players."""
    return sum(number(c) is not None or bool(_A_PAIR.fullmatch(c)) for c in row.cells) > 2


def _with_a_header(rows: Sequence[Row]) -> list[Row]:
    """The rows under a made-up header, with their rounds numbered from 1.

    Each row must begin with its round's label, such as "Game 2" or "2nd".
    """
    width = len(rows[0].cells) - 1
    first = round_number(rows[0][0]) or 1
    # Three to five columns are a score for each player. Otherwise each player has a call and
    # tricks.
    if width in TRICKS_BY_PLAYERS:
        headings = list(_STAND_INS[:width])
    else:
        headings = [f"{n} {what}" for n in _STAND_INS[: width // 2] for what in ("call", "won")]

    def label(row: Row) -> str:
        round = round_number(row[0])
        return row[0] if round is None else str(round - first + 1)

    counted = (Row(row.number, [label(row), *row.cells[1:]]) for row in rows)
    # The header is numbered -1, as it is not one of the rows that the user pasted.
    return [Row(-1, ["Round", *headings]), *counted]


def _pairs_apart(rows: Sequence[Row]) -> Iterator[Row]:
    """Yield the rows with each column of pairs, such as 4/5, split into a call and tricks."""
    paired = {c for row in rows for c, cell in enumerate(row.cells) if _A_PAIR.fullmatch(cell)}
    for row in rows:
        is_a_header = is_text(row) and not _is_a_round(row) and len(row.texts) > 2
        cells: list[str] = []
        for column, cell in enumerate(row.cells):
            # With fewer such columns than a match has players, they are something else, such as
            # dates.
            if len(paired) < min(TRICKS_BY_PLAYERS) or column not in paired:
                cells.append(cell)
            elif pair := _A_PAIR.fullmatch(cell):
                cells += pair.groups()
            else:
                cells += [f"{cell} call", f"{cell} won"] if is_a_header else [cell, ""]
        yield Row(row.number, cells)


def _only_match(rows: Iterator[Row]) -> Draft:
    """The draft of the one match in these rows. No match, or more than one, is refused."""
    drafts = [draft for draft in blocks.drafts(rows) if draft.rounds]
    if len(drafts) != 1:
        problem = N_("A sheet takes one match, and this has %(count)s. Import it as a file.")
        # `no_table(1)` says that no table of scores starts at row 1.
        raise Refusal("no_match", problem, count=len(drafts)) if drafts else blocks.no_table(1)
    return drafts[0]


def read_pasted(text: str) -> Pasted:
    """Read the rounds in pasted text.

    Calls and tricks are not checked here: the sheet shows what is wrong with them, beside their
    boxes.
    """
    rows = list(csv_rows(text))
    # Bare rows are rounds with no header above them.
    is_bare = bool(rows) and _is_a_round(rows[0]) and round_number(rows[0][0]) is not None
    if rows and not is_bare and all(map(_A_PAIR.fullmatch, rows[0].cells)):
        rows = [Row(row.number, [str(n), *row.cells]) for n, row in enumerate(rows, 1)]
        is_bare = True
    draft = _only_match(_pairs_apart(_with_a_header(rows) if is_bare else rows))
    if draft.has_totals_only:
        raise refuse_totals(draft)
    # None leaves the way of scoring to be worked out from the numbers.
    _rules, rounds = recorded_rounds(draft, None)
    # A paste fills in only names and rounds, so details such as a title or a date are left out.
    unused = [row[0] for row in draft.details.values()]
    if draft.totals:
        unused.append(_("Total"))
    notices = [*draft.slips, *draft.remarks]  # The warnings, and then the routine notices.
    notices += [_("“%(value)s” is left out.", value=quote(text)) for text in unused]
    has_calls = any(Role.CALL in entry.numbers for entry in draft.rounds[1].values())
    return Pasted([] if is_bare else draft.players, rounds, has_calls, notices)
