"""Connections and transactions, and what to say when the database cannot be used."""

import hashlib
import secrets
import selectors
import sqlite3
import threading
import time
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from filelock import FileLock, Timeout
from sqlalchemy import URL, Connection, Engine, create_engine, event, exc, func, select

from calculator.scoring.errors import N_, Refusal

TIMEOUT = 4  # Seconds to wait for a lock or a connection. A page waits 5 for its answer.
_WRITERS = 8  # On PostgreSQL. Saves that wait for a lock must leave connections for the polls.
# SQLite lets another process's save sleep for up to 0.1 s before it tries again.
_TURN, _PAUSE = 0.15, 0.11
_READERS_WAIT, _TRUNCATE_AGAIN = 20, 0.5  # Milliseconds, and seconds.
_Selector = getattr(selectors, "PollSelector", selectors.SelectSelector)

CHANNEL = "callbreak"  # Of PostgreSQL's LISTEN and NOTIFY.
ANYTHING = "*"
_MOST_IDS = 200  # A notification holds 8,000 bytes.

T = TypeVar("T")
Changed = Collection[str]  # The ids of matches, events and scorebooks, or `ANYTHING`.

_FULL = N_("Nothing was saved: the disk is full. Free some space, then try again.")
_READ_ONLY = N_("Nothing was saved: the database cannot be written. Check its permissions.")
_BUSY = N_("The database is busy with another program. Try again in a moment.")
DAMAGED = N_("The database file is damaged, or is not a database. Restore a backup.")
_DISK = N_("The disk could not be written or read. It may be full.")
_AWAY = N_("The database does not answer. Try again in a moment.")
_BY_SQLITE_CODE = {
    sqlite3.SQLITE_FULL: _FULL,
    sqlite3.SQLITE_READONLY: _READ_ONLY,
    sqlite3.SQLITE_CANTOPEN: _READ_ONLY,
    sqlite3.SQLITE_BUSY: _BUSY,
    sqlite3.SQLITE_LOCKED: _BUSY,
    sqlite3.SQLITE_CORRUPT: DAMAGED,
    sqlite3.SQLITE_NOTADB: DAMAGED,
    sqlite3.SQLITE_IOERR: _DISK,
}
_BY_SQL_STATE = {"53100": _FULL, "25006": _READ_ONLY, "42501": _READ_ONLY, "55P03": _BUSY}


class Unavailable(Refusal):
    """The input was fine, but the database could not take it. Trying again may work."""

    def __init__(self, template: str) -> None:
        super().__init__("unavailable", template)


def sqlite_url(path: Path) -> URL:
    return URL.create("sqlite", database=str(path))


def _check_is_open(connection: Any, _record: object, _proxy: object) -> None:
    """A PostgreSQL that has gone has closed the socket. Seeing that takes no round trip."""
    with _Selector() as selector:
        selector.register(connection.fileno(), selectors.EVENT_READ)
        if selector.select(0):
            raise exc.DisconnectionError


def _with_deadlines() -> dict[str, Any]:
    from calculator.storage.database import deadlines  # It needs the optional driver.

    return {"cursor_factory": deadlines.Cursor}


def _engine(url: URL, *, for_migrating: bool, is_alone: bool, is_serving: bool) -> Engine:
    # Reads are single statements and need no transaction; writes begin theirs by hand.
    common: dict[str, Any] = {
        "isolation_level": "AUTOCOMMIT",
        "hide_parameters": True,  # They hold keys, and errors end up in logs.
        "pool_timeout": TIMEOUT,
        "max_overflow": 12,
    }
    if url.get_backend_name() != "sqlite":
        connecting = {"connect_timeout": TIMEOUT} | (_with_deadlines() if is_serving else {})
        engine = create_engine(url, connect_args=connecting, pool_size=12, **common)
        event.listen(engine, "checkout", _check_is_open)
        set_up = [] if for_migrating else [f"SET lock_timeout = '{TIMEOUT}s'"]
    else:
        engine = create_engine(url, connect_args={"timeout": TIMEOUT}, **common)
        # With foreign keys on, altering a table in a migration silently deletes its child rows.
        keys = "OFF" if for_migrating else "ON"
        # Without fullfsync, macOS confirms a write that is still in the drive's cache.
        pragmas = [f"foreign_keys={keys}", "synchronous=FULL", "fullfsync=ON", "secure_delete=ON"]
        set_up = [f"PRAGMA {p}" for p in ["locking_mode=EXCLUSIVE"] * is_alone + pragmas]

    @event.listens_for(engine, "connect")
    def prepare(connection: Any, _record: object) -> None:
        if isinstance(connection, sqlite3.Connection):  # One damaged text must not fail a list.
            connection.text_factory = partial(str, encoding="utf-8", errors="replace")
        for statement in set_up:
            connection.execute(statement)

    return engine


