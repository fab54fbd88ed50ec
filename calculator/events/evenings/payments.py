"""Finding the fewest payments that settle an evening's money.

People are numbered from 0, and amounts are in hundredths. What is due to someone who owes is
negative.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from calculator.events.evenings.evening import Paid
from calculator.scoring.points import Hundredths

_MOST_TO_SEARCH = 12  # People. Each one more doubles the work of finding the fewest payments.


class Transfer(NamedTuple):
    """A payment that is proposed, and has not been made yet."""

    payer: int
    payee: int
    amount: Hundredths


def _circles(amounts: Sequence[Hundredths]) -> Iterator[list[int]]:
    """Split the indexes of the amounts into as many circles as possible.

    A circle is a group whose amounts add up to zero. A circle of n people needs n - 1 payments, so
    the most circles give the fewest payments.
    """
    # A group is a bit mask, in which bit n stands for `amounts[n]`. For each group, `sums` has its
    # total, and `most` has the most circles that can be taken from it.
    groups = 1 << len(amounts)
    sums = [0] * groups
    most = [0] * groups

    def best_to_drop(group: int) -> int:
        """The member without whom the group still has the most circles."""
        members = (n for n in range(len(amounts)) if (group >> n) & 1)
        return max(members, key=lambda n: most[group ^ (1 << n)])

    for group in range(1, groups):
        member = best_to_drop(group)
        rest = group ^ (1 << member)
        sums[group] = sums[rest] + amounts[member]
        most[group] = most[rest] + 1 if sums[group] == 0 else most[rest]

    # Take everyone apart again. Whenever those left add up to zero, those dropped are a circle.
    group = groups - 1
    circle = []
    while group:
        member = best_to_drop(group)
        circle.append(member)
        group ^= 1 << member
        if sums[group] == 0:
            yield circle
            circle = []


@lru_cache(1000)
def fewest_payments(dues: tuple[Hundredths, ...]) -> tuple[Transfer, ...]:
    """The fewest payments that clear `dues`, largest first. The dues must add up to zero.

    `dues[person]` is what that person is to receive. With too many people to search, the payments
    may not be the fewest, but there are always fewer payments than people.
    """
    owing = {person: amount for person, amount in enumerate(dues) if amount}
    people = list(owing)
    transfers = []
    may_search = len(people) <= _MOST_TO_SEARCH
    for circle in _circles(list(owing.values())) if may_search else [list(range(len(people)))]:
        left = {people[n]: owing[people[n]] for n in sorted(circle)}
        while any(left.values()):
            payer = min(left, key=left.__getitem__)
            payee = max(left, key=left.__getitem__)
            amount = min(-left[payer], left[payee])
            transfers.append(Transfer(payer, payee, amount))
            left[payer] += amount
            left[payee] -= amount
    return tuple(sorted(transfers, key=lambda each: (-each.amount, each)))


def proposals(dues: tuple[Hundredths, ...], paid: Sequence[Paid]) -> tuple[Transfer, ...]:
    """The fewest payments that clear `dues`, which is what is left after the payments in `paid`.

    Several sets of payments are often equally short. If the last payment was one that had been
    proposed, the rest of that proposal stays, as people may already be counting out their cash.
    """
    fresh = fewest_payments(dues)
    if not paid:
        return fresh
    last = Transfer(paid[-1].payer, paid[-1].payee, paid[-1].amount)
    before = list(dues)
    before[last.payer] -= last.amount
    before[last.payee] += last.amount
    # The earlier proposal is still the shortest only if the last payment saved exactly one.
    if len(fewest_payments(tuple(before))) != len(fresh) + 1:
        return fresh
    earlier = proposals(tuple(before), paid[:-1])
    return tuple(each for each in earlier if each != last) if last in earlier else fresh
