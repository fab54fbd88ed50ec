"""Placing a row whose kind is known: in which match it is, and what each of its cells says.

`table` is what is known from the rows above, and each function here brings it up to date. A
function gives None if the row has nothing of its kind after all. A `Role` is the meaning of a
column, and a `Part` is the columns of one player's round. A row's `explained` columns are those
that say nothing new, so that the user need not be told of them.
"""

import re
from collections.abc import Iterator

from calculator.importing.cells import is_empty, number, round_number
from calculator.importing.columns import ABOUT_A_MATCH, Group, Part, texts_of
from calculator.importing.draft import COUNTS, EXTRAS, POINTS
from calculator.importing.guessing.match_finding import begin_match, find_match, take_a_lower_date
from calculator.importing.guessing.match_so_far import MOST_PLAYERS, MatchSoFar
from calculator.importing.guessing.row_kinds import half_named_in
from calculator.importing.guessing.table_so_far import TableSoFar
from calculator.importing.headings import Role, role_of
from calculator.importing.layout import ROLE_OF_A_ROW, Kind, Numbers, PlacedRow, Total
from calculator.importing.lines import looks_like_a_date
from calculator.importing.rows import Row
from calculator.scoring.errors import N_, Refusal, quote
from calculator.scoring.points import exactly
from calculator.wording.language import _

# A word after a round's number, other than an ordinal's ending or a mark for a tie-break.
_AFTER_A_NUMBER = re.compile(r"\d\W*(?!st|nd|rd|th|tie|tb)[a-z]{3}", re.IGNORECASE)
# The columns under which a total may stand, the likeliest first.
_UNDER_A_TOTAL = (Role.SCORE, Role.TOTAL, Role.TRICKS, Role.CALL, *EXTRAS)


def _all_columns(row: Row) -> range:
    return range(len(row.cells))


def _into(match: MatchSoFar, placed: PlacedRow) -> PlacedRow:
    match.outline.rows.append(placed)
    return placed


def _fault_in(table: TableSoFar, row: Row, played: list[Part]) -> Refusal | None:
    """Why a row of play cannot be read, if its shape shows that."""
    if any(number(cell) is not None for cell in row.cells[table.columns.width :]):
        problem = N_("There is a number under no heading. Is a decimal comma splitting a cell?")
        return Refusal("extra_cells", problem)
    if not all(part.name for part in played):
        return Refusal("no_name", N_("The player's name is missing."))
    if played and table.columns.seats and table.table.numbers is Numbers.FINAL_TOTALS:
        # A row that names its own players has no place for someone who was away.
        for part in table.columns.parts(row):
            if part not in played and not is_empty(part.name):
                return Refusal("no_total", N_("There is nothing for %(name)s."), name=part.name)
    if table.columns.has_everyone_in_a_row and len(played) > MOST_PLAYERS:
        problem = N_("%(count)s players have numbers here. Give each table rows of its own.")
        return Refusal("player_count", problem, count=len(played))
    return None


def _labels(table: TableSoFar, row: Row) -> list[int | None]:
    """The columns that only say what the row is: its round's number, or a word such as "Call"."""
    labels: list[int | None] = []
    if not _AFTER_A_NUMBER.search(table.label(row)):
        labels.append(table.columns.common.get(Role.ROUND))
    if table.has_rows_of_calls and (half := half_named_in(table, row)):
        labels.append(half[0])
    return labels


def _as_role(parts: list[Part], role: Role) -> list[Part]:
    """The parts, with the first column of each taken for this role."""
    return [part._replace(group={role: min(part.group.values())}) for part in parts]


def _total(match: MatchSoFar, row: Row, name: str, column: int | None) -> list[Total]:
    """Note a cell as a player's total so far. The list is empty if it is no such total."""
    points = number(row[column])
    if column is None or points is None or exactly(points, 10) is None or match.find(name) is None:
        return []
    match.totals.append((len(match.rounds), points))
    return [Total(name, len(match.rounds), column)]


def _unknown(table: TableSoFar, row: Row, fault: Refusal) -> PlacedRow:
    """Place a row that cannot be read in the match above, which it may be a part of."""
    placed = PlacedRow(row, Kind.UNKNOWN, table.table, fault=fault)
    return _into(table.match or begin_match(table, row), placed)


def _not_played_yet(table: TableSoFar, row: Row, round: int | None) -> PlacedRow | None:
    if fault := _fault_in(table, row, []):
        return _unknown(table, row, fault)
    if round is None:
        return None
    columns = table.columns
    # Formulas fill in the points of a round before it is played.
    points = [column for column, role in columns.roles.items() if role in POINTS]
    names = map(columns.common.get, (Role.PLAYER, Role.DEALER))
    placed = PlacedRow(row, Kind.ROUND, table.table)
    placed.explained = {*points, *names, *_labels(table, row)}
    if not table.match:
        return placed
    # A round with a lower number is in the blank sheet of the next match.
    if round > table.last_label:
        placed.may_state_details = True
        take_a_lower_date(table, table.match, row)
    return _into(table.match, placed)


