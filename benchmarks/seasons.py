"""Checks that a league stays quick all season, and an evening with many people."""

import random
import statistics
import threading
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from dataclasses import replace
from datetime import date
from functools import partial
from itertools import count
from pathlib import Path

from benchmarks.clubs import MEMBERS, random_round
from benchmarks.measure import medians, report, seconds
from benchmarks.phone import Phone
from benchmarks.server import WARM_UP_SECONDS, Server, serving
from benchmarks.tapping import chromium
from calculator.events.changes import Advance, RecordPayment
from calculator.events.evenings.evening import Evening, Who
from calculator.events.leagues import fixtures
from calculator.events.leagues.league import League
from calculator.scoring.changes import edit_sheet
from calculator.storage.database.schema import new_key
from calculator.storage.events import changing, events, organising
from calculator.storage.matches import saves

_DAY = date(2026, 1, 5)


def _play_the_week(server: Server, key: str, chance: random.Random) -> None:
    with server.database.writing() as connection:
        for stored in organising.locked(connection, key).matches.values():
            rounds = tuple(random_round(chance) for _round in range(5))
            saves.append(
                connection, stored, edit_sheet(stored, replace(stored.match, rounds=rounds))
            )


class _League:
    """A league of 52 weeks that has been played up to the start of `week`."""

    def __init__(self, server: Server, people: int, week: int) -> None:
        names = tuple(f"Member {number}" for number in range(people))
        league = League("Club", names, _DAY, fixtures=((),) * 52)
        league = replace(league, fixtures=fixtures.draw(league))
        self.key = organising.start(server.database, league, server.book, None).key
        changing.change(server.database, self.key, Advance())
        chance = random.Random(1)
        for _week in range(week - 1):
            _play_the_week(server, self.key, chance)
            changing.change(server.database, self.key, Advance())
        stored = events.find(server.database, self.key)
        self.page = f"/e/{stored.watch_key}"
        self.tables = list(stored.matches.values())
        self.scorer = _Table(server, self.tables[0].key)


class _Table:
    """A phone that corrects the calls of one match. Without a key, it makes a match of its own."""

    def __init__(self, server: Server, key: str = "") -> None:
        self._phone = Phone(server.port)
        self._revisions = count(1)
        body = {"players": MEMBERS[:4]}
        self._key = key or self._phone.ask("POST", "/api/v1/matches", body).json()["edit_key"]

    def save(self) -> None:
        base = next(self._revisions)
        self._phone.put_round(self._key, 1, base, {"calls": [2 + base % 2, 3, 3, 3]})


def _times_while(goes_on: Callable[[], bool], work: Callable[[], object]) -> list[float]:
    """Do the work about twenty times a second, and return the seconds that it took each time."""
    times = []
    while goes_on():
        times.append(seconds(work))
        time.sleep(0.05)
    return times


def _times_for(duration: float, work: Callable[[], object]) -> list[float]:
    end = time.monotonic() + duration
    return _times_while(lambda: time.monotonic() < end, work)


def _page_after_a_save(server: Server, early: _League, late: _League) -> None:
    phone = Phone(server.port)
    times: dict[_League, list[float]] = {early: [], late: []}
    for _run in range(31):
        for league, own in times.items():
            league.scorer.save()
            own.append(seconds(partial(phone.ask, "GET", league.page)))
    first, last = map(statistics.median, times.values())
    report("The page of a league of 400 after a save: week 52 ÷ week 2", last, first, 1.5)


def _save_during_absences(server: Server, league: _League) -> None:
    """Time another match's saves while five absences are marked through the API."""
    table = _Table(server)
    idle = _times_for(5, table.save)

    def mark_absences() -> None:
        organiser = Phone(server.port)
        for stored in league.tables[1:6]:
            body = {"name": stored.match.players[0]}
            organiser.ask("POST", f"/api/v1/events/{league.key}/absences", body)

    with ThreadPoolExecutor(1) as thread:
        marking = thread.submit(mark_absences)
        during = _times_while(lambda: not marking.done(), table.save)
        marking.result()
    what = "save while an absence is marked in week 52 ÷ when idle"
    report(f"The median {what}", statistics.median(during), statistics.median(idle), 3)
    report(f"The slowest {what}", max(during), max(idle), 3)


