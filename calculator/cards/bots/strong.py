"""The bot that searches: it guesses the hidden hands, and plays each move out in every guess.

The rest of each guessed round is played by rule of thumb, and the move with the best mean payoff is
chosen. About half of the bot's lead over steady bots comes from making the guesses fit what the
others have called and played (see `guessing`).

Two things were tried and did not help:

- Searching the bot's own last three or four cards exactly gained nothing.
- More cautious calls. A poor hand must still call 2, so even calling 2 on nearly everything made
  only 87.6% of the calls, against about 86%. It lost two fifths of the lead.

A card is one bit, and a set of cards is one number (see `deck`). A seat's *brink* is the count of
tricks at which one more would cost it points, or `TRICKS` if none would. The *steady* bot plays by
rule of thumb alone.

A `View` is what one seat knows. Its `unseen` is the cards that the others hold, `ruling.winning` is
its legal cards that would be winning the trick so far, and `table.heard` is the calls, with 0 for
those still to come. A `Position` plays a round out, and returns the tricks that each seat has
`won`. Its `left` is the unplayed cards. `Payoff.of` gives the *worth* of such an ending to our
seat, in points.
"""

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

# The work allowed for one move, counted in cards played out. It is not a limit in time, so that the
# same seed always gives the same move.
_WORK = 70_000
_WORK_OF_A_CALL = 3  # Valuing a call in one guess takes as long as playing so many cards.
_BATCH = 24  # After each batch of so many guesses, cards that are clearly worse are dropped.
_CLEARLY = 2  # A card is clearly worse if it trails by more than so many standard errors.
_MOST_GUESSES = 400
# Rule of thumb stands unless a card gains `_NEAR_TIE` points, plus `_DOUBT` standard errors.
_NEAR_TIE = 0.02
_DOUBT = 0.7
# A card must gain so many times as much if it passes up a trick that the last player could take.
_TO_GIVE_AWAY = 4
_STRETCH = 3  # A call that is more than this above the hand's likely tricks is not tried.
_EDGE = 0.3  # In this share of rounds, searching wins a trick that rule of thumb does not.


def worth_trying(view: View, wants_every_trick: bool) -> list[Card]:
    """The legal cards that are worth a search.

    Two cards are equals if no unseen card, and none of this trick, lies between them. Only the
    lowest of some equals is tried. A seat that `wants_every_trick` does not try a high card that
    loses the trick either: it looks foolish, and only chance would speak for it.
    """
    legal = view.ruling.legal
    in_play = legal | view.unseen | sum(view.table.trick.cards)
    # A legal card that is next above another legal one is its equal.
    needless = sum(lowest(above(card) & in_play) for card in each(legal))
    if wants_every_trick:
        lowest_of_each_suit = sum(lowest(legal & suit) for suit in SUITS.values())
        needless |= ~view.ruling.winning & ~lowest_of_each_suit
    return list(each(legal & ~needless))


def _gain(own: list[float], other: list[float]) -> tuple[float, float]:
    """The mean gain of one move's worths over another's in the same guesses, and its error."""
    gains = [a - b for a, b in zip(own, other, strict=True)]
    mean = fmean(gains)
    return mean, sqrt(fmean([(gain - mean) ** 2 for gain in gains]) / len(gains))


def _is_clearly_better(own: list[float], other: list[float]) -> bool:
    gain, error = _gain(own, other)
    return gain > _CLEARLY * error


