"""What a round is worth to a player, under the table's house rules."""

from collections.abc import Sequence

from calculator.cards.deck import SEATS, TRICKS
from calculator.cards.view import View
from calculator.game.result import is_due
from calculator.game.rules import Rules
from calculator.game.scoring import Outcome, score_call

# Winning the match, in points. Much more, and a bot that is behind would make wild calls.
_THE_MATCH = 20.0
# Calls add up to about 10. At a table that needs more, bots that did not stretch would have the
# cards dealt again for ever.
_USUAL_SUM = 10


def points_by_count(rules: Rules, call: int, *, exact: bool) -> list[float]:
    """What a call scores with each number of tricks won."""
    scores = (score_call(rules, call, won, exact=exact) for won in range(TRICKS + 1))
    wins = rules.big_call_reward == "match"
    return [s.points / 10 + _THE_MATCH * (wins and s.outcome is Outcome.BIG_CALL) for s in scores]


def brinks(rules: Rules, calls: Sequence[int]) -> list[int]:
    """For each seat, the count at which one more trick would cost points; 13 if none would."""
    tables = [points_by_count(rules, call, exact=rules.is_exact(calls)) for call in calls]
    return [next((n for n in range(TRICKS) if t[n + 1] < t[n]), TRICKS) for t in tables]


def calls_to_choose_from(view: View) -> list[int]:
    rules, calls, least = view.rules, view.rules.playable_calls(TRICKS), 0
    if rules.low_round == "redeal" and (rules.min_call_sum or 0) > _USUAL_SUM:
        missing = (rules.min_call_sum or 0) - sum(call or 0 for call in view.table.calls)
        least = min(-(-missing // view.table.calls.count(None)), calls[-1])
    return [call for call in calls if call >= least]


class Payoff:
    """A seat's points less the mean of the others', and the match if this round ends it."""

    def __init__(self, view: View, calls: Sequence[int]) -> None:
        self._view = view
        rules, exact = view.rules, view.rules.is_exact(calls)
        self._points = [points_by_count(rules, call, exact=exact) for call in calls]
        own = (score_call(rules, calls[view.seat], won, exact=exact) for won in range(TRICKS + 1))
        self._made = [score.made for score in own]
        if rules.is_low(calls) and rules.low_round == "award":
            self._points = [[float(call)] * (TRICKS + 1) for call in calls]
            self._made = [True] * (TRICKS + 1)
        self._known: dict[tuple[int, ...], float] = {}
        self.brinks = brinks(rules, calls)

    def of(self, won: tuple[int, ...]) -> float:
        if won not in self._known:
            points = [table[count] for table, count in zip(self._points, won, strict=True)]
            own = points[self._view.seat]
            lead = own - (sum(points) - own) / (SEATS - 1)
            self._known[won] = lead + _THE_MATCH * self._share_of_the_match(points)
        return self._known[won]

    def is_made(self, won: tuple[int, ...]) -> bool:
        return self._made[won[self._view.seat]]

    def _share_of_the_match(self, points: Sequence[float]) -> float:
        view = self._view
        if view.totals is None or view.round is None:
            return 0.0
        totals = [total + round(10 * p) for total, p in zip(view.totals, points, strict=True)]
        if not is_due(view.rules, view.round, totals):
            return 0.0
        own = totals[view.seat]
        places = (view.rules.qualify or 1) - sum(total > own for total in totals)
        return min(max(places, 0) / totals.count(own), 1.0) - 1 / SEATS
