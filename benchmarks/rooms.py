"""Measures rooms, in which four phones play a match online with cards that the server deals.

Every phone listens to its seat's stream. A move's *delay* is the time from the start of its request
until the last of the other phones has fetched it. It is compared with the same for a keypad's save,
at a table with three watching phones.

Each room and each table makes a move or a save every three seconds.
"""

import asyncio
import gc
import random
import statistics
import time
from collections.abc import Coroutine
from dataclasses import dataclass, field
from itertools import count
from typing import Any

from benchmarks.clubs import MEMBERS
from benchmarks.crowd import Phone
from benchmarks.measure import report
from benchmarks.server import WARM_UP_SECONDS, Running, empty_server
from calculator.server.process import allow_many_open_files
from calculator.storage.database.schema import new_key

_PACE = 3  # Seconds.
_PLAYS_FOR = 30  # Seconds.
_SAVES_APART = 0.1  # Seconds between the saves of the one table that is timed beside the rooms.


@dataclass
class _Timed:
    """When each change of one room or match was sent, and when each other phone had it."""

    sent: dict[int, float] = field(default_factory=dict)
    arrived: dict[int, list[float]] = field(default_factory=dict)

    def note(self, known: int, newest: int) -> None:
        """Note that a phone has gone from one change's number to a later one."""
        for number in range(known + 1, newest + 1):
            self.arrived.setdefault(number, []).append(time.monotonic())

    def delays(self) -> list[float]:
        return [max(self.arrived[number]) - sent for number, sent in self.sent.items()]


class _Crowd:
    """The phones of some rooms and tables. Add those, and then call `play`."""

    def __init__(self, server: Running) -> None:
        self._server = server
        self._phones: list[Phone] = []
        self._listening: list[asyncio.Task[None]] = []
        self._players: list[Coroutine[Any, Any, None]] = []
        self._desk = self._phone()
        self._chance = random.Random(1)
        self._end = 0.0
        self.rooms: list[_Timed] = []
        self.tables: list[_Timed] = []
        self.saves: list[float] = []  # How long each keypad's save took to be answered.

    def _phone(self) -> Phone:
        self._phones.append(Phone(self._server.port))
        return self._phones[-1]

    async def _has_time_after(self, pace: float) -> bool:
        await asyncio.sleep(pace * self._chance.uniform(0.5, 1.5))
        return time.monotonic() < self._end

    async def _follow_a_seat(self, seats: list[Any], own: int, timed: _Timed) -> None:
        """Be one phone of a room. Its newest answer is kept in `seats`, as the page keeps it."""
        phone = self._phone()
        key = seats[own]["seat_key"]
        async for revision in self._phone().listen(f"seats/{key}"):
            # The news of a phone's own move comes with the answer to that move.
            if revision > seats[own]["revision"] + seats[own].get("is_sending", False):
                newest = await phone.ask("GET", f"/api/v1/seats/{key}")
                if newest["revision"] > seats[own]["revision"]:
                    timed.note(seats[own]["step"], newest["step"])
                    seats[own] = newest

    async def _make_moves(self, seats: list[Any], timed: _Timed) -> None:
        phone = self._phone()
        while await self._has_time_after(_PACE):
            newest = max(seats, key=lambda seat: seat["step"])
            mover = seats[min(newest["turn"], len(seats) - 1)]
            if mover["legal"] and mover["step"] == newest["step"]:
                timed.sent[mover["step"] + 1] = time.monotonic()
                mover["is_sending"] = True
                body = {"move": mover["legal"][0], "step": mover["step"]}
                answer = await phone.ask("POST", f"/api/v1/seats/{mover['seat_key']}/moves", body)
                seats[mover["seat"]] = answer

    async def add_room(self, *, has_bots: bool = False) -> None:
        """Add a room of four people, or with `has_bots` of two people and two strong bots."""
        owner = await self._desk.ask("POST", "/api/v1/rooms", {"name": MEMBERS[0]})
        joining = f"/api/v1/rooms/{owner['invite_key']}/seats"
        names = MEMBERS[1 : 2 if has_bots else 4]
        guests = [await self._desk.ask("POST", joining, {"name": name}) for name in names]
        start = f"/api/v1/seats/{owner['seat_key']}/start"
        seats = [await self._desk.ask("POST", start, {"level": "strong"}), *guests]
        timed = _Timed()
        self.rooms.append(timed)
        for own in range(len(seats)):
            self._listening.append(asyncio.create_task(self._follow_a_seat(seats, own, timed)))
        self._players.append(self._make_moves(seats, timed))

    async def _watch(self, key: str, timed: _Timed) -> None:
        phone = self._phone()
        known = 1
        async for revision in self._phone().listen(f"matches/{key}"):
            if revision > known:
                newest = (await phone.ask("GET", f"/m/{key}/live/match"))["revision"]
                timed.note(known, newest)
                known = newest

    async def _keep_score(self, key: str, timed: _Timed, pace: float) -> None:
        """Be a keypad that corrects one call again and again."""
        phone = self._phone()
        for revision in count(2):
            if not await self._has_time_after(pace):
                return
            change = {"was": 2 + revision % 2, "to": 3 - revision % 2}
            cell = {"round": 1, "field": "calls", "player": 0} | change
            timed.sent[revision] = time.monotonic()
            body = {"cells": [cell], "request_id": new_key()}
            await phone.ask("POST", f"/m/{key}/live/match/cells", body)
            self.saves.append(time.monotonic() - timed.sent[revision])

    async def add_table(self, pace: float, watchers: int) -> None:
        match = {"players": MEMBERS[:4], "rounds": [{"calls": [2, 3, 3, 3]}]}
        state = await self._desk.ask("POST", "/api/v1/matches", match)
        timed = _Timed()
        self.tables.append(timed)
        for _watcher in range(watchers):
            self._listening.append(asyncio.create_task(self._watch(state["watch_key"], timed)))
        self._players.append(self._keep_score(state["edit_key"], timed, pace))

    async def play(self, seconds: float) -> None:
        gc.freeze()  # Otherwise our own garbage collection would count as the server's delay.
        await asyncio.sleep(WARM_UP_SECONDS)
        self._end = time.monotonic() + seconds
        await asyncio.gather(*self._players)
        await asyncio.sleep(1)  # The last changes reach their phones.
        for task in self._listening:
            if not task.cancel():
                task.result()  # A task that has ended has failed. This raises its error.
        for phone in self._phones:
            phone.close()