def _unavailable(error: exc.SQLAlchemyError) -> Unavailable | None:
    cause = getattr(error, "orig", None)
    if isinstance(cause, sqlite3.Error):
        template = _BY_SQLITE_CODE.get(getattr(cause, "sqlite_errorcode", 0) & 0xFF)
    else:
        template = _BY_SQL_STATE.get(getattr(cause, "sqlstate", ""))
        if isinstance(error, exc.OperationalError | exc.InterfaceError | exc.TimeoutError):
            template = template or _AWAY
    return Unavailable(template) if template else None


def _lock_number(subject: str) -> int:
    return int(hashlib.sha256(subject.encode(errors="surrogatepass")).hexdigest()[:15], 16)


def advisory_lock(connection: Connection, subject: str) -> None:
    """Wait for other transactions about this subject. SQLite has one writer anyway."""
    if connection.dialect.name == "postgresql":
        connection.execute(select(func.pg_advisory_xact_lock(_lock_number(subject))))


def changes_only(connection: Connection, *ids: str | None) -> None:
    """Name all that this transaction changes. Otherwise every listener has to look."""
    named = set(filter(None, ids))
    connection.info["changed"] = named if len(named) <= _MOST_IDS else [ANYTHING]


class _Failure(NamedTuple):
    at: float
    template: str


