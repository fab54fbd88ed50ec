import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from calculator.game.errors import Refusal
from calculator.settings import Settings
from calculator.storage.tables import metadata
from calculator.storage.upgrade import open_database


def test_the_migrations_build_the_schema_that_the_code_uses(database):
    with database.reading() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


@pytest.fixture
def sqlite_file():
    settings = Settings.from_environment()
    open_database(settings).close()
    return settings, settings.data_dir / "callbreak.sqlite3"


def test_a_newer_database_is_refused_untouched(sqlite_file):
    settings, path = sqlite_file
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = '9999'")
    before = path.read_bytes()
    with pytest.raises(Refusal, match="newer version"):
        open_database(settings)
    assert path.read_bytes() == before


def test_a_read_only_database_is_refused_at_the_start(sqlite_file):
    settings, path = sqlite_file
    with pytest.raises(Refusal, match="cannot be written"):
        open_database(replace(settings, database_url=f"sqlite:///file:{path}?mode=ro&uri=true"))


def test_a_file_that_is_no_database_is_refused_untouched(sqlite_file):
    settings, path = sqlite_file
    path.write_text("my notes " * 100)
    with pytest.raises(Refusal, match="not a database"):
        open_database(settings)
    assert path.read_text() == "my notes " * 100
