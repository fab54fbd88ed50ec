"""A process that does one job at a time. In the server's own, it would slow every table's taps."""

import multiprocessing
import os
import signal
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any

from calculator.game.errors import Refusal
from calculator.storage.database import Database
from calculator.work.jobs import Desk, Progress


class Died(Exception):
    """The process ended before its job did."""


def _leave_when_orphaned() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)


def _serve(pipe: Connection, open_database: Callable[[], Database]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches both; the server ends this one.
    if hasattr(os, "nice"):
        os.nice(10)  # A sheet can wait a moment; a tap cannot.
    threading.Thread(target=_leave_when_orphaned, daemon=True).start()
    desk = Desk(cache(open_database), lambda progress: pipe.send(("progress", progress)))
    with suppress(EOFError, OSError):
        while True:
            work = pipe.recv()
            try:
                answer = "done", work(desk)
            except Refusal as refusal:
                answer = "refused", vars(refusal)
            except Exception:
                answer = "failed", traceback.format_exc()
            pipe.send(answer)


class Worker:
    """Its process starts with the first job, and again after it has been killed."""

    def __init__(self, open_database: Callable[[], Database]) -> None:
        self._open_database = open_database
        self._process: BaseProcess | None = None

    def _start(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        process = context.Process(target=_serve, args=(theirs, self._open_database), daemon=True)
        process.start()
        theirs.close()
        self._process = process

    def do(self, work: Callable[[Desk], Any], report: Callable[[Progress], None]) -> Any:
        if not self._process:
            self._start()
        try:
            self._pipe.send(work)
            while (answer := self._pipe.recv())[0] == "progress":
                report(answer[1])
        except (EOFError, OSError):
            self.close()
            raise Died from None
        kind, content = answer
        if kind == "refused":
            refusal = Refusal(content["code"], content["template"])
            vars(refusal).update(content)
            raise refusal
        if kind == "failed":
            raise RuntimeError(f"A job failed in its worker.\n{content}")
        return content

    def kill(self) -> None:
        """From any thread. The job that it was doing then ends in `Died`."""
        if process := self._process:
            process.kill()

    def close(self) -> None:
        if process := self._process:
            self._process = None
            process.kill()
            process.join()
            self._pipe.close()
