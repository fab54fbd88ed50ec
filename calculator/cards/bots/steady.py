"""The bot that goes by rule of thumb. It remembers the cards, and looks no further ahead."""

from calculator.cards.bots.calling import CAUTION, nearest_call
from calculator.cards.bots.payoffs import brinks
from calculator.cards.bots.playout import Position, by_thumb
from calculator.cards.bots.valuing import likely_tricks
from calculator.cards.deck import Card
from calculator.cards.view import View


def call(view: View) -> int:
    """Where a trick too many is a miss, it is no safer to call low."""
    is_punished = view.rules.too_many != "never" or view.rules.is_exact(
        [*view.table.heard, 3 * view.table.calls.count(None)]
    )
    return nearest_call(
        view, view.hand, likely_tricks(view.hand) + (0.2 if is_punished else -CAUTION)
    )


def has_enough(view: View) -> bool:
    """Whether one more trick would cost points."""
    return view.table.won[view.seat] == brinks(view.rules, view.table.heard)[view.seat]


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
