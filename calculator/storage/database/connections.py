"""Connections and transactions, on SQLite or PostgreSQL, and what to say when they fail.

All other storage code goes through `Database.reading` and `Database.writing`. Each transaction also
announces what it changed, so that the phones which are watching can be told.
"""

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
# The most writers at once on PostgreSQL. Saves that wait for a lock must leave connections free for
# the phones that poll for news.
_WRITERS = 8
# Long work writes for `_TURN` seconds at a time, and on SQLite then pauses. The pause is just
# longer than the 0.1 s for which SQLite lets another process's save sleep before it tries again.
_TURN = 0.15
_PAUSE = 0.11
_READERS_WAIT = 20  # Milliseconds for which truncating SQLite's log waits for its readers.
_TRUNCATE_AGAIN = 0.5  # Seconds between tries at truncating that log.
_PRIMARY_CODE = 0xFF  # The bits of SQLite's extended error code that say what kind of error it is.
_Selector = getattr(selectors, "PollSelector", selectors.SelectSelector)  # Windows has no poll.

CHANNEL = "callbreak"  # The channel for PostgreSQL's LISTEN and NOTIFY.
ANYTHING = "*"  # In place of ids, this says that anything may have changed.
_MOST_IDS = 200  # The most ids in one notification, which holds 8,000 bytes.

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
_BY_SQL_STATE = {
    "53100": _FULL,  # disk_full
    "25006": _READ_ONLY,  # read_only_sql_transaction
    "42501": _READ_ONLY,  # insufficient_privilege
    "55P03": _BUSY,  # lock_not_available
}


class Unavailable(Refusal):
    """The input was fine, but the database could not take it. Trying again may work."""

    def __init__(self, template: str) -> None:
        super().__init__("unavailable", template)


def sqlite_url(path: Path) -> URL:
    return URL.create("sqlite", database=str(path))


def _check_is_open(connection: Any, _record: object, _proxy: object) -> None:
    """Make the pool discard a connection that PostgreSQL has closed.

    An idle socket becomes readable when it is closed, so this check takes no round trip.
    """
    with _Selector() as selector:
        selector.register(connection.fileno(), selectors.EVENT_READ)
        if selector.select(0):
            raise exc.DisconnectionError


def _with_deadlines() -> dict[str, Any]:
    """The driver's arguments for giving up on a statement that takes too long."""
    from calculator.storage.database import deadlines  # It needs the optional driver.

    return {"cursor_factory": deadlines.Cursor}


def _engine(url: URL, *, for_migrating: bool, is_alone: bool, is_serving: bool) -> Engine:
    """A pool of connections. `Database` describes the options."""
    # Reads are single statements and need no transaction; writes begin theirs by hand.
    common: dict[str, Any] = {
        "isolation_level": "AUTOCOMMIT",
        "hide_parameters": True,  # They hold keys, and errors end up in logs.
        "pool_timeout": TIMEOUT,
        "max_overflow": 12,
    }
    if url.get_backend_name() != "sqlite":
        connecting: dict[str, Any] = {"connect_timeout": TIMEOUT}
        if is_serving:
            connecting |= _with_deadlines()
        engine = create_engine(url, connect_args=connecting, pool_size=12, **common)
        event.listen(engine, "checkout", _check_is_open)
        set_up = [] if for_migrating else [f"SET lock_timeout = '{TIMEOUT}s'"]
    else:
        engine = create_engine(url, connect_args={"timeout": TIMEOUT}, **common)
        # With foreign keys on, altering a table in a migration silently deletes its child rows.
        keys = "OFF" if for_migrating else "ON"
        # Without fullfsync, macOS confirms a write that is still in the drive's cache.
        pragmas = [f"foreign_keys={keys}", "synchronous=FULL", "fullfsync=ON", "secure_delete=ON"]
        if is_alone:
            pragmas.insert(0, "locking_mode=EXCLUSIVE")
        set_up = [f"PRAGMA {pragma}" for pragma in pragmas]

    @event.listens_for(engine, "connect")
    def prepare(connection: Any, _record: object) -> None:
        if isinstance(connection, sqlite3.Connection):  # One damaged text must not fail a list.
            connection.text_factory = partial(str, encoding="utf-8", errors="replace")
        for statement in set_up:
            connection.execute(statement)

    return engine


