"""Whatever is exported as JSON, CSV or XLSX is imported again as the same matches."""

import codecs
from io import BytesIO

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import load_workbook

from calculator.files import exports, limits
from calculator.files.match_file import match_from_data
from calculator.importing.draft import Reading
from calculator.importing.reading import read_matches
from calculator.scoring.errors import Refusal
from tests.helpers import TIED, WORKED, read
from tests.strategies import match_files

KINDS = list(exports.MEDIA_TYPES)
AWKWARD = WORKED | {"players": ["=1+1", "@Ram", "'-7", "Total"], "title": '+दशैं, "2"'}


@pytest.mark.long
@pytest.mark.parametrize("kind", KINDS)
@given(file=match_files())
def test_a_match_comes_back_the_same(kind, file):
    match = match_from_data(file)
    assert list(read_matches(exports.match_file(Reading(match), kind))) == [Reading(match)]


@pytest.mark.long
@pytest.mark.parametrize("kind", KINDS)
@settings(max_examples=25)
@given(files=st.lists(st.tuples(match_files(), st.booleans()), min_size=1, max_size=4))
def test_a_scorebook_comes_back_the_same(kind, files):
    readings = [Reading(match_from_data(file), is_example=flag) for file, flag in files]
    (data,) = exports.scorebook_files(readings, kind)
    assert list(read_matches(data)) == readings


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize(
    "names", [AWKWARD["players"], ["007", "Call", "format", "-"], ["1", "2", "3", "4"]]
)
def test_awkward_names_come_back_unchanged(kind, names):
    match = match_from_data(AWKWARD | {"players": names})
    for data in (
        exports.match_file(Reading(match), kind),
        *exports.scorebook_files([Reading(match)], kind),
    ):
        assert list(read_matches(data)) == [Reading(match)]


def test_in_a_spreadsheet_names_are_text_and_scores_are_numbers():
    match = match_from_data(AWKWARD)
    data = exports.match_file(Reading(match), "csv")
    assert data.startswith(codecs.BOM_UTF8)
    assert b"2,'@Ram,4,6,,4.2,7.2" in data
    assert b",=" not in data
    workbook = load_workbook(BytesIO(exports.match_file(Reading(match), "xlsx")))
    cells = [cell for row in workbook.active for cell in row]
    assert {cell.data_type for cell in cells if cell.value == "=1+1"} == {"s"}
    assert {cell.data_type for cell in cells if cell.value in (4.2, -4)} == {"n"}


@pytest.mark.parametrize("kind", KINDS)
def test_an_export_past_the_import_limits_is_split(kind, monkeypatch):
    monkeypatch.setattr(limits, "LARGEST_FILE", 20_000)
    readings = [Reading(match_from_data(WORKED | {"title": f"M{n}"})) for n in range(80)]
    files = exports.scorebook_files(readings, kind)
    assert len(files) > 1
    assert all(len(data) <= 20_000 for data in files)
    assert [reading for data in files for reading in read_matches(data)] == readings


def test_our_own_files_are_never_guessed_at():
    data = exports.match_file(Reading(match_from_data(TIED | {"rules": {"tie": "share"}})), "csv")
    assert read(data.replace(b"tie,share\r\n", b""))[0]["rules"]["tie"] == "play_on"
    for old, new, words in [(b"tie,", b"tye,", "tye"), (b"version,1", b"version,2", "version 2")]:
        with pytest.raises(Refusal, match=words):
            read(data.replace(old, new))
