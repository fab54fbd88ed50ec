"""A process that does one job at a time. In the server's own, it would slow every table's taps."""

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

_BELOW_NORMAL_PRIORITY_CLASS = 0x4000  # Windows'.
_SPAWN = multiprocessing.get_context("spawn")

_desk: Desk  # In the worker.


def leave_with_the_parent() -> None:
    """Even if that is killed, and can tell nobody."""

    def wait() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    threading.Thread(target=wait, daemon=True).start()


def _report(shared: Any, progress: Progress) -> None:
    shared.value = json.dumps(progress).encode()


def _prepare(open_database: Callable[[], Database], shared: Any) -> None:
    global _desk
    if sys.platform == "win32":  # A sheet can wait a moment, and a tap cannot.
        ctypes.windll.kernel32.SetPriorityClass(ctypes.c_void_p(-1), _BELOW_NORMAL_PRIORITY_CLASS)
    else:
        os.nice(10)
    leave_with_the_parent()
    _desk = Desk(cache(open_database), partial(_report, shared))


def _do(work: Callable[[Desk], Any]) -> Any:
    return work(_desk)


class Worker:
    """Its process starts with the first job. Cancelling a job kills it, and another starts."""

    def __init__(self, database: Database) -> None:
        self._open_database = partial(Database, database.url)
        self._pool: ProcessPool | None = None
        self._shared: Any = None  # Memory, in which the job says how far it is.

    def begin(self, work: Callable[[Desk], Any]) -> Future[Any]:
        if not self._pool or not self._pool.active:
            self._shared = _SPAWN.RawArray("c", 500)
            self._pool = ProcessPool(1, 0, _prepare, (self._open_database, self._shared), _SPAWN)
        self._shared.value = b""
        return self._pool.schedule(_do, [work])

    @property
    def progress(self) -> Progress | None:
        with suppress(ValueError, TypeError):  # Nothing is written yet, or it is half written.
            return Progress(*json.loads(self._shared.value))
        return None

    def close(self) -> None:
        if self._pool:
            self._pool.stop()  # type: ignore[no-untyped-call]
            self._pool.join()
