"""Who pays what when a match is played for a stake.

`totals` and `ranks` go by seat. The best rank is 1, and players who are level share a rank, as in
1, 2, 2, 4. The stake is in whole units of money, and every amount is in hundredths.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from calculator.scoring.points import Hundredths, Tenths
from calculator.scoring.rules import Rules


@dataclass(frozen=True)
class Payment:
    """What one player who has not won pays, and why."""

    seat: int
    amount: Hundredths
    for_place: Hundredths  # The amount before any doubling.
    tied: bool  # Players who are level each pay the mean of the places that they fill.
    below_zero: bool  # Whether it is doubled for the payer's total below zero.
    high_winner: bool  # Whether it is doubled for the winner's high total.


@dataclass(frozen=True)
class Settlement:
    payments: tuple[Payment, ...]
    amounts: tuple[Hundredths, ...]  # Each seat's gain, which is negative if it pays.


def settle(rules: Rules, totals: Sequence[Tenths], ranks: Sequence[int]) -> Settlement | None:
    """Work out the payments of a match, or return None if it has no stake.

    Second place pays one stake, third two, and so on. The winners split the pot.
    """
    if rules.stake is None:
        return None
    winners = [seat for seat, rank in enumerate(ranks) if rank == 1]
    high_winner = rules.double_at is not None and totals[winners[0]] >= rules.double_at
    amounts = [0] * len(ranks)
    payments = []
    standings = sorted(range(len(ranks)), key=ranks.__getitem__)
    for seat in standings[len(winners) :]:
        sharing = ranks.count(ranks[seat])
        places = range(ranks[seat], ranks[seat] + sharing)
        for_place = sum(100 * rules.stake * (place - 1) for place in places) // sharing
        below_zero = rules.double_if_negative and totals[seat] < 0
        amount = for_place
        if below_zero:
            amount *= 2
        if high_winner:
            amount *= 2
        payments.append(Payment(seat, amount, for_place, sharing > 1, below_zero, high_winner))
        amounts[seat] = -amount
    share, remainder = divmod(-sum(amounts), len(winners))
    for seat in winners:
        amounts[seat] = share
    amounts[winners[0]] += remainder
    return Settlement(tuple(payments), tuple(amounts))
