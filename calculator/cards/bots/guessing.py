"""Guessing the hidden hands, for the strong bot and the coach.

A guess never gives a seat a card that its play has shown it to lack (`view.lacking`). Of the
possible guesses, those that fit the calls heard and the cards chosen come up more often. That
evidence is soft, as people do not play like a bot.

This weighing is about half of the strong bot's strength. Of its lead of 0.6 points a round over
bots that do not search, about 0.2 came from the cards chosen, and 0.1 from the calls heard.

A card is one bit, and a set of cards is one number (see `deck`). So `hand ^ card` adds or removes
it.

A `View` is what one seat knows. Its `unseen` is the cards that the others hold, and `table.spent`
is the cards that each seat has played. *Rule of thumb* (`by_thumb`) is how a bot chooses a card
without searching.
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

# A hand's fit is multiplied by this for each played card that rule of thumb would not have chosen.
_SURPRISE = 0.07
_CALL_SPREAD = 0.35  # In tricks: how far players' calls stray from our own count.
_SWAPS = 24  # How many swaps are tried between two guesses.
_SWAPS_TO_SETTLE = 200  # How many are tried before the first guess.


class _Choice(NamedTuple):
    """A card that was played, and how things stood just before."""

    card: Card
    duties: tuple[Cards, ...]  # The seat had to play from the first of these sets that it could.
    left: Cards  # All the cards that had not been played.
    led: Cards  # The suit that was led, or 0 if this card led.
    best: Card  # The card that was winning the trick, or 0 if this card led.
    to_come: int  # How many were to play to the trick after this seat.
    voids: list[Cards]  # By seat, the suits that it was known to have run out of.
    has_enough: bool  # Whether one more trick would have cost the seat points.


def _choices(view: View) -> list[list[_Choice]]:
    """The cards that each seat has played, the newest first."""
    choices: list[list[_Choice]] = [[] for _seat in range(SEATS)]
    # For each seat, the count of tricks at which one more would cost it points.
    enough = brinks(view.rules, view.table.heard)
    left = DECK
    won = [0] * SEATS
    voids = [0] * SEATS
    for trick in view.table.tricks:
        for seat, card, before in trick.plays():
            led = SUIT_OF[before[0]] if before else 0
            best = best_of(before) if before else 0
            # The table's key is the led suit plus the best card, a sum that no other pair has.
            duties = duty_table(view.play_rules)[led + best] if before else (DECK,)
            to_come = SEATS - 1 - len(before)
            has_enough = won[seat] == enough[seat]
            choice = _Choice(card, duties, left, led, best, to_come, list(voids), has_enough)
            choices[seat].insert(0, choice)
            left ^= card
            if not card & led:
                voids[seat] |= led
        if trick.is_whole:
            won[trick.taker] += 1
    return choices


class Guesser:
    """Guesses the hands that one seat cannot see.

    `work` counts what the guesses have cost, in units of the time that playing one card out takes.
    """

    def __init__(self, view: View, chance: Random) -> None:
        self._view = view
        self._chance = chance
        self._choices = _choices(view)
        self._spent = view.table.spent
        self._worths = [self._worth(call) for call in view.table.calls]
        self.work = 0

    def _worth(self, call: int | None) -> tuple[float, float]:
        """The range of `likely_tricks` in which a bot would make this call.

        A bot calls `CAUTION` tricks fewer than it expects, rounded down. The range has no lower end
        for the lowest call, no upper end for `max_call`, and neither if the seat has yet to call.
        """
        rules = self._view.rules
        low = call + CAUTION if call and call > rules.min_call else 0
        high = TRICKS + 1 if call is None or call == rules.max_call else call + CAUTION + 1
        return low, high

    def _fit_of_the_call(self, seat: int, hand: Cards) -> float:
        """How well it fits a seat's call that it still holds this hand, from 0 to 1."""
        low, high = self._worths[seat]
        worth = likely_tricks(hand | self._spent[seat])
        if worth < low:
            off = (low - worth) / _CALL_SPREAD
        elif worth > high:
            off = (worth - high) / _CALL_SPREAD
        else:
            return 1.0
        # This falls off more slowly than a bell curve, so an odd call rules no hand out.
        return (1 + off * off) ** -2

    def _fit_of_the_play(self, seat: int, hand: Cards) -> float:
        """How well it fits a seat's cards so far that it still holds this hand, from 0 to 1.

        The cards go back into the hand one by one. Each that rule of thumb would not have chosen
        makes the hand less likely.
        """
        fit = 1.0
        self.work += len(self._choices[seat])
        for card, duties, left, led, best, to_come, voids, has_enough in self._choices[seat]:
            hand |= card
            for cards in duties:
                if legal := hand & cards:
                    break
            if legal == card:
                continue
            if card != by_thumb(seat, legal, left ^ hand, led, best, to_come, voids, has_enough):
                fit *= _SURPRISE
        return fit

    def _any_deal(self) -> list[Cards]:
        """Deal the unseen cards at random, in a way that the play so far allows.

        No card is put where it would leave another without a place.
        """
        view = self._view
        hands = [0] * SEATS
        hands[view.seat] = view.hand
        left = view.unseen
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
        """Yield guesses at all four hands, without end. It is one list, changed in place.

        Each guess follows from the last by swaps of two cards. Metropolis's rule must accept a swap
        twice: for the calls, which is cheap, and then for the play. That rule takes a swap that
        fits better, and one that fits worse with the odds of the new fit to the old.
        """
        random = self._chance.random
        lacking = self._view.lacking
        fit_of_the_call = self._fit_of_the_call
        fit_of_the_play = self._fit_of_the_play
        hands = self._any_deal()
        call_fits = [fit_of_the_call(seat, hands[seat]) for seat in range(SEATS)]
        play_fits = [fit_of_the_play(seat, hands[seat]) for seat in range(SEATS)]
        hidden = [(seat, card) for seat in self._view.others for card in each(hands[seat])]
        count = len(hidden)
        swaps = _SWAPS_TO_SETTLE
        while True:
            for _ in range(swaps):
                place_a = int(random() * count)
                place_b = int(random() * count)
                seat_a, card_a = hidden[place_a]
                seat_b, card_b = hidden[place_b]
                if seat_a == seat_b or card_b & lacking[seat_a] or card_a & lacking[seat_b]:
                    continue
                hand_a = hands[seat_a] ^ card_a ^ card_b
                hand_b = hands[seat_b] ^ card_a ^ card_b
                call_fit_a = fit_of_the_call(seat_a, hand_a)
                call_fit_b = fit_of_the_call(seat_b, hand_b)
                if random() * call_fits[seat_a] * call_fits[seat_b] > call_fit_a * call_fit_b:
                    continue
                play_fit_a = fit_of_the_play(seat_a, hand_a)
                play_fit_b = fit_of_the_play(seat_b, hand_b)
                if random() * play_fits[seat_a] * play_fits[seat_b] > play_fit_a * play_fit_b:
                    continue
                hands[seat_a] = hand_a
                hands[seat_b] = hand_b
                hidden[place_a] = (seat_a, card_b)
                hidden[place_b] = (seat_b, card_a)
                call_fits[seat_a] = call_fit_a
                call_fits[seat_b] = call_fit_b
                play_fits[seat_a] = play_fit_a
                play_fits[seat_b] = play_fit_b
            # Each swap that is tried is charged as the time of playing two cards out.
            self.work += 2 * swaps
            swaps = _SWAPS
            yield hands
