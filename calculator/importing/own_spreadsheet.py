"""Reading back a spreadsheet that we exported, and that someone may have edited since.

In a CSV, lines of a key and a value stand above each match's table of rounds. A workbook has one
sheet that lists the matches, and one with all their rounds. Either way a match first becomes a
draft, whose `own_lines` are its keys and values.

A draft is a match as its file states it, and a `Reading` is the valid match that is made of it.
Their `slips` are warnings of possible mistakes, and their `remarks` are routine notices. A row's
`texts` are its cells that are not empty. Its `formulas` have, by column, the address of each
formula with no stored value.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from calculator.files.match_file import VERSION, match_from_data, read_file_id
from calculator.files.scorebook_file import SCOREBOOK_FORMAT, BookDetails
from calculator.files.spreadsheet import KEYS, SEAT_KEYS, TOTAL_KEYS
from calculator.importing.cells import number
from calculator.importing.columns import Columns, Group
from calculator.importing.dates import written_days
from calculator.importing.discrepancies import discrepancies
from calculator.importing.draft import Draft, Reading
from calculator.importing.guessing.headers import roles_in
from calculator.importing.headings import Role
from calculator.importing.rounds import stated_round
from calculator.importing.rows import IN_ROW, Row, unsaved_formula
from calculator.scoring.errors import N_, Refusal, quote
from calculator.scoring.result import score
from calculator.scoring.rules import KINDS, Rules
from calculator.wording.language import _

_MISSING = N_("The column “%(name)s” is missing.")
# The columns that the sheet of rounds must have: each one's meaning, and the heading that we write.
_OF_THE_ROUNDS = {
    Role.MATCH: "Match",
    Role.ROUND: "Round",
    Role.PLAYER: "Player",
    Role.CALL: "Call",
    Role.TRICKS: "Won",
}


def _plain(text: str) -> object:
    """The value that a cell would have in JSON: null, a boolean, a number, or lower-case text."""
    words: dict[str, object] = {"": None, "true": True, "false": False}
    word = text.casefold()
    value = number(text)
    return words.get(word, word if value is None else value)


def _rule(key: str, text: str) -> object:
    """The value that a house rule's cell would have in JSON. A currency stays as it is written."""
    return text if KINDS[key].longest_text else _plain(text)


def book_details(lines: Sequence[Row]) -> BookDetails | None:
    """The scorebook's name, members and merged names, or None unless these lines are about one.

    A merged name is a misspelling that counts as another player's name.
    """
    if not lines or lines[0].texts[-1].casefold() != SCOREBOOK_FORMAT:
        return None
    name = ""
    merged = {}
    members = []
    for row in lines[1:]:
        match row.texts[0].casefold(), row.texts[1:]:
            case "name", [] | [_]:
                name = "".join(row.texts[1:])
            case "member", [member]:
                members.append(member)
            case "merged", [misspelt, into]:
                merged[misspelt] = into
            case _:
                problem = N_("This line must be “name” and a name, or “merged” and two names.")
                raise row.refusal("unknown_field", problem)
    return BookDetails(name, merged, members=tuple(members))


