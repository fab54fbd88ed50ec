"""Finding the match that a row of play belongs to, or beginning one, with its title and date.

`table` is what is known from the rows above. Its `about` has the latest title, card table and date,
by `Role`. `played` are the row's parts that have numbers: one for each player's round. A match's
`outline` goes into the layout. A slip there warns of a possible mistake, and a remark is routine.
"""

from calculator.files.limits import check_match_count
from calculator.importing.columns import Part
from calculator.importing.dates import may_be_the_next_day, same_day, written_days
from calculator.importing.draft import left_out
from calculator.importing.guessing.match_so_far import WHOLE_MATCH, MatchSoFar
from calculator.importing.guessing.seating import has_room_for_a_match, is_after_a_gap
from calculator.importing.guessing.table_so_far import TableSoFar
from calculator.importing.headings import Role, role_of
from calculator.importing.layout import Kind, Numbers, Outline
from calculator.importing.rows import IN_ROW, Row
from calculator.scoring.rules import TRICKS_BY_PLAYERS
from calculator.wording.language import _


def _key(table: TableSoFar) -> tuple[str, str]:
    return table.about[Role.MATCH], table.about[Role.TABLE]


def begin_match(table: TableSoFar, row: Row, round: int | None = None) -> MatchSoFar:
    """Add a match to the layout, whose first row of play is this one."""
    is_next_to_the_header = not table.match and not table.is_set_apart
    outline = Outline(
        start=(row.number,),
        first_row=table.columns.header[0].number if is_next_to_the_header else row.number,
        is_first_of_its_table=not table.match,
        is_numbered=round is not None,
        details={role: Row(row.number, [text]) for role, text in table.about.items() if text},
        remarks=[] if table.match else table.first_remarks,
    )
    table.layout.matches.append(outline)
    check_match_count(len(table.layout.matches))
    return MatchSoFar(outline)


def take_a_lower_date(table: TableSoFar, match: MatchSoFar, row: Row) -> None:
    """Give a match with no date the one in this row, which is not its first."""
    day = table.columns.cell(row, Role.DATE)
    if day and not role_of(day) and Role.DATE not in match.outline.details:
        match.outline.details[Role.DATE] = Row(row.number, [day])
        table.dates_stand_lower = True


def _mend_a_date(table: TableSoFar, match: MatchSoFar, row: Row, was: str) -> None:
    """Leave out a mistyped date, so that it does not cut in two a match whose rounds run on.

    A date that one row alone has is mistyped. That may be this row's, or that of the match's first
    row, which `was` the date until now.
    """
    day = table.about[Role.DATE]
    first = match.outline.details.get(Role.DATE)
    if not first or same_day(was, day):
        return
    # `after` is the next row's date. At the end of the sheet it is "?", which equals no date.
    after = table.columns.cell(table.following[0], Role.DATE) if table.following else "?"
    is_isolated = after and not same_day(day, after)
    may_go_on = not may_be_the_next_day(was, day) and len(match.rounds) < WHOLE_MATCH
    is_no_date = written_days(was) and not written_days(day)
    if is_no_date or same_day(was, after) or (is_isolated and may_go_on):
        match.outline.slips.append(left_out(row.number, day))
        table.about[Role.DATE] = was
    elif may_go_on and first.number == match.last_row and match.numbered_from == 1:
        match.outline.slips.append(left_out(first.number, was))
        match.outline.details[Role.DATE] = Row(row.number, [day])
        table.seating.redate(_key(table), day)


def _runs_on(table: TableSoFar, name: str, round: int | None) -> bool:
    """Whether a row has the next round, or the next player of the same round."""
    if not table.match or not table.last_label:
        return False
    has_a_row_each = not table.columns.has_everyone_in_a_row
    is_next_player = has_a_row_each and not table.match.has_played(name, table.round)
    return round == table.last_label + 1 or (round == table.last_label and is_next_player)


