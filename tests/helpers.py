import json
from io import BytesIO
from pathlib import Path

import pytest
from click.testing import CliRunner
from openpyxl import Workbook
from pypdf import PdfReader

from calculator.cli import main
from calculator.files.match_file import match_data, match_from_data
from calculator.importing.reading import read_matches
from calculator.storage.matches import creation, matches

ROOT = Path(__file__).parent.parent


def _cases(name):
    cases = json.loads((ROOT / "tests" / "cases" / name).read_text(encoding="utf-8"))
    return {case["name"]: case for case in cases}


CASES = _cases("matches.json") | _cases("new-rules.json")
REFUSALS = _cases("refusals.json") | _cases("new-refusals.json")
WORKED = CASES["the worked five-round example"]["match"]
TIED = CASES["a tie at the top after five rounds"]["match"]
TIE_BREAK = CASES["two tie-break rounds, won by a player who was not tied"]["match"]
FILES = {path.name: path.read_bytes() for path in sorted((ROOT / "tests/cases/files").iterdir())}
NAMES = WORKED["players"]


def run(*arguments, input=None):
    return CliRunner().invoke(main, [str(a) for a in arguments], input, catch_exceptions=False)


def pdf_text(data):
    return " ".join(
        " ".join(page.extract_text() for page in PdfReader(BytesIO(data)).pages).split()
    )


def notices(reading):
    return [*reading.slips, *reading.remarks]


def read(data, rules=None):
    """The one match in a file, as a match file's content, and the notices."""
    (reading,) = read_matches(data if isinstance(data, bytes) else data.encode(), rules)
    return match_data(reading.match), notices(reading)


def workbook(*sheets):
    book = Workbook()
    book.remove(book.active)
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(data := BytesIO())
    return data.getvalue()


def store(database, match, book=None, **columns):
    """Store a match, or a match file's content."""
    match = match_from_data(match) if isinstance(match, dict) else match
    return matches.find(database, creation.start(database, match, book, **columns).key)


def mostly_long(values, kept=1):
    """Parameters that repeat one check. All but the first few run only with `--long`."""
    long = pytest.mark.long
    return [v if n < kept else pytest.param(v, marks=long) for n, v in enumerate(values)]
