"""A piece of heavy work, and the simplest way to get it done."""

from collections.abc import Callable, Iterable, Iterator, Sized
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from calculator.storage.database.connections import Database

T = TypeVar("T")
Item = TypeVar("Item")


class Progress(NamedTuple):
    """`step` is a text to translate. A `total` of 0 is not known."""

    step: str
    done: int = 0
    total: int = 0


@dataclass(frozen=True)
class Desk:
    """What a job has to work with, in whichever process."""

    open_database: Callable[[], Database]
    report: Callable[[Progress], None] = lambda _progress: None

    def counting(self, step: str, items: Iterable[Item]) -> Iterator[Item]:
        total = len(items) if isinstance(items, Sized) else 0
        for done, item in enumerate(items):
            if not done % 100:
                self.report(Progress(step, done, total))
            yield item


@dataclass(frozen=True)
class Job(Generic[T]):
    """`work` and its outcome must survive pickling. Jobs with the same `key` are done once."""

    work: Callable[[Desk], T]
    key: str
    seconds: float  # A rough guess. The shorter go first.
    must_finish: bool = False  # Once begun, even if nobody waits for it any more.
    is_urgent: bool = False  # It is short, and someone is in the middle of playing.


@dataclass(frozen=True)
class Asker:
    """Whoever waits for a job. Their page can ask for its progress by `ticket`."""

    is_gone: Callable[[], bool] = lambda: False
    ticket: str = ""


class Runner(Protocol):
    def run(self, job: Job[T], asker: Asker) -> T: ...

    def run_when_idle(
        self, subject: str, job: Callable[[], Job[Any] | None], then: Callable[[str, Any], None]
    ) -> None:
        """Nobody waits for this yet. A later one about the same subject takes its place."""

    def progress(self, ticket: str) -> Progress | None: ...


@dataclass(frozen=True)
class AtOnce:
    """In the asking thread, and nothing ahead of time: for an app under some other server."""

    database: Database

    def run(self, job: Job[T], asker: Asker) -> T:
        return job.work(Desk(lambda: self.database))

    def run_when_idle(
        self, subject: str, job: Callable[[], Job[Any] | None], then: Callable[[str, Any], None]
    ) -> None:
        pass

    def progress(self, ticket: str) -> Progress | None:
        return None
