"""Whether the coach names real mistakes and no others, and the time that it takes.

The seat that is judged plays against three `steady`. These deals were not used for tuning.
"""

import statistics
import time
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from random import Random
from typing import NamedTuple

from benchmarks.bots import Player, dealt, played_on, scores_of
from benchmarks.measure import report, seconds
from calculator.cards import coach
from calculator.cards.deck import SEATS
from calculator.cards.game import Deal
from calculator.cards.tricks import PlayRules
from calculator.scoring.rules import STANDARD

_DEALS = 200
_STEADY: list[Player] = ["steady"] * SEATS


class _Found(NamedTuple):
    is_named: bool  # A call four too high.
    to_strong: float  # The points charged.
    to_random: float
    gains: list[float]  # From following each piece of advice.
    reviewing: float  # Seconds.
    playing: float


def _review(deal: Deal, seat: int) -> list[coach.Mistake]:
    return coach.review(deal, seat, STANDARD, PlayRules(), "")


def _gain(deal: Deal, seat: int, mistake: coach.Mistake) -> float:
    """In the seat's own points, with the real cards. Four `steady` play on from either move."""
    before = deal.moves[
        : deal.table.calling_order.index(seat) if mistake.turn is None else SEATS + mistake.turn
    ]
    ends = (replace(deal, moves=(*before, way.move)) for way in (mistake.better, mistake.chosen))
    better, chosen = (scores_of(played_on(end, _STEADY, Random(0)))[seat].points for end in ends)
    return (better - chosen) / 10


def _one_deal(number: int) -> _Found:
    fresh, seat, chance = Deal(3, dealt(f"coach {number}")), number % SEATS, Random(number)

    def played_by(player: Player, moves: tuple[int, ...] = ()) -> Deal:
        players = [player if each == seat else "steady" for each in range(SEATS)]
        return played_on(replace(fresh, moves=moves), players, chance)

    began = time.perf_counter()
    strong = played_by("strong")
    playing, own = time.perf_counter() - began, list[coach.Mistake]()
    reviewing = seconds(lambda: own.extend(_review(strong, seat)))
    at_random = played_by("random", strong.moves[:SEATS])
    too_high = played_by("steady", (*strong.moves[:seat], min(strong.moves[seat] + 4, 13)))
    found = _review(at_random, seat)
    return _Found(
        any(mistake.turn is None for mistake in _review(too_high, seat)),
        sum(mistake.cost for mistake in own),
        sum(mistake.cost for mistake in found),
        [_gain(at_random, seat, mistake) for mistake in found],
        reviewing,
        playing,
    )


def coaching() -> None:
    with ProcessPoolExecutor() as pool:
        deals = list(pool.map(_one_deal, range(_DEALS)))
    print(f"A call four too high is named in {sum(d.is_named for d in deals)} of {_DEALS} deals")
    print(f"Strong's play has no mistake in {sum(not d.to_strong for d in deals)} of {_DEALS}")
    charged = (statistics.fmean(points) for points in zip(*(d[1:3] for d in deals), strict=True))
    report(
        "Points charged to strong ÷ to random cards", next(charged), next(charged), 0.1, "points"
    )
    gains = [sum(deal.gains) for deal in deals]
    error, count = statistics.stdev(gains) / _DEALS**0.5, sum(len(deal.gains) for deal in deals)
    print(f"Its advice gains {statistics.fmean(gains):.2f} ± {error:.2f} a deal, in {count} pieces")
    reviewing, playing = map(statistics.fmean, zip(*(d[-2:] for d in deals), strict=True))
    report("A review ÷ the strong bot's 14 moves", reviewing, playing, 2)


BENCHMARKS = (coaching,)
