"""Starts the real server in a process of its own, on a scratch database, for a benchmark.

Run as a module, this file is the `callbreak` command with one more address, `/bare`. That is an
empty Flask route, which serves as a baseline.
"""

import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from unittest.mock import patch
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Flask
from sqlalchemy import create_engine, make_url

from benchmarks.clubs import random_matches
from calculator.cli import main
from calculator.files.scorebook_file import MatchRecord
from calculator.settings import Settings
from calculator.storage import scorebooks
from calculator.storage.database.connections import Database
from calculator.storage.database.schema import new_key
from calculator.storage.database.upgrade import open_database
from calculator.storage.imports import imports
from calculator.web import app as apps

WARM_UP_SECONDS = 8  # A new server is busy for about this long, getting ready to print.
_ROOT = Path(__file__).parent.parent


def process_status(pid: int) -> list[str]:
    """Return the fields of Linux's /proc/PID/stat that follow the name. The first is the state."""
    return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()


@dataclass(frozen=True)
class Running:
    """A server's process, and the environment in which other commands reach its database."""

    port: int
    pid: int
    environment: dict[str, str]

    def processor_seconds(self) -> float:
        """Return the processor time used so far, without the printing workers or PostgreSQL."""
        fields = process_status(self.pid)
        user_ticks = int(fields[11])
        system_ticks = int(fields[12])
        return (user_ticks + system_ticks) / os.sysconf("SC_CLK_TCK")

    def megabytes(self) -> float:
        """Return the process's resident memory."""
        pages = int(Path(f"/proc/{self.pid}/statm").read_text().split()[1])
        return pages * os.sysconf("SC_PAGE_SIZE") / 1e6

    def host_key(self) -> str:
        """Return the key of the host's scorebook, which `callbreak list` prints first."""
        command = [sys.executable, "-m", "calculator", "list"]
        listed = subprocess.check_output(command, cwd=_ROOT, env=self.environment, text=True)
        return str(re.findall(r"/b/(\w+)", listed)[0])


@dataclass(frozen=True)
class Server(Running):
    """A running server with one scorebook. `keys` are the edit keys of its matches."""

    database: Database
    book: scorebooks.Scorebook
    keys: list[str]


@contextmanager
def _database_url() -> Iterator[str]:
    """Yield the URL of a scratch database on the server that BENCHMARK_POSTGRESQL names.

    Without that variable the URL is empty, which means SQLite.
    """
    given = os.environ.get("BENCHMARK_POSTGRESQL")
    if not given:
        yield ""
        return
    url = make_url(given).set(drivername="postgresql+psycopg")
    name = f"benchmark_{new_key()}"
    with create_engine(url, isolation_level="AUTOCOMMIT").connect() as connection:
        connection.exec_driver_sql(f"CREATE DATABASE {name}")
        try:
            yield url.set(database=name).render_as_string(hide_password=False)
        finally:
            connection.exec_driver_sql(f"DROP DATABASE {name} WITH (FORCE)")


@contextmanager
def _running(module: str, **settings: str) -> Iterator[Running]:
    """Run `python -m MODULE serve` on a free port. Each setting is named without CALLBREAK_."""
    environment = {k: v for k, v in os.environ.items() if not k.startswith("CALLBREAK_")}
    environment |= {f"CALLBREAK_{name}": value for name, value in settings.items()}
    command = [sys.executable, "-m", module, "serve", "--no-browser", "--port", "0"]
    with subprocess.Popen(command, cwd=_ROOT, env=environment, stdout=subprocess.PIPE) as process:
        try:
            assert process.stdout
            (port,) = re.findall(rb":(\d+)/", process.stdout.readline())
            yield Running(int(port), process.pid, environment)
        finally:
            process.terminate()


@contextmanager
def empty_server() -> Iterator[Running]:
    """Run a server with no matches. Its rate limits are off, as all phones have one address."""
    with (
        tempfile.TemporaryDirectory() as folder,
        _database_url() as url,
        _running("calculator", DATA_DIR=folder, DATABASE_URL=url, RATE_LIMIT="off") as it,
    ):
        yield it


@contextmanager
def serving(stored: int) -> Iterator[Server]:
    """Run a server that has `/bare`, and `stored` finished matches in one scorebook."""
    with (
        tempfile.TemporaryDirectory() as folder,
        _database_url() as url,
        closing(open_database(Settings(Path(folder), url))) as database,
    ):
        book = scorebooks.create(database, "Club")
        outcomes = imports.store(database, book, map(MatchRecord, random_matches(stored))).matches
        if url:
            with database.reading() as connection:
                # PostgreSQL would soon do this by itself.
                connection.exec_driver_sql("VACUUM ANALYZE")
        with _running(__name__, DATA_DIR=folder, DATABASE_URL=url) as running:
            keys = [outcome.edit_key for outcome in outcomes]
            yield Server(**vars(running), database=database, book=book, keys=keys)


def _with_a_bare_route(*arguments: Any, create: Any = apps.create_app, **options: Any) -> Any:
    """Make our app, and send `/bare` to a second, empty Flask app.

    The second app pays for none of our cookies, headers or languages. It also sets a delay:
    after `/bare?2`, every other answer takes two seconds longer. `/bare/900` is an empty page of
    900 bytes.
    """
    app = create(*arguments, **options)
    bare = Flask("bare")
    bare.add_url_rule("/bare", "bare", lambda: "ok")
    bare.add_url_rule("/bare/<int:size>", "page", lambda size: "<!--" + "x" * size + "-->")
    ours = app.wsgi_app
    delay = 0.0

    def either(environ: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        nonlocal delay
        is_bare = environ["PATH_INFO"].startswith("/bare")
        if is_bare and environ["QUERY_STRING"]:
            delay = float(environ["QUERY_STRING"])
        elif delay:
            time.sleep(delay)
        answer = bare if is_bare else ours
        return answer(environ, start)

    app.wsgi_app = either
    return app


if __name__ == "__main__":
    with patch.object(apps, "create_app", _with_a_bare_route):
        main()
