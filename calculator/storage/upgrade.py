"""Opening a database: refuse one that is too new, migrate one that is old, and try a write."""

from contextlib import closing
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, exc, make_url

from calculator.game.errors import Refusal, quote
from calculator.resources import MIGRATIONS
from calculator.settings import Settings
from calculator.storage.database import Database, advisory_lock, sqlite_url


def _config() -> Config:
    config = Config()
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
    copy = Path(f"{url.database}.before-upgrade-from-{version}")
    partial = copy.with_name(f"{copy.name}.part")
    partial.unlink(missing_ok=True)
    connection.exec_driver_sql("VACUUM INTO ?", (str(partial),))
    partial.replace(copy)


def migrate(url: URL) -> None:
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
                if (
                    database.is_sqlite
                    and connection.exec_driver_sql("PRAGMA foreign_key_check").all()
                ):
                    raise Refusal("upgrade_failed", "The upgrade would lose rows, and was undone.")
            # A read-only file opens and reads well, and would fail only at the first save.
            connection.exec_driver_sql("UPDATE alembic_version SET version_num = version_num")


def _url(settings: Settings) -> URL:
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


def open_database(settings: Settings) -> Database:
    url = _url(settings)
    try:
        migrate(url)
    except ImportError:
        problem = "PostgreSQL needs its driver. Install this program with the postgres extra."
        raise Refusal("no_driver", problem) from None
    except Refusal as refusal:
        place = url.database if url.drivername == "sqlite" else url.set(query={})
        raise refusal.within("Cannot use the database %(place)s. %(message)s", place) from None
    return Database(url)
