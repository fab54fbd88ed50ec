"""A deadline for each statement sent to PostgreSQL.

The server's own `statement_timeout` cannot help when the server is what has stopped. So a thread
watches the statements, and shuts the socket of one that is overdue. It then fails as if the
connection were lost.
"""

import socket
import threading
import time
from contextlib import suppress
from functools import cache
from typing import Any, Self

import psycopg

SECONDS = 6  # Longer than a statement may wait for a lock.
_LOOK_EVERY = 0.5  # Seconds.

# Each connection that is running a statement, and when that began.
_running: dict[psycopg.Connection[Any], float] = {}
_lock = threading.Lock()


def _cut_off(connection: psycopg.Connection[Any]) -> None:
    """Shut a connection's socket down. The driver still owns the socket, and closes it."""
    with suppress(OSError, psycopg.Error):
        borrowed = socket.socket(fileno=connection.fileno())
        try:
            borrowed.shutdown(socket.SHUT_RDWR)
        finally:
            borrowed.detach()


def _watch() -> None:
    while True:
        time.sleep(_LOOK_EVERY)
        with _lock:
            for connection, began in _running.items():
                if time.monotonic() > began + SECONDS:
                    _cut_off(connection)


@cache
def _start_watching() -> None:
    """Start the watching thread. The cache makes later calls do nothing."""
    threading.Thread(target=_watch, name="deadlines", daemon=True).start()


class Cursor(psycopg.Cursor[Any]):
    """A cursor whose statements have a deadline. It is given to psycopg as `cursor_factory`."""

    def _in_time(self, run: Any, *arguments: Any, **options: Any) -> Any:
        with _lock:
            _start_watching()
            _running[self.connection] = time.monotonic()
        try:
            return run(*arguments, **options)
        finally:
            with _lock:
                del _running[self.connection]

    def execute(self, *arguments: Any, **options: Any) -> Self:
        self._in_time(super().execute, *arguments, **options)
        return self

    def executemany(self, *arguments: Any, **options: Any) -> None:
        self._in_time(super().executemany, *arguments, **options)
