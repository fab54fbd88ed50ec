"""How many requests are worked on at once."""

import threading
from collections import deque
from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

# Python runs one thread at a time. In a rush, dozens would starve the one that is writing to
# the database, and with it every other save.
_AT_WORK = 4


class _Places:
    """First come, first served. With a semaphore, newcomers overtake and some wait for seconds."""

    def __init__(self, count: int) -> None:
        self._free, self._lock, self._waiting = count, threading.Lock(), deque[threading.Lock]()

    def acquire(self) -> None:
        with self._lock:
            if self._free:
                self._free -= 1
                return
            self._waiting.append(turn := threading.Lock())
            turn.acquire()
        turn.acquire()

    def release(self) -> None:
        with self._lock:
            if self._waiting:
                self._waiting.popleft().release()
            else:
                self._free += 1


class Gate:
    """Lets a few requests in. One that must wait, for a lock or for heavy work, makes room."""

    def __init__(self) -> None:
        self._places = _Places(_AT_WORK)
        self._this_thread = threading.local()

    def step_aside(self) -> None:
        """It does not queue again afterwards: by then it may hold a lock that others need."""
        if getattr(self._this_thread, "has_a_place", False):
            self._this_thread.has_a_place = False
            self._places.release()

    def before(self, app: WSGIApplication) -> WSGIApplication:
        def gated(environ: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
            self._places.acquire()
            self._this_thread.has_a_place = True
            try:
                return app(environ, start)
            finally:
                self.step_aside()

        return gated
