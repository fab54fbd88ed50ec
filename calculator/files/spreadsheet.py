"""Our own spreadsheets: a match file's keys as labels, and a row per player per round.

One match has its keys above its table. A workbook has them on one sheet, a row for each match,
and all the rounds on another.

Points are held in tenths, and are divided by 10 for writing. An adjustment is a penalty or a bonus.
"""

from collections.abc import Iterator, Sequence
from typing import Any

from calculator.files.csv_file import Cell
from calculator.files.match_file import FORMAT, VERSION
from calculator.files.scorebook_file import SCOREBOOK_FORMAT, BookDetails, MatchRecord
from calculator.scoring.errors import quote
from calculator.scoring.result import score
from calculator.scoring.rules import KINDS, TRICKS_BY_PLAYERS

# `TRICKS_BY_PLAYERS` is keyed by the number of players, and `KINDS` by the name of each house rule.
SEAT_KEYS = [f"player_{seat}" for seat in range(1, max(TRICKS_BY_PLAYERS) + 1)]
TOTAL_KEYS = [f"final_total_{seat}" for seat in range(1, len(SEAT_KEYS) + 1)]
KEYS = ["format", "version", "title", "played_on", *SEAT_KEYS, "first_dealer", "stopped", "example"]
KEYS += [*KINDS, "filed_on", "practice", "id", *TOTAL_KEYS]
COLUMNS = ["Round", "Player", "Call", "Won", "Adjustment", "Score", "Total", "Note"]


def _details(record: MatchRecord) -> dict[str, Cell]:
    """A match's keys and their values: all that the match file has but the rounds."""
    match = record.match
    values: dict[str, Any] = {
        "format": FORMAT,
        "version": VERSION,
        "title": match.title,
        "played_on": match.played_on.isoformat() if match.played_on else None,
        **dict(zip(SEAT_KEYS, match.players, strict=False)),
        "first_dealer": match.players[match.first_dealer],
        "stopped": match.stopped,
    }
    if record.is_example:
        values["example"] = True
    if match.practice:
        values["practice"] = True
    values |= zip(TOTAL_KEYS, (total / 10 for total in match.final_totals), strict=False)
    values |= match.rules.plain()
    # `filed_on` is the day under which a match counts if it has no date of its own.
    if record.filed_on:
        values["filed_on"] = record.filed_on.isoformat()
    if record.id:
        values["id"] = record.id
    # `quote` writes true and false as JSON does.
    return {
        key: quote(value) if isinstance(value, bool) else value for key, value in values.items()
    }


def _round_rows(record: MatchRecord) -> Iterator[list[Cell]]:
    """The rows under `COLUMNS`. A round's note is in its first row."""
    for round in score(record.match).rounds:
        recorded = round.recorded  # The numbers that were entered, from which the scores follow.
        for seat, name in enumerate(record.match.players):
            won = recorded.tricks[seat] if recorded.tricks else ""
            yield [
                round.number,
                name,
                recorded.calls[seat],
                "?" if won is None else won,  # None is a miss whose tricks were not counted.
                recorded.adjustment(seat) / 10 or None,
                round.scores[seat].points / 10 if round.scores else None,
                round.totals[seat] / 10 if round.totals else None,
                recorded.note if seat == 0 else None,
            ]


def match_rows(record: MatchRecord) -> list[Sequence[Cell]]:
    """One match on a sheet: its keys, a blank row, and its table of rounds."""
    return [*_details(record).items(), [], COLUMNS, *_round_rows(record), []]


def book_rows(book: BookDetails) -> list[Sequence[Cell]]:
    """A scorebook's name, members and merged names, for the top of a CSV or a sheet of their own.

    A merged name is a misspelling that counts as another player's name. There are no rows if the
    scorebook has none of these.
    """
    merged = [["merged", name, into] for name, into in book.merged_names.items()]
    members = [["member", name] for name in book.members]
    rows: list[Sequence[Cell]] = [["format", SCOREBOOK_FORMAT], ["name", book.name]]
    return [*rows, *merged, *members, []] if book.name or merged or members else []


def workbook_rows(number: int, record: MatchRecord) -> tuple[list[Cell], list[list[Cell]]]:
    """A match's row on the sheet "Matches", and its rows on the sheet "Rounds".

    Each row begins with the match's `number`, which ties the two sheets together.
    """
    details = _details(record)
    return [number, *map(details.get, KEYS)], [[number, *row] for row in _round_rows(record)]


WORKBOOK_HEADINGS = {"Matches": ["match", *KEYS], "Rounds": ["Match", *COLUMNS]}
