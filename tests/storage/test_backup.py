import sqlite3
from collections import Counter
from contextlib import closing

import pytest

from calculator.files.match_file import match_from_data
from calculator.scoring.changes import set_details
from calculator.scoring.errors import Refusal
from calculator.settings import Settings
from calculator.storage import scorebooks
from calculator.storage.backups.backup import back_up
from calculator.storage.backups.restore import restore
from calculator.storage.club import links, listing
from calculator.storage.database.schema import metadata
from calculator.storage.database.upgrade import open_database
from calculator.storage.matches import creation, matches, rematches, saves
from calculator.web.app import create_app
from tests.helpers import WORKED, run, store
from tests.phone import Phone
from tests.scorebook import Club, one_round
from tests.storage.writers import Writers, stored_saves


@pytest.fixture
def file(tmp_path):
    return tmp_path / "club.backup"


@pytest.fixture
def elsewhere(tmp_path):
    """Another machine's SQLite database."""
    with closing(open_database(Settings(tmp_path / "elsewhere"))) as opened:
        yield opened


@pytest.fixture
def key(database):
    return store(database, WORKED, scorebooks.host(database)).key


def retitle(database, key, title):
    saves.save(database, key, lambda seen: set_details(seen, title=title))


def titles(database):
    return sorted(stored.match.title for stored in listing.everything(database))


def dump(database):
    with database.reading() as connection:
        return [sorted(connection.execute(t.select()), key=repr) for t in metadata.sorted_tables]


@pytest.mark.long
def test_a_backup_restores_everything_into_an_empty_database(database, key, file, elsewhere):
    retitle(database, key, "Friday")
    rematches.start(database, key, matches.find(database, key).played_on)
    assert run("backup", "-o", file).exit_code == 0
    assert restore(elsewhere, file).matches["added"] == 2
    assert dump(elsewhere) == dump(database)
    assert saves.undo_or_redo(elsewhere, key, "undo", 2).after.match.title == ""


def test_restoring_into_a_database_in_use_deletes_nothing(database, key, file, elsewhere):
    creation.start(
        elsewhere, match_from_data(WORKED | {"title": "Theirs"}), scorebooks.host(elsewhere)
    )
    back_up(elsewhere, file)
    answer = run("restore", file)
    assert "Matches added: 1;" in answer.stdout
    assert scorebooks.host(elsewhere).edit_key in answer.stdout
    assert titles(database) == ["", "Theirs"]


@pytest.mark.long
def test_the_longer_history_is_kept_and_a_replaced_link_does_not_come_back(
    database, key, file, elsewhere
):
    back_up(database, file)
    restore(elsewhere, file)
    retitle(elsewhere, key, "Later")
    assert restore(elsewhere, file).matches["unchanged"] == 1
    new_key = links.replace_of_match(database, key)
    back_up(elsewhere, file)
    assert restore(database, file).matches["continued"] == 1
    assert matches.find(database, new_key).match.title == "Later"
    assert matches.find_all(database, [key]) == []


@pytest.mark.long
def test_two_histories_that_part_are_both_kept_once(database, key, file, elsewhere):
    back_up(database, file)
    restore(elsewhere, file)
    retitle(elsewhere, key, "Theirs")
    retitle(database, key, "Ours")
    back_up(elsewhere, file)
    assert [restore(database, file).matches["copied"] for _ in range(2)] == [1, 0]
    assert titles(database) == ["Ours", "Theirs"]
    assert matches.find(database, key).match.title == "Ours"


def edited(statement):
    def damage(file):
        with closing(sqlite3.connect(file)) as connection, connection:
            connection.execute(statement)

    return damage


@pytest.mark.parametrize(
    ("damage", "words"),
    [
        (lambda file: file.write_bytes(b""), "damaged"),
        (lambda file: file.write_text("notes " * 99), "damaged"),
        (lambda file: file.write_bytes(file.read_bytes()[:-5000]), "damaged"),
        (edited("UPDATE revisions SET content = replace(content, 'Asha', 'Usha')"), "damaged"),
        (edited("DELETE FROM revisions"), "damaged"),
        (edited("DROP TABLE merged_names"), "damaged"),
        (edited("UPDATE alembic_version SET version_num = '9999'"), "newer version"),
    ],
)
def test_a_damaged_or_newer_backup_changes_nothing(database, key, file, elsewhere, damage, words):
    back_up(database, file)
    damage(file)
    with pytest.raises(Refusal, match=words):
        restore(elsewhere, file)
    assert not any(dump(elsewhere))


def test_a_backup_cannot_overwrite_the_database(elsewhere, tmp_path):
    with pytest.raises(Refusal, match="database itself"):
        back_up(elsewhere, tmp_path / "elsewhere" / "callbreak.sqlite3")


@pytest.mark.long
def test_a_backup_under_eight_writers_has_every_save_acknowledged_before_it(
    server, database, file, elsewhere
):
    with Writers(server) as writers:
        writers.wait_for(60)
        before = Counter(writers.acknowledged)
        back_up(database, file)
        writers.wait_for(8)
    restore(elsewhere, file)
    assert before <= Counter(stored_saves(elsewhere, writers.key))


@pytest.mark.long
def test_a_club_moves_into_this_database_and_back_with_its_merged_names(
    phone, database, file, elsewhere, tmp_path
):
    """With --postgresql, from SQLite to PostgreSQL and back."""
    club = Club(Phone(create_app(Settings(tmp_path / "elsewhere"), elsewhere)))
    for name in ("Asha", "आशा"):
        club.add(one_round([name, "B", "C", "D"]))
    club.player("आशा").press("Merge", {"into": "Asha"})
    back_up(elsewhere, file)
    assert run("restore", file).exit_code == 0
    club.phone = phone
    assert club.board()["Asha"] == "2 2 1.00 4.00 100%"
    assert run("backup", "-o", file).exit_code == 0
    with closing(open_database(Settings(tmp_path / "back again"))) as back:
        restore(back, file)
        assert dump(back) == dump(elsewhere)


def test_a_database_that_was_never_used_does_not_replace_a_backup(settings, tmp_path):
    (file := tmp_path / "daily").write_bytes(b"yesterday's")
    done = run("backup", "-o", file)
    assert (done.exit_code, file.read_bytes()) == (1, b"yesterday's")
    assert "never been used" in done.stderr
