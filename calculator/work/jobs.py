"""A piece of heavy work, what runs it, and the simplest such runner."""

from collections.abc import Callable, Iterable, Iterator, Sized
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from calculator.storage.database.connections import Database

T = TypeVar("T")
Item = TypeVar("Item")

_REPORT_EVERY = 100  # Items.


class Progress(NamedTuple):
    """How far a job has got.

    `step` says what it is doing, in a text to translate. A `total` of 0 means that it is not known.
    """

    step: str
    done: int = 0
    total: int = 0


@dataclass(frozen=True)
class Desk:
    """What a job has to work with, in whichever process."""

    open_database: Callable[[], Database]
    report: Callable[[Progress], None] = lambda _progress: None

    def counting(self, step: str, items: Iterable[Item]) -> Iterator[Item]:
        """Yield the items, and report now and then how many are done."""
        total = len(items) if isinstance(items, Sized) else 0
        for done, item in enumerate(items):
            if done % _REPORT_EVERY == 0:
                self.report(Progress(step, done, total))
            yield item


@dataclass(frozen=True)
class Job(Generic[T]):
    """A piece of heavy work. Jobs with the same `key` that wait together are done once.

    `work` and its outcome must survive pickling, as it may run in another process.
    """

    work: Callable[[Desk], T]
    key: str
    seconds: float  # A rough guess at how long it takes. Shorter jobs go first.
    must_finish: bool = False  # Once begun it goes on, even if nobody waits for it any more.
    is_urgent: bool = False  # Someone who is in the middle of playing waits for it.


@dataclass(frozen=True)
class Asker:
    """Whoever waits for a job. Their page can ask for its progress by `ticket`."""

    is_gone: Callable[[], bool] = lambda: False
    ticket: str = ""


class Runner(Protocol):
    """Whatever gets jobs done: the server's `Queue`, or `AtOnce`."""

    def run(self, job: Job[T], asker: Asker) -> T:
        """Wait until a job is done, and return its outcome."""

    def run_if_free(self, job: Job[T]) -> T | None:
        """Do a short job and return its outcome, or return None if it would have to wait."""

    def run_when_idle(
        self, subject: str, job: Callable[[], Job[Any] | None], then: Callable[[str, Any], None]
    ) -> None:
        """Do some work ahead of time, when nothing else waits. It may never be done.

        `job` makes the job when its turn comes, or None if there is no need. `then` is given its
        key and its outcome. A later request about the same subject takes this one's place.
        """

    def progress(self, ticket: str) -> Progress | None:
        """How far the job has got for which the asker with this ticket waits, if there is one."""


@dataclass(frozen=True)
class AtOnce:
    """Runs each job in the asking thread, and nothing ahead of time.

    It serves an app that runs under some other server than ours.
    """

    database: Database

    def run(self, job: Job[T], asker: Asker) -> T:
        return job.work(Desk(lambda: self.database))

    def run_if_free(self, job: Job[T]) -> T | None:
        return job.work(Desk(lambda: self.database))

    def run_when_idle(
        self, subject: str, job: Callable[[], Job[Any] | None], then: Callable[[str, Any], None]
    ) -> None:
        pass

    def progress(self, ticket: str) -> Progress | None:
        return None
