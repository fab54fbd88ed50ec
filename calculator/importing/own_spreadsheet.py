"""Reading back a spreadsheet that we exported. Nothing in it is guessed at."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from calculator.files.match_file import FORMAT, VERSION, match_from_data
from calculator.files.spreadsheet import KEYS, SEAT_KEYS, WORKBOOK_HEADINGS
from calculator.game.errors import N_, Refusal, quote
from calculator.game.result import score
from calculator.game.rules import KINDS, Rules
from calculator.game.text import name_key
from calculator.importing.blocks import Block
from calculator.importing.cells import number
from calculator.importing.columns import Columns
from calculator.importing.discrepancies import discrepancies
from calculator.importing.draft import Draft, Reading
from calculator.importing.headings import role_of
from calculator.importing.inference import stated_date
from calculator.importing.rounds import stated_round
from calculator.importing.rows import Row


def _labelled(draft: Draft) -> dict[str, Row]:
    rows = [(row.number, [cell for cell in row.cells if cell]) for row in draft.details]
    return {texts[0].casefold(): Row(position, texts[1:]) for position, texts in rows}


def is_ours(draft: Draft) -> bool:
    return _labelled(draft).get("format", Row(0, []))[0].casefold() == FORMAT


def _plain(text: str) -> object:
    words: dict[str, object] = {"": None, "true": True, "false": False}
    return words.get(text.casefold(), text.casefold() if (n := number(text)) is None else n)


def _reseat(draft: Draft, players: list[str]) -> None:
    """Put the entries in the order of the stated seats, however the rows were sorted."""
    keys = [name_key(name) for name in players]
    for name in draft.players:
        if name_key(name) not in keys:
            raise Refusal("not_a_player", N_("%(name)s is not one of the players."), name=name)
    moved = [keys.index(name_key(name)) for name in draft.players]
    draft.rounds = {n: {moved[s]: e for s, e in r.items()} for n, r in draft.rounds.items()}
    draft.totals = [(after, moved[seat], total) for after, seat, total in draft.totals]
    draft.players = players


def read_ours(draft: Draft, rules: Rules | None) -> Reading:
    rows, notices = _labelled(draft), list[str]()
    for key, row in rows.items():
        if key not in KEYS and row.number > rows["format"].number:
            problem = N_("There is no rule called “%(rule)s”.")
            raise row.refusal("unknown_rule", problem, rule=quote(key))
    texts = {key: row[0] for key, row in rows.items()}
    _reseat(draft, [texts[key] for key in SEAT_KEYS if texts.get(key)])
    dealer = texts.get("first_dealer")
    data = {
        "version": _plain(texts.get("version", "")) or VERSION,
        "title": texts.get("title"),
        "players": draft.players,
        "first_dealer": dealer if not dealer or draft.find(dealer) is None else draft.find(dealer),
        "stopped": _plain(texts.get("stopped", "")),
        "rules": {key: _plain(text) for key, text in texts.items() if key in KINDS},
    }
    empty = match_from_data({key: value for key, value in data.items() if value != ""}, rules)
    try:
        by_round = enumerate(draft.in_order(), 1)
        match = replace(
            empty,
            rounds=tuple(stated_round(draft, n, entries) for n, entries in by_round),
            played_on=stated_date(rows.get("played_on"), notices),
        )
    except Refusal as refusal:
        raise refusal if refusal.places else draft.placed(refusal) from None
    is_example = _plain(texts.get("example", "")) is True
    return Reading(match, is_example, (*notices, *discrepancies(draft, score(match))))


def is_workbook(first_row: Row) -> bool:
    return [cell.casefold() for cell in first_row.cells[:2]] == ["match", "format"]


def workbook_drafts(heading: Row, matches: Iterable[Row], rounds: Iterator[Row]) -> Iterator[Draft]:
    header = next(rounds, Row(1, []))
    headings = WORKBOOK_HEADINGS["Rounds"]
    if list(header.cells[: len(headings)]) != headings:
        problem = N_("The columns must be: %(columns)s.")
        raise header.refusal("missing_column", problem, columns=", ".join(headings))
    roles = {role: column for column, text in enumerate(headings) if (role := role_of(text))}
    block = Block(Columns([header], roles), [])
    for row in rounds:
        block.take(row)
    for row in matches:
        draft = block.drafts.pop(row[0], None) or Draft()
        keys = enumerate(heading.cells[1:], 1)
        draft.details = [Row(row.number, [key, row[column]]) for column, key in keys if key]
        yield draft
    for name in block.drafts:
        problem = N_("There are rounds of a match “%(name)s” that is not listed.")
        raise Refusal("unknown_match", problem, name=quote(name))
