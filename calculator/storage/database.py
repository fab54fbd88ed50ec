"""Connections and transactions, and what to say when the database cannot be used."""

import hashlib
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event, exc, func, select

from calculator.game.errors import N_, Refusal

TIMEOUT = 4  # Seconds to wait for a lock or a connection. A page waits 5 for its answer.

_FULL = N_("Nothing was saved: the disk is full. Free some space, then try again.")
_READ_ONLY = N_("Nothing was saved: the database cannot be written. Check its permissions.")
_BUSY = N_("The database is busy with another program. Try again in a moment.")
_DAMAGED = N_("The database file is damaged, or is not a database. Restore a backup.")
_DISK = N_("The disk could not be written or read. It may be full.")
_AWAY = N_("The database does not answer. Try again in a moment.")
_BY_SQLITE_CODE = {
    sqlite3.SQLITE_FULL: _FULL,
    sqlite3.SQLITE_READONLY: _READ_ONLY,
    sqlite3.SQLITE_CANTOPEN: _READ_ONLY,
    sqlite3.SQLITE_BUSY: _BUSY,
    sqlite3.SQLITE_LOCKED: _BUSY,
    sqlite3.SQLITE_CORRUPT: _DAMAGED,
    sqlite3.SQLITE_NOTADB: _DAMAGED,
    sqlite3.SQLITE_IOERR: _DISK,
}
_BY_SQL_STATE = {"53100": _FULL, "25006": _READ_ONLY, "42501": _READ_ONLY, "55P03": _BUSY}


class Unavailable(Refusal):
    """The input was fine, but the database could not take it. Trying again may work."""

    def __init__(self, template: str) -> None:
        super().__init__("unavailable", template)


def sqlite_url(path: Path) -> URL:
    return URL.create("sqlite", database=str(path))


def _engine(url: URL, *, for_migrating: bool) -> Engine:
    # Reads are single statements and need no transaction; writes begin theirs by hand.
    common: dict[str, Any] = {
        "isolation_level": "AUTOCOMMIT",
        "hide_parameters": True,  # They hold keys, and errors end up in logs.
        "pool_timeout": TIMEOUT,
        "max_overflow": 12,
    }
    if url.get_backend_name() != "sqlite":
        engine = create_engine(
            url, pool_pre_ping=True, connect_args={"connect_timeout": TIMEOUT}, **common
        )
        set_up = [] if for_migrating else [f"SET lock_timeout = '{TIMEOUT}s'"]
    else:
        engine = create_engine(url, connect_args={"timeout": TIMEOUT}, **common)
        # With foreign keys on, altering a table in a migration silently deletes its child rows.
        keys = "OFF" if for_migrating else "ON"
        set_up = [f"PRAGMA {p}" for p in (f"foreign_keys={keys}", "synchronous=FULL")]
        set_up.append("PRAGMA secure_delete=ON")

    @event.listens_for(engine, "connect")
    def prepare(connection: Any, _record: object) -> None:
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


def advisory_lock(connection: Connection, subject: str) -> None:
    """Wait for other transactions about this subject. SQLite has one writer anyway."""
    if connection.dialect.name == "postgresql":
        lock = int(hashlib.sha256(subject.encode()).hexdigest()[:15], 16)
        connection.execute(select(func.pg_advisory_xact_lock(lock)))


class Database:
    def __init__(self, url: URL, *, for_migrating: bool = False) -> None:
        self.url = url
        self.is_sqlite = url.get_backend_name() == "sqlite"
        self._engine = _engine(url, for_migrating=for_migrating)
        self._write_lock = threading.Lock()

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        try:
            with self._engine.connect() as connection:
                yield connection
        except exc.SQLAlchemyError as error:
            if unavailable := _unavailable(error):
                raise unavailable from error
            raise

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """One transaction: all of it is on disk when the block ends, or none."""
        # SQLite lets its writers sleep and retry. In a queue of our own they lose no time.
        if self.is_sqlite and not self._write_lock.acquire(timeout=TIMEOUT):
            raise Unavailable(_BUSY)
        try:
            with self.reading() as connection:
                connection.exec_driver_sql("BEGIN IMMEDIATE" if self.is_sqlite else "BEGIN")
                yield connection
                connection.commit()
        finally:
            if self.is_sqlite:
                self._write_lock.release()

    def truncate_log(self) -> None:
        """SQLite's log holds earlier versions of its pages, and with them what was erased."""
        if self.is_sqlite:
            with suppress(Unavailable), self.reading() as connection:
                connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").all()

    def check(self) -> None:
        with self.reading() as connection:
            connection.exec_driver_sql("SELECT 1 FROM scorebooks LIMIT 1").all()

    def close(self) -> None:
        self._engine.dispose()
