"""A folder of daily backups: taking today's, and deleting those that are no longer needed."""

import shutil
import time
from collections.abc import Iterable
from datetime import date
from pathlib import Path

from sqlalchemy import func, select

from calculator.files.limits import MEGABYTE
from calculator.scoring.errors import Refusal
from calculator.storage.backups.backup import (
    UNFINISHED,
    back_up,
    holds_no_match,
    is_of,
    save_what_is_sound,
    source_of,
)
from calculator.storage.database.connections import Database

DAYS_KEPT = 7
WEEKS_KEPT = 4
_ANY_DAY = "callbreak-[0-9][0-9][0-9][0-9]-[0-9][0-9]-[0-9][0-9].backup"
_ABANDONED_AFTER = 24 * 60 * 60  # Seconds.


def file_for(folder: Path, day: date) -> Path:
    return folder / f"callbreak-{day.isoformat()}.backup"


def _day_of(file: Path) -> date:
    return date.fromisoformat(file.name.removeprefix("callbreak-").partition(".")[0])


def days_to_keep(days: Iterable[date]) -> set[date]:
    """Choose the last seven days, and the last day of each of the four weeks before the newest.

    Only days and weeks that have a backup count, so a server that was off for a month loses none.
    """
    oldest_first = sorted(days)
    last_of_week = {day.isocalendar()[:2]: day for day in oldest_first}
    weekly = list(last_of_week.values())[-(WEEKS_KEPT + 1) :]
    return {*oldest_first[-DAYS_KEPT:], *weekly}


def _size_of(database: Database) -> int:
    """The database's size in bytes."""
    with database.reading() as connection:
        if not database.is_sqlite:
            size = func.pg_database_size(func.current_database())
            return int(connection.execute(select(size)).scalar_one())
        pages = connection.exec_driver_sql("PRAGMA page_count").scalar_one()
        page_size = connection.exec_driver_sql("PRAGMA page_size").scalar_one()
        return int(pages * page_size)


def _refuse_without_room(database: Database, folder: Path) -> None:
    """A backup must not fill a disk that the database may be on too."""
    needed = 2 * _size_of(database)
    free = shutil.disk_usage(folder).free
    if free < needed:
        raise Refusal(
            "no_room",
            "%(path)s has %(free)s MB free, and a backup needs %(needed)s MB, which is twice the "
            "size of the database. Make room on that disk.",
            path=folder,
            free=f"{free / MEGABYTE:.1f}",
            needed=f"{needed / MEGABYTE:.1f}",
        )


def _clear_unfinished(folder: Path) -> None:
    """Delete what was left by a backup that was cut short. A recent one may still be at work."""
    for left in folder.glob(f"{UNFINISHED}*"):
        if time.time() - left.stat().st_mtime > _ABANDONED_AFTER:
            shutil.rmtree(left, ignore_errors=True)


def _prune(newest: Path) -> None:
    """Delete the older backups that are not needed beside a new, whole one.

    Those of another database stay. Otherwise a server that had lost its data would replace the good
    backups with empty ones, day by day.
    """
    source = source_of(newest)
    folder = newest.parent
    # A file that is dated after today was made under a wrong clock, and takes no day's place.
    files = [file for file in folder.glob(_ANY_DAY) if file.name <= newest.name]
    own = {_day_of(file): file for file in files if source_of(file) == source}
    kept = days_to_keep(own)
    for day in own.keys() - kept:
        own[day].unlink()
    # These are what could be saved on the days when the database was damaged.
    for partial in folder.glob(f"{_ANY_DAY}.sound-*"):
        if _day_of(partial) < min(kept) and source_of(partial) == source:
            partial.unlink()


def _save_what_is_sound(database: Database, file: Path) -> None:
    """Save all that can be read of a damaged database, and keep only a week of such files."""
    save_what_is_sound(database, file)
    oldest_first = sorted(file.parent.glob(f"{_ANY_DAY}.sound-*"))
    for partial in oldest_first[:-DAYS_KEPT]:
        partial.unlink()


def is_taken(database: Database, folder: Path, today: date) -> bool:
    """Whether today has its backup.

    A new server backs up its empty database at once. That no longer counts once an older backup has
    been restored into it, which makes it another database.
    """
    file = file_for(folder, today)
    if not file.exists():
        return False
    return not holds_no_match(file) or is_of(database, file)


def newest(folder: Path) -> date | None:
    """The day of the folder's newest backup, if it has any."""
    return max(map(_day_of, folder.glob(_ANY_DAY)), default=None)


def one_to_restore(database: Database, folder: Path) -> Path | None:
    """The newest backup with matches, if it is of another database. The data may have been lost."""
    newest_first = sorted(folder.glob(_ANY_DAY), reverse=True)
    file = next((file for file in newest_first if not holds_no_match(file)), None)
    return file if file and not is_of(database, file) else None


def take(database: Database, folder: Path, today: date) -> None:
    """Take today's backup, unless it is there already or another process is taking it."""
    with database.process_lock("daily-backup") as is_ours:
        if not is_ours or is_taken(database, folder, today):
            return
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        _clear_unfinished(folder)
        _refuse_without_room(database, folder)
        file = file_for(folder, today)
        file.unlink(missing_ok=True)  # It can only be an empty one.
        try:
            back_up(database, file)
        except Refusal as refusal:
            # One damaged match must not leave all the others with no backup.
            if refusal.code == "damaged_database":
                _save_what_is_sound(database, file)
            raise
        _prune(file)
