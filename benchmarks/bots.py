"""The bots' strength on duplicate deals, and the time that the strong one takes.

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
Shown = Callable[[View], View]

_DEALS = 400
_TIMED_DEALS = 10


def dealt(seed: str) -> tuple[Cards, ...]:
    """The same on every machine, as `random.shuffle` is free to change."""
    order = sorted(BY_NAME, key=lambda name: hashlib.sha256(f"{seed} {name}".encode()).digest())
    return tuple(sum(BY_NAME[name] for name in order[seat::SEATS]) for seat in range(SEATS))


def move(view: View, player: Player, chance: Random) -> int:
    if player != "random":
        return bots.move(view, player, chance)
    return 2 if view.must_call else chance.choice(list(each(view.ruling.legal)))


def played_on(
    deal: Deal, players: Sequence[Player], chance: Random, shown: Shown = lambda view: view
) -> Deal:
    while not deal.is_over:
        seat = (table := deal.table).turn
        view = shown(View(seat, deal.hands[seat] & ~table.spent[seat], table))
        deal = replace(deal, moves=(*deal.moves, move(view, players[seat], chance)))
    return deal


def scores_of(deal: Deal) -> list[Score]:
    outcomes = zip(deal.table.heard, deal.table.won, strict=True)
    return [score_call(STANDARD, call, won) for call, won in outcomes]


def _round(number: int, players: Sequence[Player], shown: Shown = lambda view: view) -> list[Score]:
    deal = Deal(3, dealt(f"benchmark {number}"))
    return scores_of(played_on(deal, players, Random(f"{number} {players}"), shown))


def _duplicate(bot: Player, others: Player, number: int) -> tuple[float, float, float]:
    """The lead, and the shares of calls made by the bot and by the others."""
    lead = made = theirs = 0.0
    for seat in range(SEATS):
        scores = _round(number, [bot if each == seat else others for each in range(SEATS)])
        own = scores.pop(seat)
        lead += (own.points - statistics.fmean(score.points for score in scores)) / 10
        made, theirs = made + own.made, theirs + statistics.fmean(s.made for s in scores)
    return lead / SEATS, made / SEATS, theirs / SEATS


def strength() -> None:
    pairs: list[tuple[Player, Player]] = [
        ("steady", "random"),
        ("steady", "steady"),
        ("easy", "steady"),
        ("strong", "steady"),
    ]
    with ProcessPoolExecutor() as pool:
        for bot, others in pairs:
            columns = zip(*pool.map(partial(_duplicate, bot, others), range(_DEALS)), strict=True)
            lead, made, theirs = (
                (statistics.fmean(c), statistics.stdev(c) / _DEALS**0.5) for c in columns
            )
            print(
                f"{bot} against three {others}: lead {lead[0]:.2f} ± {lead[1]:.2f}; "
                f"calls made {made[0]:.1%} ± {made[1]:.1%}, by the others {theirs[0]:.1%}",
                flush=True,
            )


def _wins(number: int) -> tuple[bool, bool]:
    """Whether `strong` ends the last round alone in the lead: told the totals, and not told."""
    chance, seat = Random(number), number % SEATS
    totals = tuple(chance.randint(80, 140) for _seat in range(SEATS))
    players: list[Player] = ["strong" if each == seat else "steady" for each in range(SEATS)]

    def wins(scores: list[Score]) -> bool:
        finals = [total + score.points for total, score in zip(totals, scores, strict=True)]
        return finals.pop(seat) > max(finals)

    told = partial(replace, totals=totals, round=STANDARD.rounds)
    return wins(_round(number, players, told)), wins(_round(number, players))


def last_round() -> None:
    with ProcessPoolExecutor() as pool:
        pairs = list(pool.map(_wins, range(_DEALS)))
    told, untold = map(statistics.fmean, zip(*pairs, strict=True))
    error = statistics.stdev(one - other for one, other in pairs) / _DEALS**0.5
    print(f"Last rounds won by strong: {told:.1%} told the totals, {untold:.1%} not; ± {error:.1%}")


def speed() -> None:
    """A move that has no choice is left out."""
    views: list[View] = []

    def noted(view: View) -> View:
        views.append(view)
        return view

    for number in range(_TIMED_DEALS):
        _round(number, ["steady"] * SEATS, noted)
    views = [view for view in views if view.must_call or view.ruling.legal.bit_count() > 1]
    with serving(1000) as server:
        page = partial(Phone(server.port).ask, "GET", f"/m/{server.keys[0]}")
        moves, pages = [], []
        for view in views:
            moves.append(seconds(partial(bots.move, view, "strong", Random(1))))
            pages.append(statistics.median(seconds(page) for _ in range(5)))
    usual = statistics.median(pages)
    report("The strong bot's mean move ÷ the match page", statistics.fmean(moves), usual, 25)
    calls = [took for took, view in zip(moves, views, strict=True) if view.must_call]
    report("Its call, which takes all the work, ÷ that", statistics.median(calls), usual, 25)


BENCHMARKS = (speed, strength, last_round)