def _numbered(
    table: TableSoFar, match: MatchSoFar, played: list[Part], label: int
) -> Iterator[Part]:
    """Yield the parts with their rounds' numbers within the match. `label` is 0 for none."""
    if not label and table.columns.has_everyone_in_a_row:
        table.round = len(match.rounds) + 1
    elif not label and (not table.round or match.has_played(played[0].name, table.round)):
        table.round += 1
    for name, own_round, group in played:
        if label:
            table.round = (own_round or label) + 1 - match.numbered_from
        yield Part(name, table.round, group)


def _play(table: TableSoFar, row: Row, kind: Kind, said: Kind | None) -> PlacedRow | None:
    """Place a row with a round, with one player's rounds, or with a match's final totals."""
    columns = table.columns
    has_final_totals = table.table.numbers is Numbers.FINAL_TOTALS
    label = None if has_final_totals else round_number(table.label(row)) or None
    table.is_numbered |= label is not None
    if said and table.has_rows_of_calls:  # The user has only said in which match the calls are.
        kind = Kind.CALLS
    if has_final_totals:
        kind = Kind.ROUND
    table.has_rows_of_calls |= kind is Kind.CALLS
    played = table.played(row)
    if not played:
        return _not_played_yet(table, row, label)
    fault = _fault_in(table, row, played)
    label = played[0].round or label
    match = find_match(table, row, played, label, said)
    if match.rounds and columns.doubtful:
        # A column that begins empty is a player's only if their match's first round has a number.
        played = [p for p in played if p.name not in columns.doubtful or p.name in match.players]
    if kind is Kind.CALLS:
        played = _as_role(played, Role.CALL)
    elif not match.outline.rows:
        kind = Kind.FIRST_ROUND
    parts = list(_numbered(table, match, played, label or 0))
    for name, round, group in parts:
        match.add(name, round, texts_of(row, group))
    match.rows_of_play.append(row.number)
    table.match = match
    table.last_round = row
    table.is_totalled = table.is_set_apart = False

    about = map(columns.common.get, (*ABOUT_A_MATCH, Role.PLAYER))
    explained = (*about, *columns.seats, *_labels(table, row))
    placed = PlacedRow(row, kind, table.table, parts, (), explained, True, fault)
    if columns.rounds:
        placed.totals = _total(match, row, parts[0].name, columns.common.get(Role.TOTAL))
    return _into(match, placed)


def _a_total_in_each_match(table: TableSoFar, row: Row) -> PlacedRow | None:
    """Place one player's row, in a table that has a column for each match."""
    columns = table.columns
    played = table.played(row)
    # The row is placed in each of its matches. Only the first is told of the row's other cells.
    # A column of totals beside the matches has the sums of the season.
    others = {*map(columns.common.get, (Role.PLAYER, Role.TOTAL, Role.SCORE))}
    others |= {group.get(Role.SCORE) for group in columns.groups}
    for part in played:
        column = part.group[Role.SCORE]
        if column not in table.by_column:
            table.match = table.by_column[column] = _match_in_a_column(table, row, column)
        placed = PlacedRow(row, Kind.ROUND, table.table, [part._replace(round=1)])
        placed.explained = others if part is played[0] else _all_columns(row)
        placed.fault = _fault_in(table, row, played)
        _into(table.by_column[column], placed)
    return PlacedRow(row, Kind.ROUND, table.table) if played else None


def _match_in_a_column(table: TableSoFar, row: Row, column: int) -> MatchSoFar:
    """Begin the match of a column, whose headings are its date or its title."""
    match = begin_match(table, row)
    outline = match.outline
    outline.first_row = table.columns.header[0].number
    outline.start = (outline.first_row, column)
    for header in table.columns.header:
        if text := header[column]:
            role = Role.DATE if looks_like_a_date(text) else Role.MATCH
            outline.details[role] = Row(header.number, [text])
    return match


def _rest_of_a_round(table: TableSoFar, match: MatchSoFar, row: Row, kind: Kind) -> PlacedRow:
    """Place a row with the tricks or the scores that go with the calls above it."""
    name_above = table.columns.cell(table.last_round, Role.PLAYER)
    parts = [
        Part(name or name_above, round or table.round, group)
        for name, round, group in _as_role(table.columns.parts(row), ROLE_OF_A_ROW[kind])
        if not is_empty(row[min(group.values())])
    ]
    for name, round, group in parts:
        match.add(name, round, texts_of(row, group))
    match.rows_of_play.append(row.number)
    explained = (table.columns.common.get(Role.PLAYER), *_labels(table, row))
    fault = _fault_in(table, row, parts)
    return _into(match, PlacedRow(row, kind, table.table, parts, (), explained, True, fault))


