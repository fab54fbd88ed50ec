"""Made-up matches, the same in every run."""

import random
from collections.abc import Iterator
from datetime import date, timedelta

from calculator.scoring.match import Match, Round
from calculator.scoring.rules import PRESETS

MEMBERS = [f"Player {number}" for number in range(1, 41)]


def random_round(chance: random.Random) -> Round:
    takers = chance.choices(range(4), k=13)
    return Round(tuple(chance.choices(range(2, 6), k=4)), tuple(map(takers.count, range(4))))


def random_matches(count: int, seed: int = 1) -> Iterator[Match]:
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
