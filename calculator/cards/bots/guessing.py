"""Guessing the hidden hands.

A guess never breaks what the rules have shown. Among the rest, those come up more often that fit
the calls heard and the cards chosen. That evidence is soft, as people do not play like a bot.
"""

from collections.abc import Iterator
from random import Random

from calculator.cards.bots.payoffs import brinks
from calculator.cards.bots.playout import by_thumb
from calculator.cards.bots.steady import CAUTION
from calculator.cards.bots.valuing import likely_tricks
from calculator.cards.deck import DECK, SEATS, SUIT_OF, Card, Cards, each
from calculator.cards.tricks import best_of, ruling
from calculator.cards.view import View

_PASSED_OVER = 0.1  # The odds of holding a card that most players would have chosen instead.
_CALL_SPREAD = 0.5  # In tricks: how far players' calls stray from our own count.
_SWAPS = 12  # Between two guesses.
_SWAPS_TO_SETTLE = 80
_GUESSES_FROM_A_START = 40  # Swaps of two cards cannot reach every deal from every start.


def _odds(view: View) -> list[dict[Card, float]]:
    """For each seat and unseen card, against 1 for a card of which nothing is known."""
    odds = [{card: float(not card & lacks) for card in each(view.unseen)} for lacks in view.lacking]
    enough = brinks(view.rules, [call or 0 for call in view.table.calls])
    left, won, voids = DECK, [0] * SEATS, [0] * SEATS
    for trick in view.table.tricks:
        for seat, card, before in trick.plays():
            led, best = (SUIT_OF[before[0]], best_of(before)) if before else (0, 0)
            to_come, has_enough = SEATS - 1 - len(before), won[seat] == enough[seat]
            for other in each(view.unseen & SUIT_OF[card]):
                both = ruling(card | other, before, view.play_rules).legal
                if by_thumb(seat, both, left ^ both, led, best, to_come, voids, has_enough) != card:
                    odds[seat][other] = min(odds[seat][other], _PASSED_OVER)
            left ^= card
            voids[seat] |= 0 if card & led else led
        if trick.is_whole:
            won[trick.taker] += 1
    return odds


class Guesser:
    def __init__(self, view: View, chance: Random) -> None:
        self._view, self._chance, self._odds = view, chance, _odds(view)
        self._spent, self._ranges = view.table.spent, [self._range(c) for c in view.table.calls]

    def _range(self, call: int | None) -> tuple[float, float]:
        """What a hand is worth that makes this call."""
        rules = self._view.rules
        if call is None:
            return 0, 99
        return (
            0 if call <= rules.min_call else call + CAUTION,
            99 if call == rules.max_call else call + CAUTION + 1,
        )

    def _fit(self, seat: int, hand: Cards) -> float:
        low, high = self._ranges[seat]
        worth = likely_tricks(hand | self._spent[seat])
        off = (low - worth if worth < low else worth - high if worth > high else 0) / _CALL_SPREAD
        return (1 + off * off) ** -2

    def _start(self) -> list[Cards]:
        """Any deal that the rules allow."""
        view, hands = self._view, [0] * SEATS
        hands[view.seat], left = view.hand, view.unseen
        room = [view.held_by(seat) for seat in range(SEATS)]
        for card in self._chance.sample(list(each(left)), left.bit_count()):
            left ^= card
            seats = [seat for seat in view.others if room[seat] and self._odds[seat][card]]
            while True:
                (seat,) = self._chance.choices(
                    seats, [room[s] * self._odds[s][card] for s in seats]
                )
                room[seat] -= 1
                if len(seats) == 1 or view.can_be_dealt(left, room):
                    break
                room[seat] += 1
                seats.remove(seat)
            hands[seat] |= card
        return hands

    def guesses(self) -> Iterator[list[Cards]]:
        """Without end. Each follows from the last by swaps that Metropolis's rule accepts."""
        random, odds, fit = self._chance.random, self._odds, self._fit
        while True:
            hands = self._start()
            places = [(seat, card) for seat in self._view.others for card in each(hands[seat])]
            fits, count = [fit(seat, hand) for seat, hand in enumerate(hands)], len(places)
            for swaps in (_SWAPS_TO_SETTLE, *[_SWAPS] * _GUESSES_FROM_A_START):
                for _ in range(swaps):
                    i, j = int(random() * count), int(random() * count)
                    (a, x), (b, y) = places[i], places[j]
                    if a == b or not (gain := odds[a][y] * odds[b][x]):
                        continue
                    fit_a, fit_b = fit(a, hands[a] ^ x ^ y), fit(b, hands[b] ^ x ^ y)
                    if (
                        random() * odds[a][x] * odds[b][y] * fits[a] * fits[b]
                        < gain * fit_a * fit_b
                    ):
                        hands[a] ^= x | y
                        hands[b] ^= x | y
                        places[i], places[j], fits[a], fits[b] = (a, y), (b, x), fit_a, fit_b
                yield hands
