import os
from contextlib import ExitStack, closing

import pytest
from hypothesis import HealthCheck
from hypothesis import settings as hypothesis_settings
from jinja2 import FileSystemBytecodeCache

from calculator.game.errors import Refusal
from calculator.printing import renderer
from calculator.printing.sheet import Sheet
from calculator.settings import Settings
from calculator.storage.upgrade import open_database
from calculator.web.app import create_app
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
    parser.addoption("--long", action="store_true", help="Try more cases of each kind, as CI does.")
    parser.addoption("--model-runs", type=int, help="How many random matches two phones play.")


@pytest.fixture(scope="session")
def is_long(request):
    return request.config.getoption("long")


def pytest_collection_modifyitems(config, items):
    """A test of the other database is left out, not skipped: CI runs both."""
    other = "sqlite" if config.getoption("postgresql") else "postgresql"
    config.hook.pytest_deselected(items=[item for item in items if item.get_closest_marker(other)])
    items[:] = [item for item in items if not item.get_closest_marker(other)]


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


@pytest.fixture
def database(settings):
    with closing(open_database(settings)) as opened:
        yield opened


@pytest.fixture(scope="session")
def compiled_templates(tmp_path_factory):
    """Compiling them anew for each test's app would take longer than most tests do."""
    return FileSystemBytecodeCache(tmp_path_factory.mktemp("templates"))


@pytest.fixture
def app(settings, database, compiled_templates):
    app = create_app(settings, database)
    app.jinja_env.bytecode_cache = compiled_templates
    app.testing = True
    return app


@pytest.fixture
def phone(app):
    return Phone(app)


@pytest.fixture
def other_phone(app):
    return Phone(app)


@pytest.fixture
def server(settings, tmp_path):
    with Server(tmp_path / "server.log") as running:
        yield running