def _unavailable(error: exc.SQLAlchemyError) -> Unavailable | None:
    """The refusal that explains a driver's error, or None if the error is not a known failure."""
    cause = getattr(error, "orig", None)
    if isinstance(cause, sqlite3.Error):
        template = _BY_SQLITE_CODE.get(getattr(cause, "sqlite_errorcode", 0) & _PRIMARY_CODE)
    else:
        template = _BY_SQL_STATE.get(getattr(cause, "sqlstate", ""))
        if isinstance(error, exc.OperationalError | exc.InterfaceError | exc.TimeoutError):
            template = template or _AWAY
    return Unavailable(template) if template else None


def _lock_number(subject: str) -> int:
    """A number for a subject. PostgreSQL names its advisory locks by 64-bit signed integers."""
    # Fifteen hex digits are 60 bits, which always fit.
    return int(hashlib.sha256(subject.encode(errors="surrogatepass")).hexdigest()[:15], 16)


def advisory_lock(connection: Connection, subject: str) -> None:
    """Lock a subject, which is any text, until the transaction ends.

    Other transactions that lock the same subject wait. SQLite needs no lock, as it has one writer.
    """
    if connection.dialect.name == "postgresql":
        connection.execute(select(func.pg_advisory_xact_lock(_lock_number(subject))))


def changes_only(connection: Connection, *ids: str | None) -> None:
    """Name all the matches, events and scorebooks that this transaction changes.

    Only the phones that are watching those then look for news. Without this call, all have to look.
    """
    named = set(filter(None, ids))
    connection.info["changed"] = named if len(named) <= _MOST_IDS else [ANYTHING]


class _Failure(NamedTuple):
    """When the database was last busy or away, by `time.monotonic`, and the message for that."""

    at: float
    template: str


