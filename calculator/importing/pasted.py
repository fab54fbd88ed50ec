"""Reading cells that are pasted on a match's editable score sheet.

They are read as a small imported file is, but may lack their header, and may be any run of rounds.
Their `Layout` says what each row and column is. From it they become a draft, which is the match as
the cells state it. A `Role` is the meaning of a column, such as call or score.
"""

from collections.abc import Sequence
from copy import deepcopy
from typing import NamedTuple

from calculator.importing.cells import NOTHING, number, pair_in, round_number
from calculator.importing.columns import texts_of
from calculator.importing.corrections import Corrections
from calculator.importing.discrepancies import discrepancies
from calculator.importing.draft import Draft, seat_of
from calculator.importing.guessing.sheet import guess_layouts, no_table
from calculator.importing.headings import Role
from calculator.importing.inference import infer_match, refuse_totals
from calculator.importing.layout import Area, Kind, Outline
from calculator.importing.layout_reader import read_layout
from calculator.importing.rounds import recorded_rounds
from calculator.importing.rows import Row, csv_rows
from calculator.scoring.errors import N_, Refusal, quote
from calculator.scoring.match import Round
from calculator.scoring.result import score
from calculator.scoring.rules import TRICKS_BY_PLAYERS
from calculator.wording.language import _

_STAND_INS = "ABCDE"  # The players' names in a header that we make up.
_OF_EXTRAS = {Kind.PENALTY, Kind.BONUS, Kind.ADJUSTMENT}
# The sheet has no box in which it could show these faults, so they refuse the paste.
_OF_NO_BOX = {"bad_round", "extra_cells", "no_name", "not_a_player", "player_count", "round_twice"}


class Pasted(NamedTuple):
    """The match in the pasted cells, with notices for the user on how it was read."""

    names: list[str]  # Empty if the block has none.
    rounds: list[Round]  # Empty if some round cannot be worked out.
    # In that case, each round's texts as they stand: a score, or a call and tricks, for each seat.
    texts: list[list[str]]
    has_calls: bool
    notices: list[str]


def _is_a_round(row: Row) -> bool:
    """Whether a row has three or more numbers or pairs, as a match has at least three players."""
    return sum(number(cell) is not None or pair_in(cell) is not None for cell in row.cells) > 2


