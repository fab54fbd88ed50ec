"""An evening: who plays next, and where everyone stands.

In an evening, a few people take turns at one table, and settle the money at the end. Each of its
stages is one match. A `person` is an index into the event's `players`, and money is in hundredths.
`results` has each match's result by the match's id. A match `is_untouched` if it has no calls yet
and has not been stopped.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from calculator.events.event import Event, Played, Results, Stage, Table, competition_ranks, too_few
from calculator.events.table_sizes import USUAL_TABLE
from calculator.scoring.errors import N_, Refusal
from calculator.scoring.points import Hundredths, Tenths

MOST_MATCHES = 300


@dataclass
class Standing:
    """One person's results over an evening.

    `exact` is the money that they have won or lost, with any fraction of a hundredth that a shared
    pot leaves. `balance` is that rounded to whole hundredths. `due` is what they have still to
    receive after the payments so far, and is negative if they owe.
    """

    person: int
    rank: int = 1
    matches: int = 0
    wins: int = 0
    points: Tenths = 0
    exact: Fraction = Fraction()
    balance: Hundredths = 0
    due: Hundredths = 0


def has_a_stake(event: Event, results: Results) -> bool:
    """Whether the evening involves money, by its rules, a match's result or a payment."""
    has_won_money = any(each.result.settlement for each in results.values())
    return bool(event.rules.stake or event.paid or has_won_money)


def winnings(stage: Stage, played: Played) -> list[Fraction]:
    """What each seat wins or loses in a match, with a shared pot divided exactly.

    The list is empty if the match does not count for money: it has no stake or no winner, or it was
    stopped early and its stage is marked `void`.
    """
    result = played.result
    if not result.settlement or (stage.void and result.ending == "stopped"):
        return []
    # The settlement's `payments` are what the losers pay. Its `amounts` are each seat's gain.
    pot = sum(payment.amount for payment in result.settlement.payments)
    return [
        Fraction(pot, len(result.winners)) if seat in result.winners else Fraction(amount)
        for seat, amount in enumerate(result.settlement.amounts)
    ]


def _round_once(everyone: list[Standing]) -> None:
    """Set each `balance` and `due` from `exact`, in whole hundredths that add up to zero.

    All are rounded down. The hundredths left over go to those who lost most by that, and among
    equals to the earliest on the list.
    """
    for own in everyone:
        own.balance = own.exact // 1
    left_over = -sum(own.balance for own in everyone)
    for own in sorted(everyone, key=lambda own: -(own.exact % 1))[:left_over]:
        own.balance += 1
    for own in everyone:
        own.due = own.balance


def standings(event: Event, results: Results) -> list[Standing]:
    """Everyone's standing over the finished matches, best first: by money, wins, then points."""
    everyone = [Standing(person) for person in range(len(event.players))]
    for stage in event.stages:
        played = results[stage.tables[0].match]
        result = played.result
        if not result.winners:
            continue
        money = winnings(stage, played)
        for seat, person in enumerate(played.people):
            own = everyone[person]
            own.matches += 1
            if seat in result.winners:
                own.wins += 1
            own.points += result.totals[seat]
            own.exact += money[seat] if money else 0
    _round_once(everyone)
    # `cash` has each payment that has been made, once even if two phones recorded it.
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
    """The people who are present, in the order of their turn to play.

    Whoever has played the fewest matches comes first, and then whoever has sat out longest.
    """
    tables = [table for table in event.tables if not results[table.match].is_untouched]

    def claim(person: int) -> tuple[int, int]:
        played = [number for number, table in enumerate(tables) if person in table.people]
        return len(played), max(played, default=-1)

    return sorted(event.present, key=claim)


def with_match(event: Event, stage: Stage, position: int | None = None) -> Event:
    """The evening with one more match, by default as its last.

    An evening that had ended goes on.
    """
    if len(event.stages) >= MOST_MATCHES:
        problem = N_("An evening has %(most)s matches at most. Start another.")
        raise Refusal("too_many_matches", problem, most=MOST_MATCHES)
    stages = list(event.stages)
    stages.insert(len(stages) if position is None else position, stage)
    # If the match had been taken out of the evening before, that is now forgotten.
    taken_out = event.taken_out - {stage.tables[0].match}
    # `with_last_open` sets the stages, and closes all but the last.
    return replace(event.with_last_open(stages), taken_out=taken_out, ended=False)


def seat(event: Event, results: Results) -> Event:
    """Seat those whose turn it is, once the last match is over.

    A table needs at least three people.
    """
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
    # The others at that table come first, so that they keep their seats.
    in_turn = sorted(queue(fewer, results), key=lambda other: other not in last.people)
    people = in_turn[: len(last.people)]
    if len(people) < 3:
        return fewer
    return with_match(fewer, Stage((Table(tuple(sorted(people))),)))