class Database:
    """One database, with its pools of connections. Threads share it.

    - `for_migrating` turns off SQLite's foreign keys, and PostgreSQL's limit on waiting for a lock.
    - `is_alone` keeps other processes out of an SQLite file, so that reading needs no disk space.
    - `is_serving` is for the web server. On PostgreSQL it gives up on a statement that takes too
      long. On SQLite it makes `others_writes` work.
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
        # This is called after each commit. The server sets it, to tell the phones that listen.
        self.after_writing: Callable[[Changed], None] = lambda _changed: None
        engine = partial(
            _engine, url, for_migrating=for_migrating, is_alone=is_alone, is_serving=is_serving
        )
        self._engine = engine()
        # With one connection for all its writes, a server can tell other programs' from its own.
        self._for_writing = engine() if self.is_sqlite and is_serving else self._engine
        self._writers = threading.Semaphore(1 if self.is_sqlite else _WRITERS)
        # Time 0 is before any request, so this stands for no failure yet.
        self._failure = _Failure(0, _BUSY)
        self.closed = threading.Event()

    @property
    def place(self) -> str:
        """The database's path or address, with no password, for messages and backups."""
        if self.is_sqlite:
            return str(Path(self.url.database or "").absolute())
        server = self.url.host or self.url.query.get("host", "localhost")
        return f"postgresql://{server}:{self.url.port or 5432}/{self.url.database or ''}"

    def _failed(self, refusal: Unavailable) -> Unavailable:
        """Remember a refusal for `check_no_failure_since`, and return it."""
        if refusal.template in {_BUSY, _AWAY}:
            self._failure = _Failure(time.monotonic(), refusal.template)
        return refusal

    def check_no_failure_since(self, moment: float, *, to_write: bool) -> None:
        """Raise `Unavailable` if the database has been away, or too busy to write, since `moment`.

        So a request that queued behind one that timed out gets the same answer at once.
        """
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
        """A connection for reading.

        It has no transaction, so each statement sees the newest data.
        """
        return self._connection(self._engine)

    @contextmanager
    def _writers_connection(self) -> Iterator[Connection]:
        """Wait for a turn to write, and lend a connection for it. No transaction is begun."""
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
        """A connection in one transaction. When the block ends, all of it is on disk, or none."""
        with self._writers_connection() as connection:
            connection.exec_driver_sql("BEGIN IMMEDIATE" if self.is_sqlite else "BEGIN")
            connection.info["changed"] = [ANYTHING]
            yield connection
            changed = connection.info["changed"]
            if not self.is_sqlite:
                # Tell the other processes, and commit, in one round trip. The ids go into the SQL
                # as text, so any that is not only letters and digits is replaced.
                words = " ".join(id if id.isalnum() else ANYTHING for id in (self.name, *changed))
                connection.exec_driver_sql(f"NOTIFY {CHANNEL}, '{words}'; COMMIT")
            connection.commit()
        self.after_writing(changed)

    def others_writes(self) -> int:
        """A number that changes when another program writes. Only SQLite has it."""
        with self._writers_connection() as connection:
            return int(connection.exec_driver_sql("PRAGMA data_version").scalar_one())

    @contextmanager
    def _file_lock(self, name: str) -> Iterator[Callable[[], bool]]:
        """A lock on a file beside the SQLite database. Yields a function that tries to take it."""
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
        """A lock held by a PostgreSQL session. Yields a function that tries to take it."""
        take = select(func.pg_try_advisory_lock(_lock_number(name)))
        with self.reading() as connection:
            try:
                yield lambda: bool(connection.scalar(take))
            finally:
                with suppress(exc.DBAPIError):  # Then the session has ended, and its locks too.
                    connection.execute(select(func.pg_advisory_unlock_all()))

    @contextmanager
    def process_lock(self, name: str, wait: float = 0) -> Iterator[bool]:
        """Try for `wait` seconds to take a named lock, and yield whether that worked.

        The lock outlasts transactions. It ends with the block, or when its process dies.
        """
        lock = self._file_lock if self.is_sqlite else self._session_lock
        with lock(name) as take:
            end = time.monotonic() + wait
            is_taken = take()
            while not is_taken and time.monotonic() < end:
                time.sleep(_PAUSE)
                is_taken = take()
            yield is_taken

    def in_turns(self, items: Iterable[T], write: Callable[[Connection, T], object]) -> None:
        """Call `write` for each item, in short transactions that leave room for players' saves."""
        left = iter(items)
        for first in left:
            with self.writing() as connection:
                end = time.monotonic() + _TURN
                for item in chain([first], left):
                    write(connection, item)
                    is_turn_used_up = time.monotonic() >= end
                    if is_turn_used_up:
                        break
            time.sleep(_PAUSE if self.is_sqlite and is_turn_used_up else 0)

    def _try_to_truncate_log(self) -> bool:
        """Try once to empty SQLite's log, and return whether that worked.

        Saves have to wait while this waits for readers, so it gives up on the readers quickly.
        """
        with suppress(Unavailable), self._writers_connection() as connection:
            connection.exec_driver_sql(f"PRAGMA busy_timeout={_READERS_WAIT}").all()
            try:
                return not connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").one().busy
            finally:
                # Put the usual wait back, in milliseconds.
                connection.exec_driver_sql(f"PRAGMA busy_timeout={1000 * TIMEOUT}").all()
        return False

    def truncate_log(self) -> None:
        """Empty SQLite's log, which holds earlier versions of its pages, and so what was erased.

        While something still reads those, as a backup does, this goes on trying in the background.
        """

        def keep_trying() -> None:
            while not (self.closed.wait(_TRUNCATE_AGAIN) or self._try_to_truncate_log()):
                pass

        if self.is_sqlite and not self._try_to_truncate_log():
            threading.Thread(target=keep_trying, daemon=True).start()

    def check(self) -> None:
        """Raise an error unless the database can be read."""
        with self.reading() as connection:
            connection.exec_driver_sql("SELECT 1 FROM scorebooks LIMIT 1").all()

    def close(self) -> None:
        self.closed.set()
        self._engine.dispose()
        self._for_writing.dispose()
