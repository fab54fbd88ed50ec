"""Seeing to it that a running server has a backup for each day."""

import logging
import threading
from contextlib import suppress
from datetime import date, datetime, timedelta
from functools import partial
from pathlib import Path
from typing import NamedTuple

from calculator.scoring.errors import Refusal
from calculator.storage.backups import daily
from calculator.storage.database.connections import Database
from calculator.storage.database.schema import now
from calculator.work.jobs import Asker, Desk, Job, Runner

_log = logging.getLogger(__name__)

_FIRST_LOOK_AFTER = 3  # Seconds from the start. The wait lets the first page be served first.
_LOOK_EVERY = 60  # Seconds.
_TRY_AGAIN_AFTER = timedelta(hours=1)
_LIKELY_SECONDS = 30  # The queue puts shorter work, such as a player's export, before a backup.
_CANNOT_WRITE = "Nothing can be written in %s (%s). Check CALLBREAK_BACKUP_DIR, and that disk."
_OF_ANOTHER_DATABASE = (
    "The backup %s is of another database than this one. If your matches are missing, run: "
    "callbreak restore %s"
)


class Failure(NamedTuple):
    """The last attempt at a backup, which failed. `cause` is in English, as the log is."""

    when: datetime
    cause: str


def _take(folder: Path, today: date, desk: Desk) -> None:
    daily.take(desk.open_database(), folder, today)


class DailyBackups:
    """Has a worker process take each day's backup, and remembers a failure for the host's page.

    A failure is not stored, as a full disk may be its cause. With several processes, each finds
    today's file missing, tries in its turn, and so learns of the failure by itself.
    """

    def __init__(self, folder: Path | None, database: Database, runner: Runner) -> None:
        self._folder = folder
        self._database = database
        self._runner = runner
        self.failure: Failure | None = None

    @property
    def is_on(self) -> bool:
        return self._folder is not None

    @property
    def newest(self) -> date | None:
        """The day of the newest backup, if there is one."""
        return daily.newest(self._folder) if self._folder else None

    def look(self, moment: datetime, stopping: threading.Event | None = None) -> None:
        """Take a backup if this day has none, unless an attempt has just failed. Times are UTC."""
        if not self._folder:
            return
        today = moment.date()
        is_taken = partial(daily.is_taken, self._database, self._folder, today)
        is_resting = self.failure and moment < self.failure.when + _TRY_AGAIN_AFTER
        try:
            if not is_taken() and not is_resting:
                job = Job(partial(_take, self._folder, today), "backup", _LIKELY_SECONDS)
                self._runner.run(job, Asker())
            if is_taken():
                self.failure = None
        # Whatever went wrong, the host must hear of it, and tomorrow's backup must be tried.
        except Exception as error:
            if is_resting or (stopping and stopping.is_set()):
                return
            cause = str(error)
            if isinstance(error, OSError):
                cause = _CANNOT_WRITE % (self._folder, error.strerror)
            self.failure = Failure(moment, cause)
            is_expected = isinstance(error, Refusal | OSError)
            _log.error("The daily backup failed: %s", cause, exc_info=not is_expected)

    def _warn_of_lost_data(self) -> None:
        with suppress(Refusal, OSError):  # `look` reports any such trouble.
            if self._folder and (file := daily.one_to_restore(self._database, self._folder)):
                _log.warning(_OF_ANOTHER_DATABASE, file, file)

    def keep_up(self, stopping: threading.Event) -> None:
        """Look every minute, until the server stops."""
        self._warn_of_lost_data()
        pause = _FIRST_LOOK_AFTER
        while not stopping.wait(pause):
            self.look(now(), stopping)
            pause = _LOOK_EVERY
