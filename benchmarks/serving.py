"""Measures single requests: against a bare Flask route, and as the database grows."""

import random
import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import count

from benchmarks.clubs import random_matches, random_round
from benchmarks.measure import medians, report
from benchmarks.phone import Phone
from benchmarks.server import WARM_UP_SECONDS, Server, serving
from calculator.files.match_file import match_data
from calculator.scoring.changes import reorder_seats
from calculator.storage.matches import matches, saves

_TIMES = 500


class _Player:
    """A phone that makes the usual requests about a scorebook's finished matches.

    Each poll and save picks a match at random, and every save changes the calls of round 3.
    """

    def __init__(self, server: Server) -> None:
        self.server = server
        self.chance = random.Random(1)
        self.phone = Phone(server.port)
        self.get = partial(self.phone.ask, "GET")
        # For each match's key: its newest revision, and the calls of its round 3.
        self.latest: dict[str, tuple[int, tuple[int, ...]]] = {}
        self.keys = self.chance.sample(server.keys, 20)  # As many as a cookie remembers.
        self.book = f"/b/{server.book.watch_key}"
        # The list's page that starts at this match stands for one deep in the list.
        self.middle = matches.find(server.database, server.keys[0]).id
        for key in self.keys:
            self.get(f"/m/{key}")
            self.latest[key] = 1, matches.find(server.database, key).match.rounds[2].calls

    def save(self, *, through_the_api: bool = False) -> None:
        key = self.chance.choice(self.keys)
        self.saved = key
        base, old = self.latest[key]
        calls = old
        while calls == old:
            calls = random_round(self.chance).calls
        if through_the_api:
            self.phone.put_round(key, 3, base, {"calls": calls})
        else:
            self.phone.save_cells(key, 3, "calls", old, calls)
        self.latest[key] = base + 1, calls

    def requests(self) -> dict[str, Callable[[], object]]:
        return {
            "A poll": lambda: self.get(f"/m/{self.chance.choice(self.server.keys)}/live/poll"),
            "A save through the API": partial(self.save, through_the_api=True),
            "A save from the page": self.save,
            "The match page": lambda: self.get(f"/m/{self.saved}"),
            "The list's first page": lambda: self.get(self.book),
            "A page deep in the list": lambda: self.get(f"{self.book}?older={self.middle}"),
        }


def _own_table(server: Server) -> dict[str, Callable[[], object]]:
    """Store a match of five rounds, and return two requests about it: a save, and its page.

    The match is set to last ten rounds. If it were finished, each save would start a print.
    """
    phone = Phone(server.port)
    revisions = count(1)
    finished = next(random_matches(1))
    match = replace(finished, rules=replace(finished.rules, rounds=10))
    key = phone.ask("POST", "/api/v1/matches", match_data(match)).json()["edit_key"]

    def save() -> None:
        base = next(revisions)
        phone.put_round(key, 3, base, {"calls": [2 + base % 2, 3, 4, 3]})

    return {"A save through the API": save, "The match page": lambda: phone.ask("GET", f"/m/{key}")}


def against_a_bare_route() -> None:
    """Compare a save and the match page with a route of the same server that only says "ok"."""
    with serving(1) as server:
        ours = _own_table(server)
        bare = partial(Phone(server.port).ask, "GET", "/bare")
        time.sleep(WARM_UP_SECONDS)
        took = medians(ours | {"bare": bare}, _TIMES)
    for name in ours:
        report(f"{name} ÷ a bare Flask route", took[name], took["bare"], goal=None)


def as_the_database_grows() -> None:
    with serving(1000) as small, serving(100_000) as large:
        few = _Player(small).requests()
        many = _Player(large).requests()
        works = {f"few {name}": work for name, work in few.items()} | many
        took = medians(works, _TIMES)
    for name in many:
        report(f"{name}, 100,000 matches ÷ 1,000", took[name], took[f"few {name}"], 1.3)


def after_many_reorders() -> None:
    """Check that a save is no slower in a match whose seats have often been reordered."""

    def reorder(server: Server, key: str, times: int) -> None:
        for _time in range(times):
            saves.save(server.database, key, partial(reorder_seats, order=[1, 0, 2, 3]))

    with serving(20) as server:
        players = {times: _Player(server) for times in (6, 500)}
        for (times, player), key in zip(players.items(), server.keys, strict=False):
            reorder(server, key, times)  # An even number leaves the seats as they were.
            player.keys = [key]
        took = medians({str(times): player.save for times, player in players.items()}, _TIMES)
    report("A save after 500 reorders of the seats ÷ after 6", took["500"], took["6"], 1.1)


def leaderboard() -> None:
    """Time the leaderboard. A match is corrected before each, so that none comes from a cache."""

    def corrected_board(player: _Player) -> None:
        player.save()
        player.get(f"{player.book}/leaderboard")

    with serving(1000) as small, serving(10_000) as large:
        players = {"few": _Player(small), "many": _Player(large)}
        took = medians({name: partial(corrected_board, p) for name, p in players.items()}, 15)
    report("The leaderboard of 10,000 matches ÷ of 1,000", took["many"], took["few"], 11)


BENCHMARKS = (against_a_bare_route, after_many_reorders, as_the_database_grows, leaderboard)
