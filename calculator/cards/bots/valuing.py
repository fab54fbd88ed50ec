"""How many tricks a hand is likely to take, counted as a player would before calling.

The figures are a least-squares fit to 40,000 rounds played by rule of thumb, rounded. The estimate
is off by 0.9 tricks on average. Spades are trumps, and the other three are the side suits.
"""

from collections.abc import Mapping
from functools import cache

from calculator.cards.deck import DIAMONDS, Cards

# A hand is a number with 13 bits for each suit. Here each suit is shifted down to the lowest 13,
# where the diamonds are. So `DIAMONDS` serves as the mask for any one suit.
_ACE = 1 << 12
_KING = 1 << 11
_QUEEN = 1 << 10
_JACK = 1 << 9

# The tricks that a high card takes, by the length of its suit, up to 7. It needs low cards to guard
# it, and is trumped in a long suit.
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
# The tricks that spades take by their number alone.
_SPADE_LENGTH = (0.05, 0.1, 0.25, 0.5, 0.95, 1.5, 2.1, 2.9, 3.9, 5, 6, 7, 8, 9)
# The chances to trump a suit of which the hand has no card, one or two.
_SHORTNESS = (1.5, 1, 0.4)
# What each such chance is worth, by the number of spades, up to 7.
_TO_TRUMP_WITH = (0, 0.55, 0.85, 1, 1.05, 1.1, 1.2, 1.2)


def _honours(cards: Cards, worths: Mapping[int, tuple[float, ...]]) -> float:
    """The tricks that the high cards of one suit take."""
    length = min(cards.bit_count(), 7)
    total = 0.0
    # This must add up exactly as the phone's TypeScript copy does, and since Python 3.12 `sum`
    # rounds floats differently.
    for card, worth in worths.items():
        if cards & card:
            total += worth[length]
    return total


@cache
def _side_suit(cards: Cards) -> tuple[float, float]:
    """The tricks that a suit other than spades takes by high cards, and its chances to trump."""
    length = cards.bit_count()
    return _honours(cards, _SIDE_HONOURS), _SHORTNESS[length] if length < len(_SHORTNESS) else 0


@cache
def _spades(cards: Cards) -> tuple[float, float]:
    """The tricks that these spades take by themselves, and what a chance to trump is worth."""
    length = cards.bit_count()
    return _honours(cards, _SPADE_HONOURS) + _SPADE_LENGTH[length], _TO_TRUMP_WITH[min(length, 7)]


def likely_tricks(hand: Cards) -> float:
    diamonds, chances_in_diamonds = _side_suit(hand & DIAMONDS)
    clubs, chances_in_clubs = _side_suit(hand >> 13 & DIAMONDS)
    hearts, chances_in_hearts = _side_suit(hand >> 26 & DIAMONDS)
    spades, worth_of_a_chance = _spades(hand >> 39)
    trumping = (chances_in_diamonds + chances_in_clubs + chances_in_hearts) * worth_of_a_chance
    return diamonds + clubs + hearts + spades + trumping
