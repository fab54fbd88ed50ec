"""A PostgreSQL server of the tests' own, on a free loopback port, in a temporary folder."""

import os
import shutil
import signal
import subprocess
import tempfile
import uuid
from contextlib import contextmanager
from pathlib import Path

from tests.real_server import free_port


def _programs():
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    initdb = debian[-1] if debian else shutil.which("initdb")
    assert initdb, "--postgresql needs its programs: `sudo apt install postgresql`."
    return Path(initdb).parent


class Cluster:
    def __init__(self):
        self.port = free_port()
        self._folder = Path(tempfile.mkdtemp(prefix="callbreak-postgresql-"))
        self._user = "postgres" if os.geteuid() == 0 else None  # It refuses to run as root.
        if self._user:
            shutil.chown(self._folder, self._user)

    def _run(self, program, *arguments):
        command = [_programs() / program, "-D", "data", *arguments]
        subprocess.run(command, cwd=self._folder, user=self._user, check=True, capture_output=True)

    def start(self):
        options = f"-p {self.port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=''"
        self._run("pg_ctl", "--wait", "--log", "log", "-o", options, "start")

    def stop(self):
        """As in a crash."""
        self._run("pg_ctl", "--wait", "--mode", "immediate", "stop")

    @contextmanager
    def suspended(self):
        """Its connections stay open, and nothing answers on them."""
        first = int((self._folder / "data/postmaster.pid").read_text().split()[0])
        os.kill(first, signal.SIGSTOP)
        others = list(map(int, Path(f"/proc/{first}/task/{first}/children").read_text().split()))
        try:
            for process in others:
                os.kill(process, signal.SIGSTOP)
            yield
        finally:
            for process in (*others, first):
                os.kill(process, signal.SIGCONT)

    def __enter__(self):
        self._run("initdb", "--no-sync", "-U", "callbreak", "-A", "trust", "-E", "UTF8")
        self.start()
        return self

    def __exit__(self, *error):
        self.stop()
        shutil.rmtree(self._folder)

    def url(self, name):
        return f"postgresql://callbreak@127.0.0.1:{self.port}/{name}"

    def execute(self, statement):
        import psycopg

        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(statement)

    @contextmanager
    def empty_database(self):
        name = f"test_{uuid.uuid4().hex}"
        self.execute(f"CREATE DATABASE {name}")
        yield self.url(name)
        self.execute(f"DROP DATABASE {name} WITH (FORCE)")
