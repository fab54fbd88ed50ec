"""Seeing to it that a running server has a backup for each day."""

import logging
import threading
from datetime import date, datetime, timedelta
from functools import partial
from pathlib import Path
from typing import NamedTuple

from calculator.scoring.errors import Refusal
from calculator.storage.backups import daily
from calculator.storage.database.schema import now
from calculator.work.jobs import Asker, Desk, Job, Runner

_log = logging.getLogger(__name__)

_FIRST_LOOK_AFTER = 3  # Seconds from the start. The wait lets the first page be served first.
_LOOK_EVERY = 60  # Seconds.
_TRY_AGAIN_AFTER = timedelta(hours=1)
_LIKELY_SECONDS = 30  # The queue puts shorter work, such as a player's export, before a backup.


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

    def __init__(self, folder: Path | None, runner: Runner) -> None:
        self._folder = folder
        self._runner = runner
        self.failure: Failure | None = None

    def look(self, moment: datetime, stopping: threading.Event | None = None) -> None:
        """Take a backup if this day has none, unless an attempt has just failed."""
        if not self._folder:
            return
        today = moment.date()
        file = daily.file_for(self._folder, today)
        is_resting = self.failure and moment < self.failure.when + _TRY_AGAIN_AFTER
        try:
            if not file.exists() and not is_resting:
                job = Job(partial(_take, self._folder, today), "backup", _LIKELY_SECONDS)
                self._runner.run(job, Asker())
            if file.exists():
                self.failure = None
        # Whatever went wrong, the host must hear of it, and tomorrow's backup must be tried.
        except Exception as error:
            if is_resting or (stopping and stopping.is_set()):
                return
            self.failure = Failure(moment, str(error))
            is_expected = isinstance(error, Refusal | OSError)
            _log.error("The daily backup failed: %s", error, exc_info=not is_expected)

    def keep_up(self, stopping: threading.Event) -> None:
        """Look every minute, until the server stops."""
        pause = _FIRST_LOOK_AFTER
        while not stopping.wait(pause):
            self.look(now(), stopping)
            pause = _LOOK_EVERY
