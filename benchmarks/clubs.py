"""Makes up a club's matches for the benchmarks. They are the same in every run."""

import random
from collections.abc import Iterator
from datetime import date, timedelta

from calculator.scoring.match import Match, Round
from calculator.scoring.rules import PRESETS

MEMBERS = [f"Player {number}" for number in range(1, 41)]


def random_round(chance: random.Random) -> Round:
    """Make a round for four players: calls from 2 to 5, and a random taker for each trick."""
    takers = chance.choices(range(4), k=13)
    calls = tuple(chance.choices(range(2, 6), k=4))
    tricks = tuple(takers.count(seat) for seat in range(4))
    return Round(calls, tricks)


def random_matches(count: int, seed: int = 1) -> Iterator[Match]:
    """Make finished matches of five rounds among the members, dated over about five years."""
    chance = random.Random(seed)
    for number in range(count):
        yield Match(
            players=tuple(chance.sample(MEMBERS, 4)),
            first_dealer=3,
            rules=PRESETS["fixed-five"],
            rounds=tuple(random_round(chance) for _ in range(5)),
            title=f"Table {number}",
            played_on=date(2020, 1, 1) + timedelta(days=chance.randrange(2000)),
        )
