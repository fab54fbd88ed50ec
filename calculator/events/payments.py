"""The fewest payments that clear some balances."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from calculator.game.points import Hundredths


class Transfer(NamedTuple):
    payer: int
    payee: int
    amount: Hundredths


def _circles(amounts: list[Hundredths]) -> Iterator[list[int]]:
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


def fewest_payments(balances: Mapping[int, Hundredths]) -> list[Transfer]:
    """By person. They must add up to zero."""
    owing = {person: amount for person, amount in balances.items() if amount}
    people, transfers = list(owing), []
    for circle in _circles(list(owing.values())):
        left = {people[n]: owing[people[n]] for n in sorted(circle)}
        while any(left.values()):
            payer, payee = min(left, key=left.__getitem__), max(left, key=left.__getitem__)
            transfers.append(Transfer(payer, payee, amount := min(-left[payer], left[payee])))
            left[payer] += amount
            left[payee] -= amount
    return sorted(transfers, key=lambda each: (-each.amount, each))
