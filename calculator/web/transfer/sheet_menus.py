"""The menus in which an import's preview says what a row, a column or a table's numbers are."""

from typing import NamedTuple

from calculator.importing.headings import Role
from calculator.importing.layout import Area, Kind, Numbers, PlacedRow, Table
from calculator.scoring.errors import N_
from calculator.web.transfer.sheet_corrections import EDGE, UNUSED, column_box, numbers_box, row_box
from calculator.wording.language import _

_NOT_USED = N_("Not used")
_ROWS = {
    Kind.HEADER: N_("Headings"),
    Kind.FIRST_ROUND: N_("New match"),
    Kind.ROUND: N_("Same match"),
    Kind.CALLS: N_("Calls"),
    Kind.TRICKS: N_("Tricks"),
    Kind.SCORES: N_("Their scores"),
    Kind.TOTALS: N_("Totals"),
    Kind.PENALTY: N_("Penalty"),
    Kind.BONUS: N_("Bonus"),
    Kind.LINE: N_("Title or date"),
    Kind.IGNORED: _NOT_USED,
    Kind.END: N_("Table ends here"),
}
_COLUMNS = {
    Role.ROUND: N_("Round"),
    Role.PLAYER: N_("Name"),
    Role.SCORE: N_("Score"),
    Role.TOTAL: N_("Total"),
    Role.CALL: N_("Call"),
    Role.TRICKS: N_("Tricks"),
    Role.CALL_AND_TRICKS: N_("Call/tricks"),
    Role.NAME_AND_SCORE: N_("Name and score"),
    Role.PENALTY: N_("Penalty"),
    Role.BONUS: N_("Bonus"),
    Role.DATE: N_("Date"),
    Role.MATCH: N_("Match"),
    Role.TABLE: N_("Table"),
    Role.DEALER: N_("Dealer"),
    Role.NOTE: N_("Note"),
    Role.WINNER: N_("Winner"),
}
# A menu has one of these only if it is our guess.
_RARE: dict[Kind | Role, str] = {
    Kind.ADJUSTMENT: N_("Adjustment"),
    Kind.PLACES: N_("Ranking"),
    Kind.UNKNOWN: N_("Unknown"),
    Role.ADJUSTMENT: N_("Adjustment"),
    Role.ROUND_COUNT: N_("Rounds"),
    Role.STATUS: N_("Status"),
    Role.TARGET: N_("Target"),
    Role.SCORING: N_("Rules"),
}
_NUMBERS = {
    Numbers.POINTS: N_("Scores or running totals"),
    Numbers.SCORES: N_("Each round’s scores"),
    Numbers.RUNNING_TOTALS: N_("Running totals"),
    Numbers.COUNTS: N_("Calls and tricks"),
    Numbers.FINAL_TOTALS: N_("Final totals of whole matches"),
}


class Menu(NamedTuple):
    name: str
    value: str
    options: dict[str, str]  # The label of each value.


def row_menu(area: Area, placed: PlacedRow) -> Menu:
    options = {kind.value: _(label) for kind, label in _ROWS.items()}
    if placed.kind in _RARE:
        options[placed.kind.value] = _(_RARE[placed.kind])
    return Menu(row_box(area, placed.row), placed.kind.value, options)


def column_menu(area: Area, table: Table, index: int) -> Menu:
    role = table.roles.get(index)
    options = {each.name.lower(): _(label) for each, label in _COLUMNS.items()}
    if role in _RARE:
        options[role.name.lower()] = _(_RARE[role])
    if table.numbers is Numbers.FINAL_TOTALS:  # Such totals are kept as the scores of one round.
        options["score"] = options.pop("total")
    options[UNUSED] = _(_NOT_USED)
    if index:
        options[EDGE] = _("Another table starts here")
    value = role.name.lower() if role else UNUSED
    return Menu(column_box(area, table, index), value if value in options else UNUSED, options)


def numbers_menu(table: Table) -> Menu:
    options = {numbers.value: _(label) for numbers, label in _NUMBERS.items()}
    return Menu(numbers_box(table), table.numbers.value, options)
