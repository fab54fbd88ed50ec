"""Our own spreadsheets: a match file's keys as labels, and a row per player per round.

One match has its keys above its table. A workbook has them on one sheet, a row for each match,
and all the rounds on another. Nothing in them is guessed at.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from calculator.files.match_file import FORMAT, VERSION, match_from_data
from calculator.game.errors import N_, Refusal, quote
from calculator.game.result import score
from calculator.game.rules import KINDS, TRICKS_BY_PLAYERS, Rules
from calculator.game.text import name_key
from calculator.importing.blocks import Table
from calculator.importing.cells import number
from calculator.importing.columns import Layout
from calculator.importing.discrepancies import slips
from calculator.importing.draft import Draft, Reading
from calculator.importing.headings import Role
from calculator.importing.inference import stated_date
from calculator.importing.rounds import stated_round
from calculator.importing.rows import Cell, Row

_SEATS = [f"player_{seat}" for seat in range(1, max(TRICKS_BY_PLAYERS) + 1)]
_KEYS = ["format", "version", "title", "played_on", *_SEATS, "first_dealer", "stopped", "example"]
_KEYS += KINDS
_COLUMNS = {
    Role.ROUND: "Round",
    Role.PLAYER: "Player",
    Role.CALL: "Call",
    Role.TRICKS: "Won",
    Role.ADJUSTMENT: "Adjustment",
    Role.SCORE: "Score",
    Role.TOTAL: "Total",
    Role.NOTE: "Note",
}


def _details(reading: Reading) -> dict[str, Cell]:
    match = reading.match
    values: dict[str, Any] = {
        "format": FORMAT,
        "version": VERSION,
        "title": match.title,
        "played_on": match.played_on and match.played_on.isoformat(),
        **dict(zip(_SEATS, match.players, strict=False)),
        "first_dealer": match.players[match.first_dealer],
        "stopped": match.stopped,
        **({"example": True} if reading.is_example else {}),
        **match.rules.plain(),
    }
    return {key: quote(v) if isinstance(v, bool) else v for key, v in values.items()}


def _round_rows(reading: Reading) -> Iterator[list[Cell]]:
    for round in score(reading.match).rounds:
        recorded = round.recorded
        for seat, name in enumerate(reading.match.players):
            won = recorded.tricks[seat] if recorded.tricks else ""
            yield [
                round.number,
                name,
                recorded.calls[seat],
                "?" if won is None else won,
                recorded.adjustment(seat) / 10 or None,
                round.scores[seat].points / 10 if round.scores else None,
                round.totals[seat] / 10 if round.totals else None,
                None if seat else recorded.note,
            ]


def match_rows(reading: Reading) -> list[Sequence[Cell]]:
    return [*_details(reading).items(), [], list(_COLUMNS.values()), *_round_rows(reading), []]


def workbook_rows(number: int, reading: Reading) -> tuple[list[Cell], list[list[Cell]]]:
    """A match's row on the first sheet, and its rows on the second."""
    details = _details(reading)
    return [number, *map(details.get, _KEYS)], [[number, *row] for row in _round_rows(reading)]


WORKBOOK_HEADINGS = {"Matches": ["match", *_KEYS], "Rounds": ["Match", *_COLUMNS.values()]}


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
        if key not in _KEYS and row.number > rows["format"].number:
            problem = N_("There is no rule called “%(rule)s”.")
            raise row.refusal("unknown_rule", problem, rule=quote(key))
    texts = {key: row[0] for key, row in rows.items()}
    _reseat(draft, [texts[key] for key in _SEATS if texts.get(key)])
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
        table = enumerate(draft.in_order(), 1)
        match = replace(
            empty,
            rounds=tuple(stated_round(draft, n, entries) for n, entries in table),
            played_on=stated_date(rows.get("played_on"), notices),
        )
    except Refusal as refusal:
        raise refusal if refusal.places else draft.placed(refusal) from None
    is_example = _plain(texts.get("example", "")) is True
    return Reading(match, (*notices, *slips(draft, score(match))), is_example)


def is_workbook(first_row: Row) -> bool:
    return [cell.casefold() for cell in first_row.cells[:2]] == ["match", "format"]


def workbook_drafts(heading: Row, matches: Iterable[Row], rounds: Iterator[Row]) -> Iterator[Draft]:
    header = next(rounds, Row(1, []))
    columns = {Role.MATCH: "Match", **_COLUMNS}
    if list(header.cells[: len(columns)]) != list(columns.values()):
        problem = N_("The columns must be: %(columns)s.")
        raise header.refusal("missing_column", problem, columns=", ".join(columns.values()))
    table = Table(Layout([header], {role: c for c, role in enumerate(columns)}), [])
    for row in rounds:
        table.take(row)
    for row in matches:
        draft = table.drafts.pop(row[0], None) or Draft()
        keys = enumerate(heading.cells[1:], 1)
        draft.details = [Row(row.number, [key, row[column]]) for column, key in keys if key]
        yield draft
    for name in table.drafts:
        problem = N_("There are rounds of a match “%(name)s” that is not listed.")
        raise Refusal("unknown_match", problem, name=quote(name))
