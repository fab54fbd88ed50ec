"""A hundred tables of four phones, on two cores that the phones share with the server.

All join within 20 s, with six connections each, and poll each second.
Each table plays a whole match in about a minute, some twenty times faster than people do,
and then prints it.
They are a tournament's first stage. One TV follows that, and one the scorebook.
Ten more phones play against the strong bots all the while, and take 3 s over each card.
"""

import html
import os
import random
import re
import statistics
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from urllib.parse import urlencode

from benchmarks.clubs import random_round
from benchmarks.events import draw, new_tournament
from benchmarks.phone import Phone
from benchmarks.server import Server, serving
from calculator.server.serving import allow_many_open_files

_TABLES, _PHONES, _ROUNDS = 100, 4, 5
_GAMES, _SECONDS_FOR_A_CARD = 10, 3
_JOINING = 20  # Seconds.
_SECONDS_BETWEEN_SAVES = (3, 8)


def _next_move(page: str) -> str:
    """The page's form, with its first legal card, or else a call of 3, or else the next deal."""
    fields = dict(re.findall(r'type="hidden" name="(\w+)" value="(.*?)"', page))
    fields = {name: html.unescape(value) for name, value in fields.items()}
    if card := re.search(r'name="card" value="(\w+)" class="[^"]*legal', page):
        return urlencode(fields | {"card": card[1]})
    return urlencode(fields | ({"call": "3"} if 'name="call"' in page else {"do": "deal"}))


@dataclass
class _Table:
    key: str
    sent: dict[int, float] = field(default_factory=dict)  # When each revision's save began.


@dataclass
class _Hall:
    server: Server
    through_the_api: bool
    over: threading.Event = field(default_factory=threading.Event)
    errors: list[Exception] = field(default_factory=list)
    delays: list[float] = field(default_factory=list)
    joins: list[float] = field(default_factory=list)
    prints: list[float] = field(default_factory=list)
    answers: list[float] = field(default_factory=list)  # The bots', to a move.

    def _newest(self, phone: Phone, key: str, known: int) -> int:
        if self.through_the_api:
            tag = f'If-None-Match: "{known}"\r\n'
            answer = phone.ask("GET", f"/api/v1/matches/{key}", header=tag)
            return known if answer.status == 304 else int(answer.json()["revision"])
        if phone.ask("GET", f"/m/{key}/live/poll").json()["revision"] == known:
            return known
        return int(phone.ask("GET", f"/m/{key}/live/match").json()["revision"])

    def watch(self, table: _Table, key: str, chance: random.Random) -> None:
        phone, known = Phone(self.server.port), 1
        time.sleep(chance.uniform(0, _JOINING))
        start = time.monotonic()
        phone.open_spares()
        phone.ask("GET", f"/m/{key}")
        self.joins.append(time.monotonic() - start)
        while not self.over.wait(1):
            newest = self._newest(phone, key, known)
            self.delays += [time.monotonic() - table.sent[n + 1] for n in range(known, newest)]
            known = newest

    def show_on_a_tv(self, here: str) -> None:
        tv = Phone(self.server.port)
        while not self.over.wait(1):
            tv.ask("GET", f"{here}/poll")
            tv.ask("GET", f"{here}/state")

    def play_the_bots(self, chance: random.Random) -> None:
        phone = Phone(self.server.port)
        time.sleep(chance.uniform(0, _JOINING))
        form = _next_move(phone.ask("GET", "/play").text())
        here = phone.ask("POST", "/play", f"{form}&level=strong&rounds=100").headers["Location"]
        page = phone.ask("GET", here).text()
        while not self.over.wait(_SECONDS_FOR_A_CARD):
            start, frames = time.monotonic(), "Accept: application/json\r\n"
            page = phone.ask("POST", here, _next_move(page), header=frames).json()["page"]
            self.answers.append(time.monotonic() - start)

    def keep_score(self, table: _Table, chance: random.Random) -> None:
        phone, revision = Phone(self.server.port), 1
        time.sleep(_JOINING)
        for number in range(1, _ROUNDS + 1):
            round = random_round(chance)
            for step, numbers in (("calls", round.calls), ("tricks", round.tricks or ())):
                time.sleep(chance.uniform(*_SECONDS_BETWEEN_SAVES))
                table.sent[revision + 1] = time.monotonic()
                if self.through_the_api:
                    answer = phone.put_round(table.key, number, revision, {step: numbers})
                else:
                    answer = phone.save_cells(table.key, number, step, [""] * 4, numbers)
                revision = answer.json()["revision"]
        start = time.monotonic()
        if phone.ask("GET", f"/m/{table.key}/sheet.pdf").body.startswith(b"%PDF"):
            self.prints.append(time.monotonic() - start)

    def begin(self, work: Callable[[], None]) -> threading.Thread:
        def noting_errors() -> None:
            try:
                work()
            except (OSError, ValueError) as error:
                self.errors.append(error)

        (thread := threading.Thread(target=noting_errors, daemon=True)).start()
        return thread

    def play(self) -> None:
        desk, book, keepers = Phone(self.server.port), self.server.book, []
        draw(desk, cup := new_tournament(desk, 4 * _TABLES, f"?scorebook={book.edit_key}"))
        event = desk.ask("GET", f"/api/v1/events/{cup}").json()
        screens = (f"/b/{book.watch_key}/live", f"/e/{event['watch_key']}/live")
        watchers = [self.begin(partial(self.show_on_a_tv, here)) for here in screens]
        for number in range(_GAMES):
            watchers.append(self.begin(partial(self.play_the_bots, random.Random(number))))
        for number, state in enumerate(event["stages"][0]["tables"]):
            chance = random.Random(number)
            table = _Table(state["edit_key"])
            keepers.append(self.begin(partial(self.keep_score, table, chance)))
            for key in [table.key] + [state["watch_key"]] * (_PHONES - 1):
                watch = partial(self.watch, table, key, random.Random(chance.random()))
                watchers.append(self.begin(watch))
        for thread in keepers:
            thread.join()
        time.sleep(3)
        self.over.set()
        for thread in watchers:
            thread.join()


def hall() -> None:
    allow_many_open_files()
    with suppress(AttributeError):  # Only Linux has this. The server inherits it.
        os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:2])
    for name, through_the_api in (("the pages' poll", False), ("the API's ETag", True)):
        with serving(1000) as server:
            run, start, used = (
                _Hall(server, through_the_api),
                time.monotonic(),
                server.processor_seconds(),
            )
            run.play()
            busy = (server.processor_seconds() - used) / (time.monotonic() - start)
        due, slowest = _TABLES * _PHONES * _ROUNDS * 2, max(run.delays)
        met = (
            not run.errors and (len(run.delays), len(run.prints)) == (due, _TABLES) and slowest <= 2
        )
        print(
            f"{_TABLES} tables, by {name}: {len(run.errors)} errors; {len(run.joins)} phones "
            f"joined, the slowest in {max(run.joins):.2f} s; {len(run.delays)} of {due} "
            f"changes seen, the slowest after {slowest:.2f} s; {len(run.prints)} sheets, "
            f"the slowest after {max(run.prints):.1f} s; the server used {busy:.0%} of a core; "
            f"the bots answered {len(run.answers)} moves, half within "
            f"{statistics.median(run.answers):.2f} s and all within {max(run.answers):.2f} s; "
            f"goal no error and 2 s, {'met' if met else 'MISSED'}",
            *run.errors[:3],
            flush=True,
        )


BENCHMARKS = (hall,)
