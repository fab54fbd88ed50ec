"""An evening's standings and money, which follow from its matches and payments.

A `person` is an index into the evening's `players`, and money is in hundredths. `results` has each
match's result by the match's id. A match `is_untouched` if it has no calls and was not stopped.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from fractions import Fraction
from functools import cached_property

from calculator.events.evenings.evening import Evening, EveningTable
from calculator.events.evenings.payments import Transfer, proposals
from calculator.events.report import Played, Report, Results, competition_ranks
from calculator.scoring.points import Hundredths, Tenths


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


def winnings(table: EveningTable, played: Played) -> list[Fraction]:
    """What each seat wins or loses in a match, with a shared pot divided exactly.

    The list is empty if the match does not count for money: it has no stake or no winner, or it was
    stopped early and its table is marked `void`.
    """
    result = played.result
    if not result.settlement or (table.void and result.ending == "stopped"):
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


def _standings(event: Evening, results: Results) -> list[Standing]:
    """Everyone's standing over the finished matches, best first: by money, wins, then points."""
    everyone = [Standing(person) for person in range(len(event.players))]
    for table in event.matches:
        played = results[table.match]
        result = played.result
        if not result.winners:
            continue
        money = winnings(table, played)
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


@dataclass(frozen=True)
class EveningReport(Report):
    """An evening with all that follows from its matches' results."""

    event: Evening

    @cached_property
    def has_a_stake(self) -> bool:
        """Whether the evening involves money, by its rules, a match's result or a payment."""
        has_won_money = any(each.result.settlement for each in self.results.values())
        return bool(self.event.rules.stake or self.event.paid or has_won_money)

    @cached_property
    def standings(self) -> list[Standing]:
        return _standings(self.event, self.results)

    def standings_over(self, positions: Sequence[int]) -> list[Standing]:
        """The standings over just the matches with these indexes, of those who finished any."""
        some = tuple(self.event.matches[position] for position in positions)
        return [
            own
            for own in _standings(replace(self.event, matches=some), self.results)
            if own.matches
        ]

    @cached_property
    def without_numbers(self) -> list[int]:
        """The matches that were started, but whose calls have not reached the server.

        Each is given by its number, from 1. A phone with no signal may be playing it.
        """
        return [
            number
            for number, table in enumerate(self.event.matches, 1)
            if table.started and self.results[table.match].is_untouched
        ]

    @property
    def are_payments_final(self) -> bool:
        """Whether nothing is known that could still change the payments."""
        # A `doubtful` record of a payment may repeat another, and nobody has said yet if it does.
        return not (self.not_counted or self.without_numbers or self.event.doubtful)

    @cached_property
    def payments(self) -> tuple[Transfer, ...]:
        """The payments that would clear what is still due."""
        if not self.has_a_stake:
            return ()
        dues = (own.due for own in sorted(self.standings, key=lambda own: own.person))
        return proposals(tuple(dues), self.event.cash)

    @cached_property
    def days(self) -> dict[date, list[int]]:
        """The indexes of the matches that have begun, by day."""
        days = defaultdict(list)
        for position, table in enumerate(self.event.matches):
            played = self.results[table.match]
            if played.has_begun:
                days[played.result.match.played_on or self.event.day].append(position)
        return dict(sorted(days.items()))
