"""Measures the bots' strength, and the time that the strong bot takes.

Each deal is played four times, with the bot in each seat, so that luck cancels. Its *lead* is its
points less the mean of the three others'. The standard error is over the deals.
"""

import hashlib
import statistics
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from random import Random
from typing import Literal

from benchmarks.measure import report, seconds
from benchmarks.phone import Phone
from benchmarks.server import serving
from calculator.cards import bots
from calculator.cards.deck import BY_NAME, SEATS, Cards, each
from calculator.cards.game import Deal
from calculator.cards.view import View
from calculator.scoring.calls import Score, score_call
from calculator.scoring.rules import STANDARD

Player = bots.Level | Literal["random"]
# A view is all that one seat may know. A `Shown` may change or record it before a bot gets it.
Shown = Callable[[View], View]

_DEALS = 400
_TIMED_DEALS = 10


def dealt(seed: str) -> tuple[Cards, ...]:
    """Deal four hands from a seed. A hand is a number, with one bit for each of its cards.

    The cards are sorted by a hash, as `random.shuffle` may change between versions of Python.
    """
    order = sorted(BY_NAME, key=lambda name: hashlib.sha256(f"{seed} {name}".encode()).digest())
    return tuple(sum(BY_NAME[name] for name in order[seat::SEATS]) for seat in range(SEATS))


def move(view: View, player: Player, chance: Random) -> int:
    """Choose a call or a card. The player "random" calls 2, and plays any legal card."""
    if player != "random":
        return bots.move(view, player, chance)
    if view.must_call:
        return 2
    return chance.choice(list(each(view.ruling.legal)))


def played_on(
    deal: Deal, players: Sequence[Player], chance: Random, shown: Shown = lambda view: view
) -> Deal:
    """Play a deal to its end, with one of `players` in each seat."""
    while not deal.is_over:
        table = deal.table
        seat = table.turn
        still_held = deal.hands[seat] & ~table.spent[seat]
        view = shown(View(seat, still_held, table))
        deal = replace(deal, moves=(*deal.moves, move(view, players[seat], chance)))
    return deal


def scores_of(deal: Deal) -> list[Score]:
    """Score each seat of a finished deal. A score's points are in tenths."""
    outcomes = zip(deal.table.heard, deal.table.won, strict=True)
    return [score_call(STANDARD, call, won) for call, won in outcomes]


def _round(number: int, players: Sequence[Player], shown: Shown = lambda view: view) -> list[Score]:
    """Play the deal with this number, and return each seat's score."""
    deal = Deal(3, dealt(f"benchmark {number}"))
    return scores_of(played_on(deal, players, Random(f"{number} {players}"), shown))


def _duplicate(bot: Player, others: Player, number: int) -> tuple[float, float, float]:
    """Play one deal four times, with the bot in each seat.

    Returns the bot's lead, the share of its calls that it made, and that share for the others.
    """
    lead = made = others_made = 0.0
    for seat in range(SEATS):
        scores = _round(number, [bot if each == seat else others for each in range(SEATS)])
        own = scores.pop(seat)
        lead += (own.points - statistics.fmean(score.points for score in scores)) / 10
        made += own.made
        others_made += statistics.fmean(score.made for score in scores)
    return lead / SEATS, made / SEATS, others_made / SEATS


def mean_and_error(values: Sequence[float]) -> tuple[float, float]:
    """Return the mean of the values, and its standard error."""
    return statistics.fmean(values), statistics.stdev(values) / len(values) ** 0.5


def strength() -> None:
    """Print each bot's lead over three of another kind, and how often it makes its call."""
    pairs: list[tuple[Player, Player]] = [
        ("steady", "random"),
        ("steady", "steady"),
        ("easy", "steady"),
        ("strong", "steady"),
    ]
    with ProcessPoolExecutor() as pool:
        for bot, others in pairs:
            results = pool.map(partial(_duplicate, bot, others), range(_DEALS))
            leads, shares, others_shares = zip(*results, strict=True)
            lead, lead_error = mean_and_error(leads)
            made, made_error = mean_and_error(shares)
            others_made = statistics.fmean(others_shares)
            print(
                f"{bot} against three {others}: lead {lead:.2f} ± {lead_error:.2f}; "
                f"calls made {made:.1%} ± {made_error:.1%}, by the others {others_made:.1%}",
                flush=True,
            )


def _wins(number: int) -> tuple[bool, bool]:
    """Play a last round twice: once telling the bots the totals so far, and once not.

    Returns, for each of the two, whether `strong` wins the match alone.
    """
    chance = Random(number)
    seat = number % SEATS
    totals = tuple(chance.randint(80, 140) for _seat in range(SEATS))  # From 8.0 to 14.0 points.
    players: list[Player] = ["strong" if each == seat else "steady" for each in range(SEATS)]

    def wins(scores: list[Score]) -> bool:
        finals = [total + score.points for total, score in zip(totals, scores, strict=True)]
        return finals.pop(seat) > max(finals)

    told = partial(replace, totals=totals, round=STANDARD.rounds)
    return wins(_round(number, players, told)), wins(_round(number, players))


def last_round() -> None:
    """Print how much more often `strong` wins a match when it knows the totals."""
    with ProcessPoolExecutor() as pool:
        pairs = list(pool.map(_wins, range(_DEALS)))
    told, untold = map(statistics.fmean, zip(*pairs, strict=True))
    error = statistics.stdev(one - other for one, other in pairs) / _DEALS**0.5
    print(f"Last rounds won by strong: {told:.1%} told the totals, {untold:.1%} not; ± {error:.1%}")


def speed() -> None:
    """Time the strong bot's moves against the match page. A forced move is left out."""
    views: list[View] = []

    def noted(view: View) -> View:
        views.append(view)
        return view

    for number in range(_TIMED_DEALS):
        _round(number, ["steady"] * SEATS, noted)
    views = [view for view in views if view.must_call or view.ruling.legal.bit_count() > 1]
    with serving(1000) as server:
        page = partial(Phone(server.port).ask, "GET", f"/m/{server.keys[0]}")
        moves = []
        pages = []
        for view in views:
            moves.append(seconds(partial(bots.move, view, "strong", Random(1))))
            pages.append(statistics.median(seconds(page) for _ in range(5)))
    usual = statistics.median(pages)
    report("The strong bot's mean move ÷ the match page", statistics.fmean(moves), usual, 25)
    calls = [took for took, view in zip(moves, views, strict=True) if view.must_call]
    report("Its call, which takes all the work, ÷ that", statistics.median(calls), usual, 25)


BENCHMARKS = (speed, strength, last_round)
