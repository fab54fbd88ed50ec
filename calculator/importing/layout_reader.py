"""Reading a spreadsheet's cells into drafts, just as its `Layout` says. Nothing is guessed here.

A draft is a match as its file states it. An `Outline` is where that match stands in the sheet, and
a `PlacedRow` is one of its rows with the meaning of its cells. A `Role` is the meaning of a column,
such as call or date, and a group is the columns of one player's round.

A mistake in a row does not stop the reading. It is added to the `faults` of that row's match. Every
cell is accounted for: one that nothing has read is named to the user.
"""

from calculator.importing import line_sharing
from calculator.importing.accounting import (
    keep_the_headers_strays,
    keep_the_unread,
    name_the_unread,
)
from calculator.importing.cells import NOTHING, is_empty, is_over, number
from calculator.importing.columns import ABOUT_A_MATCH, STATED, Columns, Group, texts_of
from calculator.importing.dates import same_day
from calculator.importing.draft import COUNTS, EXTRAS, POINTS, Draft
from calculator.importing.headings import Role, role_of
from calculator.importing.layout import ROLE_OF_A_ROW, Kind, Layout, Numbers, Outline, PlacedRow
from calculator.importing.rows import IN_ROW, Row, unsaved_formula
from calculator.scoring.errors import N_, Refusal
from calculator.scoring.points import exactly

_CHOSEN_POINTS = {Numbers.SCORES: Role.SCORE, Numbers.RUNNING_TOTALS: Role.TOTAL}


def _is_needed(role: Role, group: Group) -> bool:
    """Whether a round cannot be worked out without this column of its group."""
    if role not in POINTS:
        return True
    return not group.keys() >= COUNTS and (role is Role.SCORE or Role.SCORE not in group)


def _check_formulas(row: Row, groups: list[Group]) -> None:
    """Refuse a formula that has no stored value, if its cell is needed."""
    for group in groups:
        for role, column in group.items():
            if column in row.formulas and _is_needed(role, group):
                raise unsaved_formula(row.formulas[column])


def _read_play(draft: Draft, placed: PlacedRow, columns: Columns) -> set[int]:
    """Read a row's calls, tricks or points, with any note and dealer. Returns the columns read."""
    row = placed.row
    if row.formulas:
        _check_formulas(row, columns.groups)
    read: set[int] = set()
    goes_on = placed.kind in {Kind.TRICKS, Kind.SCORES}
    for name, round, group in placed.parts:
        read.update(group.values())
        draft.add(round, draft.seat(name), texts_of(row, group), row.number, goes_on=goes_on)
    for role, by_round in ((Role.NOTE, draft.notes), (Role.DEALER, draft.dealers)):
        text = columns.cell(row, role)
        if text and by_round.setdefault(placed.parts[-1].round, text) == text:
            read.add(columns.common[role])
    return read


def _read_extras(draft: Draft, placed: PlacedRow, columns: Columns) -> set[int]:
    """Read a row such as Penalty, whose parts belong to the round above. Returns those read."""
    row = placed.row
    for column in row.formulas.keys() & columns.used:
        raise unsaved_formula(row.formulas[column])
    read = set()
    role = ROLE_OF_A_ROW[placed.kind]
    for name, round, group in placed.parts:
        written = [column for column in group.values() if row[column] not in NOTHING]
        seat = draft.find(name)
        if written and seat is not None and seat in draft.rounds.get(round, {}):
            draft.rounds[round][seat].add(role, draft.read(seat, role, row[written[0]]) or 0)
            read.add(written[0])
        elif any(number(row[column]) for column in written):
            raise Refusal("not_a_player", N_("%(name)s is not one of the players."), name=name)
    return read


def _read_totals(draft: Draft, placed: PlacedRow) -> set[int]:
    """Note the totals that a row states, to be checked later. Returns the columns read."""
    for name, after, column in placed.totals:
        seat = draft.find(name)
        total = exactly(number(placed.row[column]), 10)
        if seat is not None and total is not None:
            draft.totals.append((after, seat, total))
    return {total.column for total in placed.totals}


def _read_details(draft: Draft, row: Row, columns: Columns) -> set[int]:
    """Read the match's status, winner and the like. Returns the columns read.

    Any row of the match may state them, and the first value counts. But a status may be only a
    round's, so there the last one does.
    """
    read = set()
    for role, column in columns.common.items():
        text = row[column]
        if role is Role.WINNER:
            read.add(column)
            if not is_empty(text):
                draft.winners[text] = columns.heading(column)
        if role not in STATED or not text or role_of(text):
            continue
        # The title, the card table and the date are in the match's outline already.
        if role is Role.STATUS or role not in {*draft.details, *ABOUT_A_MATCH}:
            draft.details[role] = Row(row.number, [text])
        if role in draft.details and same_day(draft.details[role][0], text):
            read.add(column)
    return read


def _read_a_status(draft: Draft, row: Row, read: set[int | None]) -> None:
    """Read a word such as "unfinished" in any column that is not `read` yet, and add that."""
    for column, text in enumerate(row.cells):
        if column not in read and is_over(text) is False:
            draft.details[Role.STATUS] = Row(row.number, [text])
            read.add(column)


def _read_row(draft: Draft, placed: PlacedRow, columns: Columns) -> None:
    if placed.fault:
        raise placed.fault
    read = set(placed.explained)
    if ROLE_OF_A_ROW.get(placed.kind) in EXTRAS:
        read |= _read_extras(draft, placed, columns)
    elif placed.parts:
        read |= _read_play(draft, placed, columns)
    read |= _read_totals(draft, placed)
    if placed.may_state_details:
        read |= _read_details(draft, placed.row, columns)
    if placed.may_state_details and not placed.parts:
        _read_a_status(draft, placed.row, read)
    keep_the_unread(draft, placed.row, columns, read)


def read_match(outline: Outline) -> Draft:
    """The draft of one match, from its own rows alone."""
    table = outline.rows[0].table
    assert table is not None
    draft = Draft(
        start=outline.start,
        details=dict(outline.details),
        slips=list(outline.slips),
        remarks=list(outline.remarks),
        says_which_points=table.columns.says_which_points,
        chosen_points=_CHOSEN_POINTS.get(table.numbers),
        has_totals_only=table.numbers is Numbers.FINAL_TOTALS,
        is_first_of_its_table=outline.is_first_of_its_table,
        is_numbered=outline.is_numbered,
        first_row=outline.first_row,
        last_row=outline.rows[-1].row.number,
    )
    if outline.is_first_of_its_table:
        keep_the_headers_strays(draft, table.columns)
    for placed in outline.rows:
        try:
            _read_row(draft, placed, table.columns)
        except Refusal as refusal:
            # After one mistake, most others in the same match would only follow from it.
            if not draft.faults or refusal.code == "not_a_number":
                refusal.places = refusal.places or [(IN_ROW, placed.row.number)]
                draft.faults.append(refusal)
    return draft


def read_layout(layout: Layout) -> list[Draft]:
    """A draft for each match of a layout."""
    drafts = list(map(read_match, layout.matches))
    if layout.own_lines:
        drafts = drafts or [Draft()]
        drafts[0].own_lines = layout.own_lines
    if drafts:
        line_sharing.share_out(layout.lines, drafts)
    for draft in drafts:
        name_the_unread(draft)
    return drafts
