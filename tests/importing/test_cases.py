"""Files as clubs and other scorers really keep them, each with its right result."""

import json

import pytest

from calculator.files.result_data import result_data
from calculator.importing.reading import read_matches
from calculator.scoring.errors import Refusal
from calculator.scoring.result import score
from tests.helpers import ROOT

FOLDER = ROOT / "tests/cases"
KINDS = ["imports", "more-imports"]
EXPECTED = {
    f"{kind}/{name}": case
    for kind in KINDS
    for name, case in json.loads((FOLDER / kind / "expected.json").read_bytes()).items()
}


def summed_up(reading):
    result = result_data(score(reading.match))
    return {
        "played_on": reading.match.played_on and str(reading.match.played_on),
        "status": result["status"],
        "totals": dict(zip(result["players"], result["totals"], strict=True)),
    }


def test_every_file_has_its_case():
    files = {f"{kind}/{path.name}" for kind in KINDS for path in (FOLDER / kind).iterdir()}
    others = {f"{kind}/expected.json" for kind in KINDS} | {"more-imports/name-misspelt.csv"}
    assert files == {*EXPECTED, *others}


@pytest.mark.parametrize("name", [n for n in EXPECTED if "refusal_mentions" in EXPECTED[n]])
def test_a_file_is_refused_with_its_cause(name):
    with pytest.raises(Refusal) as refusal:
        list(read_matches((FOLDER / name).read_bytes()))
    assert all(word in str(refusal.value) for word in EXPECTED[name]["refusal_mentions"])


@pytest.mark.parametrize("name", [n for n in EXPECTED if "refusal_mentions" not in EXPECTED[n]])
def test_a_file_is_read(name):
    readings, case = list(read_matches((FOLDER / name).read_bytes())), EXPECTED[name]
    notices = " ".join(text for each in readings for text in (*each.slips, *each.remarks))
    if "after" in case:  # The notice is then the scorebook's: see `test_seasons.py`.
        readings = list(read_matches((FOLDER / name).with_name(case["after"]).read_bytes()))
    else:
        assert all(word in notices for word in case.get("notice_mentions", []))
    assert not any(word in notices for word in case.get("no_notice_mentions", []))
    if "matches" in case:
        for found, right in zip(map(summed_up, readings), case["matches"], strict=True):
            assert {key: found[key] for key in right} == right
