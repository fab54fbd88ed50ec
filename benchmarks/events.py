"""Compares a tournament and a league of 400 people with one of 40.

To *draw* is to decide who sits at which table.
"""

import random
import statistics
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import count

from benchmarks.clubs import random_round
from benchmarks.measure import medians, report, seconds
from benchmarks.phone import Phone
from benchmarks.server import serving


def new_tournament(phone: Phone, entrants: int, query: str = "") -> str:
    """Make a tournament with no tables yet, and return its edit key."""
    names = [f"Entrant {number}" for number in range(entrants)]
    body = {"kind": "tournament", "players": names, "rules": {"tie": "share"}}
    return str(phone.ask("POST", f"/api/v1/events{query}", body).json()["edit_key"])


def draw(phone: Phone, key: str) -> None:
    """Draw the tables of a new tournament's first stage."""
    phone.ask("POST", f"/api/v1/events/{key}/next", {"base_revision": 1})


def _played(phone: Phone, entrants: int) -> str:
    """Make a tournament whose tables have each played four rounds, and return its watch key."""
    key = new_tournament(phone, entrants)
    draw(phone, key)
    state = phone.ask("GET", f"/api/v1/events/{key}").json()
    chance = random.Random(1)
    for table in state["stages"][0]["tables"]:
        for number in range(1, 5):
            round = random_round(chance)
            parts = {"calls": round.calls, "tricks": round.tricks}
            phone.put_round(table["edit_key"], number, number, parts)
    return str(state["watch_key"])


def as_the_field_grows() -> None:
    """Time a tournament's draw, and its page."""
    with serving(1) as server:
        phone = Phone(server.port)
        draws: dict[int, list[float]] = {40: [], 400: []}
        for _run in range(9):
            for size, times in draws.items():
                key = new_tournament(phone, size)
                times.append(seconds(partial(draw, phone, key)))
        small, large = map(statistics.median, draws.values())
        report("Drawing a tournament of 400 ÷ of 40", large, small, 12)
        pages = {str(n): partial(phone.ask, "GET", f"/e/{_played(phone, n)}") for n in draws}
        took = medians(pages, 15)
        report("Showing a tournament of 400 ÷ of 40", took["400"], took["40"], 12)


def _new_league(phone: Phone, people: int, weeks: int = 10) -> None:
    body = {"kind": "league", "players": [f"Member {n}" for n in range(people)], "weeks": weeks}
    phone.ask("POST", "/api/v1/events", body)


def drawing_a_league() -> None:
    """Time a league's draw, and what the largest draw costs a table that is saving meanwhile."""
    with serving(1) as server, ThreadPoolExecutor(1) as organiser:
        phone = Phone(server.port)
        took = medians({str(n): partial(_new_league, phone, n) for n in (40, 400)}, 5)
        report("Drawing a league of 400 for 10 weeks ÷ of 40", took["400"], took["40"], 15)
        table = phone.ask("POST", "/api/v1/matches", {"players": list("ABCD")}).json()["edit_key"]
        revisions = count(1)

        def save() -> float:
            base = next(revisions)
            calls = [2 + base % 2] * 4  # They alternate, so that every save changes something.
            return seconds(partial(phone.put_round, table, 1, base, {"calls": calls}))

        idle = [save() for _save in range(100)]
        during = []
        drawing = organiser.submit(_new_league, Phone(server.port), 399, 52)
        while not drawing.done():
            during.append(save())
        label = "A save while 399 people are drawn for 52 weeks ÷ when idle"
        report(label, statistics.median(during), statistics.median(idle), 3)


BENCHMARKS = (as_the_field_grows, drawing_a_league)
