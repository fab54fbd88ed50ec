"""The coach: finding a player's mistakes in a deal, by what their seat could know at the time.

Each move is tried against the other moves that were open, by playing the round out in many guesses
at the hidden hands. The most promising of those is then tried again on new guesses, as the best of
many looks better than it is.

A card is one bit, and a set of cards is one number (see `deck`). A move is a call or a card. A
`View` is what one seat knows: `unseen` is the cards that the others hold, and `ruling.winning` is
its legal cards that would be winning the trick so far.

A `Trial` is how one move came out in one guess: its `worth` in points, the `Payoff` that valued it,
and the tricks that each seat `won`. A seat's *brink* is the count of tricks at which one more would
cost it points, or `TRICKS` if none would.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import islice
from math import sqrt
from random import Random
from statistics import fmean, stdev

from calculator.cards.bots import steady, strong
from calculator.cards.bots.guessing import Guesser
from calculator.cards.bots.payoffs import Payoff
from calculator.cards.bots.playout import Position
from calculator.cards.bots.strong import CallTrials, Trial
from calculator.cards.deck import JACK, RANK_OF, SEATS, SPADES, SUIT_OF, TRICKS, Card, above
from calculator.cards.game import Deal
from calculator.cards.hints import without_stretching
from calculator.cards.tricks import PlayRules
from calculator.cards.view import View
from calculator.scoring.rules import Rules

# The guesses in one batch. Each guess is much like the one before it, so the standard error is also
# estimated from the spread between batches.
_BATCH = 16
_FIRST_LOOK = 6  # The most batches in which all the moves are tried.
_SECOND_LOOK = 20  # The batches in which the most promising move is tried again.
_CLEARLY = 3  # The standard errors by which a better move must gain.
# The points that a move must cost to be called a mistake.
_LEAST_FOR_A_CARD = 0.25
_LEAST_FOR_A_CALL = 0.5
_LEAST_FOR_PRAISE = 0.1  # The points that a card must gain over the next best one.
_MOST_TRIED_FOR_PRAISE = 2

# Takes the four hands of a guess and some moves, and tells how each move comes out.
Trials = Callable[[list[int], Sequence[int]], dict[int, Trial]]


@dataclass(frozen=True)
class Outlook:
    """How a move came out over the guesses.

    `made` is the share in which the seat made its call. `misses` is the mean number of other
    players who missed theirs.
    """

    move: int
    made: float
    misses: float


@dataclass(frozen=True)
class Mistake:
    """A move for which another was clearly better, by `cost` points.

    `turn` is None for the call, and otherwise the card's position among those played.
    """

    turn: int | None
    view: View
    chosen: Outlook
    better: Outlook
    cost: float


class _Comparison:
    """Some moves, each played out in the same guesses."""

    def __init__(self, view: View, trials: Trials, moves: Sequence[int], chance: Random) -> None:
        self._trials = trials
        self._guesses = Guesser(view, chance).guesses()
        self.found = {move: list[Trial]() for move in moves}

    def add_a_batch(self) -> None:
        for hands in islice(self._guesses, _BATCH):
            for move, trial in self._trials(hands, list(self.found)).items():
                self.found[move].append(trial)

    def gain(self, move: int, over: int) -> tuple[float, float]:
        """The mean gain of one move over another, and its standard error. It needs two batches."""
        pairs = zip(self.found[move], self.found[over], strict=True)
        gains = [own.worth - other.worth for own, other in pairs]
        means = [fmean(gains[start : start + _BATCH]) for start in range(0, len(gains), _BATCH)]
        error = max(stdev(sample) / sqrt(len(sample)) for sample in (gains, means))
        return fmean(means), error

    def outlook(self, move: int) -> Outlook:
        found = self.found[move]
        made = fmean(payoff.is_made(won) for _worth, payoff, won in found)
        return Outlook(move, made, fmean(payoff.misses(won) for _worth, payoff, won in found))


def _most_promising(first: _Comparison, chosen: int, least: float) -> int | None:
    """The move that seems to gain most over the `chosen` one, if any might gain `least` points."""
    first.add_a_batch()
    for _batch in range(1, _FIRST_LOOK):
        first.add_a_batch()
        gains = {move: first.gain(move, chosen) for move in first.found if move != chosen}
        for move, (gain, error) in gains.items():
            # Drop a move that falls short even with two standard errors in its favour.
            if gain + 2 * error < least:
                del first.found[move]
        if len(first.found) == 1:
            return None
    return max(first.found.keys() - {chosen}, key=lambda move: (gains[move][0], -move))


def _second_look(view: View, trials: Trials, moves: Sequence[int], chance: Random) -> _Comparison:
    second = _Comparison(view, trials, moves, chance)
    for _batch in range(_SECOND_LOOK):
        second.add_a_batch()
    return second


def _card_trials(view: View) -> tuple[Trials, list[int]]:
    """How to try a card in this view, and the cards that are worth trying."""
    position = Position(view)
    # `heard` is the four calls, by seat.
    payoff = Payoff(view, view.table.heard)

    def trials(hands: list[int], cards: Sequence[int]) -> dict[int, Trial]:
        ends = {card: position.play_out(hands, payoff.brinks, card) for card in cards}
        return {card: Trial(payoff.of(won), payoff, won) for card, won in ends.items()}

    return trials, strong.worth_trying(view, wants_every_trick=payoff.brinks[view.seat] == TRICKS)


def _judged(turn: int | None, view: View, chosen: int, chance: Random) -> Mistake | None:
    """The mistake in the `chosen` move, or None if no other is clearly better."""
    trials: Trials
    if turn is None:
        # A bot may raise its call to avoid a new deal. A player is not expected to.
        trials = CallTrials(without_stretching(view))
        choices = trials.worth_trying()
        least = _LEAST_FOR_A_CALL
    else:
        trials, choices = _card_trials(view)
        least = _LEAST_FOR_A_CARD
    moves = sorted({*choices, chosen})
    if len(moves) == 1:
        return None
    first = _Comparison(view, trials, moves, chance)
    better = _most_promising(first, chosen, least)
    if better is None:
        return None
    second = _second_look(view, trials, [chosen, better], chance)
    gain, error = second.gain(better, chosen)
    if gain < max(_CLEARLY * error, least + error):
        return None
    return Mistake(turn, view, second.outlook(chosen), second.outlook(better), gain)


def _choices(
    deal: Deal, seat: int, rules: Rules, play_rules: PlayRules
) -> Iterator[tuple[int | None, View, int]]:
    """Yield each move of a seat, as its `Mistake.turn`, the view just before it, and the move."""
    for done, move in enumerate(deal.moves):
        table = Deal(deal.dealer, deal.hands, deal.moves[:done]).table
        if table.turn == seat:
            # A deal's moves are the four calls, and then the cards.
            turn = None if done < SEATS else done - SEATS
            # The hand is as it was dealt, less the cards that the seat has played.
            hand = deal.hands[seat] & ~table.spent[seat]
            yield turn, View(seat, hand, table, rules, play_rules), move


def review(deal: Deal, seat: int, rules: Rules, play_rules: PlayRules, seed: str) -> list[Mistake]:
    """One seat's mistakes in a deal, the costliest first. The same seed gives the same list."""
    found = []
    for turn, view, chosen in _choices(deal, seat, rules, play_rules):
        if mistake := _judged(turn, view, chosen, Random(f"{seed} {turn}")):
            found.append(mistake)
    return sorted(found, key=lambda mistake: -mistake.cost)


