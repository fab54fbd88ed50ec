"""A backup is one SQLite file, whichever database it came from. It is checked before it is kept."""

import os
import shutil
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from sqlalchemy import Column, Connection, MetaData, Table, Text, exc, func, select, tuple_

from calculator.scoring.errors import Refusal
from calculator.storage.backups import soundness
from calculator.storage.database.connections import Database, Unavailable, sqlite_url
from calculator.storage.database.schema import metadata, now, scorebooks
from calculator.storage.database.upgrade import migrate, schema_version

_AT_A_TIME = 2000
# Only a backup has this table. `first_scorebook` tells two databases that were in one place apart.
_SOURCE = Table("source", MetaData(), Column("place", Text), Column("first_scorebook", Text))


@dataclass
class BackedUp:
    matches: int = 0
    kept_aside: Path | None = None  # The file that was there, if it was of another database.
    losses: list[str] = field(default_factory=list)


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


def _copy(source: Database, path: Path, *, salvage: bool) -> list[str]:
    if source.is_sqlite and not salvage:
        with source.reading() as connection:
            connection.exec_driver_sql("VACUUM INTO ?", (str(path),))
        return []
    migrate(sqlite_url(path))
    with closing(Database(sqlite_url(path))) as copy, source.reading() as snapshot:
        how = "" if source.is_sqlite else " ISOLATION LEVEL REPEATABLE READ READ ONLY"
        snapshot.exec_driver_sql(f"BEGIN{how}")
        with copy.writing() as target:
            losses = soundness.salvage(snapshot, target) if salvage else []
            for table in [] if salvage else metadata.sorted_tables:
                for rows in _in_batches(snapshot, table):
                    target.execute(table.insert(), rows)
        snapshot.rollback()
    return losses


def _damaged() -> Refusal:
    return Refusal("damaged_backup", "This is not a backup, or it is damaged. Nothing was changed.")


def _check(copy: Database) -> None:
    """Migrate a copy to this program's schema, and refuse it unless it is whole."""
    try:
        with copy.reading() as connection:
            verdict = connection.exec_driver_sql("PRAGMA integrity_check").all()
            if verdict != [("ok",)] or not schema_version(connection):
                raise _damaged()
        migrate(copy.url)
        with copy.reading() as connection:
            for table in (scorebooks, *soundness.OTHER_TABLES):
                connection.execute(select(table)).all()
            if connection.exec_driver_sql("PRAGMA foreign_key_check").first():
                raise _damaged()
            damaged = list(map(str, soundness.damaged_rows(connection)))
    except (exc.SQLAlchemyError, ValueError, TypeError) as error:
        is_newer = isinstance(error, Refusal) and error.code == "newer_database"
        raise error if is_newer else _damaged() from None
    if damaged:
        problem = "These matches are damaged: %(matches)s. Nothing was changed."
        raise Refusal(
            "damaged_match", problem, matches="; ".join(damaged[:10]) + "…" * bool(damaged[10:])
        )


def _source_of(file: Path) -> tuple[str, str] | None:
    url = sqlite_url(file).set(
        database=file.absolute().as_uri(), query={"uri": "1", "immutable": "1"}
    )
    with (
        closing(Database(url)) as old,
        suppress(exc.SQLAlchemyError, Refusal),
        old.reading() as connection,
    ):
        place, first = connection.execute(select(_SOURCE)).one()
        return place, first
    return None


def aside(file: Path, why: str) -> Path:
    """A name beside the file that nothing has yet."""
    names = (f"{file.name}.{why}-{now():%Y%m%d}{f'-{n}' * (n > 1)}" for n in count(1))
    return next(path for path in map(file.with_name, names) if not path.exists())


def _seal(file: Path, place: str) -> int:
    """Check a new backup, and note its source in it. Returns the number of matches."""
    with closing(Database(sqlite_url(file))) as copy:
        try:
            _check(copy)
        except Refusal as refusal:
            what = refusal.figures.get("matches")
            problem = (
                "The database %(place)s is damaged%(where)s. No backup was replaced. Restore a "
                "backup to mend it, or use “Check for damage” under More in the scorebook."
            )
            where = f", in these matches: {what}" if what else ""
            raise Refusal("damaged_database", problem, place=place, where=where) from None
        with copy.writing() as connection:
            first = connection.scalar(select(scorebooks.c.id).order_by("created_at", "id"))
            _SOURCE.create(connection, checkfirst=True)
            connection.execute(_SOURCE.delete())
            connection.execute(_SOURCE.insert(), {"place": place, "first_scorebook": first})
            found = select(func.count()).select_from(soundness.REAL_MATCHES.subquery())
            matches = connection.execute(found).scalar_one()
    with closing(Database(sqlite_url(file))) as copy, copy.reading() as connection:
        connection.exec_driver_sql("PRAGMA journal_mode=DELETE").all()
    return matches


def _refuse_a_bad_place(database: Database, out: Path) -> None:
    if database.is_sqlite and out.exists() and out.samefile(database.place):
        raise Refusal("own_file", "That is the database itself. Choose another name.")
    if not out.parent.is_dir() or (out.exists() and not out.is_file()):
        raise Refusal("bad_place", "No file can be written at %(path)s.", path=out)
    with suppress(Unavailable), database.reading() as connection:
        if not connection.scalar(select(scorebooks.c.id)) and out.exists() and out.stat().st_size:
            problem = "This database has never been used, so %(path)s was kept. Check the settings."
            raise Refusal("unused_database", problem, path=out)


@contextmanager
def _checked_copy(
    database: Database, folder: Path, *, salvage: bool
) -> Iterator[tuple[Path, BackedUp]]:
    """A whole backup, under a temporary name in this folder, for the caller to move into place."""
    with TemporaryDirectory(dir=folder, prefix=".callbreak-") as temporary:
        file = Path(temporary, "backup")
        losses = _copy(database, file, salvage=salvage)
        matches = _seal(file, database.place)
        file.chmod(0o600)  # It holds every key.
        with file.open("rb+") as written:
            os.fsync(written.fileno())
        yield file, BackedUp(matches, losses=losses)


def save_what_is_sound(database: Database, out: Path) -> tuple[Path, BackedUp]:
    """Write all that is sound of a damaged database beside `out`, in one file for each day."""
    beside = out.with_name(f"{out.name}.sound-{now():%Y%m%d}")
    with _checked_copy(database, out.parent, salvage=True) as (file, done):
        return file.replace(beside), done


def back_up(database: Database, out: Path, *, salvage: bool = False) -> BackedUp:
    """One consistent moment, while saves go on. With `salvage`, of all that is sound."""
    _refuse_a_bad_place(database, out)
    with _checked_copy(database, out.parent, salvage=salvage) as (partial, done):
        is_there = out.exists() and out.stat().st_size
        if is_there and (salvage or _source_of(out) != _source_of(partial)):
            done.kept_aside = out.replace(aside(out, "kept"))
        partial.replace(out)
    return done


@contextmanager
def opened_backup(file: Path) -> Iterator[Connection]:
    """A checked copy of a backup, migrated to this program's schema."""
    with TemporaryDirectory() as folder:
        url = sqlite_url(Path(shutil.copyfile(file, Path(folder, "backup"))))
        with closing(Database(url)) as copy:
            _check(copy)
            with copy.reading() as connection:
                yield connection
