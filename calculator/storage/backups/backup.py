"""Writing a backup, and opening one to restore it.

A backup is one SQLite file, whichever database it came from. It is checked before it is kept. To
salvage is to back up only what is sound of a damaged database.
"""

import os
import shutil
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from sqlalchemy import Column, Connection, MetaData, Select, Table, Text, exc, func, select, tuple_

from calculator.scoring.errors import Refusal
from calculator.storage.backups import soundness
from calculator.storage.database.connections import Database, Unavailable, sqlite_url
from calculator.storage.database.schema import matches, metadata, now, scorebooks
from calculator.storage.database.upgrade import migrate, schema_version

UNFINISHED = ".callbreak-"  # The folder in which a backup is written and checked is named so.
_AT_A_TIME = 2000  # Rows.
_MOST_NAMED = 10  # The most damaged matches that a refusal names.
# Only a backup has this table, which says what database it is of. `first_scorebook` tells apart two
# databases that were in the same place, one after the other.
_SOURCE = Table("source", MetaData(), Column("place", Text), Column("first_scorebook", Text))
# The oldest scorebook's id is random, and so identifies the database.
_OLDEST_SCOREBOOK = select(scorebooks.c.id).order_by("created_at", "id").limit(1)


@dataclass
class BackedUp:
    """What a backup holds, for its report."""

    matches: int = 0
    kept_aside: Path | None = None  # The file that was there, if it was of another database.
    losses: list[str] = field(default_factory=list)  # A sentence on each thing not salvaged.


def _in_batches(connection: Connection, table: Table) -> Iterator[list[dict[str, Any]]]:
    """All of a table's rows, in lists that are small enough to hold in memory."""
    key = list(table.primary_key)
    query = select(table).order_by(*key).limit(_AT_A_TIME)
    rows = connection.execute(query).all()
    while rows:
        yield [row._asdict() for row in rows]
        last = [rows[-1]._mapping[column] for column in key]
        rows = connection.execute(query.where(tuple_(*key) > tuple_(*last))).all()


def _copy(source: Database, path: Path, *, salvage: bool) -> list[str]:
    """Copy one moment of a database into a new SQLite file. Returns what a salvage lost."""
    if source.is_sqlite and not salvage:
        with source.reading() as connection:
            connection.exec_driver_sql("VACUUM INTO ?", (str(path),))
        return []
    migrate(sqlite_url(path))
    with closing(Database(sqlite_url(path))) as copy, source.reading() as snapshot:
        # One transaction sees one moment of the database. PostgreSQL has to be asked for that.
        how = "" if source.is_sqlite else " ISOLATION LEVEL REPEATABLE READ READ ONLY"
        snapshot.exec_driver_sql(f"BEGIN{how}")
        with copy.writing() as target:
            if salvage:
                losses = soundness.salvage(snapshot, target)
            else:
                losses = []
                for table in metadata.sorted_tables:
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
            # Reading a row fails if one of its values is not of its column's type.
            for table in (scorebooks, *soundness.OTHER_TABLES):
                connection.execute(select(table)).all()
            if connection.exec_driver_sql("PRAGMA foreign_key_check").first():
                raise _damaged()
            # SQLite's own check cannot see missing rows or changed text. This describes each such
            # fault.
            damaged = list(map(str, soundness.damaged_rows(connection)))
    except (exc.SQLAlchemyError, ValueError, TypeError) as error:
        if isinstance(error, Refusal) and error.code == "newer_database":
            raise error from None
        raise _damaged() from None
    if damaged:
        named = "; ".join(damaged[:_MOST_NAMED])
        if len(damaged) > _MOST_NAMED:
            named += "…"
        problem = "These matches are damaged: %(matches)s. Nothing was changed."
        raise Refusal("damaged_match", problem, matches=named)


def _first_row(file: Path, query: Select[*tuple[Any, ...]]) -> tuple[Any, ...] | None:
    """Ask a backup something, and write nothing. None means that it cannot be read."""
    url = sqlite_url(file).set(
        database=file.absolute().as_uri(), query={"uri": "1", "immutable": "1"}
    )
    with (
        closing(Database(url)) as old,
        suppress(exc.SQLAlchemyError, Refusal),
        old.reading() as connection,
    ):
        return tuple(connection.execute(query).one())
    return None