def _players_total(
    match: MatchSoFar, row: Row, name: str, group: Group
) -> tuple[list[Total], list[int]]:
    """Find a player's total in a row of totals, and the columns that say nothing more.

    With no points in the row, the total may stand under the tricks or the calls. A number there
    that is just the sum of its column is no total.
    """
    seat = match.find(name)
    totals: list[Total] = []
    explained = []
    for role in _UNDER_A_TOTAL:
        if seat is None or role not in group:
            continue
        text = row[group[role]]
        is_a_sum = role in COUNTS and number(text) == match.sum_of(seat, role)
        if role in EXTRAS or is_a_sum or (totals and text == row[totals[0].column]):
            explained.append(group[role])
        elif not totals:
            totals = _total(match, row, name, group[role])
    return totals, explained


def _totals(table: TableSoFar, match: MatchSoFar, row: Row) -> PlacedRow:
    match.has_a_subtotal |= row.texts[0].casefold().startswith("sub")
    take_a_lower_date(table, match, row)
    totals = []
    explained = []
    for name, _round, group in table.columns.parts(row):
        own, sums = _players_total(match, row, name, group)
        totals += own
        explained += sums
    return _into(match, PlacedRow(row, Kind.TOTALS, table.table, (), totals, explained, True))


def _in_a_list_of_places(table: TableSoFar, match: MatchSoFar, row: Row) -> PlacedRow:
    """Place the header of such a list, or a row with a player and a total."""
    placed = PlacedRow(row, Kind.PLACES, table.table, explained=_all_columns(row))
    name = next((cell for cell in row.cells if match.find(cell) is not None), "")
    placed.totals = _total(match, row, name, table.ranking_column)
    if not placed.totals:
        of_points = (column for column, cell in enumerate(row.cells) if role_of(cell) in POINTS)
        table.ranking_column = next(of_points, None)
    return _into(match, placed)


def _below_a_round(table: TableSoFar, match: MatchSoFar, row: Row, kind: Kind) -> PlacedRow | None:
    """Place a row that adds to the match above it."""
    if kind in {Kind.TRICKS, Kind.SCORES}:
        return _rest_of_a_round(table, match, row, kind)
    if kind is Kind.TOTALS:
        return _totals(table, match, row)
    if kind is Kind.PLACES:
        return _in_a_list_of_places(table, match, row)
    if ROLE_OF_A_ROW.get(kind) in EXTRAS:
        parts = [
            part._replace(round=part.round or table.round) for part in table.columns.parts(row)
        ]
        return _into(match, PlacedRow(row, kind, table.table, parts))
    return None


def _ignored(table: TableSoFar, row: Row, said: Kind | None) -> PlacedRow:
    placed = PlacedRow(row, Kind.IGNORED, table.table, explained=_all_columns(row))
    remarks = table.match.outline.remarks if table.match else table.first_remarks
    remark = _("The line “%(value)s” is not used.", value=quote(row.texts[0]))
    if said and remark not in remarks:
        remarks.append(remark)
    return _into(table.match, placed) if table.match else placed


def place(table: TableSoFar, row: Row, kind: Kind, said: Kind | None = None) -> PlacedRow:
    """Place a row of this kind in its match. `said` is the same kind, if it is the user's word.

    A row that has nothing of its kind comes back as a line outside the table.
    """
    if kind is not Kind.PLACES:
        table.ranking_column = None
    table.is_totalled |= kind is Kind.TOTALS
    has_a_column_each = table.columns.rounds and table.table.numbers is Numbers.FINAL_TOTALS
    placed = None
    if kind is Kind.UNKNOWN:
        problem = N_("“%(value)s” is not a round's number.")
        placed = _unknown(table, row, Refusal("bad_round", problem, value=quote(table.label(row))))
    elif kind is Kind.IGNORED:
        placed = _ignored(table, row, said)
    elif kind in {Kind.ROUND, Kind.FIRST_ROUND, Kind.CALLS} and has_a_column_each:
        placed = _a_total_in_each_match(table, row)
    elif kind in {Kind.ROUND, Kind.FIRST_ROUND, Kind.CALLS}:
        placed = _play(table, row, kind, said)
    elif table.match:
        placed = _below_a_round(table, table.match, row, kind)
    if placed and said and number(row.texts[0]) is None:  # The user has said what its label means.
        placed.explained = {*placed.explained, row.cells.index(row.texts[0])}
    placed = placed or PlacedRow(row, Kind.LINE, table.table)
    table.last_kind = placed.kind
    return placed
