"""Which cards may be played to a trick, and who takes it.

A trick is its cards in the order played. A card is one bit, and a set of cards is one number (see
`deck`). Spades are trumps.

A suit is the set of its 13 cards. The card that *holds* a trick is the one that is winning it so
far.
"""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from enum import Enum, auto
from typing import Any, Literal, Self

from calculator.cards.deck import DECK, JACK, RANK_OF, SPADES, SUIT_OF, Card, Cards, above, each
from calculator.scoring.errors import N_, Refusal, quote
from calculator.scoring.rules import Kind

# The values that each field of `PlayRules` may take.
PLAY_RULES: Mapping[str, Kind] = {
    "must_beat": Kind(words=(False, True)),
    "trumping": Kind(words=("winning", "always", "free")),
    "redeal": Kind(words=(False, True)),
}


@dataclass(frozen=True)
class PlayRules:
    """The house rules for playing the cards.

    They change no score, so they belong to a game or a room, and not to the match file.
    """

    must_beat: bool = False  # Whether a player who follows suit must beat the trick if they can.
    # When a player with none of the led suit must play a spade: if it would win, always, or never
    # ("free").
    trumping: Literal["winning", "always", "free"] = "winning"
    # Whether the cards are dealt again when a hand has no spade, or no card above a ten.
    redeal: bool = False

    @classmethod
    def of(cls, plain: Mapping[str, Any]) -> Self:
        """Read the rules from JSON data, and refuse any that are unknown or invalid."""
        for key, value in plain.items():
            if key not in PLAY_RULES:
                problem = N_("There is no rule called “%(rule)s”.")
                raise Refusal("unknown_rule", problem, field="play_rules", rule=quote(key))
            if not isinstance(value, str | bool) or not PLAY_RULES[key].allows(value):
                raise PLAY_RULES[key].refusal(key, value)
        return cls(**plain)

    def plain(self) -> dict[str, object]:
        return asdict(self)


def is_thrown_in(hand: Cards, rules: PlayRules) -> bool:
    """Whether a hand is so poor that, under these rules, the cards are dealt again."""
    has_a_high_card = any(RANK_OF[card] >= JACK for card in each(hand))
    return rules.redeal and not (hand & SPADES and has_a_high_card)


class Duty(Enum):
    """What a player may be bound to play. They must do the first of these that they can."""

    BEAT = auto()  # A card of the led suit that takes the trick so far.
    FOLLOW = auto()  # Any card of the led suit.
    TRUMP = auto()  # A spade that takes the trick so far.
    UNDERTRUMP = auto()  # Any spade.
    ANY = auto()


def beating(best: Card) -> Cards:
    """The cards that take a trick from the one that holds it."""
    return above(best) if best & SPADES else above(best) | SPADES


def best_of(trick: Sequence[Card]) -> Card:
    """The card that takes a trick: the highest spade, or else the highest of the led suit."""
    return max(card for card in trick if card & (SPADES | SUIT_OF[trick[0]]))


def taker(trick: Sequence[Card]) -> int:
    """The position in a trick of the card that takes it."""
    return trick.index(best_of(trick))


def duties_facing(led: Cards, best: Card, rules: PlayRules) -> dict[Duty, Cards]:
    """The duties in their order, each with the cards that meet it.

    `led` is the led suit, and `best` the card that holds the trick. No card meets a duty that the
    rules do not impose.
    """
    return {
        Duty.BEAT: led & beating(best) if rules.must_beat else 0,
        Duty.FOLLOW: led,
        Duty.TRUMP: SPADES & beating(best) if rules.trumping != "free" else 0,
        Duty.UNDERTRUMP: SPADES if rules.trumping == "always" else 0,
        Duty.ANY: DECK,
    }


def _duties(trick: Sequence[Card], rules: PlayRules) -> dict[Duty, Cards]:
    return duties_facing(SUIT_OF[trick[0]], best_of(trick), rules) if trick else {Duty.ANY: DECK}


@dataclass(frozen=True)
class Ruling:
    """What a hand that is not empty may play to a trick, and why.

    `duty` is the first that the hand can meet, and `legal` has its cards that meet it.
    """

    hand: Cards
    trick: tuple[Card, ...]
    duty: Duty
    legal: Cards

    @property
    def winning(self) -> Cards:
        """The legal cards that would hold the trick so far."""
        return self.legal & beating(best_of(self.trick)) if self.trick else self.legal


def ruling(hand: Cards, trick: Sequence[Card], rules: PlayRules) -> Ruling:
    duties = _duties(trick, rules)
    duty = next(duty for duty, cards in duties.items() if cards & hand)
    return Ruling(hand, tuple(trick), duty, hand & duties[duty])


def ruled_out(card: Card, trick: Sequence[Card], rules: PlayRules) -> Cards:
    """What a player who plays this card cannot hold: it would have had to be played instead."""
    found = 0
    for cards in _duties(trick, rules).values():
        if card & cards:
            break
        found |= cards
    return found