def card(view: View, chance: Random) -> Card:
    """Choose a card. It is the steady bot's, unless the search finds another to be better."""
    position = Position(view)
    payoff = Payoff(view, view.table.heard)
    cards = worth_trying(view, wants_every_trick=payoff.brinks[view.seat] == TRICKS)
    if len(cards) == 1:
        return cards[0]
    by_thumb = steady.card(view)
    # The steady bot's card may not be among those tried. The next one down then stands in for it.
    usual = max(card for card in cards if card <= by_thumb)
    guesser = Guesser(view, chance)
    guesses = guesser.guesses()
    worths = {card: list[float]() for card in cards}  # What each card was worth in each guess.
    work = 0
    while len(worths) > 1 and len(worths[usual]) < _MOST_GUESSES and work + guesser.work < _WORK:
        for hands in islice(guesses, _BATCH):
            for card, found in worths.items():
                found.append(payoff.of(position.play_out(hands, payoff.brinks, card)))
        work += _BATCH * len(worths) * position.left.bit_count()
        best = max(worths.values(), key=sum)
        worths = {
            card: found
            for card, found in worths.items()
            if card == usual or not _is_clearly_better(best, found)
        }

    def merit(card: Card) -> tuple[float, int]:
        """A card's gain over the usual one, less what it needs. A tie goes to the lower rank."""
        gain, error = _gain(worths[card], worths[usual])
        needed = 0.0 if card == usual else _DOUBT * error + _NEAR_TIE
        plays_last = not position.to_come
        if plays_last and usual & view.ruling.winning and not card & view.ruling.winning:
            needed *= _TO_GIVE_AWAY
        return gain - needed, -RANK_OF[card]

    return max(worths, key=merit)


def _calls_in(view: View, hands: list[int]) -> tuple[int, ...]:
    """The four calls in a guessed deal: those heard, a guess at the others, and 0 for our own."""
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
    """The call that the search chose.

    `made` is the share of the guesses in which rule of thumb made it. `low` is the share in which
    the four calls added up to too little for the round to be played.
    """

    call: int
    made: float
    low: float


class CallTrials:
    """Plays out a guessed deal under each of some calls.

    `work` counts what that has cost, in units of the time that playing one card out takes.
    """

    def __init__(self, view: View) -> None:
        self._view = view
        self._position = Position(view)
        self._payoffs: dict[tuple[int, ...], Payoff] = {}  # By the four calls.
        self.work = 0

    def worth_trying(self) -> list[int]:
        """The two lowest calls, and any other that the hand might make."""
        view = self._view
        calls = calls_to_choose_from(view, view.hand)
        # Under this rule, calls that add up to too little all score without play. So even a poor
        # hand may call high.
        if view.rules.low_round == "award":
            return calls
        most = likely_tricks(view.hand) + _STRETCH
        return calls[:2] + [call for call in calls[2:] if call <= most]

    def __call__(self, hands: list[int], choices: Sequence[int]) -> dict[int, Trial]:
        heard = _calls_in(self._view, hands)
        seat = self._view.seat
        trials = {}
        played: dict[tuple[int, ...], tuple[int, ...]] = {}  # The tricks won, by the brinks.
        for call in choices:
            calls = (*heard[:seat], call, *heard[seat + 1 :])
            if calls not in self._payoffs:
                self._payoffs[calls] = Payoff(self._view, calls)
            payoff = self._payoffs[calls]
            if payoff.brinks not in played:  # Mostly, the call does not change the play.
                played[payoff.brinks] = self._position.play_out(hands, payoff.brinks)
            won = played[payoff.brinks]
            worth = (1 - _EDGE) * payoff.of(won) + _EDGE * payoff.with_a_trick_more(won)
            trials[call] = Trial(worth, payoff, won)
        self.work += len(played) * self._position.left.bit_count() + _WORK_OF_A_CALL * len(choices)
        return trials


def best_call(view: View, chance: Random) -> BestCall:
    """Choose the call with the best mean payoff over as many guesses as the work allows."""
    trials = CallTrials(view)
    choices = trials.worth_trying()
    guesser = Guesser(view, chance)
    guesses = guesser.guesses()
    gains = dict.fromkeys(choices, 0.0)
    made = Counter[int]()
    low = Counter[int]()
    count = 0
    while trials.work + guesser.work < _WORK:
        count += 1
        for call, (worth, payoff, won) in trials(next(guesses), choices).items():
            gains[call] += worth
            if payoff.is_made(won):
                made[call] += 1
            if payoff.is_low:
                low[call] += 1
    best = max(gains, key=gains.__getitem__)
    return BestCall(best, made[best] / count, low[best] / count)
