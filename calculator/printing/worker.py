"""The renderer in a process of its own, for the server.

Laying out a sheet holds Python's interpreter lock, so in the server's process it would slow
every table's polls and saves.
"""

import multiprocessing
import os
import signal
import threading
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress

from calculator.game.errors import N_, Refusal
from calculator.printing import renderer
from calculator.printing.sheet import Sheet

_WARM_UP_AFTER = 10  # Seconds.


def _live_and_die_with_the_server() -> None:
    def leave_when_orphaned() -> None:
        if server := multiprocessing.parent_process():
            server.join()
            os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches both; the server ends this one.
    if hasattr(os, "nice"):
        os.nice(5)  # A sheet can wait a moment; a tap cannot.
    threading.Thread(target=leave_when_orphaned, daemon=True).start()


def _render(sheet: Sheet) -> bytes | None:
    """None without Pango."""
    with suppress(Refusal):
        return renderer.render(sheet)
    return None


def _new_pool() -> ProcessPoolExecutor:
    context = multiprocessing.get_context("spawn")
    return ProcessPoolExecutor(1, context, initializer=_live_and_die_with_the_server)


class Printer:
    """At most `queue` requests wait here: a hall's tables all end at about the same time."""

    def __init__(self, queue: int = 200) -> None:
        self._places = threading.Semaphore(queue)
        self._lock = threading.Lock()
        self._pool = _new_pool()
        self._warming: threading.Timer | None = None

    def begin(self, sheet: Sheet) -> Future[bytes | None]:
        """Start on a sheet without waiting for it. A worker that has died is replaced."""
        with self._lock:
            try:
                return self._pool.submit(_render, sheet)
            except BrokenProcessPool:
                self._pool = _new_pool()
                return self._pool.submit(_render, sheet)

    def render(self, sheet: Sheet) -> bytes:
        if not self._places.acquire(blocking=False):
            raise Refusal(
                "unavailable", N_("Many sheets are being printed. Try again in a moment.")
            )
        try:
            try:
                data = self.begin(sheet).result()
            except BrokenProcessPool:
                data = self.begin(sheet).result()
        finally:
            self._places.release()
        if data is None:
            raise renderer.no_pango()
        return data

    def warm_up(self, sheet: Sheet) -> None:
        """Load the fonts before the first sheet is wanted, but after the first page is served."""
        self._warming = threading.Timer(_WARM_UP_AFTER, self.begin, [sheet])
        self._warming.start()

    def close(self) -> None:
        if self._warming:
            self._warming.cancel()
            self._warming.join()
        self._pool.shutdown(cancel_futures=True)