class Database:
    """`is_alone` keeps other processes out of an SQLite file, so that reading needs no room.

    One that `is_serving` gives up on a statement that takes too long.
    """

    def __init__(
        self,
        url: URL,
        *,
        for_migrating: bool = False,
        is_alone: bool = False,
        is_serving: bool = False,
    ) -> None:
        self.url = url
        self.is_sqlite = url.get_backend_name() == "sqlite"
        self.name = secrets.token_hex(8)  # By this a process knows its own notifications.
        self.after_writing: Callable[[Changed], None] = lambda _changed: None
        engine = partial(
            _engine, url, for_migrating=for_migrating, is_alone=is_alone, is_serving=is_serving
        )
        self._engine = engine()
        # With one connection for all its writes, a server can tell other programs' from its own.
        self._for_writing = engine() if self.is_sqlite and is_serving else self._engine
        self._writers = threading.Semaphore(1 if self.is_sqlite else _WRITERS)
        self._failure = _Failure(0, _BUSY)
        self.closed = threading.Event()

    @property
    def place(self) -> str:
        """Where it is, with no password."""
        if self.is_sqlite:
            return str(Path(self.url.database or "").absolute())
        server = self.url.host or self.url.query.get("host", "localhost")
        return f"postgresql://{server}:{self.url.port or 5432}/{self.url.database or ''}"

    def _failed(self, refusal: Unavailable) -> Unavailable:
        if refusal.template in {_BUSY, _AWAY}:
            self._failure = _Failure(time.monotonic(), refusal.template)
        return refusal

    def check_no_failure_since(self, moment: float, *, to_write: bool) -> None:
        """A request that queued behind one that timed out gets that answer at once."""
        at, template = self._failure
        if at > moment and (to_write or template == _AWAY):
            raise Unavailable(template)

    @contextmanager
    def _connection(self, engine: Engine) -> Iterator[Connection]:
        try:
            with engine.connect() as connection:
                yield connection
        except exc.SQLAlchemyError as error:
            if unavailable := _unavailable(error):
                raise self._failed(unavailable) from error
            raise

    def reading(self) -> AbstractContextManager[Connection]:
        return self._connection(self._engine)

    @contextmanager
    def _as_a_writer(self) -> Iterator[Connection]:
        # SQLite lets its writers sleep and retry. In a queue of our own they lose no time.
        if not self._writers.acquire(timeout=TIMEOUT):
            raise self._failed(Unavailable(_BUSY))
        try:
            with self._connection(self._for_writing) as connection:
                yield connection
        finally:
            self._writers.release()

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """One transaction: all of it is on disk when the block ends, or none."""
        with self._as_a_writer() as connection:
            connection.exec_driver_sql("BEGIN IMMEDIATE" if self.is_sqlite else "BEGIN")
            connection.info["changed"] = [ANYTHING]
            yield connection
            changed = connection.info["changed"]
            if not self.is_sqlite:  # In one round trip.
                words = " ".join(id if id.isalnum() else ANYTHING for id in (self.name, *changed))
                connection.exec_driver_sql(f"NOTIFY {CHANNEL}, '{words}'; COMMIT")
            connection.commit()
        self.after_writing(changed)

    def others_writes(self) -> int:
        """On SQLite, a number that changes when another program writes."""
        with self._as_a_writer() as connection:
            return int(connection.exec_driver_sql("PRAGMA data_version").scalar_one())

    @contextmanager
    def _file_lock(self, name: str) -> Iterator[Callable[[], bool]]:
        lock = FileLock(Path(f"{self.place}.locks", name))

        def take() -> bool:
            with suppress(Timeout):
                lock.acquire(blocking=False)
            return lock.is_locked

        try:
            yield take
        finally:
            lock.release()

    @contextmanager
    def _session_lock(self, name: str) -> Iterator[Callable[[], bool]]:
        take = select(func.pg_try_advisory_lock(_lock_number(name)))
        with self.reading() as connection:
            try:
                yield lambda: bool(connection.scalar(take))
            finally:
                with suppress(exc.DBAPIError):  # Then the session has ended, and its locks too.
                    connection.execute(select(func.pg_advisory_unlock_all()))

    @contextmanager
    def process_lock(self, name: str, wait: float = 0) -> Iterator[bool]:
        """Whether the lock was got. It outlasts transactions, and ends if its process dies."""
        with (self._file_lock if self.is_sqlite else self._session_lock)(name) as take:
            end = time.monotonic() + wait
            while not (is_taken := take()) and time.monotonic() < end:
                time.sleep(_PAUSE)
            yield is_taken

    def in_turns(self, items: Iterable[T], write: Callable[[Connection, T], object]) -> None:
        """Long work in short transactions, with room between them for the tables' saves."""
        left = iter(items)
        for first in left:
            with self.writing() as connection:
                end = time.monotonic() + _TURN
                for item in chain([first], left):
                    write(connection, item)
                    if is_over := time.monotonic() >= end:
                        break
            time.sleep(_PAUSE if self.is_sqlite and is_over else 0)

    def _has_truncated_log(self) -> bool:
        """It keeps saves waiting while it waits for readers, so it gives up on them quickly."""
        with suppress(Unavailable), self._as_a_writer() as connection:
            connection.exec_driver_sql(f"PRAGMA busy_timeout={_READERS_WAIT}").all()
            try:
                return not connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").one().busy
            finally:
                connection.exec_driver_sql(f"PRAGMA busy_timeout={1000 * TIMEOUT}").all()
        return False

    def truncate_log(self) -> None:
        """SQLite's log holds earlier versions of its pages, and with them what was erased.

        While something still reads those, as a backup does, this goes on trying in the background.
        """

        def keep_trying() -> None:
            while not (self.closed.wait(_TRUNCATE_AGAIN) or self._has_truncated_log()):
                pass

        if self.is_sqlite and not self._has_truncated_log():
            threading.Thread(target=keep_trying, daemon=True).start()

    def check(self) -> None:
        with self.reading() as connection:
            connection.exec_driver_sql("SELECT 1 FROM scorebooks LIMIT 1").all()

    def close(self) -> None:
        self.closed.set()
        self._engine.dispose()
        self._for_writing.dispose()
