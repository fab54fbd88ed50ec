"""The one queue of heavy work.

There are three workers. Each takes urgent jobs first, as they came, and then the shortest:

- "short" does what takes up to a second, such as a score sheet or a bot's move.
- "long" does the rest, such as an export. When idle, it helps if many short jobs wait.
- "urgent" does long jobs that play is waiting for, such as the coach's review or a league's draw.
  When idle, it takes a bot's move if "short" is busy.

So no long print or export holds up anyone who is playing. What nobody waits for any more is
dropped, or killed if it is long.

A worker is a process. Each has a thread here, which hands it one job after another. An *asker* is a
request that waits for a job. Jobs with the same `key` that wait together are done once.
"""

import threading
import time
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, CancelledError, Future, wait
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Literal, NamedTuple, TypeVar, get_args

from pebble import ProcessExpired

from calculator.scoring.errors import N_, Refusal
from calculator.storage.database.connections import Database
from calculator.work.jobs import Asker, Job, Progress
from calculator.work.pool import Worker

T = TypeVar("T")
Role = Literal["short", "long", "urgent"]

MOST_WAITING = 200  # Askers. A tournament's tables all end, and print, at about the same time.
LONG = 1.0  # A job that is expected to take more seconds than this is long.
# Once a long job has taken more seconds than this, its process ends and gives its memory back.
_LARGE = 4.0
_SETTLES_IN = 0.3  # Seconds that work done ahead waits, in case a correction replaces it.
_LOOK_EVERY = 0.1  # The seconds between two looks at whether an asker has gone.
_LONG_ROW = 5  # With so many short jobs waiting, the worker of long jobs helps out.

_IN_THE_QUEUE = Progress(N_("Waiting for its turn"))
_AT_WORK = Progress(N_("Working"))


def busy() -> Refusal:
    return Refusal("unavailable", N_("The server has much to do. Try again in a moment."))


@dataclass(eq=False)
class _Entry:
    """A job in the queue, with those who wait for it. Work that is done ahead has no askers."""

    job: Job[Any]
    outcome: Future[Any] = field(default_factory=Future)
    askers: list[Asker] = field(default_factory=list)
    since: float = field(default_factory=time.monotonic)
    worker: Worker | None = None  # It is set once the job has begun.
    attempt: Future[Any] = field(default_factory=Future)  # The worker's present try at it.

    @property
    def progress(self) -> Progress:
        if not self.worker:
            return _IN_THE_QUEUE
        return self.worker.progress or _AT_WORK

    @property
    def is_abandoned(self) -> bool:
        return bool(self.askers) and all(asker.is_gone() for asker in self.askers)

    @property
    def is_long(self) -> bool:
        return self.job.seconds > LONG

    @property
    def role(self) -> Role:
        """The worker whose job this is."""
        if not self.is_long:
            return "short"
        return "urgent" if self.job.is_urgent else "long"

    @property
    def rank(self) -> float:
        """The lowest rank goes first.

        Ten seconds of waiting count as much as being a second shorter, so no job waits for ever.
        """
        length = 0 if self.job.is_urgent else self.job.seconds
        return length + self.since / 10


class _Ahead(NamedTuple):
    """Work to do ahead of time. Once it is `due`, `add` makes its job and puts it in the queue."""

    due: float
    add: Callable[[], None]


