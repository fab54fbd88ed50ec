"""What users stored with a release opens whole in every later one.

The files in `tests/released/1` are never made again. A release with a new format adds a folder.
"""

import json
import shutil
from contextlib import closing

import pytest

from calculator.importing.reading import read_matches
from calculator.storage.database.upgrade import open_database
from calculator.web.app import create_app
from tests.helpers import CASES, ROOT, read, run
from tests.phone import Phone

FIRST = ROOT / "tests/released/1"
KEYS = json.loads((FIRST / "keys.json").read_text(encoding="utf-8"))


def from_sqlite(settings):
    shutil.copy(FIRST / "sqlite.database", settings.in_data_dir("callbreak.sqlite3"))


def from_postgresql(settings):
    import psycopg

    with psycopg.connect(settings.database_url) as connection:
        connection.execute((FIRST / "postgresql.sql").read_bytes())


def from_a_backup(_settings):
    assert run("restore", FIRST / "club.backup").exit_code == 0


@pytest.fixture(
    params=[
        pytest.param(from_sqlite, marks=pytest.mark.sqlite),
        pytest.param(from_postgresql, marks=pytest.mark.postgresql),
        from_a_backup,
    ]
)
def phone(request, settings):
    request.param(settings)
    with closing(open_database(settings)) as database:
        yield Phone(create_app(settings, database))


def test_every_match_has_its_result(phone):
    assert len(KEYS["cases"]) == 36
    for name, key in KEYS["cases"].items():
        assert phone.client.get(f"/api/v1/matches/{key}").json["result"] == CASES[name]["result"]
    assert f"/b/{KEYS['host']}\n" in run("list").stdout


def test_a_match_keeps_its_links_history_and_rematch(phone):
    key, here = KEYS["corrected"], f"/api/v1/matches/{KEYS['corrected']}"
    assert "edit_key" not in phone.client.get(f"/api/v1/matches/{KEYS['corrected_watch']}").json
    assert "Round 1: Asha's call, 4 → 3" in phone.get(f"/m/{key}/history").text
    assert "Round 1 of 1" in phone.get(f"/m/{key}").follow("Go to the rematch").text
    again = {"calls": [3, 3, 2, 3], "base_revision": 1, "request_id": "first"}
    assert phone.client.put(f"{here}/rounds/1", json=again).json["revision"] == 3
    redone = phone.client.post(f"{here}/redo", json={"base_revision": 3}).json
    assert redone["result"]["totals"] == [3.1, 3.0, 2.1, 3.0]


def test_a_scorebook_keeps_its_name_its_merged_names_and_what_does_not_count(phone):
    board = phone.get(f"/b/{KEYS['club_watch']}/leaderboard")
    assert "शुक्रबार Club" in board.text
    rows = board.soup.select(".leaderboard tbody tr")
    assert len(rows) == 4
    assert [cell.text for cell in rows[0].select("th, td")[3:7]] == ["2", "2", "1.00", "4.00"]
    assert KEYS["deleted"] in str(phone.get(f"/b/{KEYS['club']}?shelf=deleted").soup)


@pytest.mark.parametrize("kind", ["json", "csv", "xlsx"])
def test_exported_files_are_read_whole(kind):
    match, notices = read((FIRST / f"match.{kind}").read_bytes())
    assert not notices
    assert (match["title"], match["played_on"]) == ("दशैं, second evening", "2026-10-21")
    assert match["players"] == ["आशा", "Bikash", "চন্দ্রা", "Deepa"]
    assert (match["first_dealer"], match["stopped"]) == (1, True)
    assert (match["rules"]["min_call"], match["rules"]["stake"]) == (1, 5)
    penalty = {"adjustments": [0, -1.5, 0, 0], "note": "Revoke"}
    assert match["rounds"] == [
        {"calls": [4, 3, 2, 3], "tricks": [4, 3, 3, 3]},
        {"calls": [2, 4, 4, 2], "tricks": [2, 6, None, 2]} | penalty,
        {"calls": [4, 2, 2, 1]},
    ]
    book = read_matches((FIRST / f"scorebook.{kind}").read_bytes())
    found = sorted((len(reading.match.rounds), reading.is_example) for reading in book)
    assert found == [(0, False), (1, False), (1, False), (5, True)]


def test_a_match_of_release_one_is_still_known_when_it_is_imported_again(phone):
    phone.get(f"/b/{KEYS['club']}")
    upload = {"file": ("scorebook.json", (FIRST / "scorebook.json").read_bytes())}
    page = phone.get("/import").press("Preview", upload).press("Import")
    assert "Imported: 0. Already there: 4." in page.text
