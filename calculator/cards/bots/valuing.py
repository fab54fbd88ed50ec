"""How many tricks a hand is likely to take, counted as a player would before calling.

The figures are a least-squares fit to 40,000 rounds played by rule of thumb, rounded. They miss
the tricks won by 0.9 on average.
"""

from collections.abc import Mapping
from functools import cache

from calculator.cards.deck import DIAMONDS, Cards

_ACE, _KING, _QUEEN, _JACK = (1 << place for place in range(12, 8, -1))

# By the length of the suit: a high card needs low ones to guard it, and is trumped in a long suit.
_SIDE_HONOURS = {
    _ACE: (0, 1, 1, 1, 1, 0.95, 0.9, 0.7),
    _KING: (0, 0, 0.85, 0.75, 0.65, 0.55, 0.35, 0.1),
    _QUEEN: (0, 0, 0.05, 0.25, 0.2, 0.1, 0.05, 0),
}
_SPADE_HONOURS = {
    _ACE: (0, 1, 1, 1, 1, 1, 1, 1),
    _KING: (0, 0.2, 0.55, 0.7, 0.8, 0.85, 0.95, 1),
    _QUEEN: (0, 0.15, 0.35, 0.5, 0.6, 0.65, 0.55, 0.5),
    _JACK: (0, 0.1, 0.2, 0.35, 0.45, 0.45, 0.35, 0.2),
}
_SPADE_LENGTH = (0.05, 0.1, 0.25, 0.5, 0.95, 1.5, 2.1, 2.9, 3.9, 5, 6, 7, 8, 9)
_SHORTNESS = (1.5, 1, 0.4)  # A void, a singleton, a doubleton: chances to trump.
_TO_TRUMP_WITH = (0, 0.55, 0.85, 1, 1.05, 1.1, 1.2, 1.2)


def _honours(cards: Cards, worths: Mapping[int, tuple[float, ...]]) -> float:
    total = 0.0
    for card, worth in worths.items():  # Since Python 3.12, `sum` rounds otherwise than a phone.
        total += worth[min(cards.bit_count(), 7)] if cards & card else 0
    return total


@cache
def _side_suit(cards: Cards) -> tuple[float, float]:
    """Its tricks from high cards, and from trumping."""
    length = cards.bit_count()
    return _honours(cards, _SIDE_HONOURS), _SHORTNESS[length] if length < len(_SHORTNESS) else 0


@cache
def _spades(cards: Cards) -> tuple[float, float]:
    """Their own tricks, and how well they can use a short suit."""
    length = cards.bit_count()
    return _honours(cards, _SPADE_HONOURS) + _SPADE_LENGTH[length], _TO_TRUMP_WITH[min(length, 7)]


def likely_tricks(hand: Cards) -> float:
    diamonds, clubs = _side_suit(hand & DIAMONDS), _side_suit(hand >> 13 & DIAMONDS)
    hearts, spades = _side_suit(hand >> 26 & DIAMONDS), _spades(hand >> 39)
    trumping = (diamonds[1] + clubs[1] + hearts[1]) * spades[1]
    return diamonds[0] + clubs[0] + hearts[0] + spades[0] + trumping
