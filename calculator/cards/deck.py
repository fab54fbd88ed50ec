"""The 52 cards. Each is one bit, so that a hand is one number and a bot can play fast.

Within a suit the higher card is the higher bit, and spades are above all other suits. A suit is the
set of its 13 cards. So `hand & SPADES` are a hand's spades, and the sum of some cards is their set.
"""

from collections.abc import Iterable, Iterator
from typing import Final, TypeAlias

from calculator.scoring.errors import N_, Refusal, quote

Card: TypeAlias = int
Cards: TypeAlias = int  # A set of cards. 0 is the empty set.

RANKS: Final = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
SEATS: Final = 4
TRICKS: Final = 13

DIAMONDS: Final = 0x1FFF  # The lowest 13 bits.
CLUBS: Final = DIAMONDS << 13
HEARTS: Final = DIAMONDS << 26
SPADES: Final = DIAMONDS << 39
SIDE_SUITS: Final = (DIAMONDS, CLUBS, HEARTS)  # All but the trumps.
DECK: Final = DIAMONDS | CLUBS | HEARTS | SPADES

# From the highest bits down, which is how a hand is held: the colours alternate.
SUITS: Final = {"S": SPADES, "H": HEARTS, "C": CLUBS, "D": DIAMONDS}
# Each card by its name, such as "10H". `suit & -suit` is the suit's lowest bit, its 2.
BY_NAME: Final = {
    rank + letter: (suit & -suit) << place
    for letter, suit in SUITS.items()
    for place, rank in enumerate(RANKS)
}
NAMES: Final = {card: name for name, card in BY_NAME.items()}
SUIT_OF: Final = {card: SUITS[name[-1]] for name, card in BY_NAME.items()}
RANK_OF: Final = {card: RANKS.index(name[:-1]) + 2 for name, card in BY_NAME.items()}
# Ranks run from 2 to the ace's 14.
JACK: Final = 11
QUEEN: Final = 12
KING: Final = 13


def lowest(cards: Cards) -> Card:
    """The lowest card of a set, or 0 if it is empty."""
    return cards & -cards


def highest(cards: Cards) -> Card:
    """The highest card of a set, or 0 if it is empty."""
    return 1 << cards.bit_length() >> 1


def above(card: Card) -> Cards:
    """The cards of the same suit that are higher than this one."""
    # Negating a bit gives that bit and all the higher ones.
    return SUIT_OF[card] & -(card << 1)


def each(cards: Cards) -> Iterator[Card]:
    """The cards of a set, suit by suit, from the ace down."""
    while cards:
        card = highest(cards)
        yield card
        cards ^= card


def card_named(name: object, field: str) -> Card:
    """Read a name such as "AS" or "10h". A refusal names the `field` that it came from."""
    card = BY_NAME.get(name.strip().upper()) if isinstance(name, str) else None
    if card is None:
        problem = N_("“%(value)s” is no card. Write its rank and its suit, such as AS, 10H or 2C.")
        raise Refusal("bad_card", problem, field=field, value=quote(name))
    return card


def check_distinct(cards: Iterable[Card]) -> None:
    seen = 0
    for card in cards:
        if card & seen:
            problem = N_("The card %(card)s is there twice.")
            raise Refusal("same_card", problem, card=NAMES[card])
        seen |= card
