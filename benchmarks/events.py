"""A tournament and a league of 400 against one of 40: the draw, and the page."""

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
    names = [f"Entrant {number}" for number in range(entrants)]
    body = {"kind": "tournament", "players": names, "rules": {"tie": "share"}}
    return str(phone.ask("POST", f"/api/v1/events{query}", body).json()["edit_key"])


def draw(phone: Phone, key: str) -> None:
    phone.ask("POST", f"/api/v1/events/{key}/next", {"base_revision": 1})


def _played(phone: Phone, entrants: int) -> str:
    draw(phone, key := new_tournament(phone, entrants))
    state, chance = phone.ask("GET", f"/api/v1/events/{key}").json(), random.Random(1)
    for table in state["stages"][0]["tables"]:
        for number in range(1, 5):
            round = random_round(chance)
            parts = {"calls": round.calls, "tricks": round.tricks}
            phone.put_round(table["edit_key"], number, number, parts)
    return str(state["watch_key"])


def as_the_field_grows() -> None:
    with serving(1) as server:
        phone, draws = Phone(server.port), {40: list[float](), 400: list[float]()}
        for size in [*draws] * 9:
            draws[size].append(seconds(partial(draw, phone, new_tournament(phone, size))))
        small, large = map(statistics.median, draws.values())
        report("Drawing a tournament of 400 ÷ of 40", large, small, 12)
        pages = {str(n): partial(phone.ask, "GET", f"/e/{_played(phone, n)}") for n in draws}
        took = medians(pages, 15)
        report("Showing a tournament of 400 ÷ of 40", took["400"], took["40"], 12)


def _new_league(phone: Phone, people: int, weeks: int = 10) -> None:
    body = {"kind": "league", "players": [f"Member {n}" for n in range(people)], "weeks": weeks}
    phone.ask("POST", "/api/v1/events", body)


def drawing_a_league() -> None:
    with serving(1) as server, ThreadPoolExecutor(1) as organiser:
        phone = Phone(server.port)
        took = medians({str(n): partial(_new_league, phone, n) for n in (40, 400)}, 5)
        report("Drawing a league of 400 for 10 weeks ÷ of 40", took["400"], took["40"], 15)
        table = phone.ask("POST", "/api/v1/matches", {"players": list("ABCD")}).json()["edit_key"]
        revisions = count(1)

        def save() -> float:
            base = next(revisions)
            return seconds(partial(phone.put_round, table, 1, base, {"calls": [2 + base % 2] * 4}))

        idle, during = [save() for _save in range(100)], []
        drawing = organiser.submit(_new_league, Phone(server.port), 399, 52)
        while not drawing.done():
            during.append(save())
        label = "A save while 399 people are drawn for 52 weeks ÷ when idle"
        report(label, statistics.median(during), statistics.median(idle), 3)


BENCHMARKS = (as_the_field_grows, drawing_a_league)