def _take_what_it_is_about(table: TableSoFar, row: Row, name: str, round: int | None) -> bool:
    """Note the row's title, card table and date. Returns whether any of them has changed."""
    before = table.about
    table.about = {role: table.columns.cell(row, role) or text for role, text in before.items()}
    changed = [role for role in before if before[role] != table.about[role]]
    was = before[Role.DATE]
    if table.match and changed == [Role.DATE] and was and _runs_on(table, name, round):
        _mend_a_date(table, table.match, row, was)
    if table.dates_stand_lower:
        table.about[Role.DATE] = ""
    return table.about != before


def _goes_on_with_totals(table: TableSoFar, row: Row, name: str) -> bool:
    """Whether a row with one player's final total belongs to the match above it."""
    match = table.match
    if not match or table.columns.has_everyone_in_a_row or table.is_set_apart:
        return False
    return match.find(name) is None and row.number == match.last_row + 1


def _guess(table: TableSoFar, row: Row, names: list[str], round: int | None) -> MatchSoFar | None:
    """The match that a row of rounds goes on with, or None if it begins a new one."""
    above = table.match
    if above and table.columns.rounds and len(above.players) in TRICKS_BY_PLAYERS:
        table.is_set_apart |= row.number > above.last_row + 1
    # Only an empty row may show where a match of unnumbered rounds ends. One after a whole match
    # begins a new match, if enough rows for another follow.
    is_named = Role.MATCH in table.columns.common
    is_bare = round is None and table.columns.has_everyone_in_a_row and not is_named
    is_apart = bool(above and is_bare and not table.is_set_apart and is_after_a_gap(above, row))
    is_set_apart = table.is_set_apart or (is_apart and has_room_for_a_match(row, table.following))
    match = table.seating.find(_key(table), table.about[Role.DATE], names, round, is_set_apart)
    if above and match is above and is_apart:
        said = _("This is read as more of the match above. If it is not, number the rounds.")
        above.outline.slips.append(_(IN_ROW, place=row.number, message=said))
    return match


def _is_begun_by_a_gap(table: TableSoFar, names: list[str], round: int | None) -> bool:
    """Whether nothing but an empty row or totals shows that a new match begins."""
    if not table.match or round is not None or not table.columns.players or table.is_set_apart:
        return False
    is_named = Role.MATCH in table.columns.common or any(table.about.values())
    return names == table.match.players and not is_named


def find_match(
    table: TableSoFar, row: Row, played: list[Part], round: int | None, said: Kind | None
) -> MatchSoFar:
    """The match of a row of play, which may be new. `said` is what the user says the row is."""
    names = list(dict.fromkeys(part.name for part in played))
    is_about_another = _take_what_it_is_about(table, row, names[0], round)
    # Where a merged cell holds the round's number, the rows below it have none.
    if round is None and table.is_numbered and len(names) == 1:
        round = table.last_label
    has_final_totals = table.table.numbers is Numbers.FINAL_TOTALS
    if said in {Kind.ROUND, Kind.FIRST_ROUND}:
        match = table.match if said is Kind.ROUND else None
    elif has_final_totals:
        goes_on = not is_about_another and _goes_on_with_totals(table, row, names[0])
        match = table.match if goes_on else None
    else:
        match = _guess(table, row, names, round)
    if not match:
        match = begin_match(table, row, round)
        table.seating.add(_key(table), table.about[Role.DATE], match)
        # The rounds' numbers may run on from the match before.
        runs_on = table.columns.has_everyone_in_a_row and round == table.last_label + 1
        if round and (runs_on or (said is Kind.FIRST_ROUND and not table.columns.rounds)):
            match.numbered_from = round
        if not said and not has_final_totals and _is_begun_by_a_gap(table, names, round):
            remark = _("The rounds have no numbers, so an empty row or totals end a match.")
            match.outline.remarks.append(remark)
        table.round = round or 0
    table.last_label = round or 0
    take_a_lower_date(table, match, row)
    return match
