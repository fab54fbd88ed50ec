"""The threads that answer requests."""

import threading
from collections.abc import Callable

from waitress.task import ThreadedTaskDispatcher

from calculator.printing.sheet import Sheet

# Python runs one thread at a time. In a rush, dozens would starve the one that is writing to
# the database, and with it every other save.
_AT_WORK = 8


class Threads(ThreadedTaskDispatcher):
    """A few that work, and one more for each request that only waits for its sheet."""

    def __init__(self) -> None:
        super().__init__()
        self._counting, self._wanted, self._ending = threading.Lock(), 0, False
        self._add(_AT_WORK)

    def _add(self, count: int) -> None:
        with self._counting:
            self._wanted += count
            if not self._ending:
                self.set_thread_count(self._wanted)

    def shutdown(self, cancel_pending: bool = True, timeout: int = 5) -> bool:
        with self._counting:
            self._ending = True
        return super().shutdown(cancel_pending, timeout)

    def standing_in_for(self, render: Callable[[Sheet], bytes]) -> Callable[[Sheet], bytes]:
        def with_a_stand_in(sheet: Sheet) -> bytes:
            self._add(1)
            try:
                return render(sheet)
            finally:
                self._add(-1)

        return with_a_stand_in
