import gc
import os
import shutil
from contextlib import ExitStack, closing

import flask
import pytest
from hypothesis import HealthCheck
from hypothesis import settings as hypothesis_settings

from calculator.printing import renderer
from calculator.printing.sheet import Sheet
from calculator.scoring.errors import Refusal
from calculator.settings import Settings
from calculator.storage.database.upgrade import open_database
from calculator.web.app import create_app
from calculator.web.common import lanes
from calculator.web.common.services import Services
from calculator.work.backups import DailyBackups
from calculator.work.jobs import AtOnce
from calculator.work.sheets import Sheets
from tests.phone import Phone
from tests.postgresql import Cluster
from tests.real_server import Server

hypothesis_settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
hypothesis_settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption(
        "--postgresql", action="store_true", help="Start a PostgreSQL server, and store in that."
    )
    parser.addoption("--long", action="store_true", help="Also run the long tests, as CI does.")
    parser.addoption("--model-runs", type=int, help="How many random matches two phones play.")


@pytest.fixture(scope="session")
def is_long(request):
    return request.config.getoption("long")


def pytest_collection_modifyitems(config, items):
    """Long tests, and those of the other database, are left out and not skipped: CI runs all."""
    unwanted = {"sqlite" if config.getoption("postgresql") else "postgresql"}
    unwanted |= set() if config.getoption("long") else {"long"}
    left_out = {item for item in items if unwanted & {mark.name for mark in item.iter_markers()}}
    config.hook.pytest_deselected(items=list(left_out))
    items[:] = [item for item in items if item not in left_out]


def pytest_xdist_auto_num_workers():
    """Many tests spend their time waiting for a server or for the next poll."""
    return (os.cpu_count() or 1) * 3 // 2


def pytest_collection_finish():
    """The collector would otherwise walk all that pytest has loaded, again and again."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"Nothing may be skipped in CI. {report.longrepr}"
    return report


@pytest.fixture(autouse=True)
def _own_data_folder(tmp_path, monkeypatch):
    """No test can reach the data of whoever runs it."""
    for name in list(os.environ):
        if name.startswith("CALLBREAK_"):
            monkeypatch.delenv(name)
    monkeypatch.setenv("CALLBREAK_DATA_DIR", str(tmp_path / "data"))


@pytest.fixture(scope="session")
def pango():
    try:
        renderer.render(Sheet("<html lang=en><title>.</title>"))
    except Refusal as refusal:
        pytest.skip(str(refusal))


@pytest.fixture(scope="session")
def cluster():
    with Cluster() as running:
        yield running


@pytest.fixture
def settings(request, monkeypatch):
    with ExitStack() as stack:
        if request.config.getoption("postgresql"):
            url = stack.enter_context(request.getfixturevalue("cluster").empty_database())
            monkeypatch.setenv("CALLBREAK_DATABASE_URL", url)
        yield Settings.from_environment()


@pytest.fixture(scope="session")
def empty_database(tmp_path_factory):
    """Copying one takes less time than migrating it."""
    folder = tmp_path_factory.mktemp("empty")
    open_database(Settings(folder, "")).close()
    (file,) = (path for path in folder.iterdir() if path.read_bytes().startswith(b"SQLite"))
    return file


def _start_from(empty_database, settings):
    if not settings.database_url and not settings.data_dir.exists():
        settings.data_dir.mkdir(mode=0o700)
        shutil.copy(empty_database, settings.data_dir)


@pytest.fixture
def database(settings, empty_database):
    _start_from(empty_database, settings)
    with closing(open_database(settings)) as opened:
        yield opened


@pytest.fixture(scope="session")
def shared_app(tmp_path_factory):
    """Its routes and templates take longer to compile than most tests do to run."""
    app = create_app(Settings(tmp_path_factory.mktemp("app"), ""), None)
    app.testing = True
    return app


class InAHeavyLane(AtOnce):
    def run(self, job, asker):
        """In any other lane, this would keep the tables' taps waiting."""
        assert lanes.lane_of(flask.request.method, flask.request.path) in lanes.HEAVY
        return super().run(job, asker)


@pytest.fixture
def app(shared_app, settings, database):
    shared_app.secret_key = settings.secret()
    runner = InAHeavyLane(database)
    sheets = Sheets(runner, renderer.render)
    backups = DailyBackups(settings.backup_dir, database, runner)
    shared_app.extensions["callbreak"] = Services(settings, database, runner, sheets, backups)
    return shared_app


@pytest.fixture
def phone(app):
    return Phone(app)


@pytest.fixture
def other_phone(app):
    return Phone(app)


@pytest.fixture
def server(settings, empty_database, tmp_path):
    _start_from(empty_database, settings)
    with Server(tmp_path / "server.log") as running:
        yield running
