"""Measures a hall of tables with four phones each: one keeps score, and three watch.

Every phone listens to a stream, on which the server announces each new revision of its match.
The *delay* is the time from the start of a save until a watching phone has fetched it.

The hall of 100 is a tournament's first stage. One TV follows that, and one its scorebook. Each
table plays a whole match in about a minute, some twenty times faster than people do.
The hall of 2,500 plays for a minute at people's pace: a save every two minutes at each table.
"""

import asyncio
import gc
import random
import statistics
import time
from collections.abc import Coroutine, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from itertools import count
from typing import Any

from benchmarks import phone as single
from benchmarks.clubs import MEMBERS, random_round
from benchmarks.crowd import Phone
from benchmarks.events import draw, new_tournament
from benchmarks.measure import report, seconds
from benchmarks.server import WARM_UP_SECONDS, Running, empty_server, serving
from calculator.server.process import allow_many_open_files
from calculator.storage.database.schema import new_key

_PLAYS_FOR = 55  # Seconds.
_IDLES_FOR = 50  # Seconds. That is long enough for two heartbeats on each stream.
_QUICK_PACE = 5.5  # Seconds between a table's saves, in the hall of 100.
_PEOPLES_PACE = 120  # Seconds between a table's saves, in the hall of 2,500.
_WATCHERS = 3  # At each table.
_JOINING_AT_ONCE = 20


@dataclass
class _Table:
    edit_key: str
    watch_key: str
    sent: dict[int, float] = field(default_factory=dict)  # When each revision's save began.


