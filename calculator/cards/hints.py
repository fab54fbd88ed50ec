"""What the strong bot would do in the player's place, and a fact that speaks for it."""

from dataclasses import dataclass
from enum import Enum, auto
from random import Random

from calculator.cards.bots import steady, strong
from calculator.cards.deck import JACK, RANK_OF, SPADES, SUIT_OF, Card, above, highest, lowest
from calculator.cards.tricks import beating
from calculator.cards.view import View


class Reason(Enum):
    ONLY_CARD = auto()
    DUCKS = auto()
    TAKES_IT = auto()
    UNBEATABLE = auto()
    TRUMPS = auto()
    MASTER = auto()
    RUNS_OUT = auto()
    PROMOTES = auto()
    DRAWS_SPADES = auto()
    COSTS_THEM = auto()
    CANNOT_WIN = auto()
    KEEPS_BETTER = auto()
    TRIED = auto()


@dataclass(frozen=True)
class CallHint:
    call: int
    made: float  # The share of the guessed deals in which it was made.


@dataclass(frozen=True)
class CardHint:
    card: Card
    reason: Reason


def reason_for(card: Card, view: View) -> Reason:
    """The first of these that is true of the card."""
    trick, legal, unseen = view.table.trick.cards, view.ruling.legal, view.unseen
    suit = SUIT_OF[card]
    winning = view.ruling.winning
    wins, higher, own = card & winning, above(card) & unseen, view.hand & suit
    facts = {Reason.ONLY_CARD: legal == card}
    if steady.has_enough(view):
        facts[Reason.DUCKS] = not wins
    elif wins:
        is_led = not trick and suit != SPADES
        facts |= {
            Reason.TAKES_IT: len(trick) == 3,
            Reason.UNBEATABLE: not beating(card) & unseen,
            Reason.TRUMPS: bool(trick) and not trick[0] & suit,
            Reason.MASTER: not higher,
            Reason.RUNS_OUT: is_led and own == card and bool(view.hand & SPADES),
            Reason.PROMOTES: higher.bit_count() == 1 and own ^ card > (unseen & suit) ^ higher,
            Reason.DRAWS_SPADES: not trick and suit == SPADES,
            Reason.COSTS_THEM: bool(trick) and RANK_OF[card] >= 9,
        }
    else:
        facts[Reason.CANNOT_WIN] = not winning and card == lowest(own)
    facts[Reason.KEEPS_BETTER] = RANK_OF[card] < JACK and card < highest(own)
    return next((reason for reason, is_true in facts.items() if is_true), Reason.TRIED)


def hint(view: View, chance: Random) -> CallHint | CardHint:
    if view.must_call:
        return CallHint(*strong.call_and_its_chance(view, chance))
    card = strong.card(view, chance)
    return CardHint(card, reason_for(card, view))
