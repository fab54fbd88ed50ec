"""Printing sheets in the queue of heavy work, ahead of time where possible, and keeping them.

A `Sheet` is HTML to print, such as a match's scores. Printing turns it into a PDF or a picture.
"""

import hashlib
import threading
from collections.abc import Callable
from functools import partial

from cachetools import LRUCache

from calculator.files.limits import MEGABYTE
from calculator.printing.sheet import Sheet
from calculator.work.jobs import Asker, Desk, Job, Runner

MOST_BYTES = 32 * MEGABYTE
_BYTES_A_SECOND = 50_000  # How fast HTML is printed. The sample match has about 8,000 bytes.

Render = Callable[[Sheet], bytes]


def _print(render: Render, sheet: Sheet, _desk: Desk) -> bytes:
    return render(sheet)


class Sheets:
    """Prints sheets, and keeps the most recently used by a digest of their HTML.

    A correction changes the sheet's HTML, and so can never get the one from before.
    """

    def __init__(self, runner: Runner, render: Render) -> None:
        self._runner = runner
        self._render = render
        self._kept = LRUCache[str, bytes](MOST_BYTES, getsizeof=len)
        self._lock = threading.Lock()

    def _job(self, sheet: Sheet) -> Job[bytes]:
        key = hashlib.sha256(repr(sheet).encode()).hexdigest()
        return Job(partial(_print, self._render, sheet), key, len(sheet.html) / _BYTES_A_SECOND)

    def _find(self, key: str) -> bytes | None:
        with self._lock:
            return self._kept.get(key)

    def _keep(self, key: str, data: bytes) -> None:
        with self._lock:
            if len(data) <= MOST_BYTES:
                self._kept[key] = data

    def get(self, sheet: Sheet, asker: Asker) -> bytes:
        """The printed sheet. Unless it is kept, this waits until it has been printed."""
        job = self._job(sheet)
        data = self._find(job.key)
        if data is None:
            data = self._runner.run(job, asker)
            self._keep(job.key, data)
        return data

    def print_ahead(self, subject: str, sheet: Callable[[], Sheet]) -> None:
        """Print and keep a sheet when the queue is idle.

        `subject` says what it is of, such as a match's id. A later request about the same subject
        takes this one's place, if this one still waits.
        """

        def unless_kept() -> Job[bytes] | None:
            job = self._job(sheet())
            return None if self._find(job.key) else job

        self._runner.run_when_idle(subject, unless_kept, self._keep)
