"""Measures whether the coach names real mistakes and no others, and the time that it takes.

The coach reviews one seat's play after a deal, and charges a cost in points for each mistake.
That seat plays against three `steady` bots. These deals were not used for tuning.
"""

import statistics
import time
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from random import Random
from typing import NamedTuple

from benchmarks.bots import Player, dealt, mean_and_error, played_on, scores_of
from benchmarks.measure import report
from calculator.cards import coach
from calculator.cards.deck import SEATS
from calculator.cards.game import Deal
from calculator.cards.tricks import PlayRules
from calculator.scoring.rules import STANDARD

_DEALS = 200
_STEADY: list[Player] = ["steady"] * SEATS


class _Found(NamedTuple):
    """What the coach found in one deal, which was played in three ways."""

    is_named: bool  # Whether it named a call that was four too high.
    to_strong: float  # The points that it charged to the strong bot's play.
    to_random: float  # The points that it charged to random cards.
    gains: list[float]  # What each piece of its advice on the random cards was really worth.
    reviewing: float  # The seconds that a review took.
    playing: float  # The seconds that the deal took with the strong bot in it.


def _review(deal: Deal, seat: int) -> list[coach.Mistake]:
    return coach.review(deal, seat, STANDARD, PlayRules(), "")


def _gain(deal: Deal, seat: int, mistake: coach.Mistake) -> float:
    """Return the points that the seat gains by the better move, with the real cards.

    Four `steady` bots play on, once from the better move and once from the chosen one.
    """
    if mistake.turn is None:  # The mistake was the call.
        position = deal.table.calling_order.index(seat)
    else:
        position = SEATS + mistake.turn  # The four calls come before the cards.

    def tenths_after(move: int) -> int:
        begun = replace(deal, moves=(*deal.moves[:position], move))
        return scores_of(played_on(begun, _STEADY, Random(0)))[seat].points

    return (tenths_after(mistake.better.move) - tenths_after(mistake.chosen.move)) / 10


def _one_deal(number: int) -> _Found:
    """Review one deal as played by `strong`, with random cards, and with too high a call."""
    fresh = Deal(3, dealt(f"coach {number}"))
    seat = number % SEATS
    chance = Random(number)

    def played_by(player: Player, moves: tuple[int, ...] = ()) -> Deal:
        players = [player if each == seat else "steady" for each in range(SEATS)]
        return played_on(replace(fresh, moves=moves), players, chance)

    began = time.perf_counter()
    strong = played_by("strong")
    playing = time.perf_counter() - began
    began = time.perf_counter()
    strongs_mistakes = _review(strong, seat)
    reviewing = time.perf_counter() - began
    at_random = played_by("random", strong.moves[:SEATS])
    too_high = played_by("steady", (*strong.moves[:seat], min(strong.moves[seat] + 4, 13)))
    random_mistakes = _review(at_random, seat)
    return _Found(
        is_named=any(mistake.turn is None for mistake in _review(too_high, seat)),
        to_strong=sum(mistake.cost for mistake in strongs_mistakes),
        to_random=sum(mistake.cost for mistake in random_mistakes),
        gains=[_gain(at_random, seat, mistake) for mistake in random_mistakes],
        reviewing=reviewing,
        playing=playing,
    )


def coaching() -> None:
    with ProcessPoolExecutor() as pool:
        deals = list(pool.map(_one_deal, range(_DEALS)))
    print(f"A call four too high is named in {sum(d.is_named for d in deals)} of {_DEALS} deals")
    print(f"Strong's play has no mistake in {sum(not d.to_strong for d in deals)} of {_DEALS}")
    to_strong = statistics.fmean(deal.to_strong for deal in deals)
    to_random = statistics.fmean(deal.to_random for deal in deals)
    report("Points charged to strong ÷ to random cards", to_strong, to_random, 0.1, "points")
    gain, error = mean_and_error([sum(deal.gains) for deal in deals])
    count = sum(len(deal.gains) for deal in deals)
    print(f"Its advice gains {gain:.2f} ± {error:.2f} a deal, in {count} pieces")
    reviewing = statistics.fmean(deal.reviewing for deal in deals)
    playing = statistics.fmean(deal.playing for deal in deals)
    report("A review ÷ the strong bot's 14 moves", reviewing, playing, 2)


BENCHMARKS = (coaching,)