def source_of(file: Path) -> tuple[Any, ...] | None:
    """What a backup's table `source` holds, or None if it cannot be read."""
    return _first_row(file, select(_SOURCE))


def holds_no_match(file: Path) -> bool:
    return _first_row(file, select(select(matches.c.id).exists())) == (False,)


def is_of(database: Database, file: Path) -> bool:
    """Whether a backup was made of this database."""
    with database.reading() as connection:
        return source_of(file) == (database.place, connection.scalar(_OLDEST_SCOREBOOK))


def aside(file: Path, why: str) -> Path:
    """An unused path beside a file, such as `NAME.kept-20260131` or `NAME.kept-20260131-2`."""
    name = f"{file.name}.{why}-{now():%Y%m%d}"
    path = file.with_name(name)
    number = 1
    while path.exists():
        number += 1
        path = file.with_name(f"{name}-{number}")
    return path


def _check_and_label(file: Path, place: str) -> int:
    """Check a new backup, and note its source in it. Returns the number of matches."""
    with closing(Database(sqlite_url(file))) as copy:
        try:
            _check(copy)
        except Refusal as refusal:
            # `figures` are the values in the refusal's message, here the damaged matches if it
            # names any.
            what = refusal.figures.get("matches")
            problem = (
                "The database %(place)s is damaged%(where)s. No backup was replaced. Restore a "
                "backup to mend it, or use “Check for damage” under More in the scorebook."
            )
            where = f", in these matches: {what}" if what else ""
            raise Refusal("damaged_database", problem, place=place, where=where) from None
        with copy.writing() as connection:
            first = connection.scalar(_OLDEST_SCOREBOOK)
            _SOURCE.create(connection, checkfirst=True)
            connection.execute(_SOURCE.delete())
            connection.execute(_SOURCE.insert(), {"place": place, "first_scorebook": first})
            # `REAL_MATCHES` leaves out those of an import that is still being written.
            found = select(func.count()).select_from(soundness.REAL_MATCHES.subquery())
            count = connection.execute(found).scalar_one()
    # Turn SQLite's log off, so that the backup is one file.
    with closing(Database(sqlite_url(file))) as copy, copy.reading() as connection:
        connection.exec_driver_sql("PRAGMA journal_mode=DELETE").all()
    return count


def _refuse_a_bad_place(database: Database, out: Path) -> None:
    """Refuse a path that cannot be written, or where the backup would destroy something."""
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
    """Make a checked backup under a temporary name in this folder, for the caller to move."""
    with TemporaryDirectory(dir=folder, prefix=UNFINISHED) as temporary:
        file = Path(temporary, "backup")
        losses = _copy(database, file, salvage=salvage)
        count = _check_and_label(file, database.place)
        file.chmod(0o600)  # It holds every key.
        with file.open("rb+") as written:
            os.fsync(written.fileno())
        yield file, BackedUp(count, losses=losses)


def save_what_is_sound(database: Database, out: Path) -> tuple[Path, BackedUp]:
    """Write all that is sound of a damaged database beside `out`, in one file for each day."""
    beside = out.with_name(f"{out.name}.sound-{now():%Y%m%d}")
    with _checked_copy(database, out.parent, salvage=True) as (file, done):
        return file.replace(beside), done


def back_up(database: Database, out: Path, *, salvage: bool = False) -> BackedUp:
    """Back up one consistent moment of the database to `out`, while saves go on.

    An earlier backup of the same database is replaced. Any other file at `out` is renamed and kept.
    With `salvage`, only what is sound is copied, and the file at `out` is always kept.
    """
    _refuse_a_bad_place(database, out)
    with _checked_copy(database, out.parent, salvage=salvage) as (partial, done):
        is_there = out.exists() and out.stat().st_size
        if is_there and (salvage or source_of(out) != source_of(partial)):
            done.kept_aside = out.replace(aside(out, "kept"))
        partial.replace(out)
    return done


@contextmanager
def opened_backup(file: Path) -> Iterator[Connection]:
    """A connection to a checked, temporary copy of a backup, migrated to this program's schema."""
    with TemporaryDirectory() as folder:
        url = sqlite_url(Path(shutil.copyfile(file, Path(folder, "backup"))))
        with closing(Database(url)) as copy:
            _check(copy)
            with copy.reading() as connection:
                yield connection
