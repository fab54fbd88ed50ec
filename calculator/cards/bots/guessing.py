"""Guessing the hidden hands.

A guess never breaks what the rules have shown. Among the rest, those come up more often that fit
the calls heard and the cards chosen. That evidence is soft, as people do not play like a bot.
"""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from calculator.cards.bots.calling import CAUTION
from calculator.cards.bots.payoffs import brinks
from calculator.cards.bots.playout import by_thumb, duty_table
from calculator.cards.bots.valuing import likely_tricks
from calculator.cards.deck import DECK, SEATS, SUIT_OF, TRICKS, Card, Cards, each
from calculator.cards.tricks import best_of
from calculator.cards.view import View

_SURPRISE = 0.07  # The odds of a hand in which rule of thumb would have chosen another card.
_CALL_SPREAD = 0.35  # In tricks: how far players' calls stray from our own count.
_SWAPS = 24  # Between two guesses.
_SWAPS_TO_SETTLE = 200


class _Choice(NamedTuple):
    """A card that was played, and how things stood then."""

    card: Card
    duties: tuple[Cards, ...]
    left: Cards
    led: Cards
    best: Card
    to_come: int
    voids: list[Cards]
    has_enough: bool


def _choices(view: View) -> list[list[_Choice]]:
    """By seat, the newest first."""
    choices: list[list[_Choice]] = [[] for _seat in range(SEATS)]
    enough = brinks(view.rules, view.table.heard)
    left, won, voids = DECK, [0] * SEATS, [0] * SEATS
    for trick in view.table.tricks:
        for seat, card, before in trick.plays():
            led, best = (SUIT_OF[before[0]], best_of(before)) if before else (0, 0)
            duties = duty_table(view.play_rules)[led + best] if before else (DECK,)
            state = left, led, best, SEATS - 1 - len(before), list(voids), won[seat] == enough[seat]
            choices[seat].insert(0, _Choice(card, duties, *state))
            left ^= card
            voids[seat] |= 0 if card & led else led
        if trick.is_whole:
            won[trick.taker] += 1
    return choices


class Guesser:
    """`work` counts what the guesses have cost, in the time that playing one card out takes."""

    def __init__(self, view: View, chance: Random) -> None:
        self._view, self._chance, self._choices = view, chance, _choices(view)
        self._spent, self._worths = view.table.spent, list(map(self._worth, view.table.calls))
        self.work = 0

    def _worth(self, call: int | None) -> tuple[float, float]:
        """From and to, in tricks, of a hand that makes this call."""
        rules = self._view.rules
        low = call + CAUTION if call and call > rules.min_call else 0
        return low, TRICKS + 1 if call is None or call == rules.max_call else call + CAUTION + 1

    def _fit_of_the_call(self, seat: int, hand: Cards) -> float:
        low, high = self._worths[seat]
        worth = likely_tricks(hand | self._spent[seat])
        off = (low - worth if worth < low else worth - high if worth > high else 0) / _CALL_SPREAD
        return (1 + off * off) ** -2

    def _fit_of_the_play(self, seat: int, hand: Cards) -> float:
        fit = 1.0
        self.work += len(self._choices[seat])
        for card, duties, left, led, best, to_come, voids, has_enough in self._choices[seat]:
            hand |= card
            for cards in duties:
                if legal := hand & cards:
                    break
            if legal != card and card != by_thumb(
                seat, legal, left ^ hand, led, best, to_come, voids, has_enough
            ):
                fit *= _SURPRISE
        return fit

    def _any_deal(self) -> list[Cards]:
        """One that the rules allow. No card is put where it would leave another without a place."""
        view, hands = self._view, [0] * SEATS
        hands[view.seat], left = view.hand, view.unseen
        room = [view.held_by(seat) for seat in range(SEATS)]
        for card in self._chance.sample(list(each(left)), left.bit_count()):
            left ^= card
            for seat in self._chance.sample(view.others, SEATS - 1):
                room[seat] -= 1
                if (
                    room[seat] >= 0
                    and not card & view.lacking[seat]
                    and view.can_be_dealt(left, room)
                ):
                    hands[seat] |= card
                    break
                room[seat] += 1
        return hands

    def guesses(self) -> Iterator[list[Cards]]:
        """Without end. Each follows from the last by swaps of two cards, which Metropolis's rule
        must accept twice: for the calls, which is cheap, and then for the play."""
        random, lacking, hands = self._chance.random, self._view.lacking, self._any_deal()
        of_call, of_play = self._fit_of_the_call, self._fit_of_the_play
        calls, plays = (
            [fit(seat, hands[seat]) for seat in range(SEATS)] for fit in (of_call, of_play)
        )
        places = [(seat, card) for seat in self._view.others for card in each(hands[seat])]
        count, swaps = len(places), _SWAPS_TO_SETTLE
        while True:
            for _ in range(swaps):
                i, j = int(random() * count), int(random() * count)
                (a, x), (b, y) = places[i], places[j]
                if a == b or y & lacking[a] or x & lacking[b]:
                    continue
                one, other = hands[a] ^ x ^ y, hands[b] ^ x ^ y
                call_a, call_b = of_call(a, one), of_call(b, other)
                if random() * calls[a] * calls[b] > call_a * call_b:
                    continue
                play_a, play_b = of_play(a, one), of_play(b, other)
                if random() * plays[a] * plays[b] > play_a * play_b:
                    continue
                hands[a], places[i], calls[a], plays[a] = one, (a, y), call_a, play_a
                hands[b], places[j], calls[b], plays[b] = other, (b, x), call_b, play_b
            self.work += 2 * swaps
            swaps = _SWAPS
            yield hands
