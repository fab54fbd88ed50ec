"""Which calls a bot chooses among, and turning a count of tricks into one."""

from math import ceil

from calculator.cards.bots.valuing import likely_tricks
from calculator.cards.deck import BY_NAME, SEATS, SPADES, TRICKS, Cards
from calculator.cards.view import View

CAUTION = 0.45  # A miss costs far more than an overtrick earns.
_HOPELESS = 1.0  # A hand worth fewer tricks calls nil, where it may.
_USUAL_SUM = 10


def _least_call(view: View, hand: Cards) -> int:
    """At a table that needs more than the usual sum, bots that never stretched would have the
    cards dealt again for ever. They stretch no further than it takes for the three of them."""
    rules, calls = view.rules, view.table.calls
    if rules.low_round != "redeal" or (excess := (rules.min_call_sum or 0) - _USUAL_SUM) <= 0:
        return 0
    share = ceil((excess + _USUAL_SUM - sum(view.table.heard)) / calls.count(None))
    most = max(int(likely_tricks(hand) - CAUTION), rules.min_call) + ceil(excess / (SEATS - 1))
    return 0 if share > most and calls.count(None) == 1 else min(share, most)


def calls_to_choose_from(view: View, hand: Cards) -> list[int]:
    calls, least = view.rules.playable_calls(TRICKS), _least_call(view, hand)
    return [call for call in calls if call >= least] or calls[-1:]


def nearest_call(view: View, hand: Cards, tricks: float) -> int:
    """The highest call that so many tricks make, or else the lowest."""
    calls = calls_to_choose_from(view, hand)
    if calls[0] == 0 and likely_tricks(hand) < _HOPELESS and (hand & SPADES) < BY_NAME["JS"]:
        return 0
    return max((call for call in calls if 0 < call <= tricks), default=min(filter(None, calls)))
