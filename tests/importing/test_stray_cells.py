"""One stray or spoilt cell never changes a season in silence, and is never passed over."""

import random
import re

import pytest

from calculator.importing.reading import read_matches
from calculator.importing.rows import Row, is_text
from calculator.scoring.errors import Refusal
from calculator.scoring.result import score
from tests.importing.test_seasons import LAYOUTS, as_played, season
from tests.importing.test_spreadsheets import text

WORD, DAY = "Zebra", "2025-06-23"


def tampered(rows, chance):
    """The rows with one cell filled or spoilt, and what it now holds."""
    width = max(map(len, rows)) + 1
    rows = [[str(cell) for cell in row] + [""] * (width - len(row)) for row in rows]
    cells = [(row, column) for row in rows for column in range(width)]
    is_stray = chance.random() < 0.6
    row, column = chance.choice([(r, c) for r, c in cells if bool(r[c]) != is_stray])
    row[column] = chance.choice([WORD, "77.7", DAY] if is_stray else [WORD, f"{row[column]}{WORD}"])
    return rows, WORD if WORD in row[column] else row[column]


def is_a_header(row):
    is_of_names = sum(map(bool, row)) > 4 and is_text(Row(0, row))
    return "Player" in row or {*"12345"} < {cell.removesuffix(WORD) for cell in row} or is_of_names


def verdict(rows, cell, matches):
    """What is wrong with the reading, or nothing."""
    try:
        readings = list(read_matches(text(rows).encode()))
    except Refusal as refusal:
        has_a_place = re.search(rf"Row \d|{cell}|heading row", str(refusal))
        return "" if has_a_place else f"no place in: {refusal}"
    found = [reading.match for reading in readings]
    if any(reading.slips for reading in readings):
        return ""
    if any(cell in text for m in found for text in (*m.players, m.title)):
        return ""  # Any word may be a name or a title.
    if any(str(m.played_on) == cell for m in found):
        return ""  # And a date may stand by any match.
    result = [(m.played_on, dict(zip(m.players, score(m).totals, strict=True))) for m in found]
    if result != as_played(matches):
        return "another result in silence"
    if cell == WORD and any(cell in "".join(row) and is_a_header(row) for row in rows):
        return ""  # Any word may head the rounds, or a member who was away.
    said = [remark for each in readings for remark in each.remarks]
    return "" if cell in " ".join(said) else "passed over"


@pytest.mark.long
@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_cell_is_accounted_for(layout, is_long):
    wrong = []
    for seed in range(150 if is_long else 25):
        matches = season(seed, one_table=layout.startswith("one header"))[:3]
        rows, cell = tampered(LAYOUTS[layout](matches, lambda m: str(m.day)), random.Random(seed))
        if problem := verdict(rows, cell, matches):
            place = next(n for n, row in enumerate(rows) if cell in ",".join(row))
            wrong.append((seed, problem, place + 1, ",".join(rows[place])))
    assert wrong == []
