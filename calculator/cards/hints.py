"""Hints: what the strong bot would do in the player's place, and a fact that speaks for it.

A card is one bit, and a set of cards is one number (see `deck`). A `View` is what one seat knows.

`view.unseen` is the cards that the other three still hold. `view.ruling.legal` is the cards that
the seat may play, and `view.ruling.winning` those of them that would be winning the trick so far.
The strong bot searches by playing the round out in many guesses at the hidden hands.
"""

from dataclasses import dataclass, replace
from enum import Enum, auto
from random import Random

from calculator.cards.bots import steady, strong
from calculator.cards.deck import JACK, RANK_OF, SPADES, SUIT_OF, Card, above, highest, lowest
from calculator.cards.tricks import beating
from calculator.cards.view import View

_MIDDLING = 9  # The rank from which a card no longer counts as low.


class Reason(Enum):
    """A fact that speaks for a card. `wording/advice.py` has the sentence for each."""

    ONLY_CARD = auto()  # No other card may be played.
    DUCKS = auto()  # Another trick would cost points, and this card cannot take one.
    STAYS_LOW = auto()  # Another trick would cost points, and this is the suit's lowest.
    TAKES_IT = auto()  # It is played last, and wins.
    UNBEATABLE = auto()  # Nobody holds a card that beats it.
    TRUMPS = auto()  # It is a spade on another suit.
    MASTER = auto()  # Nobody holds a higher card of its suit.
    RUNS_OUT = auto()  # It is the last of its suit, which can then be trumped.
    PROMOTES = auto()  # It drives out the one higher card, and the next in the hand is then best.
    DRAWS_SPADES = auto()  # It is a spade that is led, so the others must spend theirs.
    COSTS_THEM = auto()  # It holds the trick, and takes a good card to beat.
    CANNOT_WIN = auto()  # No card in the hand wins, and this is the suit's lowest.
    KEEPS_BETTER = auto()  # It saves a higher card of its suit.
    TRIED = auto()  # Nothing else is true of it, but it did well in the bot's search.


@dataclass(frozen=True)
class CallHint:
    call: int
    made: float  # The share of the guessed deals in which it was made.
    # Whether the hint expects the calls to add up to so little that all score theirs without play.
    is_for_an_award: bool = False


@dataclass(frozen=True)
class CardHint:
    card: Card
    reason: Reason


def _of_a_winning_card(card: Card, view: View) -> dict[Reason, bool]:
    """Which reasons are true of a card that is led, or that would hold the trick so far."""
    trick = view.table.trick.cards
    suit = SUIT_OF[card]
    own = view.hand & suit & ~card
    higher = view.unseen & above(card)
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


def _reasons_for(card: Card, view: View) -> list[Reason]:
    """The reasons that are true of a card, in the order of `Reason`."""
    winning = view.ruling.winning
    wins = card & winning
    own = view.hand & SUIT_OF[card]
    higher = view.unseen & above(card)
    facts = {Reason.ONLY_CARD: view.ruling.legal == card}
    # The seat has enough if one more trick would cost it points.
    if steady.has_enough(view):
        facts[Reason.DUCKS] = not wins
        facts[Reason.STAYS_LOW] = card == lowest(own) and RANK_OF[card] < _MIDDLING
    else:
        if wins:
            facts |= _of_a_winning_card(card, view)
        facts[Reason.CANNOT_WIN] = not winning and card == lowest(own)
        facts[Reason.KEEPS_BETTER] = RANK_OF[card] < JACK and 0 < lowest(higher) < highest(own)
    return [reason for reason, is_true in facts.items() if is_true]


def reason_for(card: Card, view: View) -> Reason:
    return next(iter(_reasons_for(card, view)), Reason.TRIED)


def reason_to_prefer(card: Card, other: Card, view: View) -> Reason | None:
    """The first reason that is true of a card and not of the `other`, if there is one."""
    shared = _reasons_for(other, view)
    return next((reason for reason in _reasons_for(card, view) if reason not in shared), None)


def without_stretching(view: View) -> View:
    """The view without the rule that has the cards dealt again when the calls are too low.

    Under that rule a bot *stretches*: it raises its call to avoid a new deal. A player need not.
    """
    if view.rules.low_round != "redeal":
        return view
    return replace(view, rules=replace(view.rules, min_call_sum=None))


def hint(view: View, chance: Random) -> CallHint | CardHint:
    if view.must_call:
        best = strong.best_call(without_stretching(view), chance)
        # `low` is the share of guesses in which the calls added up to too little for the round to
        # be played, and `made` is the share of all guesses in which the call was made.
        if best.low > 1 / 2:
            return CallHint(best.call, best.made, is_for_an_award=True)
        made_when_played = best.made / (1 - best.low)
        return CallHint(best.call, made_when_played)
    card = strong.card(view, chance)
    return CardHint(card, reason_for(card, view))