class Queue:
    """The `jobs.Runner` of our own server. It refuses an asker when too many wait already."""

    def __init__(self, database: Database, most_waiting: int = MOST_WAITING) -> None:
        self._most_waiting = most_waiting
        self._changed = threading.Condition()  # It guards the entries, and wakes the threads.
        self._entries: dict[str, _Entry] = {}  # By the job's key.
        self._ahead: dict[str, _Ahead] = {}  # By subject.
        self._is_closed = False
        self._workers = []
        for role in get_args(Role):
            worker = Worker(database)
            self._workers.append(worker)
            threading.Thread(target=self._serve, args=(worker, role), daemon=True).start()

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

    def run_if_free(self, job: Job[T]) -> T | None:
        """Do a short job, unless another waits or runs. One that is given up on still runs out."""
        with self._changed:
            if self._is_closed or any(entry.role == "short" for entry in self._entries.values()):
                return None
            self._entries[job.key] = entry = _Entry(job)
            self._changed.notify_all()
        # The worker may still be starting, or may have died. Then the asker does without it.
        with suppress(Refusal, TimeoutError):
            outcome: T = entry.outcome.result(timeout=LONG)
            return outcome
        return None

    def _leave(self, entry: _Entry, asker: Asker) -> None:
        """Take an asker off a job. If it was the last, drop the job, unless that should go on."""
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
        """Do some work ahead of time, when nothing else waits. A long job is dropped.

        `job` makes the job when its turn comes, and `then` is given its key and its outcome. A
        later request about the same `subject` takes this one's place.
        """

        def hand_over(key: str, outcome: Future[Any]) -> None:
            if not outcome.exception():
                then(key, outcome.result())

        def add() -> None:
            made = job()
            if made and made.seconds <= LONG:
                with self._changed:
                    outcome = self._entries.setdefault(made.key, _Entry(made)).outcome
                outcome.add_done_callback(partial(hand_over, made.key))

        with self._changed:
            self._ahead.pop(subject, None)
            if len(self._ahead) < self._most_waiting:
                self._ahead[subject] = _Ahead(time.monotonic() + _SETTLES_IN, add)
            self._changed.notify_all()

    def progress(self, ticket: str) -> Progress | None:
        with self._changed:
            for entry in self._entries.values():
                if any(asker.ticket == ticket for asker in entry.askers):
                    return entry.progress
        return None

    def _for(self, role: Role) -> list[_Entry]:
        """The jobs that the worker with this role may take, now that it is free."""
        entries = self._entries.values()
        waiting = [entry for entry in entries if not entry.worker and not entry.is_abandoned]
        own = [entry for entry in waiting if entry.role == role]
        if own or role == "short":
            return own
        short = [entry for entry in waiting if entry.role == "short"]
        if role == "long":
            return short if len(short) >= _LONG_ROW else []
        is_short_busy = any(entry.worker and entry.role == "short" for entry in entries)
        return [entry for entry in short if entry.job.is_urgent and is_short_busy]

    def _next(self, worker: Worker, role: Role) -> _Entry | _Ahead | None:
        """Wait for a job for this worker, or else for work to do ahead. None means closed.

        Only the worker of short jobs takes up work to do ahead.
        """
        with self._changed:
            while not self._is_closed:
                entry = min(self._for(role), key=lambda each: each.rank, default=None)
                if entry:
                    entry.worker = worker
                    self._changed.notify_all()
                    return entry
                if role != "short" or not self._ahead:
                    self._changed.wait()
                    continue
                due, subject = min((ahead.due, subject) for subject, ahead in self._ahead.items())
                seconds_left = due - time.monotonic()
                if seconds_left <= 0:
                    return self._ahead.pop(subject)
                self._changed.wait(seconds_left)
        return None

    def _do(self, worker: Worker, entry: _Entry) -> Any:
        """Have a worker do a job, and return its outcome.

        A worker may die of something other than its job, so the job gets a second chance.
        """
        for _attempt in range(2):
            with self._changed:
                if self._is_closed or self._entries.get(entry.job.key) is not entry:
                    break
                entry.attempt = worker.begin(entry.job.work)
            with suppress(ProcessExpired, BrokenExecutor, CancelledError):
                return entry.attempt.result()
        raise busy()

    def _serve(self, worker: Worker, role: Role) -> None:
        """Keep one worker busy until the queue is closed. This is all that its thread does."""
        while entry := self._next(worker, role):
            if isinstance(entry, _Ahead):
                with suppress(Exception):  # If it matters, it fails again for whoever asks.
                    entry.add()
                continue
            began = time.monotonic()
            try:
                entry.outcome.set_result(self._do(worker, entry))
            except Exception as error:
                entry.outcome.set_exception(error)
            with self._changed:
                if self._entries.get(entry.job.key) is entry:
                    del self._entries[entry.job.key]
            if entry.is_long and time.monotonic() - began > _LARGE:
                worker.close()  # The next job starts a new process.

    def close(self) -> None:
        """Stop the workers. Whoever waits is refused at once."""
        with self._changed:
            self._is_closed = True
            self._changed.notify_all()
            for entry in self._entries.values():
                entry.attempt.cancel()
        for worker in self._workers:
            worker.close()