def _workers_megabytes(server: Server) -> float:
    """The resident memory of the largest process that the server has started."""
    sizes = [0.0]
    for status in Path("/proc").glob("[0-9]*/status"):
        try:
            fields = dict(line.split(":", 1) for line in status.read_text().splitlines())
        except OSError:
            continue  # That process has just ended.
        if int(fields["PPid"]) == server.pid and "VmRSS" in fields:
            sizes.append(int(fields["VmRSS"].split()[0]) / 1000)
    return max(sizes)


def _printing(server: Server, league: _League) -> None:
    for path in ("sheet.pdf", "sheet.pdf?week=51", "fixtures.pdf?week=1"):
        with ThreadPoolExecutor(1) as thread:
            ask = partial(Phone(server.port).ask, "GET", f"{league.page}/{path}")
            printing = thread.submit(seconds, ask)
            most = 0.0
            while not printing.done():
                most = max(most, _workers_megabytes(server))
                time.sleep(0.05)
        time.sleep(1)
        print(
            f"{path} of 400 people in week 52: {printing.result():.1f} s and {most:.0f} MB; goal "
            f"300 MB. The largest worker then has {_workers_megabytes(server):.0f} MB",
            flush=True,
        )


def a_league_of_400() -> None:
    with serving(1) as server:
        early = _League(server, 400, week=2)
        late = _League(server, 400, week=52)
        _page_after_a_save(server, early, late)
        _save_during_absences(server, late)
        _printing(server, late)


def _watch(server: Server, league: _League, has_saved: threading.Barrier) -> None:
    """Be a phone that fetches a league's board, as its page does, whenever a table has saved."""
    phone = Phone(server.port)
    while True:
        try:
            has_saved.wait()
        except threading.BrokenBarrierError:
            return
        phone.ask("GET", f"{league.page}/live/poll")
        phone.ask("GET", f"{league.page}/live/state")


def _slowest_read(port: int, key: str) -> float:
    """Read a match for 15 seconds, and return the seconds that the slowest read took."""
    read = partial(Phone(port).ask, "GET", f"/api/v1/matches/{key}")
    read()
    return max(_times_for(15, read))


def thirty_watchers() -> None:
    """Time another match's reads while a league's table saves each second, and 30 phones look."""
    # The reader has a process of its own, so that it does not wait for the watchers' threads.
    with serving(1) as server, ProcessPoolExecutor(1) as reader, ThreadPoolExecutor(30) as threads:
        league = _League(server, 100, week=20)
        Phone(server.port).ask("GET", league.page)
        time.sleep(WARM_UP_SECONDS)
        idle = reader.submit(_slowest_read, server.port, server.keys[0]).result()
        has_saved = threading.Barrier(31)
        watchers = [threads.submit(_watch, server, league, has_saved) for _phone in range(30)]
        reading = reader.submit(_slowest_read, server.port, server.keys[0])
        while not reading.done():
            league.scorer.save()
            has_saved.wait()
            time.sleep(1)
        has_saved.abort()
        for watcher in watchers:
            watcher.result()
    what = "read while 30 phones watch a league of 100 in week 20 ÷ when idle"
    report(f"The slowest {what}", reading.result(), idle, 3)


def _evening_with_debts(server: Server, people: int) -> str:
    """Store an evening in which everyone owes or is owed something, and return its edit key."""
    names = tuple(f"Friend {number}" for number in range(people))
    key = organising.start(server.database, Evening("", names, _DAY), server.book, None).key
    chance = random.Random(people)
    for payer, payee in zip(names, (*names[1:], names[0]), strict=True):
        payment = RecordPayment(new_key(), Who(payer), Who(payee), chance.randrange(1, 100_000))
        changing.change(server.database, key, payment)
    return key


def a_large_evening() -> None:
    """Time an evening's page in Chromium, until it shows the payments."""
    with chromium() as (browser, server):
        page = browser.new_page()

        def show(key: str) -> None:
            page.goto(f"http://scores.test:{server.port}/e/{key}")
            page.wait_for_selector("#payments li")

        pages = {str(n): partial(show, _evening_with_debts(server, n)) for n in (12, 24)}
        took = medians(pages, 15)
    report("An evening's page with 24 who owe or are owed ÷ with 12", took["24"], took["12"], 3)


BENCHMARKS = (a_league_of_400, thirty_watchers, a_large_evening)
