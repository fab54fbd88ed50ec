"""Until version 2.0 a game had a seed. The cases have the hands that that version dealt from it."""

import json
from contextlib import closing

import pytest

from calculator.files.game_file import game_data
from calculator.storage.database import schema, upgrade
from calculator.storage.database.connections import Database
from calculator.storage.matches import games
from tests.helpers import ROOT
from tests.storage.test_migrating_revisions import KEY, write_as_release_1_1

CASES = json.loads((ROOT / "tests/cases/games-of-version-2.0.json").read_bytes())


def migrated(settings, content):
    with closing(Database(upgrade.database_url(settings))) as old, old.writing() as connection:
        write_as_release_1_1(connection)
        row = {"match_id": "id", "revision": 9, "content": content}
        connection.execute(schema.games.insert(), row)
    return closing(upgrade.open_database(settings))


@pytest.mark.parametrize("case", CASES)
def test_a_stored_game_keeps_its_cards_and_its_moves(settings, case):
    old = case["content"]
    with migrated(settings, json.dumps(old)) as database:
        new = game_data(games.find(database, KEY).game)
    assert (new["level"], new["play_rules"]) == (old["level"], old["play_rules"])
    assert [list(map(" ".join, deal["hands"])) for deal in new["deals"]] == case["hands"]
    for key in ("dealer", "moves"):
        assert [deal[key] for deal in new["deals"]] == [deal[key] for deal in old["deals"]]


def test_a_damaged_game_does_not_stop_the_upgrade(settings):
    with migrated(settings, '{"seed": "5e') as database, database.reading() as connection:
        assert connection.execute(schema.games.select()).one().content == '{"seed": "5e'
