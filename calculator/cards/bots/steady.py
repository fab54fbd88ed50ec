"""The bot that goes by rule of thumb. It remembers the cards, and looks no further ahead."""

from calculator.cards.bots.payoffs import brinks, calls_to_choose_from
from calculator.cards.bots.playout import Position, by_thumb
from calculator.cards.bots.valuing import likely_tricks
from calculator.cards.deck import Card
from calculator.cards.view import View

CAUTION = 0.45  # A miss costs far more than an overtrick earns.
_HOPELESS = 1.2  # A hand worth fewer tricks calls nil, where it may.


def nearest_call(view: View, tricks: float) -> int:
    """The highest call that so many tricks make, or else the lowest."""
    calls = calls_to_choose_from(view)
    if calls[0] == 0 and tricks < _HOPELESS:
        return 0
    return max((call for call in calls if 0 < call <= tricks), default=min(filter(None, calls)))


def call(view: View) -> int:
    """Where a trick too many is a miss, it is no safer to call low."""
    heard = [call or 0 for call in view.table.calls]
    is_punished = view.rules.too_many != "never" or view.rules.is_exact(
        [*heard, 3 * view.table.calls.count(None)]
    )
    return nearest_call(view, likely_tricks(view.hand) + (0.2 if is_punished else -CAUTION))


def has_enough(view: View) -> bool:
    """Whether one more trick would cost points."""
    calls = [call or 0 for call in view.table.calls]
    return view.table.won[view.seat] == brinks(view.rules, calls)[view.seat]


def card(view: View) -> Card:
    at = Position(view)
    return by_thumb(
        view.seat,
        view.ruling.legal,
        view.unseen,
        at.led,
        at.best,
        at.to_come,
        at.voids,
        has_enough(view),
    )
