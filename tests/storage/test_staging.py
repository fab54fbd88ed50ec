"""A long import is whole or nothing, and the tables play on meanwhile."""

import subprocess
import sys
from dataclasses import replace

import pytest

from calculator.files.samples import worked_example
from calculator.files.scorebook_file import MatchRecord
from calculator.scoring.errors import Refusal
from calculator.storage import scorebooks
from calculator.storage.club import listing
from calculator.storage.database import schema
from calculator.storage.imports import imports, staging
from tests.helpers import ROOT, WORKED, run

RECORDS = [MatchRecord(replace(worked_example(), title=f"Table {n}")) for n in range(7)]


@pytest.fixture
def book(database, monkeypatch):
    monkeypatch.setattr(staging, "AT_A_TIME", 2)
    monkeypatch.setattr("calculator.storage.database.connections._TURN", 0)
    return scorebooks.host(database)


def rows(database):
    with database.reading() as connection:
        return len(connection.execute(schema.matches.select()).all())


def stopping_at_the_fifth(rows):
    yield from rows[:5]
    raise KeyboardInterrupt


@pytest.mark.long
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


KILLED = """
import os, signal
from calculator.settings import Settings
from calculator.storage.database import connections as database
from calculator.storage.imports import imports
from calculator.storage import scorebooks
from calculator.storage.imports import staging
from calculator.storage.database.upgrade import open_database
from tests.storage.test_staging import RECORDS

def dying(rows):
    yield from rows[:5]
    os.kill(os.getpid(), signal.SIGTERM)

staging.AT_A_TIME, database._TURN = 2, 0
opened = open_database(Settings.from_environment())
imports.store(opened, scorebooks.host(opened), RECORDS, watch=dying)
"""


@pytest.fixture
def killed(database, book):
    assert subprocess.run([sys.executable, "-c", KILLED], cwd=ROOT).returncode
    assert (rows(database), list(listing.everything(database))) == (4, [])


@pytest.mark.long
def test_an_import_can_be_tried_again_at_once_after_its_process_has_died(database, book, killed):
    imports.store(database, book, RECORDS)
    assert rows(database) == listing.count(database, book, 99) == 7


@pytest.mark.long
def test_what_a_killed_import_left_is_in_no_backup_and_any_command_clears_it(
    database, killed, tmp_path
):
    assert "Matches backed up: 0." in run("backup", "-o", tmp_path / "backup").stderr
    assert "Table" not in run("list").stdout
    assert rows(database) == 0


def test_an_import_that_is_going_on_is_not_cleared_away(database, book):
    def watch(batch):
        yield from batch[:5]
        staging.clear_abandoned(database)
        yield from batch[5:]

    imports.store(database, book, RECORDS, watch=watch)
    assert listing.count(database, book, 99) == 7
