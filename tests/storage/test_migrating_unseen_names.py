"""What release 2 stored with a name that shows nothing, or with two names that look alike."""

import json
from contextlib import closing

import pytest
from alembic import command
from sqlalchemy import MetaData, select

from calculator.files.scorebook_file import NO_DETAILS
from calculator.importing.reading import read_matches
from calculator.scoring.rules import STANDARD
from calculator.storage import scorebooks
from calculator.storage.backups.soundness import damaged_rows
from calculator.storage.club import leaderboards, names
from calculator.storage.club.listing import Period
from calculator.storage.database import schema, upgrade
from calculator.storage.database.connections import Database
from calculator.storage.database.digests import digest
from calculator.storage.imports.import_comparison import compare
from calculator.storage.matches import matches
from tests.storage.test_migrating_revisions import KEY, THEN

STORED = ["Asha", "Asha\u3164", "\u2800", "Ram ❤\ufe0f"]
SHOWN = ("Asha", "Asha (2)", "?", "Ram ❤\ufe0f")
CALLS = [4, 3, 3, 3]
MERGES = {
    "Asha\ufe0f": "Asha",  # These two are now one name.
    "Gita": "Geeta",
    "Gita\u3164": "Sita",  # Gita is merged already.
    "Geeta\u3164": "Gita",  # It would close a ring.
    "Hari\u2800": "Harry\ufe0f",
    "\u2800": "Deepa",
}


def match_file(note):
    rules = {key: value for key, value in STANDARD.plain().items() if key != "qualify"}
    del rules["nil"], rules["exact_under"], rules["currency"]
    data = {"format": "callbreak-match", "version": 1, "title": "\u3164", "players": STORED}
    data |= {"first_dealer": 3, "rules": rules | {"rounds": 1}, "stopped": False}
    data["rounds"] = [{"calls": CALLS, "tricks": CALLS, "note": note}]
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


IMPORTED, CORRECTED = match_file("\ufe0f"), match_file("Revoke")


def write_as_release_2(connection):
    config = upgrade._config()
    config.attributes["connection"] = connection
    command.upgrade(config, "0009")
    (old := MetaData()).reflect(connection)
    seats = [
        {"name": name, "rank": 1 + (call < 4), "total": 10 * call, "rounds": 1}
        | {"made": [call], "missed": []}
        for name, call in zip(STORED, CALLS, strict=True)
    ]
    keys = {"id": "id", "edit_key": KEY, "watch_key": "w", "created_at": THEN}
    match = keys | {"scorebook_id": "id", "is_example": False, "deleted": False}
    match |= {"updated_at": THEN, "revision": 2, "finished": True, "played_on": THEN.date()}
    match |= {"fingerprint": digest(CORRECTED), "imported_as": digest(IMPORTED)}
    match |= {"standing": json.dumps(seats)}
    match |= {"search_text": "\n".join(["", *STORED, "", "\u3164"]).casefold()}
    revision = {"match_id": "id", "action": "start", "numbering": 1, "saved_at": THEN}
    rows = {
        "scorebooks": [keys | {"name": ""}],
        "matches": [match],
        "revisions": [
            revision | {"number": 1, "content": IMPORTED},
            revision | {"number": 2, "content": CORRECTED},
        ],
        "merged_names": [
            {"scorebook_id": "id", "name_key": name.casefold(), "name": name, "merged_into": into}
            for name, into in MERGES.items()
        ],
        "tombstones": [{"kind": "name", "id": digest("id ram ❤\ufe0f"), "at": THEN}],
    }
    for table, its_rows in rows.items():
        connection.execute(old.tables[table].insert(), its_rows)


@pytest.fixture
def upgraded(settings):
    with closing(Database(upgrade.database_url(settings))) as old, old.writing() as connection:
        write_as_release_2(connection)
    with closing(upgrade.open_database(settings)) as database:
        yield database


def test_the_match_opens_and_everyone_keeps_their_record(upgraded):
    assert matches.find(upgraded, KEY).match.players == SHOWN
    board = leaderboards.of(upgraded, scorebooks.find(upgraded, KEY), Period())
    assert set(board.players) == {"asha", "asha (2)", "deepa", "ram ❤"}
    with upgraded.reading() as connection:
        assert list(damaged_rows(connection)) == []
        search_text = connection.scalar(select(schema.matches.c.search_text))
    assert search_text == "\nasha\nasha (2)\n?\nram ❤\n\n"


@pytest.mark.parametrize("file", [IMPORTED, CORRECTED], ids=["imported", "corrected"])
def test_its_old_file_is_already_there(upgraded, file):
    book = scorebooks.find(upgraded, KEY)
    with upgraded.reading() as connection:
        (found,) = compare(connection, book, list(read_matches(file.encode())), NO_DETAILS)
    assert found.fate == "known"


def test_merged_names_stay_merged_and_a_separated_one_stays_apart(upgraded):
    book = scorebooks.find(upgraded, KEY)
    with upgraded.reading() as connection:
        assert names.merged(connection, book) == {"gita": "Geeta", "hari": "Harry", "?": "Deepa"}
        assert names.to_import(connection, book, {"Ram ❤\ufe0f": "Ram"}) == {}
