"""Playing out the rest of a round, with all four going by rule of thumb. This is the hot loop."""

from collections.abc import Sequence
from functools import cache

from calculator.cards.bots.thumb import duck, follow, lead
from calculator.cards.deck import DECK, SEATS, SPADES, SUIT_OF, SUITS, Card, Cards, each
from calculator.cards.tricks import PlayRules, beating, best_of, duties_facing
from calculator.cards.view import View

_BEATING = {card: beating(card) for card in each(DECK)}
# The seats still to play, by the seat that is playing and their number.
_BEHIND = [
    [[(seat + n + 1) % SEATS for n in range(left)] for left in range(SEATS)]
    for seat in range(SEATS)
]


@cache
def duty_table(rules: PlayRules) -> dict[int, tuple[Cards, ...]]:
    """The trick rules as a table, by the led suit plus the best card."""
    pairs = ((led, best) for led in SUITS.values() for best in each(led | SPADES))
    return {
        led + best: tuple(filter(None, duties_facing(led, best, rules).values()))
        for led, best in pairs
    }


class Position:
    """A view, laid out for playing on from it many times."""

    def __init__(self, view: View) -> None:
        trick = view.table.trick
        self.seat, self.won, self.left = view.seat, view.table.won, view.hand | view.unseen
        if view.must_call:
            self.seat = trick.leader
        self.to_come = SEATS - 1 - len(trick.cards)
        self.led = SUIT_OF[trick.cards[0]] if trick.cards else 0
        self.best = best_of(trick.cards) if trick.cards else 0
        self.taker = trick.taker if trick.cards else self.seat
        self.voids = [sum(s for s in SUITS.values() if not s & ~lacks) for lacks in view.lacking]
        self.duties = duty_table(view.play_rules)

    def play_out(
        self, dealt: Sequence[Cards], brinks: Sequence[int], first: Card = 0
    ) -> tuple[int, ...]:
        """The tricks that each seat ends with, if the `first` card is that one."""
        hands, won, voids = list(dealt), list(self.won), list(self.voids)
        seat, left, to_come, duties = self.seat, self.left, self.to_come, self.duties
        led, best, taker, card = self.led, self.best, self.taker, first
        while left:
            hand = hands[seat]
            if not card:
                legal = hand
                if led:
                    for cards in duties[led + best]:
                        if legal := hand & cards:
                            break
                if legal & legal - 1:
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
                led, best, taker = SUIT_OF[card], card, seat
            else:
                if not card & led:
                    voids[seat] |= led
                if card & _BEATING[best]:
                    best, taker = card, seat
            card = 0
            if to_come:
                seat, to_come = (seat + 1) % SEATS, to_come - 1
            else:
                won[taker] += 1
                seat, to_come, led = taker, SEATS - 1, 0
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
    winning = legal & _BEATING[best] if led else legal
    if has_enough:
        return duck(legal, winning, rest, to_come)
    trumped = 0
    if winning:
        for other in _BEHIND[seat][to_come]:
            if voids[other] < SPADES:
                trumped |= voids[other]
    return (
        follow(legal, winning, rest, led, to_come, trumped) if led else lead(legal, rest, trumped)
    )
