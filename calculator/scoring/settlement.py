"""Who pays what when a match is played for a stake."""

from collections.abc import Sequence
from dataclasses import dataclass

from calculator.scoring.points import Hundredths, Tenths
from calculator.scoring.rules import Rules


@dataclass(frozen=True)
class Payment:
    seat: int
    amount: Hundredths
    for_place: Hundredths
    tied: bool
    below_zero: bool
    high_winner: bool


@dataclass(frozen=True)
class Settlement:
    payments: tuple[Payment, ...]
    amounts: tuple[Hundredths, ...]  # By seat, received positive.


def settle(rules: Rules, totals: Sequence[Tenths], ranks: Sequence[int]) -> Settlement | None:
    """Second place pays one stake, third two, and so on; the winners split the pot."""
    if rules.stake is None:
        return None
    winners = [seat for seat, rank in enumerate(ranks) if rank == 1]
    high_winner = rules.double_at is not None and totals[winners[0]] >= rules.double_at
    amounts = [0] * len(ranks)
    payments = []
    for seat in sorted(range(len(ranks)), key=ranks.__getitem__)[len(winners) :]:
        level = ranks.count(ranks[seat])
        places = range(ranks[seat], ranks[seat] + level)
        for_place = sum(100 * rules.stake * (place - 1) for place in places) // level
        below_zero = rules.double_if_negative and totals[seat] < 0
        amount = for_place * (2 if below_zero else 1) * (2 if high_winner else 1)
        payments.append(Payment(seat, amount, for_place, level > 1, below_zero, high_winner))
        amounts[seat] = -amount
    share, remainder = divmod(-sum(amounts), len(winners))
    for seat in winners:
        amounts[seat] = share
    amounts[winners[0]] += remainder
    return Settlement(tuple(payments), tuple(amounts))
