"""Playing out the rest of a round, with all four going by rule of thumb.

This is the bots' hot loop, so it keeps its state in local variables and makes few calls. A card is
one bit, and a set of cards or a suit is one number (see `deck`). These names recur:

- `left`: all the cards that have not been played.
- `led`: the suit that was led to this trick, or 0 before its first card.
- `best`: the card that holds the trick so far, and `taker` its seat.
- `to_come`: how many play to this trick after the present seat.
- `voids`: by seat, the suits that it is known to have run out of.
- `brinks`: by seat, the count of tricks at which one more would cost points.
- `duties`: what the rules bind a player to play, as `duty_table` gives it.
"""

from collections.abc import Sequence
from functools import cache

from calculator.cards.bots.thumb import duck, follow, lead
from calculator.cards.deck import DECK, SEATS, SPADES, SUIT_OF, SUITS, Card, Cards, each
from calculator.cards.tricks import PlayRules, beating, best_of, duties_facing
from calculator.cards.view import View

# For each card that may hold a trick, the cards that would take the trick from it.
_BEATING = {card: beating(card) for card in each(DECK)}
# `_BEHIND[seat][to_come]` lists the seats that have yet to play to the trick.
_BEHIND = [
    [[(seat + n + 1) % SEATS for n in range(left)] for left in range(SEATS)]
    for seat in range(SEATS)
]


@cache
def duty_table(rules: PlayRules) -> dict[int, tuple[Cards, ...]]:
    """The rules of a trick as a table, whose key is `led + best`.

    Each entry lists sets of cards. A player must play from the first set of which they hold any.
    `best` is of the led suit or a spade, and no two such pairs have the same sum.
    """
    pairs = ((led, best) for led in SUITS.values() for best in each(led | SPADES))
    return {
        led + best: tuple(filter(None, duties_facing(led, best, rules).values()))
        for led, best in pairs
    }


class Position:
    """A `View`, which is what one seat knows, laid out for playing on from it many times."""

    def __init__(self, view: View) -> None:
        trick = view.table.trick
        self.seat = trick.leader if view.must_call else view.seat  # The next to play a card.
        self.won = view.table.won
        self.left = view.hand | view.unseen
        self.to_come = SEATS - 1 - len(trick.cards)
        self.led = SUIT_OF[trick.cards[0]] if trick.cards else 0
        self.best = best_of(trick.cards) if trick.cards else 0
        self.taker = trick.taker if trick.cards else self.seat
        # `view.lacking` has the cards that each seat has shown that it does not hold.
        self.voids = [
            sum(suit for suit in SUITS.values() if suit & lacks == suit) for lacks in view.lacking
        ]
        self.duties = duty_table(view.play_rules)

    def play_out(
        self, dealt: Sequence[Cards], brinks: Sequence[int], first: Card = 0
    ) -> tuple[int, ...]:
        """Play to the end with the `dealt` hands, and return the tricks that each seat has then.

        The next card is `first`, if that is given.
        """
        hands = list(dealt)
        won = list(self.won)
        voids = list(self.voids)
        seat = self.seat
        left = self.left
        to_come = self.to_come
        duties = self.duties
        led = self.led
        best = self.best
        taker = self.taker
        card = first
        while left:
            hand = hands[seat]
            if not card:
                legal = hand
                if led:
                    for cards in duties[led + best]:
                        if legal := hand & cards:
                            break
                if legal & (legal - 1):  # There is more than one card to choose from.
                    card = by_thumb(
                        seat,
                        legal,
                        left ^ hand,
                        led,
                        best,
                        to_come,
                        voids,
                        won[seat] == brinks[seat],
                    )
                else:
                    card = legal
            hands[seat] = hand ^ card
            left ^= card
            if not led:
                led = SUIT_OF[card]
                best = card
                taker = seat
            else:
                if not card & led:
                    voids[seat] |= led
                if card & _BEATING[best]:
                    best = card
                    taker = seat
            card = 0
            if to_come:
                seat = (seat + 1) % SEATS
                to_come -= 1
            else:
                won[taker] += 1
                seat = taker
                to_come = SEATS - 1
                led = 0
        return tuple(won)


def by_thumb(
    seat: int,
    legal: Cards,
    rest: Cards,
    led: Cards,
    best: Card,
    to_come: int,
    voids: list[Cards],
    has_enough: bool,
) -> Card:
    """Choose one of the `legal` cards by rule of thumb.

    `rest` is what the other three hold between them. A seat that `has_enough` wants no more tricks.
    """
    winning = legal & _BEATING[best] if led else legal
    if has_enough:
        return duck(legal, winning, rest, to_come)
    trumped = 0  # The suits that a later player may trump.
    if winning:
        for other in _BEHIND[seat][to_come]:
            # Spades are the highest bits, so this says that they may still hold a spade.
            if voids[other] < SPADES:
                trumped |= voids[other]
    if led:
        return follow(legal, winning, rest, led, to_come, trumped)
    return lead(legal, rest, trumped)