def _slow(all_timed: list[_Timed]) -> float:
    """The delay that 99 in 100 changes beat."""
    delays = [delay for timed in all_timed for delay in timed.delays()]
    return statistics.quantiles(delays, n=100, method="inclusive")[-1]


async def _measure(server: Running) -> None:
    few = _Crowd(server)
    for _pair in range(10):
        await few.add_room()
        await few.add_table(_PACE, watchers=3)
    await few.play(2 * _PLAYS_FOR)  # So few rooms need longer to make enough moves.
    with_ten = _slow(few.rooms)
    report("A move until the others have it ÷ a keypad's save", with_ten, _slow(few.tables), 1.5)

    many = _Crowd(server)
    for _room in range(200):
        await many.add_room()
    await many.play(_PLAYS_FOR)
    report("That delay with 200 rooms ÷ with 10", _slow(many.rooms), with_ten, 2)

    idle = _Crowd(server)
    await idle.add_table(_SAVES_APART, watchers=0)
    await idle.play(_PLAYS_FOR / 3)
    busy = _Crowd(server)
    for room in range(200):
        await busy.add_room(has_bots=room % 4 == 0)
    await busy.add_table(_SAVES_APART, watchers=0)
    await busy.play(_PLAYS_FOR)
    what = "A keypad's median save beside 200 rooms, 50 with strong bots ÷ when idle"
    report(what, statistics.median(busy.saves), statistics.median(idle.saves), 3)


def rooms() -> None:
    allow_many_open_files()
    with empty_server() as server:
        asyncio.run(_measure(server))


BENCHMARKS = (rooms,)
