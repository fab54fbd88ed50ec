"""A worker: a process that does one heavy job at a time.

In the server's own process, such a job would slow the saving of every table's scores. A job is a
function that is given a `Desk`, through which it opens the database and reports its progress.
"""

import ctypes
import json
import multiprocessing
import os
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from functools import cache, partial
from typing import Any

from pebble import ProcessPool

from calculator.storage.database.connections import Database
from calculator.work.jobs import Desk, Progress

# A worker's priority is low, on Windows and elsewhere. Printing can wait, and a save cannot.
_BELOW_NORMAL_PRIORITY_CLASS = 0x4000
_NICENESS = 10
_PROGRESS_BYTES = 500
_SPAWN = multiprocessing.get_context("spawn")

_desk: Desk  # It is set only in the worker's process.


def leave_with_the_parent() -> None:
    """Make this process end when its parent does, even if that is killed and can tell nobody."""

    def wait() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    threading.Thread(target=wait, daemon=True).start()


def _report(shared: Any, progress: Progress) -> None:
    shared.value = json.dumps(progress).encode()


def _prepare(open_database: Callable[[], Database], shared: Any) -> None:
    """Set up a new worker's process. `shared` is the memory to which it writes its progress."""
    global _desk
    if sys.platform == "win32":
        this_process = ctypes.c_void_p(-1)  # Windows' handle for the calling process.
        ctypes.windll.kernel32.SetPriorityClass(this_process, _BELOW_NORMAL_PRIORITY_CLASS)
    else:
        os.nice(_NICENESS)
    leave_with_the_parent()
    _desk = Desk(cache(open_database), partial(_report, shared))


def _do(work: Callable[[Desk], Any]) -> Any:
    return work(_desk)


class Worker:
    """The server's handle on one worker.

    The process starts with the first job. Cancelling a job kills the process, and another starts.
    """

    def __init__(self, database: Database) -> None:
        self._open_database = partial(Database, database.url)
        self._pool: ProcessPool | None = None
        self._shared: Any = None  # Memory, in which the job says how far it is.
        self._closing = threading.Lock()

    def begin(self, work: Callable[[Desk], Any]) -> Future[Any]:
        if not self._pool or not self._pool.active:
            self._shared = _SPAWN.RawArray("c", _PROGRESS_BYTES)
            self._pool = ProcessPool(
                max_workers=1,
                max_tasks=0,  # No limit.
                initializer=_prepare,
                initargs=(self._open_database, self._shared),
                context=_SPAWN,
            )
        self._shared.value = b""
        return self._pool.schedule(_do, [work])

    @property
    def progress(self) -> Progress | None:
        with suppress(ValueError, TypeError):  # Nothing is written yet, or it is half written.
            return Progress(*json.loads(self._shared.value))
        return None

    def close(self) -> None:
        """End the process. The worker's own thread and the server's may both do that at once."""
        with self._closing:
            if self._pool:
                self._pool.stop()  # type: ignore[no-untyped-call]
                self._pool.join()
                self._pool = None