class _Hall:
    """The phones of all the tables. Call `join` to connect them, and then `play`."""

    def __init__(self, server: Running, tables: list[_Table]) -> None:
        self._server = server
        self._tables = tables
        self._phones: list[Phone] = []
        self._tasks: list[asyncio.Task[None]] = []
        self.delays: list[float] = []

    def _phone(self) -> Phone:
        self._phones.append(Phone(self._server.port))
        return self._phones[-1]

    def _begin(self, work: Coroutine[Any, Any, None]) -> None:
        self._tasks.append(asyncio.create_task(work))

    async def _follow(self, table: _Table, key: str, joining: asyncio.Semaphore) -> None:
        """Be one phone that listens to a table. If it only watches, fetch and time each change."""
        phone = self._phone()
        known = 1  # The newest revision that this phone has.
        news = self._phone().listen(f"matches/{key}")
        await anext(news)
        joining.release()
        async for number in news:
            # The scorekeeper's phone fetches nothing, as it has the answer to its own save.
            if number > known and key == table.watch_key:
                newest = (await phone.ask("GET", f"/m/{key}/live/match"))["revision"]
                self.delays += [time.monotonic() - table.sent[n + 1] for n in range(known, newest)]
                known = newest

    async def _show_on_a_tv(self, here: str, stream: str) -> None:
        """Be a TV that shows the page at `here`, and refreshes it at most once a second."""
        tv = self._phone()
        has_news = asyncio.Event()
        shown = None  # The page's "pulse": a value that changes whenever its content does.

        async def listen() -> None:
            async for _number in self._phone().listen(stream):
                has_news.set()

        self._begin(listen())
        while await has_news.wait():
            has_news.clear()
            if (await tv.ask("GET", f"{here}/live/poll"))["pulse"] != shown:
                shown = (await tv.ask("GET", f"{here}/live/state"))["pulse"]
            await asyncio.sleep(1)

    async def _keep_score(self, table: _Table, pace: float, chance: random.Random) -> None:
        """Be the phone that saves five rounds, calls and then tricks, while time lasts."""
        phone = self._phone()
        end = time.monotonic() + _PLAYS_FOR
        wait = chance.uniform(0, pace)
        for save in range(10):
            if time.monotonic() + wait > end:
                return
            await asyncio.sleep(wait)
            if save % 2 == 0:
                round = random_round(chance)
                step = "calls"
                numbers: Sequence[object] = round.calls
            else:
                step = "tricks"
                numbers = round.tricks or ()
            cells = [
                {"round": 1 + save // 2, "field": step, "player": player, "was": "", "to": to}
                for player, to in enumerate(numbers)
            ]
            table.sent[save + 2] = time.monotonic()  # The first save makes revision 2.
            body = {"cells": cells, "request_id": new_key()}
            await phone.ask("POST", f"/m/{table.edit_key}/live/match/cells", body)
            wait = pace * chance.uniform(0.5, 1.5)

    async def join(self, *screens: tuple[str, str]) -> None:
        """Connect every phone, and a TV for each of `screens`: a page's address and its stream."""
        joining = asyncio.Semaphore(_JOINING_AT_ONCE)
        for table in self._tables:
            for key in [table.edit_key] + [table.watch_key] * _WATCHERS:
                await joining.acquire()
                self._begin(self._follow(table, key, joining))
        for screen in screens:
            self._begin(self._show_on_a_tv(*screen))
        gc.freeze()  # Otherwise our own garbage collection would count as the server's delay.
        await asyncio.sleep(WARM_UP_SECONDS)

    async def play(self, pace: float) -> float:
        """Let every table play, and return the delay that 99 in 100 changes beat, in seconds."""
        used = self._server.processor_seconds()
        tables = enumerate(self._tables)
        await asyncio.gather(*(self._keep_score(t, pace, random.Random(n)) for n, t in tables))
        await asyncio.sleep(3)  # The last saves reach their watchers.
        used = self._server.processor_seconds() - used
        for task in self._tasks:
            if not task.cancel():
                task.result()  # A task that has ended has failed. This raises its error.
        for phone in self._phones:
            phone.close()
        saves = sum(len(table.sent) for table in self._tables)
        assert len(self.delays) == _WATCHERS * saves
        slow = statistics.quantiles(self.delays, n=100)[-1]
        print(
            f"{len(self._tables)} tables: all "
            f"{len(self.delays)} changes seen, half within {statistics.median(self.delays):.3f} s, "
            f"99 in 100 within {slow:.3f} s, and the slowest after {max(self.delays):.3f} s; "
            f"the server's processor time for each save was {1000 * used / saves:.0f} ms",
            flush=True,
        )
        return slow


async def _tournament(server: Running) -> float:
    """Play the hall of 100 tables, and return its delay."""
    desk = single.Phone(server.port)
    book = server.host_key()
    cup = new_tournament(desk, 400, f"?scorebook={book}")
    draw(desk, cup)
    states = desk.ask("GET", f"/api/v1/events/{cup}").json()
    tables = [_Table(t["edit_key"], t["watch_key"]) for t in states["stages"][0]["tables"]]
    hall = _Hall(server, tables)
    tv = states["watch_key"]
    await hall.join((f"/b/{book}", f"scorebooks/{book}"), (f"/e/{tv}", f"events/{tv}"))
    return await hall.play(_QUICK_PACE)


async def _ten_thousand(server: Running) -> float:
    """Report what 10,000 idle phones cost. Then play their 2,500 tables, and return the delay."""
    desk = single.Phone(server.port)
    body = {"players": MEMBERS[:4]}
    states = (desk.ask("POST", "/api/v1/matches", body).json() for _table in range(2500))
    hall = _Hall(server, [_Table(state["edit_key"], state["watch_key"]) for state in states])
    began = time.monotonic()
    await hall.join()
    print(f"10,000 phones joined in {time.monotonic() - began - WARM_UP_SECONDS:.0f} s", flush=True)
    used = server.processor_seconds()
    await asyncio.sleep(_IDLES_FOR)
    used = server.processor_seconds() - used
    report("Their server's processor time ÷ the time, while idle", used, _IDLES_FOR, 0.05, "s")
    report("Its memory ÷ 400 MB", server.megabytes(), 400, 1, "MB")
    return await hall.play(_PEOPLES_PACE)


def halls() -> None:
    allow_many_open_files()
    with empty_server() as server:
        delay = asyncio.run(_tournament(server))
    with empty_server() as server:
        large = asyncio.run(_ten_thousand(server))
    report("A change until 99 in 100 phones have it: 2,500 tables ÷ 100", large, delay, 2)


def a_hundred_sheets() -> None:
    """Compare 100 tables that print at once with 100 that print one after another."""
    # Every request is for another match, so that no sheet comes from the cache.
    with serving(202) as server, ThreadPoolExecutor(100) as pool:
        numbers = count()

        def sheet(_table: int) -> object:
            path = f"/m/{server.keys[next(numbers)]}/sheet.pdf"
            return single.Phone(server.port).ask("GET", path)

        sheet(0)  # This one only warms up.
        in_a_row = seconds(lambda: list(map(sheet, range(100))))
        at_once = seconds(lambda: list(pool.map(sheet, range(100))))
    report("The last of 100 sheets asked for at once ÷ 100 in a row", at_once, in_a_row, 1, "s")


BENCHMARKS = (halls, a_hundred_sheets)
