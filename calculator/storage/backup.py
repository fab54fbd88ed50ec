"""A backup is one SQLite file, whichever database it came from."""

import os
import shutil
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from sqlalchemy import Connection, Table, exc, func, select, tuple_

from calculator.game.errors import Refusal
from calculator.storage.database import Database, sqlite_url
from calculator.storage.matches import parse
from calculator.storage.schema import matches, merged_names, metadata, revisions, scorebooks
from calculator.storage.summary import digest
from calculator.storage.upgrade import migrate, schema_version

_AT_A_TIME = 2000


def _in_batches(connection: Connection, table: Table) -> Iterator[list[dict[str, Any]]]:
    key, query = (
        list(table.primary_key),
        select(table).order_by(*table.primary_key).limit(_AT_A_TIME),
    )
    rows = connection.execute(query).all()
    while rows:
        yield [row._asdict() for row in rows]
        last = [rows[-1]._mapping[column] for column in key]
        rows = connection.execute(query.where(tuple_(*key) > tuple_(*last))).all()


def _copy(source: Database, path: Path) -> None:
    migrate(sqlite_url(path))
    with closing(Database(sqlite_url(path))) as copy:
        with source.reading() as snapshot, copy.writing() as target:
            snapshot.exec_driver_sql("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY")
            for table in metadata.sorted_tables:
                for rows in _in_batches(snapshot, table):
                    target.execute(table.insert(), rows)
            snapshot.rollback()
        with copy.reading() as connection:
            connection.exec_driver_sql("PRAGMA journal_mode=DELETE").all()


def back_up(database: Database, out: Path) -> int:
    """One consistent moment, while saves go on. Returns the number of matches."""
    live = Path(database.url.database or "")
    if database.is_sqlite and out.exists() and out.samefile(live):
        raise Refusal("own_file", "That is the database itself. Choose another name.")
    if not out.parent.is_dir() or (out.exists() and not out.is_file()):
        raise Refusal("bad_place", "No file can be written at %(path)s.", path=out)
    with database.reading() as connection:
        count = connection.execute(select(func.count()).select_from(matches)).scalar_one()
        is_unused = not connection.execute(select(scorebooks.c.id)).first()
    if is_unused and out.exists() and out.stat().st_size:
        problem = "This database has never been used, so %(path)s was kept. Check the settings."
        raise Refusal("unused_database", problem, path=out)
    with TemporaryDirectory(dir=out.parent, prefix=".callbreak-") as folder:
        partial = Path(folder, "backup")
        if database.is_sqlite:
            with database.reading() as connection:
                connection.exec_driver_sql("VACUUM INTO ?", (str(partial),))
        else:
            _copy(database, partial)
        partial.chmod(0o600)  # It holds every key.
        with partial.open("rb+") as written:
            os.fsync(written.fileno())
        partial.replace(out)
    return count


def _damaged() -> Refusal:
    return Refusal("damaged_backup", "This is not a backup, or it is damaged. Nothing was changed.")


def _is_whole(connection: Connection) -> bool:
    """SQLite's own check finds broken pages, but not missing rows or changed text."""
    for table in (scorebooks, merged_names):
        connection.execute(select(table)).all()
    if connection.exec_driver_sql("PRAGMA foreign_key_check").first():
        return False
    of_match = revisions.c.match_id == matches.c.id
    count = select(func.count()).where(of_match).scalar_subquery()
    newest = select(revisions.c.content).where(of_match, revisions.c.number == matches.c.revision)
    for row in connection.execute(select(matches, count, newest.scalar_subquery())):
        if row[-2] != row.revision or digest(row[-1] or "") != row.fingerprint:
            return False
    return all(parse(row.content) for row in connection.execute(select(revisions)))


@contextmanager
def opened_backup(file: Path) -> Iterator[Connection]:
    """A checked copy of a backup, migrated to this program's schema."""
    with TemporaryDirectory() as folder:
        url = sqlite_url(Path(shutil.copyfile(file, Path(folder, "backup"))))
        with closing(Database(url)) as copy:
            try:
                with copy.reading() as connection:
                    verdict = connection.exec_driver_sql("PRAGMA integrity_check").all()
                    if verdict != [("ok",)] or not schema_version(connection):
                        raise _damaged()
                migrate(url)
                with copy.reading() as connection:
                    if not _is_whole(connection):
                        raise _damaged()
            except (exc.SQLAlchemyError, ValueError, TypeError) as error:
                is_newer = isinstance(error, Refusal) and error.code == "newer_database"
                raise error if is_newer else _damaged() from None
            with copy.reading() as connection:
                yield connection
