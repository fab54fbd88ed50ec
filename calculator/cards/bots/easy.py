"""The bot for a first game. It counts its high cards, takes what it can, and remembers nothing.

A card is one bit, and a set of cards is one number (see `deck`). `view` is what the bot's seat
knows. `view.ruling.legal` is the cards that it may play, and `view.ruling.winning` those of them
that would be winning the trick so far. The side suits are all but spades.
"""

from random import Random

from calculator.cards.bots.calling import nearest_call
from calculator.cards.bots.steady import has_enough
from calculator.cards.deck import (
    JACK,
    KING,
    QUEEN,
    RANK_OF,
    SIDE_SUITS,
    SPADES,
    Card,
    each,
    highest,
    lowest,
)
from calculator.cards.view import View


def call(view: View) -> int:
    """Call a trick for each ace and king, and for each spade after the fourth."""
    high = sum(RANK_OF[card] >= KING for card in each(view.hand))
    long_spades = max((view.hand & SPADES).bit_count() - 4, 0)
    return nearest_call(view, view.hand, high + long_spades)


def card(view: View, chance: Random) -> Card:
    """Lead from a random suit, win a trick where that is possible, and otherwise play low."""
    legal = view.ruling.legal
    trick = view.table.trick.cards
    least = min(each(legal), key=lambda card: (bool(card & SPADES), RANK_OF[card]))
    # The bot has enough if one more trick would cost it points.
    if has_enough(view):
        return least
    if not trick:
        side_suits = [legal & suit for suit in SIDE_SUITS if legal & suit]
        cards = chance.choice(side_suits or [legal])
        return highest(cards) if RANK_OF[highest(cards)] >= QUEEN else lowest(cards)
    winning = view.ruling.winning
    if not winning:
        return least
    plays_last = len(trick) == 3
    is_trumping = winning & SPADES and not trick[0] & SPADES
    if plays_last or is_trumping or RANK_OF[highest(winning)] < JACK:
        return lowest(winning)
    return highest(winning)
