import json
from io import BytesIO
from pathlib import Path

from click.testing import CliRunner
from pypdf import PdfReader

from calculator.cli import main

ROOT = Path(__file__).parent.parent


def _cases(name):
    cases = json.loads((ROOT / "tests" / "cases" / name).read_text(encoding="utf-8"))
    return {case["name"]: case for case in cases}


CASES = _cases("matches.json")
REFUSALS = _cases("refusals.json")
WORKED = CASES["the worked five-round example"]["match"]
TIED = CASES["a tie at the top after five rounds"]["match"]
TIE_BREAK = CASES["two tie-break rounds, won by a player who was not tied"]["match"]
NAMES = WORKED["players"]


def run(*arguments, input=None):
    return CliRunner().invoke(main, [str(a) for a in arguments], input, catch_exceptions=False)


def pdf_text(data):
    return " ".join(
        " ".join(page.extract_text() for page in PdfReader(BytesIO(data)).pages).split()
    )
