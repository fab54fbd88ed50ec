"""The bot for a first game. It counts its high cards, takes what it can, and remembers nothing."""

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
    """A trick for each ace and king, and for each spade after the fourth."""
    high = sum(RANK_OF[card] >= KING for card in each(view.hand))
    return nearest_call(view, view.hand, high + max((view.hand & SPADES).bit_count() - 4, 0))


def card(view: View, chance: Random) -> Card:
    legal, trick = view.ruling.legal, view.table.trick.cards
    least = min(each(legal), key=lambda card: (bool(card & SPADES), RANK_OF[card]))
    if has_enough(view):
        return least
    if not trick:
        suit = chance.choice([legal & suit for suit in SIDE_SUITS if legal & suit] or [legal])
        return highest(suit) if RANK_OF[highest(suit)] >= QUEEN else lowest(suit)
    if not (winning := view.ruling.winning):
        return least
    is_cheap_enough = (
        len(trick) == 3
        or RANK_OF[highest(winning)] < JACK
        or (winning & SPADES and not trick[0] & SPADES)
    )
    return lowest(winning) if is_cheap_enough else highest(winning)
