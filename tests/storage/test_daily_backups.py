"""The backups that a server takes by itself."""

import os
import shutil
from contextlib import closing
from datetime import date, datetime, timedelta

import pytest
from sqlalchemy import func, select

from calculator.scoring.errors import Refusal
from calculator.storage import scorebooks
from calculator.storage.backups import daily
from calculator.storage.backups.backup import opened_backup
from calculator.storage.backups.restore import restore_from
from calculator.storage.database import schema
from calculator.storage.database.connections import Database, sqlite_url
from calculator.storage.database.upgrade import migrate
from calculator.work.backups import DailyBackups
from calculator.work.jobs import AtOnce

THURSDAY = date(2026, 12, 31)
NOON = datetime(2026, 12, 31, 12)  # noqa: DTZ001
DAY = timedelta(days=1)


@pytest.fixture
def folder(tmp_path, phone):
    """Where the backups go. The database has one match."""
    phone.start()
    return tmp_path / "backups"


def days_in(folder):
    return sorted(file.name[10:20] for file in folder.glob("*.backup"))


def leave_free(monkeypatch, free):
    usage = shutil.disk_usage(".")._replace(free=free)
    monkeypatch.setattr(shutil, "disk_usage", lambda _folder: usage)


def test_the_last_seven_days_are_kept_and_the_last_of_each_of_four_weeks():
    kept = set()
    for ago in range(100, -1, -1):
        kept = daily.days_to_keep({*kept, THURSDAY - ago * DAY})
    # The 6th, 13th, 20th and 27th are Sundays.
    assert sorted(day.day for day in kept) == [6, 13, 20, 25, 26, 27, 28, 29, 30, 31]


def test_a_server_that_was_off_for_a_year_deletes_nothing():
    days = {THURSDAY, *(date(2025, 12, day) for day in range(1, 7))}
    assert daily.days_to_keep(days) == days


def test_a_days_backup_is_taken_once_and_can_be_restored(database, folder, phone):
    daily.take(database, folder, THURSDAY)
    phone.start()
    daily.take(database, folder, THURSDAY)
    file = folder / "callbreak-2026-12-31.backup"
    assert (list(folder.iterdir()), file.stat().st_mode & 0o777) == ([file], 0o600)
    with opened_backup(file) as backup:
        assert backup.scalar(select(func.count()).select_from(schema.matches)) == 1


def test_only_one_process_takes_it(database, folder):
    with closing(Database(database.url)) as other, other.process_lock("daily-backup"):
        daily.take(database, folder, THURSDAY)
    assert not folder.exists()


def fill(database, folder, last_day):
    """Give the folder a backup for each of December's days up to this one."""
    daily.take(database, folder, date(2026, 12, 1))
    for day in range(2, last_day + 1):
        first = folder / "callbreak-2026-12-01.backup"
        shutil.copy(first, folder / f"callbreak-2026-12-{day:02}.backup")


def test_old_backups_and_what_a_killed_one_left_are_deleted_but_nothing_else(database, folder):
    fill(database, folder, 30)
    (folder / "before-the-upgrade").write_text("The host's own file.")
    (folder / ".callbreak-killed").mkdir()
    os.utime(folder / ".callbreak-killed", (0, 0))
    daily.take(database, folder, THURSDAY)
    assert [int(day[-2:]) for day in days_in(folder)] == [6, 13, 20, 25, 26, 27, 28, 29, 30, 31]
    assert [file.name for file in folder.iterdir() if not file.suffix] == ["before-the-upgrade"]


def test_a_database_that_was_lost_and_made_anew_deletes_no_backup_of_the_old_one(
    database, folder, tmp_path
):
    fill(database, folder, 30)
    migrate(sqlite_url(tmp_path / "new"))
    with closing(Database(sqlite_url(tmp_path / "new"))) as new:
        scorebooks.host(new)
        daily.take(new, folder, THURSDAY)
    assert len(days_in(folder)) == 31


@pytest.mark.sqlite
def test_it_needs_twice_the_databases_size(database, folder, monkeypatch):
    fill(database, folder, 30)
    database.truncate_log()
    size = os.path.getsize(database.place)  # noqa: PTH202
    leave_free(monkeypatch, 2 * size - 1)
    with pytest.raises(Refusal, match="Make room"):
        daily.take(database, folder, THURSDAY)
    assert len(days_in(folder)) == 30
    leave_free(monkeypatch, 2 * size)
    daily.take(database, folder, THURSDAY)
    assert days_in(folder)[-1] == "2026-12-31"


def test_damage_deletes_no_backup_and_what_is_sound_is_saved(database, folder):
    fill(database, folder, 30)
    with database.writing() as connection:
        connection.execute(schema.revisions.update().values(content="{"))
    with pytest.raises(Refusal, match="is damaged"):
        daily.take(database, folder, THURSDAY)
    assert len(days_in(folder)) == 30
    assert len(list(folder.glob("callbreak-2026-12-31.backup.sound-*"))) == 1


def test_a_failure_is_logged_and_shown_to_the_host_alone_until_a_backup_succeeds(
    app, database, folder, phone, other_phone, monkeypatch, caplog
):
    backups = DailyBackups(folder, database, AtOnce(database))
    monkeypatch.setitem(vars(app.extensions["callbreak"]), "backups", backups)
    host = scorebooks.host(database)
    strangers = other_phone.get("/scorebooks").press("Create the club", {"name": "Other"}).key
    leave_free(monkeypatch, 0)
    backups.look(NOON)
    backups.look(NOON + timedelta(minutes=59))
    assert caplog.text.count("The daily backup failed") == 1
    page = phone.get(f"/b/{host.edit_key}").text
    assert "Today’s backup failed." in page
    assert f"{folder} has 0.0 MB free" in page
    for key in (host.watch_key, strangers):
        assert "backup" not in other_phone.get(f"/b/{key}").text

    leave_free(monkeypatch, 10**12)
    backups.look(NOON + timedelta(hours=1))
    assert days_in(folder) == ["2026-12-31"]
    assert "backup" not in phone.get(f"/b/{host.edit_key}").text
    assert "The last backup is of 31 December 2026." in phone.get(f"/b/{host.edit_key}/more").text


def test_a_new_server_points_to_the_old_backups_and_backs_up_again_once_they_are_restored(
    database, folder, tmp_path
):
    daily.take(database, folder, THURSDAY - DAY)
    old = daily.file_for(folder, THURSDAY - DAY)
    migrate(sqlite_url(tmp_path / "new"))
    with closing(Database(sqlite_url(tmp_path / "new"))) as new:
        scorebooks.host(new)
        daily.take(new, folder, THURSDAY)
        assert daily.one_to_restore(new, folder) == old
        with opened_backup(old) as backup:
            restore_from(backup, new)
        daily.take(new, folder, THURSDAY)
        assert daily.one_to_restore(new, folder) is None
    assert len(list(folder.iterdir())) == 2
    with opened_backup(daily.file_for(folder, THURSDAY)) as backup:
        assert backup.scalar(select(func.count()).select_from(schema.matches)) == 1
