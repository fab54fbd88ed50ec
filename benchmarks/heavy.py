"""Measures how much heavy work, such as an export or an import, slows a table that is playing."""

import os
import random
import signal
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import replace
from itertools import count
from pathlib import Path

from benchmarks.clubs import MEMBERS, random_matches, random_round
from benchmarks.measure import report, seconds
from benchmarks.phone import Phone
from benchmarks.server import Server, process_status, serving
from calculator.files import exports
from calculator.files.match_file import match_data
from calculator.files.scorebook_file import MatchRecord


class _Table:
    """A table that corrects a call twenty times a second. A refused save ends the benchmark."""

    def __init__(self, server: Server) -> None:
        self._phone = Phone(server.port)
        self._revisions = count(1)
        made = self._phone.ask("POST", "/api/v1/matches", {"players": MEMBERS[:4]})
        self._key = made.json()["edit_key"]

    def _save(self) -> None:
        base = next(self._revisions)
        self._phone.put_round(self._key, 1, base, {"calls": [2 + base % 2, 3, 3, 3]})

    def saves_and_polls(self, goes_on: Callable[[], bool]) -> tuple[list[float], list[float]]:
        """Save and poll for as long as `goes_on()`, and return the seconds that each took."""
        saves = []
        polls = []
        while goes_on():
            saves.append(seconds(self._save))
            polls.append(seconds(lambda: self._phone.ask("GET", f"/m/{self._key}/live/poll")))
            time.sleep(0.05)
        return saves, polls

    def median_save(self) -> float:
        """Save for three seconds, and return the median time of a save."""
        end = time.monotonic() + 3
        saves, _polls = self.saves_and_polls(lambda: time.monotonic() < end)
        return statistics.median(saves)


def exports_of_a_large_club() -> None:
    with serving(10_000) as server:
        table = _Table(server)
        visitor = Phone(server.port)
        idle = table.median_save()
        asked = [visitor.abandon(f"/b/{server.book.watch_key}/matches.xlsx") for _ in range(8)]
        report("A save during eight exports of 10,000 matches ÷ idle", table.median_save(), idle, 3)
        for connection in asked:
            connection.close()
        report("A save after they are abandoned ÷ idle", table.median_save(), idle, 3)


def _beside(server: Server, what: str, *arguments: str | Path) -> None:
    """Run a `callbreak` command on the server's database, and print a table's slowest save."""
    command = [sys.executable, "-m", "calculator", *arguments]
    quiet = subprocess.DEVNULL
    start = time.monotonic()
    with subprocess.Popen(command, env=server.environment, stdout=quiet, stderr=quiet) as process:
        saves, polls = _Table(server).saves_and_polls(lambda: process.poll() is None)
    assert not process.returncode
    print(
        f"{what} 50,000 matches, in {time.monotonic() - start:.0f} s: no error in {len(saves)} "
        f"saves; the slowest took {max(saves):.2f} s, and the slowest poll {max(polls):.2f} s",
        flush=True,
    )


def commands_beside_a_server() -> None:
    with tempfile.TemporaryDirectory() as folder:
        files: list[Path] = []
        backup = Path(folder, "backup")
        for data in exports.scorebook_files(map(MatchRecord, random_matches(50_000)), "json"):
            files.append(Path(folder, f"{len(files)}.json"))
            files[-1].write_bytes(data)
        with serving(1) as server:
            _beside(server, "Importing", "import", *files)
            _beside(server, "Backing up", "backup", "-o", backup)
        with serving(1) as server:
            _beside(server, "Restoring", "restore", backup)


def _is_running(pid: int) -> bool:
    state = process_status(pid)[0]
    return state != "Z"  # A process that has ended is a zombie until its parent waits for it.


def abandoned_prints() -> None:
    """Time a short sheet, and the server's stopping, while four long sheets are being printed."""
    with serving(9) as server:
        phone = Phone(server.port)
        chance = random.Random(1)
        long_keys = []
        for match in random_matches(4):
            rounds = tuple(random_round(chance) for _ in range(200))
            match = replace(match, rules=replace(match.rules, rounds=None), rounds=rounds)
            made = phone.ask("POST", "/api/v1/matches", match_data(match))
            long_keys.append(made.json()["edit_key"])
        keys = iter(server.keys)

        def sheet() -> float:
            return seconds(lambda: phone.ask("GET", f"/m/{next(keys)}/sheet.pdf"))

        sheet()  # This one only warms up.
        idle = statistics.median(sheet() for _ in range(3))
        asked = [phone.abandon(f"/m/{key}/sheet.pdf") for key in long_keys]
        time.sleep(1)
        after = statistics.median(sheet() for _ in range(3))
        report("A sheet after four prints of 200 rounds ÷ idle", after, idle, 3)
        start = time.monotonic()
        os.kill(server.pid, signal.SIGTERM)
        while _is_running(server.pid):
            time.sleep(0.01)
        took = time.monotonic() - start
        print(f"Stopping during {len(asked)} such prints: {took:.2f} s; goal 2 s", flush=True)


BENCHMARKS = (abandoned_prints, exports_of_a_large_club, commands_beside_a_server)
