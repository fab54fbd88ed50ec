"""What the strong bot would do in the player's place, and a fact that speaks for it."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from random import Random

from calculator.cards.bots import steady, strong
from calculator.cards.deck import JACK, RANK_OF, SPADES, SUIT_OF, Card, above, highest, lowest
from calculator.cards.tricks import beating
from calculator.cards.view import View

_MIDDLING = 9


class Reason(Enum):
    ONLY_CARD = auto()
    DUCKS = auto()
    STAYS_LOW = auto()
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
    is_for_an_award: bool = False  # It counts on a low round, which is not played.


@dataclass(frozen=True)
class CardHint:
    card: Card
    reason: Reason


def _of_a_winning_card(card: Card, view: View) -> dict[Reason, bool]:
    """One that is led, or that would hold the trick so far."""
    trick, suit = view.table.trick.cards, SUIT_OF[card]
    own, higher = view.hand & suit & ~card, view.unseen & above(card)
    lower = view.unseen & suit & ~higher
    return {
        Reason.TAKES_IT: len(trick) == 3,
        Reason.UNBEATABLE: not beating(card) & view.unseen,
        Reason.TRUMPS: bool(trick) and not trick[0] & suit,
        Reason.MASTER: not higher,
        Reason.RUNS_OUT: not trick and not own and bool(view.hand & SPADES & ~card),
        Reason.PROMOTES: higher.bit_count() == 1 and highest(own) > highest(lower),
        Reason.DRAWS_SPADES: not trick and suit == SPADES,
        Reason.COSTS_THEM: bool(trick) and RANK_OF[card] >= _MIDDLING,
    }


def reason_for(card: Card, view: View) -> Reason:
    """The first of these that is true of the card."""
    winning, own = view.ruling.winning, view.hand & SUIT_OF[card]
    wins, higher = card & winning, view.unseen & above(card)
    facts = {Reason.ONLY_CARD: view.ruling.legal == card}
    if steady.has_enough(view):
        is_low = card == lowest(own) and RANK_OF[card] < _MIDDLING
        facts |= {Reason.DUCKS: not wins, Reason.STAYS_LOW: is_low}
    else:
        facts |= _of_a_winning_card(card, view) if wins else {}
        facts[Reason.CANNOT_WIN] = not winning and card == lowest(own)
        facts[Reason.KEEPS_BETTER] = RANK_OF[card] < JACK and 0 < lowest(higher) < highest(own)
    return next((reason for reason, is_true in facts.items() if is_true), Reason.TRIED)


def without_stretching(view: View) -> View:
    """A bot raises its call so that the cards are not dealt again. A player need not."""
    if view.rules.low_round != "redeal":
        return view
    return replace(view, rules=replace(view.rules, min_call_sum=None))


def hint(view: View, chance: Random) -> CallHint | CardHint:
    if view.must_call:
        best = strong.best_call(without_stretching(view), chance)
        if best.low > 1 / 2:
            return CallHint(best.call, best.made, is_for_an_award=True)
        return CallHint(best.call, best.made / (1 - best.low))
    card = strong.card(view, chance)
    return CardHint(card, reason_for(card, view))
