"""Which calls a bot chooses among, and turning a count of tricks into one.

`view` is what the bot's seat knows. Its `table.calls` has None for a seat that has yet to call,
where `table.heard` has 0. A hand is a number with a bit for each card, and a higher card of a suit
is a higher bit.
"""

from math import ceil

from calculator.cards.bots.valuing import likely_tricks
from calculator.cards.deck import BY_NAME, SEATS, SPADES, TRICKS, Cards
from calculator.cards.view import View

# A bot calls so many tricks fewer than it expects: a miss costs far more than an overtrick earns.
CAUTION = 0.45
_HOPELESS = 1.0  # A hand worth fewer tricks calls nil, where it may.
_USUAL_SUM = 10  # What four calls usually add up to.


def _least_call(view: View, hand: Cards) -> int:
    """The lowest call that a bot allows itself so that the cards are not dealt again, or 0.

    A house rule deals again if the calls add up to less than `min_call_sum`. If that is above the
    usual sum, it could go on for ever. So a bot *stretches*: it calls more than its hand is worth,
    by at most a third of the excess, as there are three bots.
    """
    rules = view.rules
    needed = rules.min_call_sum or 0
    excess = needed - _USUAL_SUM
    if rules.low_round != "redeal" or excess <= 0:
        return 0
    still_to_call = view.table.calls.count(None)
    share = ceil((needed - sum(view.table.heard)) / still_to_call)
    unstretched = max(int(likely_tricks(hand) - CAUTION), rules.min_call)
    most = unstretched + ceil(excess / (SEATS - 1))
    if share > most and still_to_call == 1:
        return 0  # The last caller cannot reach the sum, so stretching is of no use.
    return min(share, most)


def calls_to_choose_from(view: View, hand: Cards) -> list[int]:
    """The calls that a bot considers, from the lowest. There is always at least one."""
    calls = view.rules.playable_calls(TRICKS)
    least = _least_call(view, hand)
    return [call for call in calls if call >= least] or calls[-1:]


def nearest_call(view: View, hand: Cards, tricks: float) -> int:
    """The highest call that so many tricks make, or else the lowest.

    Where a nil (a call of 0) is allowed, a hopeless hand with no spade above the ten calls that.
    """
    calls = calls_to_choose_from(view, hand)
    if calls[0] == 0 and likely_tricks(hand) < _HOPELESS and (hand & SPADES) < BY_NAME["JS"]:
        return 0
    above_nil = [call for call in calls if call > 0]
    return max((call for call in above_nil if call <= tricks), default=min(above_nil))
