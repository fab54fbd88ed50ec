"""The one queue of heavy work.

Short jobs and long ones each have a worker, so that no sheet waits behind an export. In each, the
shortest goes first. An idle worker of long jobs helps out with urgent ones, and with a long row
of short ones. What nobody waits for any more is dropped, or killed if it is long.
"""

import threading
import time
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, CancelledError, Future, wait
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any, TypeVar

from pebble import ProcessExpired

from calculator.scoring.errors import N_, Refusal
from calculator.storage.database.connections import Database
from calculator.work.jobs import Asker, Job, Progress
from calculator.work.pool import Worker

T = TypeVar("T")

MOST_WAITING = 200  # A hall's tables all end at about the same time.
LONG = 1.0  # Seconds.
_SETTLES_IN = 0.3  # Work that is done ahead waits so long for a correction.
_LOOK_EVERY = 0.1
_LONG_ROW = 5  # Jobs.

_IN_THE_QUEUE, _AT_WORK = Progress(N_("Waiting for its turn")), Progress(N_("Working"))


def busy() -> Refusal:
    return Refusal("unavailable", N_("The server has much to do. Try again in a moment."))


@dataclass(eq=False)
class _Entry:
    job: Job[Any]
    outcome: Future[Any] = field(default_factory=Future)
    askers: list[Asker] = field(default_factory=list)
    since: float = field(default_factory=time.monotonic)
    worker: Worker | None = None
    attempt: Future[Any] = field(default_factory=Future)

    @property
    def progress(self) -> Progress:
        return (self.worker.progress or _AT_WORK) if self.worker else _IN_THE_QUEUE

    @property
    def is_abandoned(self) -> bool:
        return bool(self.askers) and all(asker.is_gone() for asker in self.askers)

    @property
    def is_long(self) -> bool:
        return self.job.seconds > LONG

    @property
    def rank(self) -> float:
        """A job gains a little for each second of waiting, so that none waits for ever."""
        return (0 if self.job.is_urgent else self.job.seconds) + self.since / 10


class Queue:
    def __init__(self, database: Database, most_waiting: int = MOST_WAITING) -> None:
        self._most_waiting = most_waiting
        self._changed = threading.Condition()
        self._entries: dict[str, _Entry] = {}
        self._ahead: dict[str, tuple[float, Callable[[], None]]] = {}
        self._is_closed = False
        self._workers = [Worker(database) for _is_long in (False, True)]
        for is_long, worker in zip((False, True), self._workers, strict=True):
            threading.Thread(target=self._serve, args=(worker, is_long), daemon=True).start()

    def run(self, job: Job[T], asker: Asker) -> T:
        with self._changed:
            waiting = sum(len(entry.askers) for entry in self._entries.values())
            if self._is_closed or waiting >= self._most_waiting or asker.is_gone():
                raise busy()
            entry = self._entries.setdefault(job.key, _Entry(job))
            entry.askers.append(asker)
            self._changed.notify_all()
        while not wait([entry.outcome], _LOOK_EVERY).done:
            if self._is_closed or asker.is_gone():
                self._leave(entry, asker)
                raise busy()
        outcome: T = entry.outcome.result()
        return outcome

    def _leave(self, entry: _Entry, asker: Asker) -> None:
        with self._changed:
            entry.askers = [other for other in entry.askers if other is not asker]
            may_stop = not entry.worker or (entry.is_long and not entry.job.must_finish)
            if may_stop and not entry.askers and self._entries.get(entry.job.key) is entry:
                del self._entries[entry.job.key]
                entry.attempt.cancel()

    def run_when_idle(
        self,
        subject: str,
        job: Callable[[], Job[Any] | None],
        then: Callable[[str, Any], None],
    ) -> None:
        def hand_over(key: str, outcome: Future[Any]) -> None:
            if not outcome.exception():
                then(key, outcome.result())

        def add() -> None:
            if (made := job()) and made.seconds <= LONG:
                with self._changed:
                    outcome = self._entries.setdefault(made.key, _Entry(made)).outcome
                outcome.add_done_callback(partial(hand_over, made.key))

        with self._changed:
            self._ahead.pop(subject, None)
            if len(self._ahead) < self._most_waiting:
                self._ahead[subject] = time.monotonic() + _SETTLES_IN, add
            self._changed.notify_all()

    def progress(self, ticket: str) -> Progress | None:
        with self._changed:
            theirs = (
                e for e in self._entries.values() if any(a.ticket == ticket for a in e.askers)
            )
            return next((entry.progress for entry in theirs), None)

    def _for(self, is_long: bool) -> list[_Entry]:
        """What a free worker may take."""
        waiting = [e for e in self._entries.values() if not e.worker and not e.is_abandoned]
        if (own := [entry for entry in waiting if entry.is_long == is_long]) or not is_long:
            return own
        if sum(not entry.is_long for entry in waiting) >= _LONG_ROW:
            return waiting
        is_other_busy = any(entry.worker for entry in self._entries.values())
        return [entry for entry in waiting if entry.job.is_urgent and is_other_busy]

    def _next(self, worker: Worker, is_long: bool) -> _Entry | Callable[[], None] | None:
        """A job, or else the making of one to do ahead. None once the queue is closed."""
        with self._changed:
            while not self._is_closed:
                if entry := min(self._for(is_long), key=lambda each: each.rank, default=None):
                    entry.worker = worker
                    self._changed.notify_all()
                    return entry
                due = [(at, name) for name, (at, _add) in self._ahead.items() if not is_long]
                if due and min(due)[0] <= time.monotonic():
                    return self._ahead.pop(min(due)[1])[1]
                self._changed.wait(min(due)[0] - time.monotonic() if due else None)
        return None

    def _do(self, worker: Worker, entry: _Entry) -> Any:
        """A worker may die of something else than its job, so that gets a second chance."""
        for _attempt in range(2):
            with self._changed:
                if self._is_closed or self._entries.get(entry.job.key) is not entry:
                    break
                entry.attempt = worker.begin(entry.job.work)
            with suppress(ProcessExpired, BrokenExecutor, CancelledError):
                return entry.attempt.result()
        raise busy()

    def _serve(self, worker: Worker, is_long: bool) -> None:
        while entry := self._next(worker, is_long):
            if not isinstance(entry, _Entry):
                with suppress(Exception):  # If it matters, it fails again for whoever asks.
                    entry()
                continue
            try:
                entry.outcome.set_result(self._do(worker, entry))
            except Exception as error:
                entry.outcome.set_exception(error)
            with self._changed:
                if self._entries.get(entry.job.key) is entry:
                    del self._entries[entry.job.key]

    def close(self) -> None:
        """Whoever waits is refused at once."""
        with self._changed:
            self._is_closed = True
            self._changed.notify_all()
            for entry in self._entries.values():
                entry.attempt.cancel()
        for worker in self._workers:
            worker.close()