def _next_best(view: View, played: Card, chance: Random) -> tuple[float, Card] | None:
    """The best of the other cards, after what the played one seems to gain over it."""
    trials, choices = _card_trials(view)
    others = sorted({*choices} - {played})
    if not others:
        return None
    look = _Comparison(view, trials, [played, *others], chance)
    for _batch in range(2):
        look.add_a_batch()
    return min((look.gain(played, other)[0], other) for other in others)


def best_choice(
    deal: Deal, seat: int, rules: Rules, play_rules: PlayRules, seed: str
) -> Mistake | None:
    """A mistake that the seat did not make: its card was clearly better than the next best.

    So here `better` is the card that was played. The result is None if no card stands out.
    """
    chance = Random(f"{seed} praise")
    hopeful = []
    for turn, view, played in _choices(deal, seat, rules, play_rules):
        if turn is not None and (next_best := _next_best(view, played, chance)):
            hopeful.append((*next_best, turn, view, played))
    hopeful.sort(key=lambda each: -each[0])
    for _seeming_gain, other, turn, view, played in hopeful[:_MOST_TRIED_FOR_PRAISE]:
        second = _second_look(view, _card_trials(view)[0], [played, other], chance)
        gain, error = second.gain(played, other)
        if gain >= max(_CLEARLY * error, _LEAST_FOR_PRAISE):
            return Mistake(turn, view, second.outlook(other), second.outlook(played), gain)
    return None


class Fault(Enum):
    """What was wrong with a card. `wording/advice.py` has the sentence for each."""

    ONE_TOO_MANY = auto()  # It may take a trick that would cost points.
    PASSED_UP = auto()  # It leaves a trick that could have been won.
    THROWN_AWAY = auto()  # It cannot win this trick, and might have won a later one.
    OVERPAID = auto()  # A lower card would have won.
    TRUMPABLE = auto()  # A later player has none of its suit, and may trump it.
    EXPOSED = auto()  # A later player may hold a higher card of its suit.
    SPENT_A_SPADE = auto()  # It leads a spade that could have trumped later.


def fault_of(card: Card, better: Card, view: View) -> Fault | None:
    """The first fault that is true of the `card` that was played in place of a `better` one."""
    trick = view.table.trick.cards
    winning = view.ruling.winning
    suit = SUIT_OF[card]
    wins = card & winning
    is_high = RANK_OF[card] >= JACK
    # For each player who has yet to play, the suits that they are known to have run out of.
    voids = Position(view).voids
    behind = [voids[seat] for seat in view.others[: SEATS - 1 - len(trick)]]
    # The seat has enough if it is at its brink.
    if steady.has_enough(view):
        return Fault.ONE_TOO_MANY if wins else None
    if not wins and better & winning:
        return Fault.PASSED_UP
    if not wins and (is_high or suit == SPADES):
        return Fault.THROWN_AWAY
    if trick and wins and better & winning & suit and better < card:
        return Fault.OVERPAID
    if wins and view.unseen & SPADES and any(void & suit and not void & SPADES for void in behind):
        return Fault.TRUMPABLE
    if wins and is_high and behind and view.unseen & above(card):
        return Fault.EXPOSED
    if not trick and suit == SPADES and not better & SPADES:
        return Fault.SPENT_A_SPADE
    return None
