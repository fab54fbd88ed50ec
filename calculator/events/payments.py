"""The fewest payments that clear some balances."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from calculator.events.event import Paid
from calculator.scoring.points import Hundredths

_MOST_TO_SEARCH = 12  # People. Each one more doubles the work of finding the fewest payments.


class Transfer(NamedTuple):
    payer: int
    payee: int
    amount: Hundredths


def _circles(amounts: Sequence[Hundredths]) -> Iterator[list[int]]:
    """The most groups that each add up to zero. A group of n then needs n - 1 payments."""
    sums, most = [0] * (1 << len(amounts)), [0] * (1 << len(amounts))

    def best_to_drop(group: int) -> int:
        members = (n for n in range(len(amounts)) if group >> n & 1)
        return max(members, key=lambda n: most[group ^ 1 << n])

    for group in range(1, len(sums)):
        rest = group ^ 1 << (member := best_to_drop(group))
        sums[group] = sums[rest] + amounts[member]
        most[group] = most[rest] + (not sums[group])
    group, circle = len(sums) - 1, []
    while group:
        circle.append(member := best_to_drop(group))
        if not sums[group := group ^ 1 << member]:
            yield circle
            circle = []


@lru_cache(1000)
def fewest_payments(dues: tuple[Hundredths, ...]) -> tuple[Transfer, ...]:
    """`dues` are by person, and add up to zero.

    With too many people to search, the payments are at most one fewer than the people.
    """
    owing = {person: amount for person, amount in enumerate(dues) if amount}
    people, transfers = list(owing), []
    may_search = len(people) <= _MOST_TO_SEARCH
    for circle in _circles(list(owing.values())) if may_search else [list(range(len(people)))]:
        left = {people[n]: owing[people[n]] for n in sorted(circle)}
        while any(left.values()):
            payer, payee = min(left, key=left.__getitem__), max(left, key=left.__getitem__)
            transfers.append(Transfer(payer, payee, amount := min(-left[payer], left[payee])))
            left[payer] += amount
            left[payee] -= amount
    return tuple(sorted(transfers, key=lambda each: (-each.amount, each)))


def proposals(dues: tuple[Hundredths, ...], paid: Sequence[Paid]) -> tuple[Transfer, ...]:
    """The fewest payments for what is due after `paid`.

    Several sets are often as few. If the last payment was one of the proposals before it, the
    others stay, as people may already be counting out their cash.
    """
    fresh = fewest_payments(dues)
    if not paid:
        return fresh
    last, before = Transfer(paid[-1].payer, paid[-1].payee, paid[-1].amount), list(dues)
    before[last.payer] -= last.amount
    before[last.payee] += last.amount
    if len(fewest_payments(tuple(before))) != len(fresh) + 1:
        return fresh
    earlier = proposals(tuple(before), paid[:-1])
    return tuple(each for each in earlier if each != last) if last in earlier else fresh
