"""Opening a database: refuse one that is too new, migrate one that is old, and try a write."""

import re
from contextlib import ExitStack, closing, suppress
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, exc, make_url

from calculator.resources import MIGRATIONS
from calculator.scoring.errors import Refusal, quote
from calculator.settings import Settings
from calculator.storage.database.connections import Database, Unavailable, advisory_lock, sqlite_url

# What PostgreSQL's driver says when the server is down or full, and the settings may be right.
_IS_AWAY = re.compile("refused|No such file|timeout|database system is|too many|closed the conn")


def _config() -> Config:
    config = Config()
    # Alembic's options treat "%" as special, so one in the path is doubled.
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    return config


def schema_version(connection: Connection) -> str | None:
    """The migration that a database has reached. One that this program lacks is refused."""
    version = MigrationContext.configure(connection).get_current_revision()
    known = {script.revision for script in ScriptDirectory.from_config(_config()).walk_revisions()}
    if version and version not in known:
        raise Refusal(
            "newer_database",
            "It was written by a newer version of this program (schema %(version)s), "
            "and was left untouched. Upgrade callbreak-calculator.",
            version=quote(version),
        )
    return version


def _keep_a_copy(connection: Connection, url: URL, version: str) -> None:
    """Copy an SQLite database before it is upgraded.

    The copy gets its name only once it is whole.
    """
    copy = Path(f"{url.database}.before-upgrade-from-{version}")
    partial = copy.with_name(f"{copy.name}.part")
    partial.unlink(missing_ok=True)
    connection.exec_driver_sql("VACUUM INTO ?", (str(partial),))
    partial.replace(copy)


def _has_broken_references(connection: Connection) -> bool:
    """Whether a foreign key in SQLite names no row. Migrations run with that check turned off."""
    return bool(connection.exec_driver_sql("PRAGMA foreign_key_check").all())


def migrate(url: URL) -> None:
    """Create the tables, or bring them to the newest schema, and check that a write works."""
    config = _config()
    newest = ScriptDirectory.from_config(config).get_current_head()
    with closing(Database(url, for_migrating=True)) as database:
        with database.reading() as connection:
            version = schema_version(connection)
            if database.is_sqlite:
                connection.exec_driver_sql("PRAGMA journal_mode=WAL").all()
                if version and version != newest:
                    _keep_a_copy(connection, url, version)
        with database.writing() as connection:
            advisory_lock(connection, "migrating")
            if schema_version(connection) != newest:
                config.attributes["connection"] = connection
                command.upgrade(config, "head")
                if database.is_sqlite and _has_broken_references(connection):
                    raise Refusal("upgrade_failed", "The upgrade would lose rows, and was undone.")
            # A read-only file opens and reads well, and would fail only at the first save.
            connection.exec_driver_sql("UPDATE alembic_version SET version_num = version_num")


def database_url(settings: Settings) -> URL:
    """The database that the settings name. By default it is an SQLite file in the data folder."""
    if not settings.database_url:
        return sqlite_url(settings.in_data_dir("callbreak.sqlite3"))
    try:
        url = make_url(settings.database_url)
    except (exc.ArgumentError, ValueError):
        url = URL.create("unknown")
    if url.drivername in {"postgres", "postgresql", "postgresql+psycopg"}:
        return url.set(drivername="postgresql+psycopg")
    if url.drivername == "sqlite" and url.database not in {None, "", ":memory:"}:
        return url
    problem = "CALLBREAK_DATABASE_URL must look like postgresql://USER:PASSWORD@HOST/DATABASE."
    raise Refusal("bad_setting", problem)


def _is_current(database: Database) -> bool:
    """Whether the database has the newest schema."""
    with database.reading() as connection:
        version = schema_version(connection)
    return version == ScriptDirectory.from_config(_config()).get_current_head()


def _for_reading(url: URL) -> Database | None:
    """Open a database without a single write, as the disk may be full.

    Returns None if it must be made or migrated first, or cannot be read.
    """
    if url.drivername == "sqlite" and not Path(url.database or "").exists():
        return None
    # Sharing an SQLite file takes a little disk space. If there is none, try again alone.
    # `is_alone` keeps other processes out of the file.
    for is_alone in (False, True):
        with ExitStack() as stack, suppress(Unavailable):
            database = stack.enter_context(closing(Database(url, is_alone=is_alone)))
            if not _is_current(database):
                return None
            stack.pop_all()  # The database stays open for the caller.
            return database
    return None


def _with_its_cause(refusal: Refusal) -> Refusal:
    """The refusal, or a clearer one if PostgreSQL is running but rejects the settings.

    Its driver tells a wrong password from a server that is down only in words.
    """
    cause = str(getattr(refusal.__cause__, "orig", "")).strip().partition("\n")[0]
    if not cause.startswith("connection failed") or _IS_AWAY.search(cause):
        return refusal
    problem = "It refuses these settings: %(cause)s. Check CALLBREAK_DATABASE_URL."
    # `quote` makes a text safe to show, and cuts it to this many characters.
    return Refusal("bad_setting", problem, cause=quote(cause.rpartition("failed: ")[2], 200))


def open_database(settings: Settings, *, only_to_read: bool = False) -> Database:
    """Open the database that the settings name, upgraded and ready, or raise a `Refusal`.

    With `only_to_read`, a database that needs no upgrade is not written to.
    """
    url = database_url(settings)
    place = url.database if url.drivername == "sqlite" else url.set(query={})
    try:
        if only_to_read and (database := _for_reading(url)):
            return database
        migrate(url)
    except ImportError:
        problem = "PostgreSQL needs its driver. Install this program with the postgres extra."
        raise Refusal("no_driver", problem) from None
    except (exc.ProgrammingError, exc.ArgumentError) as error:
        # An error in an SQL statement is not a fault of the settings.
        if getattr(error, "statement", None):
            raise
        problem = "CALLBREAK_DATABASE_URL cannot be used: %(cause)s."
        cause = quote(str(getattr(error, "orig", error)).strip(), 200)
        raise Refusal("bad_setting", problem, cause=cause) from None
    except Refusal as refusal:
        named = _with_its_cause(refusal)
        raise named.within("Cannot use the database %(place)s. %(message)s", place) from None
    return Database(url)
