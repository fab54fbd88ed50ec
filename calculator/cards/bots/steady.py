"""The bot that goes by rule of thumb. It remembers the cards, and looks no further ahead.

`view` is what the bot's seat knows. Its `table.calls` has None for a seat that has yet to call,
where `table.heard` has 0. An overtrick is a trick beyond the call.
"""

from calculator.cards.bots.calling import CAUTION, nearest_call
from calculator.cards.bots.payoffs import brinks
from calculator.cards.bots.playout import Position, by_thumb
from calculator.cards.bots.valuing import likely_tricks
from calculator.cards.deck import Card
from calculator.cards.view import View

_USUAL_CALL = 3  # What a player who has yet to call is expected to call.
_BOLDNESS = 0.2  # The tricks that are added to the count where an overtrick may be a miss.


def call(view: View) -> int:
    """Call a little under the hand's likely tricks.

    Where a trick too many is a miss, it is no safer to call low, and the bot calls a little over.
    """
    still_to_come = _USUAL_CALL * view.table.calls.count(None)
    # A round is exact if its calls add up to so little that any overtrick is a miss.
    will_be_exact = view.rules.is_exact([*view.table.heard, still_to_come])
    is_punished = view.rules.too_many != "never" or will_be_exact
    margin = _BOLDNESS if is_punished else -CAUTION
    return nearest_call(view, view.hand, likely_tricks(view.hand) + margin)


def has_enough(view: View) -> bool:
    """Whether one more trick would cost points. A seat's brink is the count at which it would."""
    return view.table.won[view.seat] == brinks(view.rules, view.table.heard)[view.seat]


def card(view: View) -> Card:
    """Choose a card by rule of thumb.

    The choice rests on the legal cards, the cards that the others hold (`unseen`), the suit that
    was `led`, the `best` card of the trick so far, how many players are `to_come` after this one,
    and the suits that each seat has run out of (`voids`).
    """
    position = Position(view)
    return by_thumb(
        view.seat,
        view.ruling.legal,
        view.unseen,
        position.led,
        position.best,
        position.to_come,
        position.voids,
        has_enough(view),
    )
