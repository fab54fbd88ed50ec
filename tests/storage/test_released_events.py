"""The files in `tests/released/2` are of the schema with events. They are never made again."""

import json
import shutil
from contextlib import closing

import pytest

from calculator.storage.database.upgrade import open_database
from calculator.web.app import create_app
from tests.helpers import ROOT, run
from tests.phone import Phone

SECOND = ROOT / "tests/released/2"
KEYS = json.loads((SECOND / "keys.json").read_text(encoding="utf-8"))
PAYMENTS = {"Deepa": 30, "Farid": 30, "Bikash": 20, "Chandra": 20, "Esha": 20}


def from_sqlite(settings):
    shutil.copy(SECOND / "sqlite.database", settings.in_data_dir("callbreak.sqlite3"))


def from_postgresql(settings):
    import psycopg

    with psycopg.connect(settings.database_url) as connection:
        connection.execute((SECOND / "postgresql.sql").read_bytes())


def from_a_backup(_settings):
    assert run("restore", SECOND / "club.backup").exit_code == 0


@pytest.mark.parametrize(
    "bring",
    [
        pytest.param(from_sqlite, marks=pytest.mark.sqlite),
        pytest.param(from_postgresql, marks=pytest.mark.postgresql),
        from_a_backup,
    ],
)
def test_events_keep_their_payments_locks_and_links(settings, bring):
    bring(settings)
    with closing(open_database(settings)) as database:
        api = Phone(create_app(settings, database)).client

        def put(table, base, **parts):
            path = f"/api/v1/matches/{KEYS[table]}/rounds/1"
            return api.put(path, json={"base_revision": base, "calls": [2] * 4} | parts).status_code

        payments = api.get(f"/api/v1/events/{KEYS['evening']}").json["payments"]
        assert {each["from"]: each["amount"] for each in payments} == PAYMENTS
        stages = api.get(f"/api/v1/events/{KEYS['tournament']}").json["stages"]
        assert [(stage["closed"], len(stage["tables"])) for stage in stages] == [
            (True, 2),
            (False, 1),
        ]
        refused = put("locked_table", 2), put("final_table", 1, note="Mine")
        assert (refused, put("final_table", 1)) == ((403, 403), 200)
        again = api.post(f"/api/v1/matches?request_id={KEYS['request_id']}", json={})
        assert again.json["edit_key"] == KEYS["created"]


def test_a_scorebook_file_brings_its_events(phone):
    upload = {"file": ("club.json", (SECOND / "scorebook.json").read_bytes())}
    home = phone.get("/import").press("Preview", upload).press("Import")
    due = phone.client.get(f"/api/v1/events/{home.follow('6 players').key}").json["payments"]
    assert due == [{"from": name, "to": "Asha", "amount": n} for name, n in PAYMENTS.items()]
    assert "The final" in home.follow("8 players").text