def read_ours(draft: Draft, rules: Rules | None) -> Reading:
    """The match in a draft of our own export. `rules`, if given, take the place of its own."""
    rows = {row.texts[0].casefold(): Row(row.number, row.texts[1:]) for row in draft.own_lines}
    for key, row in rows.items():
        if key not in KEYS:
            problem = N_("There is no rule called “%(rule)s”.")
            raise row.refusal("unknown_rule", problem, rule=quote(key))
        for extra in row.cells[1:]:
            draft.remark(_("“%(value)s” is left out.", value=quote(extra)))
    for row in draft.own_lines:
        for cell in row.formulas.values():
            raise unsaved_formula(cell)
    texts = {key: row[0] for key, row in rows.items()}
    draft.reseat([texts[key] for key in SEAT_KEYS if texts.get(key)] or draft.players)
    dealer = texts.get("first_dealer")
    data = {
        "version": _plain(texts.get("version", "")) or VERSION,
        "title": texts.get("title"),
        "players": draft.players,
        "first_dealer": dealer if not dealer or draft.find(dealer) is None else draft.find(dealer),
        "stopped": _plain(texts.get("stopped", "")),
        "practice": _plain(texts.get("practice", "")),
        "final_totals": [_plain(texts[key]) for key in TOTAL_KEYS if texts.get(key)] or None,
        "rules": {key: _rule(key, text) for key, text in texts.items() if key in KINDS},
    }
    try:
        empty = match_from_data({key: value for key, value in data.items() if value != ""}, rules)
    except Refusal as refusal:
        row = rows.get(refusal.field or "", draft.own_lines[0])
        raise refusal.within(IN_ROW, row.number) from None
    try:
        by_round = enumerate(draft.in_order(), 1)
        match = replace(empty, rounds=tuple(stated_round(draft, n, each) for n, each in by_round))
    except Refusal as refusal:
        raise refusal if refusal.places else draft.placed(refusal) from None
    # `filed_on` is the day under which a match counts if it has no date of its own.
    filed_on = written_days(texts.get("filed_on", ""))
    return Reading(
        match,
        is_example=_plain(texts.get("example", "")) is True,
        filed_on=filed_on[0] if len(filed_on) == 1 else None,
        slips=(*draft.slips, *discrepancies(draft, score(match))),
        remarks=tuple(draft.remarks),
        id=read_file_id(texts.get("id")),
        is_ours=True,
        written_date=rows["played_on"] if texts.get("played_on") else None,
    )


def lists_matches(heading: Row) -> bool:
    """Whether this is the first row of our workbook's sheet of matches."""
    return {"format", "first_dealer"} <= {cell.casefold() for cell in heading.cells}


def lists_rounds(heading: Row) -> bool:
    """Whether this is the first row of our workbook's sheet of rounds. It may lack two columns."""
    # A sheet that has lost a column is still recognised, so that the refusal can name that column.
    return len(roles_in(heading).keys() & _OF_THE_ROUNDS) >= len(_OF_THE_ROUNDS) - 2


def columns_of_rounds(heading: Row) -> Columns:
    """The columns of our sheet of rounds. They may have been moved, and others added."""
    roles = roles_in(heading)
    if lacking := [name for role, name in _OF_THE_ROUNDS.items() if role not in roles]:
        raise heading.refusal("missing_column", _MISSING, name=lacking[0])
    kept: Group = {role: c for role, c in roles.items() if role not in {Role.DATE, Role.TABLE}}
    return Columns([heading], kept)


def by_name(drafts: Iterable[Draft]) -> dict[str, Draft]:
    """The drafts of our sheet of rounds, by the text in their Match column."""
    named: dict[str, Draft] = {}
    for draft in drafts:
        name = draft.details.get(Role.MATCH, Row(0, []))[0]
        if not name or named.setdefault(name, draft) is not draft:
            problem = N_("The column “%(name)s” does not tell this match from the others.")
            unnamed = Refusal("unknown_match", problem, name="Match").within(IN_ROW, draft.last_row)
            raise draft.faults[0] if draft.faults else unnamed
    return named


def workbook_drafts(heading: Row, rows: Iterable[Row], rounds: dict[str, Draft]) -> Iterator[Draft]:
    """Yield a draft for each row of the sheet of matches, taking its rounds out of `rounds`."""
    keys = [cell.casefold() for cell in heading.cells]
    if "match" not in keys:
        raise heading.refusal("missing_column", _MISSING, name="match")
    for row in rows:
        draft = rounds.pop(row[keys.index("match")], None) or Draft()
        for column in range(max(len(keys), len(row.cells))):
            key = heading[column].casefold()
            if key in KEYS:
                # In the new row of a key and its value, the value is column 1.
                formulas = {1: row.formulas[column]} if column in row.formulas else {}
                draft.own_lines.append(Row(row.number, [key, row[column]], formulas))
            elif row[column] and key != "match":
                name = quote(heading[column] or f"#{column + 1}")
                draft.remark(_("The column “%(name)s” is not used.", name=name))
        yield draft
    for name in rounds:
        problem = N_("There are rounds of a match “%(name)s” that is not listed.")
        raise Refusal("unknown_match", problem, name=quote(name))
