"""A long import is whole or nothing, and the tables play on meanwhile."""

from dataclasses import replace
from datetime import timedelta

import pytest

from calculator.files.samples import worked_example
from calculator.files.scorebook_file import MatchRecord
from calculator.game.errors import Refusal
from calculator.storage import imports, listing, schema, scorebooks, staging
from tests.helpers import WORKED, run

RECORDS = [MatchRecord(replace(worked_example(), title=f"Table {n}")) for n in range(7)]


@pytest.fixture
def book(database, monkeypatch):
    monkeypatch.setattr(staging, "AT_A_TIME", 2)
    monkeypatch.setattr("calculator.storage.database._TURN", 0)
    return scorebooks.host(database)


def rows(database):
    with database.reading() as connection:
        return len(connection.execute(schema.matches.select()).all())


def stopping_at_the_fifth(rows):
    yield from rows[:5]
    raise KeyboardInterrupt


def test_nothing_shows_until_all_is_there_and_tables_save_meanwhile(database, book, phone):
    seen = []

    def watch(batch):
        for place, row in enumerate(batch):
            if place == 4:  # Between two turns.
                page = phone.start().play(WORKED["rounds"][:1])
                seen.append((rows(database), len(list(listing.everything(database))), page.status))
                with pytest.raises(Refusal, match="Another import"):
                    imports.store(database, book, RECORDS)
            yield row

    imports.store(database, book, RECORDS, watch=watch)
    assert seen == [(5, 1, 200)]
    assert listing.count(database, book, 99) == 7


def test_an_import_that_is_stopped_leaves_nothing(database, book):
    with pytest.raises(KeyboardInterrupt):
        imports.store(database, book, RECORDS, watch=stopping_at_the_fifth)
    assert rows(database) == 0


def test_what_a_killed_import_left_is_never_seen_and_is_cleared_by_the_next(
    database, book, monkeypatch, tmp_path
):
    with monkeypatch.context() as killed, pytest.raises(KeyboardInterrupt):  # noqa: PT012
        killed.setattr(staging.Stage, "release", lambda _stage: None)
        imports.store(database, book, RECORDS, watch=stopping_at_the_fifth)
    assert rows(database) == 4
    assert "Table" not in run("list").stdout
    assert "Matches backed up: 0." in run("backup", "-o", tmp_path / "backup").stderr
    monkeypatch.setattr(staging, "now", lambda: schema.now() + timedelta(minutes=2))
    imports.store(database, book, RECORDS)
    assert rows(database) == listing.count(database, book, 99) == 7
