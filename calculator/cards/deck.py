"""The 52 cards. Each is one bit, so that a hand is one number and a bot can play fast.

Within a suit the higher card is the higher bit, and spades are above all other suits.
"""

from collections.abc import Iterable, Iterator
from typing import Final, TypeAlias

from calculator.scoring.errors import N_, Refusal, quote

Card: TypeAlias = int
Cards: TypeAlias = int  # A set of them.

RANKS: Final = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
SEATS: Final = 4
TRICKS: Final = 13

DIAMONDS: Final = 0x1FFF
CLUBS: Final = DIAMONDS << 13
HEARTS: Final = DIAMONDS << 26
SPADES: Final = DIAMONDS << 39
SIDE_SUITS: Final = (DIAMONDS, CLUBS, HEARTS)
DECK: Final = DIAMONDS | CLUBS | HEARTS | SPADES

# From the highest bits down, which is how a hand is held: the colours alternate.
SUITS: Final = {"S": SPADES, "H": HEARTS, "C": CLUBS, "D": DIAMONDS}
BY_NAME: Final = {
    rank + letter: (suit & -suit) << place
    for letter, suit in SUITS.items()
    for place, rank in enumerate(RANKS)
}
NAMES: Final = {card: name for name, card in BY_NAME.items()}
SUIT_OF: Final = {card: SUITS[name[-1]] for name, card in BY_NAME.items()}
RANK_OF: Final = {card: RANKS.index(name[:-1]) + 2 for name, card in BY_NAME.items()}
JACK, QUEEN, KING = 11, 12, 13
HONOURS: Final = sum(card for card, rank in RANK_OF.items() if rank >= JACK)


def lowest(cards: Cards) -> Card:
    return cards & -cards


def highest(cards: Cards) -> Card:
    return 1 << cards.bit_length() >> 1


def above(card: Card) -> Cards:
    """The higher cards of its suit."""
    return SUIT_OF[card] & -(card << 1)


def each(cards: Cards) -> Iterator[Card]:
    """Suit by suit, from the ace down."""
    while cards:
        yield (card := highest(cards))
        cards ^= card


def card_named(name: object, field: str) -> Card:
    if not isinstance(name, str) or (card := BY_NAME.get(name.strip().upper())) is None:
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
