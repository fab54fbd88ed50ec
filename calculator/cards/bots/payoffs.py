"""What a round is worth to a player, under the table's house rules.

`won` is the tricks that each seat ends the round with. A seat's *brink* is the count at which one
more trick would cost it points, or 13 if none would.

A round is *low* if its calls add up to too little, and by one house rule it is then *awarded*: all
score their calls without play. In an *exact* round, a trick beyond the call is a miss. Worths here
are in points, but `Score.points` and `view.totals` are in tenths.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from calculator.cards.deck import SEATS, TRICKS
from calculator.cards.view import View
from calculator.scoring.calls import Outcome, award_call, score_call
from calculator.scoring.result import is_due
from calculator.scoring.rules import Rules

# What winning the match is worth, in points. If it were much more, a bot that is behind would make
# wild calls.
_THE_MATCH = 40.0


class _Prospects(NamedTuple):
    """What one call scores, and whether it is made, by the number of tricks won."""

    points: list[float]
    made: list[bool]
    brink: int


@lru_cache(1024)
def _prospects(rules: Rules, call: int, is_exact: bool, is_awarded: bool) -> _Prospects:
    scores = [
        award_call(call) if is_awarded else score_call(rules, call, won, exact=is_exact)
        for won in range(TRICKS + 1)
    ]
    points = []
    for score in scores:
        worth = score.points / 10
        if score.outcome is Outcome.BIG_CALL and rules.big_call_reward == "match":
            worth += _THE_MATCH
        points.append(worth)
    brink = next((won for won in range(TRICKS) if points[won + 1] < points[won]), TRICKS)
    return _Prospects(points, [score.made for score in scores], brink)


def _by_seat(rules: Rules, calls: Sequence[int]) -> list[_Prospects]:
    is_awarded = rules.is_low(calls) and rules.low_round == "award"
    return [_prospects(rules, call, rules.is_exact(calls), is_awarded) for call in calls]


def brinks(rules: Rules, calls: Sequence[int]) -> list[int]:
    return [each.brink for each in _by_seat(rules, calls)]


class Payoff:
    """What each way for a round to end is worth to the view's seat, given everyone's calls.

    The worth is the seat's points less the mean of the others', plus the match if this round ends
    it. Counting the match pays: from close totals, the strong bot wins about 39 last rounds in 100
    when it is told the totals, and 30 when it is not.
    """

    def __init__(self, view: View, calls: Sequence[int]) -> None:
        self._view = view
        self._seats = _by_seat(view.rules, calls)
        self._known: dict[tuple[int, ...], float] = {}
        self.is_low = view.rules.is_low(calls)
        self.brinks = tuple(each.brink for each in self._seats)

    def of(self, won: tuple[int, ...]) -> float:
        """The worth of a round that ends with these tricks."""
        if won not in self._known:
            points = [each.points[count] for each, count in zip(self._seats, won, strict=True)]
            own = points[self._view.seat]
            lead = own - (sum(points) - own) / (SEATS - 1)
            self._known[won] = lead + _THE_MATCH * self._share_of_the_match(points)
        return self._known[won]

    def with_a_trick_more(self, won: tuple[int, ...]) -> float:
        """The worth if the seat took one more trick, where it could and would want to."""
        seat = self._view.seat
        count = won[seat]
        if count != self.brinks[seat] and count < TRICKS:
            count += 1
        return self.of((*won[:seat], count, *won[seat + 1 :]))

    def is_made(self, won: tuple[int, ...]) -> bool:
        return self._seats[self._view.seat].made[won[self._view.seat]]

    def misses(self, won: tuple[int, ...]) -> int:
        """How many of the others miss their calls."""
        return sum(not self._seats[seat].made[won[seat]] for seat in self._view.others)

    def _share_of_the_match(self, points: Sequence[float]) -> float:
        """The seat's share of the win after these points, less the quarter that anyone expects.

        It is 0 if the match goes on, or if the view has no totals. Where several players go through
        to a next stage, each of those places counts as the win.
        """
        view = self._view
        if view.totals is None or view.round is None:
            return 0.0
        # `view.totals` are those before this round, and `view.round` is its number.
        totals = [total + round(10 * gain) for total, gain in zip(view.totals, points, strict=True)]
        # A match is due to end once it has had its rounds, or someone has reached the target.
        if not is_due(view.rules, view.round, totals):
            return 0.0
        own = totals[view.seat]
        ahead = sum(total > own for total in totals)
        places_left = max((view.rules.qualify or 1) - ahead, 0)
        share = min(places_left / totals.count(own), 1.0)
        return share - 1 / SEATS
