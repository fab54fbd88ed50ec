"""The worked example's numbers, from which tests write a sheet in any layout."""

from tests.helpers import NAMES, WORKED

N = ",".join(NAMES)
CALLS = [round["calls"] for round in WORKED["rounds"]]
TRICKS = [round["tricks"] for round in WORKED["rounds"]]
SCORES = ["4,3,2.1,3", "2,4.2,-4,2", "-4,2,2.6,-2", "3.2,-3,3,3", "8,2,-2,2"]
TOTALS = ["13.2", "8.2", "1.7", "8.0"]


def line(*cells):
    """A line of a CSV. A list among the cells is several cells."""
    each = (cell if isinstance(cell, list) else [cell] for cell in cells)
    return ",".join(str(cell) for some in each for cell in some)


def numbered(rows, start=1):
    return [line(number, row) for number, row in enumerate(rows, start)]


def pairs(form):
    """Each round's cells, with a player's call and tricks written in this form."""
    return [
        [form.format(call=call, won=won) for call, won in zip(calls, tricks, strict=True)]
        for calls, tricks in zip(CALLS, TRICKS, strict=True)
    ]


def in_two_rows(of_calls, of_tricks):
    """A row of calls and one of tricks for each round, after these labels."""
    rounds = enumerate(zip(CALLS, TRICKS, strict=True), 1)
    return [
        line(label.format(number), numbers)
        for number, both in rounds
        for label, numbers in zip((of_calls, of_tricks), both, strict=True)
    ]
