"""The bot that searches: it guesses the hidden hands, and plays each move out in every guess."""

from itertools import islice
from math import sqrt
from random import Random
from statistics import fmean

from calculator.cards.bots import steady
from calculator.cards.bots.guessing import Guesser
from calculator.cards.bots.payoffs import Payoff, calls_to_choose_from
from calculator.cards.bots.playout import Position
from calculator.cards.bots.valuing import likely_tricks
from calculator.cards.deck import RANK_OF, TRICKS, Card, above, each, lowest
from calculator.cards.view import View

_WORK = 40_000  # Cards played out for one move. It is no time, so that a seed gives one move.
_BATCH = 24
_MOST_GUESSES = 400
_NEAR_TIE = 0.03  # In points.
_DOUBT = 0.7
_MISS = 0.0


def _distinct(view: View) -> list[Card]:
    """Of cards with no unseen card between them, and none of this trick, the lowest."""
    between, legal = view.unseen | sum(view.table.trick.cards), view.ruling.legal
    covered = sum(lowest(above(card) & (between | legal)) for card in each(legal))
    return list(each(legal & ~covered))


def _gain(own: list[float], other: list[float]) -> tuple[float, float]:
    """Over the same guesses, with its standard error."""
    gains = [a - b for a, b in zip(own, other, strict=False)]
    mean = fmean(gains)
    return mean, sqrt(fmean([(gain - mean) ** 2 for gain in gains]) / len(gains))


def card(view: View, chance: Random) -> Card:
    if len(cards := _distinct(view)) == 1:
        return cards[0]
    usual = steady.card(view)
    usual = max(card for card in cards if card <= usual)
    at, payoff = Position(view), Payoff(view, [call or 0 for call in view.table.calls])
    guesses, worths = Guesser(view, chance).guesses(), {card: list[float]() for card in cards}
    work = 0
    while work < _WORK and len(worths) > 1 and len(worths[usual]) < _MOST_GUESSES:
        for hands in islice(guesses, _BATCH):
            for card, found in worths.items():
                found.append(payoff.of(at.play_out(hands, payoff.brinks, card)))
        work += _BATCH * len(worths) * at.left.bit_count()
        best = max(worths.values(), key=sum)
        for card in list(worths):
            gain, error = _gain(best, worths[card])
            if card != usual and gain > 1.5 * error:
                del worths[card]

    def merit(card: Card) -> float:
        gain, error = _gain(worths[card], worths[usual])
        return gain - _DOUBT * error - _NEAR_TIE * (card != usual)

    return max(worths, key=lambda card: (merit(card), -RANK_OF[card]))


def outcomes(view: View, chance: Random) -> dict[int, list[tuple[float, bool]]]:
    """For each call worth a thought, its payoff and the tricks won in each guess."""
    at, guesses = Position(view), Guesser(view, chance).guesses()
    found: dict[int, list[tuple[float, bool]]] = {call: [] for call in calls_to_choose_from(view)}
    payoffs: dict[tuple[int, ...], Payoff] = {}
    work = 0
    while work < _WORK:
        hands = next(guesses)
        calls = [
            steady.nearest_call(view, likely_tricks(hand) - steady.CAUTION)
            if call is None
            else call
            for call, hand in zip(view.table.calls, hands, strict=True)
        ]
        played: dict[tuple[int, ...], tuple[int, ...]] = {}
        for call, each_guess in found.items():
            calls[view.seat] = call
            payoff = payoffs.get(tuple(calls)) or payoffs.setdefault(
                tuple(calls), Payoff(view, calls)
            )
            if (brinks := tuple(payoff.brinks)) not in played:
                played[brinks] = at.play_out(hands, brinks)
                work += 4 * TRICKS
            each_guess.append((payoff.of(played[brinks]), payoff.is_made(played[brinks])))
    return found


def call_and_its_chance(view: View, chance: Random) -> tuple[int, float]:
    found = outcomes(view, chance)
    call = max(
        found, key=lambda call: sum(payoff - _MISS * (not made) for payoff, made in found[call])
    )
    return call, fmean(made for _payoff, made in found[call])


def call(view: View, chance: Random) -> int:
    return call_and_its_chance(view, chance)[0]
