import shutil
import sqlite3
from contextlib import closing, suppress
from dataclasses import replace

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from calculator.resources import MIGRATIONS
from calculator.scoring.errors import Refusal
from calculator.settings import Settings
from calculator.storage.database import upgrade
from calculator.storage.database.schema import metadata
from calculator.storage.database.upgrade import open_database
from calculator.storage.matches import matches
from tests.real_server import free_port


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


def test_a_newer_database_of_either_kind_is_refused(settings, database):
    with database.writing() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(Refusal, match="newer version"):
        open_database(settings)
    with database.reading() as connection:
        assert connection.exec_driver_sql("SELECT * FROM alembic_version").all() == [("9999",)]


def test_a_database_that_is_not_there_is_named_without_its_password(settings):
    url = f"postgresql://club:hunter2@127.0.0.1:{free_port()}/scores"
    with pytest.raises(Refusal, match=r"Cannot use the database|postgres extra") as refused:
        open_database(replace(settings, database_url=url))
    assert "hunter2" not in str(refused.value)


NEXT_MIGRATION = """
import sqlalchemy as sa
from alembic import op

revision, down_revision = "next", {newest!r}

def upgrade():
    with op.batch_alter_table("matches") as table:
        table.alter_column("imported_as", type_=sa.Text)
    assert {works}
"""


@pytest.mark.long
@pytest.mark.parametrize("works", [True, False])
def test_the_next_migration_keeps_every_row_or_changes_nothing(
    settings, database, phone, tmp_path, monkeypatch, works
):
    key = phone.example().key
    with database.reading() as connection:
        newest = upgrade.schema_version(connection)
    folder = shutil.copytree(MIGRATIONS, tmp_path / "migrations")
    (folder / "versions/next.py").write_text(NEXT_MIGRATION.format(newest=newest, works=works))
    monkeypatch.setattr(upgrade, "MIGRATIONS", folder)
    with suppress(AssertionError):
        open_database(settings).close()
    with database.reading() as connection:
        assert upgrade.schema_version(connection) == ("next" if works else newest)
    assert matches.find(database, key).result.totals == (132, 82, 17, 80)
    copy = settings.data_dir / f"callbreak.sqlite3.before-upgrade-from-{newest}"
    assert copy.exists() == database.is_sqlite
