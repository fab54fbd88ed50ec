import json
from pathlib import Path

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