def _with_a_header(rows: Sequence[Row]) -> list[Row]:
    """The rows under a made-up header. Each must begin with its round's label, such as "2nd"."""
    width = max(len(row.cells) for row in rows if _is_a_round(row)) - 1
    # Three to five columns are one for each player. Otherwise each player has a call and tricks.
    if width in TRICKS_BY_PLAYERS:
        headings = list(_STAND_INS[:width])
    else:
        headings = [f"{n} {what}" for n in _STAND_INS[: width // 2] for what in ("call", "won")]
    # The header is numbered -1, as it is not one of the rows that the user pasted.
    return [Row(-1, ["Round", *headings]), *rows]


def _only_match(rows: Sequence[Row]) -> tuple[Outline, Draft]:
    """The one match in these rows. No match, or more than one, is refused."""
    found: list[tuple[Outline, Draft]] = []
    for layout in guess_layouts(Area(), rows, Corrections()):
        if layout.fault:
            raise layout.fault
        found += zip(layout.matches, read_layout(layout), strict=False)
    if len(found) != 1:
        problem = N_("A sheet takes one match, and this has %(count)s. Import it as a file.")
        raise Refusal("no_match", problem, count=len(found)) if found else no_table(1)
    return found[0]


def _renumber(draft: Draft) -> int:
    """Number the draft's rounds from 1, and return the number that the first had."""
    first = min(draft.rounds, default=1)
    draft.rounds = {number - first + 1: entries for number, entries in draft.rounds.items()}
    return first


def _as_they_stand(outline: Outline, roles: Sequence[Role]) -> tuple[list[str], list[list[str]]]:
    """The players, and for each round their texts of these roles, right or wrong."""
    players: list[str] = []
    texts: dict[tuple[int, int | None, Role], str] = {}
    for placed in outline.rows:
        if not placed.table or not placed.parts or placed.kind in _OF_EXTRAS:
            continue
        columns = placed.table.columns
        # A player whose cell is empty has no part in the row, but keeps their seat.
        named = [name for name in columns.players if name not in columns.doubtful]
        for name in (*named, *(part.name for part in placed.parts)):
            if seat_of(name, players) is None:
                players.append(name)
        for name, round, group in placed.parts:
            for role, text in texts_of(placed.row, group).items():
                texts[round, seat_of(name, players), role] = "" if text in NOTHING else text
    rounds = [round for round, _seat, _role in texts]
    seats = range(len(players))
    return players, [
        [texts.get((round, seat, role), "") for seat in seats for role in roles]
        for round in range(min(rounds), max(rounds) + 1)
    ]


def _left_out(draft: Draft, outline: Outline) -> list[str]:
    """Name what a paste does not fill in. That is all but the names and the rounds' numbers."""
    notices = [_("“%(value)s” is left out.", value=quote(row[0])) for row in draft.details.values()]
    table = outline.rows[0].table
    filled = {Role.NOTE: draft.notes, Role.DEALER: draft.dealers, Role.WINNER: draft.winners}
    for role, texts in filled.items():
        if table and texts:
            heading = table.columns.heading(table.columns.common[role])
            notices.append(_("The column “%(name)s” is not used.", name=quote(heading)))
    return notices


def _wrong_points(draft: Draft, first_round: int) -> list[str]:
    """Name each score and total of the block that its calls and tricks do not give."""
    checked = deepcopy(draft)
    if first_round > 1:  # The totals then count rounds that were not pasted.
        checked.totals = []
        for entry in (entry for round in checked.rounds.values() for entry in round.values()):
            entry.numbers.pop(Role.TOTAL, None)
    try:
        match = infer_match(checked, None).match
    except Refusal:
        return []  # The sheet shows what is wrong with the calls and tricks themselves.
    return discrepancies(checked, score(match), first_round)


def read_pasted(text: str) -> Pasted:
    """Read the rounds in pasted text. A wrong number is kept, for the sheet to mark in its box."""
    rows = list(csv_rows(text))
    if rows and all(map(pair_in, rows[0].cells)):
        rows = [Row(row.number, [str(n), *row.cells]) for n, row in enumerate(rows, 1)]
    # Bare rows are rounds with no header above them.
    is_bare = bool(rows) and _is_a_round(rows[0]) and round_number(rows[0][0]) is not None
    outline, draft = _only_match(_with_a_header(rows) if is_bare else rows)
    if draft.has_totals_only:
        raise refuse_totals(draft)
    first_round = _renumber(draft)
    given = {role for placed in outline.rows for part in placed.parts for role in part.group}
    has_calls = Role.CALL in given
    players = draft.players
    rounds: list[Round] = []
    texts: list[list[str]] = []
    try:
        if draft.faults:
            raise draft.faults[0]
        # None leaves the way of scoring to be worked out from the numbers.
        _rules, rounds = recorded_rounds(draft, None)
        notices = _wrong_points(draft, first_round)
    except Refusal as refusal:
        has_extras = any(placed.kind in _OF_EXTRAS for placed in outline.rows)
        if refusal.code in _OF_NO_BOX or not refusal.round or has_extras:
            raise
        of_points = [Role.SCORE if Role.SCORE in given else Role.TOTAL]
        players, texts = _as_they_stand(
            outline, [Role.CALL, Role.TRICKS] if has_calls else of_points
        )
        notices = []
    notices += [*draft.slips, *draft.remarks, *_left_out(draft, outline)]
    if draft.totals:
        notices.append(_("“%(value)s” is left out.", value=_("Total")))
    return Pasted([] if is_bare else players, rounds, texts, has_calls, notices)
