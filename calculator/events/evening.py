"""An evening: who plays next, and where everyone stands."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from calculator.events.event import Event, Played, Results, Stage, Table, competition_ranks, too_few
from calculator.scoring.errors import N_, Refusal
from calculator.scoring.points import Hundredths, Tenths

USUAL_TABLE = 4
MOST_MATCHES = 300


@dataclass
class Standing:
    """`balance` is what they have won or lost, and `due` what they have still to receive."""

    person: int
    rank: int = 1
    matches: int = 0
    wins: int = 0
    points: Tenths = 0
    exact: Fraction = Fraction()
    balance: Hundredths = 0
    due: Hundredths = 0


def has_a_stake(event: Event, results: Results) -> bool:
    has_won_money = any(each.result.settlement for each in results.values())
    return bool(event.rules.stake or event.paid or has_won_money)


def winnings(stage: Stage, played: Played) -> list[Fraction]:
    """By seat, in hundredths, with a shared pot divided exactly. Empty if no money is won."""
    result = played.result
    if not result.settlement or (stage.void and result.ending == "stopped"):
        return []
    pot = sum(payment.amount for payment in result.settlement.payments)
    return [
        Fraction(pot, len(result.winners)) if seat in result.winners else Fraction(amount)
        for seat, amount in enumerate(result.settlement.amounts)
    ]


def _round_once(everyone: list[Standing]) -> None:
    """The hundredths left over go to the nearest, and among those to the earliest on the list."""
    for own in everyone:
        own.balance = own.exact // 1
    left_over = -sum(own.balance for own in everyone)
    for own in sorted(everyone, key=lambda own: -(own.exact % 1))[:left_over]:
        own.balance += 1
    for own in everyone:
        own.due = own.balance


def standings(event: Event, results: Results) -> list[Standing]:
    """Over the finished matches: by balance, then wins, then points."""
    everyone = [Standing(person) for person in range(len(event.players))]
    for stage in event.stages:
        played = results[stage.tables[0].match]
        result, money = played.result, winnings(stage, played)
        for seat, person in enumerate(played.people) if result.winners else ():
            own = everyone[person]
            own.matches += 1
            own.wins += seat in result.winners
            own.points += result.totals[seat]
            own.exact += money[seat] if money else 0
    _round_once(everyone)
    for each in event.cash:
        everyone[each.payer].due += each.amount
        everyone[each.payee].due -= each.amount

    def merit(own: Standing) -> tuple[Fraction, int, int]:
        return -own.exact, -own.wins, -own.points

    everyone.sort(key=merit)
    for own, rank in zip(everyone, competition_ranks(list(map(merit, everyone))), strict=True):
        own.rank = rank
    return everyone


def queue(event: Event, results: Results) -> list[int]:
    """All who are present: first those who have played fewest, then who have sat out longest."""
    tables = [table for table in event.tables if not results[table.match].is_untouched]

    def claim(person: int) -> tuple[int, int]:
        played = [number for number, table in enumerate(tables) if person in table.people]
        return len(played), max(played, default=-1)

    return sorted(event.present, key=claim)


def with_match(event: Event, stage: Stage, position: int | None = None) -> Event:
    """By default as its last. An evening that had ended goes on."""
    if len(event.stages) >= MOST_MATCHES:
        problem = N_("An evening has %(most)s matches at most. Start another.")
        raise Refusal("too_many_matches", problem, most=MOST_MATCHES)
    stages = list(event.stages)
    stages.insert(len(stages) if position is None else position, stage)
    taken_out = event.taken_out - {stage.tables[0].match}
    return replace(event.with_last_open(stages), taken_out=taken_out, ended=False)


def seat(event: Event, results: Results) -> Event:
    """Seat those whose turn it is, once the last match is over."""
    if event.stages and not results[event.tables[-1].match].result.finished:
        raise Refusal("unfinished", N_("The match is not finished. Play on, or stop it early."))
    if len(event.present) < 3:
        raise too_few()
    people = queue(event, results)[:USUAL_TABLE]
    return with_match(event, Stage((Table(tuple(sorted(people))),)))


def start(event: Event, people: Sequence[int]) -> Event:
    """Start a match for these people. It is always a new one, whatever is being played."""
    return with_match(event, Stage((Table(tuple(sorted(people))),), started=True))


def unseat(event: Event, results: Results, person: int) -> Event:
    """Give the seat of someone who is now `away` to the next in turn.

    That happens only in a last match that has no numbers, and that nobody has tapped Start for.
    """
    if not event.stages or event.stages[-1].started:
        return event
    last = event.tables[-1]
    if person not in last.people or not results[last.match].is_untouched:
        return event
    fewer = event.with_last_open(event.stages[:-1])
    in_turn = sorted(queue(fewer, results), key=lambda other: other not in last.people)
    people = in_turn[: len(last.people)]
    return with_match(fewer, Stage((Table(tuple(sorted(people))),))) if people[2:] else fewer
