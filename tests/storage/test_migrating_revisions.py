"""Release 1.1 worked out seats, numbering and planned rounds from labels. They are now stored."""

from contextlib import closing
from datetime import datetime

from alembic import command
from sqlalchemy import MetaData

from calculator.files.match_file import match_from_data
from calculator.scoring.result import score
from calculator.storage.database import upgrade
from calculator.storage.database.connections import Database
from calculator.storage.matches import matches
from calculator.storage.matches.summary import content_of, summary
from tests.helpers import NAMES

KEY, THEN = "a" * 32, datetime.fromisoformat("2026-10-21")
A, B, C, D = NAMES
# Each revision's label, layout, names and rounds, and the seating, numbering and plan that follow.
HISTORY = [
    ("start", 1, [A, B, C, D], 5, ((0, 1, 2, 3), 1, None)),
    ("seats", 2, [B, C, A, D], 5, ((1, 2, 0, 3), 1, None)),
    ("details", 2, [C, B, A, D], 5, ((1, 2, 0, 3), 1, None)),
    ("one_more", 2, [C, B, A, D], 6, ((1, 2, 0, 3), 1, 5)),
    ("renumber", 5, [C, B, A, D], 6, ((1, 2, 0, 3), 5, 5)),
    ("seats", 6, [D, A, B, C], 6, ((3, 0, 2, 1), 5, 5)),
    ("undo", 5, [C, B, A, D], 6, ((1, 2, 0, 3), 5, 5)),
    ("undo", 2, [C, B, A, D], 6, ((1, 2, 0, 3), 1, 5)),
    ("rules", 2, [C, B, A, D], 7, ((1, 2, 0, 3), 1, None)),
]


def write_as_release_1_1(connection):
    config = upgrade._config()
    config.attributes["connection"] = connection
    command.upgrade(config, "0004")
    (old := MetaData()).reflect(connection)
    keys = {"id": "id", "edit_key": KEY, "watch_key": "w", "created_at": THEN}
    connection.execute(old.tables["scorebooks"].insert(), keys | {"name": ""})
    versions = [match_from_data({"players": h[2], "rules": {"rounds": h[3]}}) for h in HISTORY]
    row = {"scorebook_id": "id", "is_example": False, "deleted": False, "updated_at": THEN}
    row |= summary(score(versions[-1]), content_of(versions[-1]), THEN.date())
    connection.execute(old.tables["matches"].insert(), keys | row | {"revision": len(HISTORY)})
    for number, (match, (action, layout, *_rest)) in enumerate(
        zip(versions, HISTORY, strict=True), 1
    ):
        row = {"match_id": "id", "number": number, "action": action, "layout": layout}
        row |= {"undo_to": number - 1 or None, "saved_at": THEN, "content": content_of(match)}
        connection.execute(old.tables["revisions"].insert(), row)


def test_every_revision_keeps_what_its_seats_and_rounds_meant(settings):
    with closing(Database(upgrade.database_url(settings))) as old, old.writing() as connection:
        write_as_release_1_1(connection)
    with closing(upgrade.open_database(settings)) as database:
        newest = matches.find(database, KEY)
        for number, (*_stored, expected) in enumerate(HISTORY, 1):
            then = matches.find_revision(database, newest, number)
            assert (then.seating, then.numbering, then.planned_rounds) == expected, number
