"""Finding a player's mistakes in a deal, by what their seat could know at the time.

Each choice is tried against the others on guesses at the hidden hands. The most promising of those
is then tried again on new guesses, as the best of many looks better than it is.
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
from calculator.cards.view import CardTable, View
from calculator.scoring.rules import Rules

_BATCH = 16  # Guesses. One is like the next, so it is the batches whose spread counts.
_FIRST_LOOK, _SECOND_LOOK = 6, 20  # Batches, at most.
_CLEARLY = 3  # Standard errors.
_LEAST_FOR_A_CARD, _LEAST_FOR_A_CALL = 0.25, 0.5  # Points.

Trials = Callable[[list[int], Sequence[int]], dict[int, Trial]]


@dataclass(frozen=True)
class Outlook:
    """A move, the share of guesses in which the call was then made, and the others' mean misses."""

    move: int
    made: float
    misses: float


@dataclass(frozen=True)
class Mistake:
    """`turn` is None for the call, and otherwise the card's position among those played."""

    turn: int | None
    view: View
    chosen: Outlook
    better: Outlook
    cost: float


class _Comparison:
    """Some moves, each played out in the same guesses."""

    def __init__(self, view: View, trials: Trials, moves: Sequence[int], chance: Random) -> None:
        self._trials, self._guesses = trials, Guesser(view, chance).guesses()
        self.found = {move: list[Trial]() for move in moves}

    def add_a_batch(self) -> None:
        for hands in islice(self._guesses, _BATCH):
            for move, trial in self._trials(hands, list(self.found)).items():
                self.found[move].append(trial)

    def gain(self, move: int, over: int) -> tuple[float, float]:
        """With its standard error. It takes two batches."""
        gains = [a.worth - b.worth for a, b in zip(self.found[move], self.found[over], strict=True)]
        means = [fmean(gains[start : start + _BATCH]) for start in range(0, len(gains), _BATCH)]
        return fmean(means), max(stdev(of) / sqrt(len(of)) for of in (gains, means))

    def outlook(self, move: int) -> Outlook:
        found = self.found[move]
        made = fmean(payoff.is_made(won) for _worth, payoff, won in found)
        return Outlook(move, made, fmean(payoff.misses(won) for _worth, payoff, won in found))


def _most_promising(first: _Comparison, chosen: int, least: float) -> int | None:
    first.add_a_batch()
    for _batch in range(1, _FIRST_LOOK):
        first.add_a_batch()
        gains = {move: first.gain(move, chosen) for move in first.found if move != chosen}
        for move, (gain, error) in gains.items():
            if gain + 2 * error < least:
                del first.found[move]
        if len(first.found) == 1:
            return None
    return max(first.found.keys() - {chosen}, key=lambda move: (gains[move][0], -move))


def _card_trials(view: View) -> tuple[Trials, list[int]]:
    at, payoff = Position(view), Payoff(view, view.table.heard)

    def trials(hands: list[int], cards: Sequence[int]) -> dict[int, Trial]:
        ends = {card: at.play_out(hands, payoff.brinks, card) for card in cards}
        return {card: Trial(payoff.of(won), payoff, won) for card, won in ends.items()}

    return trials, strong.worth_trying(view, payoff.brinks[view.seat] == TRICKS)


def _judged(turn: int | None, view: View, chosen: int, chance: Random) -> Mistake | None:
    trials: Trials
    if turn is None:
        trials = calls = CallTrials(without_stretching(view))
        choices, least = calls.worth_trying(), _LEAST_FOR_A_CALL
    else:
        (trials, choices), least = _card_trials(view), _LEAST_FOR_A_CARD
    if len(moves := sorted({*choices, chosen})) == 1:
        return None
    if (better := _most_promising(_Comparison(view, trials, moves, chance), chosen, least)) is None:
        return None
    second = _Comparison(view, trials, [chosen, better], chance)
    for _batch in range(_SECOND_LOOK):
        second.add_a_batch()
    gain, error = second.gain(better, chosen)
    if gain < max(_CLEARLY * error, least + error):
        return None
    return Mistake(turn, view, second.outlook(chosen), second.outlook(better), gain)


def _choices(deal: Deal, seat: int) -> Iterator[tuple[int | None, CardTable, int]]:
    """Each move of the seat's, with the table as it stood."""
    for done, move in enumerate(deal.moves):
        if (table := Deal(deal.dealer, deal.hands, deal.moves[:done]).table).turn == seat:
            yield None if done < SEATS else done - SEATS, table, move


def review(deal: Deal, seat: int, rules: Rules, play_rules: PlayRules, seed: str) -> list[Mistake]:
    """The costliest first."""
    found = []
    for turn, table, chosen in _choices(deal, seat):
        view = View(seat, deal.hands[seat] & ~table.spent[seat], table, rules, play_rules)
        found.append(_judged(turn, view, chosen, Random(f"{seed} {turn}")))
    return sorted(filter(None, found), key=lambda mistake: -mistake.cost)


class Fault(Enum):
    ONE_TOO_MANY = auto()
    PASSED_UP = auto()
    THROWN_AWAY = auto()
    OVERPAID = auto()
    TRUMPABLE = auto()
    EXPOSED = auto()
    SPENT_A_SPADE = auto()


def fault_of(card: Card, better: Card, view: View) -> Fault | None:
    """The first of these that is true of the card that was played."""
    trick, winning, suit = view.table.trick.cards, view.ruling.winning, SUIT_OF[card]
    wins, is_high, voids = card & winning, RANK_OF[card] >= JACK, Position(view).voids
    behind = [voids[seat] for seat in view.others[: SEATS - 1 - len(trick)]]
    if steady.has_enough(view):
        return Fault.ONE_TOO_MANY if wins else None
    facts = {
        Fault.PASSED_UP: not wins and better & winning,
        Fault.THROWN_AWAY: not wins and (is_high or suit == SPADES),
        Fault.OVERPAID: trick and wins and better & winning & suit and better < card,
        Fault.TRUMPABLE: wins
        and view.unseen & SPADES
        and any(void & suit and not void & SPADES for void in behind),
        Fault.EXPOSED: wins and is_high and behind and view.unseen & above(card),
        Fault.SPENT_A_SPADE: not trick and suit == SPADES and not better & SPADES,
    }
    return next((fault for fault, is_true in facts.items() if is_true), None)
