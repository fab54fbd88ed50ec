"""What release 1.1 stored with invisible characters in its names, or with no date."""

import json
from contextlib import closing

import pytest
from alembic import command
from sqlalchemy import MetaData, select

from calculator.storage import scorebooks
from calculator.storage.club import leaderboards
from calculator.storage.club.listing import Period
from calculator.storage.database import schema, upgrade
from calculator.storage.database.connections import Database
from calculator.storage.database.digests import digest
from calculator.storage.matches import matches
from tests.storage.test_migrating_revisions import KEY, THEN

STORED = ["Asha", "\u2060Asha", "Ram\u200e", "र\u200dयाल"]
SHOWN = ("Asha", "Asha (2)", "Ram", "र\u200dयाल")


def write_as_release_1_1(connection):
    config = upgrade._config()
    config.attributes["connection"] = connection
    command.upgrade(config, "0004")
    (old := MetaData()).reflect(connection)
    round = {"calls": [4, 3, 3, 3], "tricks": [4, 3, 3, 3]}
    content = json.dumps({"players": STORED, "rules": {"rounds": 1}, "rounds": [round]})
    seats = [
        {"name": name, "rank": 1 + (call < 4), "total": 10 * call, "rounds": 1}
        | {"made": [call], "missed": []}
        for name, call in zip(STORED, round["calls"], strict=True)
    ]
    keys = {"id": "id", "edit_key": KEY, "watch_key": "w", "created_at": THEN}
    rows = {
        "scorebooks": keys | {"name": ""},
        "matches": keys
        | {"scorebook_id": "id", "is_example": False, "deleted": False, "updated_at": THEN}
        | {"revision": 1, "finished": True, "played_on": THEN.date()}
        | {"fingerprint": digest(content), "standing": json.dumps(seats)}
        | {"search_text": "\n".join(["", *STORED, "", ""]).casefold()},
        "revisions": {"match_id": "id", "number": 1, "action": "start", "layout": 1}
        | {"saved_at": THEN, "content": content},
        "merged_names": {"scorebook_id": "id", "name_key": "ram\u200e", "name": "Ram\u200e"}
        | {"merged_into": "Ram"},
    }
    for table, row in rows.items():
        connection.execute(old.tables[table].insert(), row)


@pytest.fixture
def upgraded(settings):
    with closing(Database(upgrade.database_url(settings))) as old, old.writing() as connection:
        write_as_release_1_1(connection)
    with closing(upgrade.open_database(settings)) as database:
        yield database


def test_two_names_that_now_compare_alike_stay_two_people(upgraded):
    assert matches.find(upgraded, KEY).match.players == SHOWN
    board = leaderboards.of(upgraded, scorebooks.find(upgraded, KEY), Period())
    assert {player.name for player in board.players.values()} == set(SHOWN)


def test_the_lists_columns_follow(upgraded):
    with upgraded.reading() as connection:
        row = connection.execute(select(schema.matches)).one()
        assert connection.execute(select(schema.merged_names)).all() == []
    assert (row.has_date, row.search_text) == (False, "\n".join(["", *SHOWN, "", ""]).casefold())
