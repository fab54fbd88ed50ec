"""The bot that searches: it guesses the hidden hands, and plays each move out in every guess."""

from collections import Counter
from collections.abc import Sequence
from itertools import islice
from math import sqrt
from random import Random
from statistics import fmean
from typing import NamedTuple

from calculator.cards.bots import steady
from calculator.cards.bots.calling import CAUTION, calls_to_choose_from, nearest_call
from calculator.cards.bots.guessing import Guesser
from calculator.cards.bots.payoffs import Payoff
from calculator.cards.bots.playout import Position
from calculator.cards.bots.valuing import likely_tricks
from calculator.cards.deck import RANK_OF, SUITS, TRICKS, Card, above, each, lowest
from calculator.cards.view import View

_WORK = 70_000  # Cards played out for one move. It is no time, so that a seed gives one move.
_BATCH = 24  # Guesses, after which cards that are clearly worse are dropped.
_CLEARLY = 2  # Standard errors.
_MOST_GUESSES = 400
# Rule of thumb stands unless a card gains so many points, and so many standard errors on top.
_NEAR_TIE, _DOUBT = 0.02, 0.7
_TO_GIVE_AWAY = 4  # So many times that, for passing up a trick that is there for the taking.
_STRETCH = 3  # A call of more tricks than this above the hand's count is not worth a thought.
_EDGE = 0.3  # In this share of rounds, searching wins a trick that rule of thumb does not.


def worth_trying(view: View, wants_every_trick: bool) -> list[Card]:
    """Of cards with no unseen card between them, and none of this trick, the lowest. A high card
    that loses the trick is left out too: it looks foolish, and only chance would speak for it."""
    between, legal = view.unseen | sum(view.table.trick.cards), view.ruling.legal
    needless = sum(lowest(above(card) & (between | legal)) for card in each(legal))
    if wants_every_trick:
        needless |= ~view.ruling.winning & ~sum(lowest(legal & suit) for suit in SUITS.values())
    return list(each(legal & ~needless))


def _gain(own: list[float], other: list[float]) -> tuple[float, float]:
    """Over the same guesses, with its standard error."""
    gains = [a - b for a, b in zip(own, other, strict=True)]
    mean = fmean(gains)
    return mean, sqrt(fmean([(gain - mean) ** 2 for gain in gains]) / len(gains))


def _is_clearly_better(own: list[float], other: list[float]) -> bool:
    gain, error = _gain(own, other)
    return gain > _CLEARLY * error


def card(view: View, chance: Random) -> Card:
    at, payoff = Position(view), Payoff(view, view.table.heard)
    if len(cards := worth_trying(view, payoff.brinks[view.seat] == TRICKS)) == 1:
        return cards[0]
    by_thumb = steady.card(view)
    usual = max(card for card in cards if card <= by_thumb)
    guesses = (guesser := Guesser(view, chance)).guesses()
    worths, work = {card: list[float]() for card in cards}, 0
    while len(worths) > 1 and len(worths[usual]) < _MOST_GUESSES and work + guesser.work < _WORK:
        for hands in islice(guesses, _BATCH):
            for card, found in worths.items():
                found.append(payoff.of(at.play_out(hands, payoff.brinks, card)))
        work += _BATCH * len(worths) * at.left.bit_count()
        best = max(worths.values(), key=sum)
        worths = {c: w for c, w in worths.items() if c == usual or not _is_clearly_better(best, w)}

    def merit(card: Card) -> tuple[float, int]:
        gain, error = _gain(worths[card], worths[usual])
        gives_it_away = (
            not at.to_come and usual & view.ruling.winning and not card & view.ruling.winning
        )
        needed = (_DOUBT * error + _NEAR_TIE) * (_TO_GIVE_AWAY if gives_it_away else card != usual)
        return gain - needed, -RANK_OF[card]

    return max(worths, key=merit)


def _calls_in(view: View, hands: list[int]) -> tuple[int, ...]:
    """With a guess at those still to come, and 0 in the seat's own place."""
    calls = list(view.table.heard)
    for seat in view.others:
        if view.table.calls[seat] is None:
            calls[seat] = nearest_call(view, hands[seat], likely_tricks(hands[seat]) - CAUTION)
    return tuple(calls)


class Trial(NamedTuple):
    """How one move came out in one guessed deal."""

    worth: float
    payoff: Payoff
    won: tuple[int, ...]


class BestCall(NamedTuple):
    """With the shares of the guesses in which rule of thumb made it, and the calls were too low."""

    call: int
    made: float
    low: float


class CallTrials:
    """Plays out a guessed deal under each of some calls. `work` counts as a guesser's does."""

    def __init__(self, view: View) -> None:
        self._view, self._at, self.work = view, Position(view), 0
        self._payoffs: dict[tuple[int, ...], Payoff] = {}

    def worth_trying(self) -> list[int]:
        view = self._view
        calls, most = calls_to_choose_from(view, view.hand), likely_tricks(view.hand) + _STRETCH
        # An awarded round pays any call, so there a poor hand may call high.
        return calls[:2] + [c for c in calls[2:] if c <= most or view.rules.low_round == "award"]

    def __call__(self, hands: list[int], choices: Sequence[int]) -> dict[int, Trial]:
        heard, seat, trials = _calls_in(self._view, hands), self._view.seat, {}
        played: dict[tuple[int, ...], tuple[int, ...]] = {}
        for call in choices:
            if (calls := (*heard[:seat], call, *heard[seat + 1 :])) not in self._payoffs:
                self._payoffs[calls] = Payoff(self._view, calls)
            payoff = self._payoffs[calls]
            if payoff.brinks not in played:  # Mostly, the call does not change the play.
                played[payoff.brinks] = self._at.play_out(hands, payoff.brinks)
            won = played[payoff.brinks]
            worth = (1 - _EDGE) * payoff.of(won) + _EDGE * payoff.with_a_trick_more(won)
            trials[call] = Trial(worth, payoff, won)
        self.work += len(played) * self._at.left.bit_count() + 3 * len(choices)
        return trials


def best_call(view: View, chance: Random) -> BestCall:
    choices = (trials := CallTrials(view)).worth_trying()
    guesses = (guesser := Guesser(view, chance)).guesses()
    gains, made, low = dict.fromkeys(choices, 0.0), Counter[int](), Counter[int]()
    count = 0
    while trials.work + guesser.work < _WORK:
        count += 1
        for call, (worth, payoff, won) in trials(next(guesses), choices).items():
            gains[call] += worth
            made[call] += payoff.is_made(won)
            low[call] += payoff.is_low
    best = max(gains, key=gains.__getitem__)
    return BestCall(best, made[best] / count, low[best] / count)
