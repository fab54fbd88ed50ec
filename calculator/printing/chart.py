"""The geometry of a chart of running totals or of ratings. `common/chart.html` draws it.

It holds digits only: SVG text is set letter by letter, which breaks Indic and Urdu names.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from calculator.scoring.points import MINUS, Tenths, show_points

# By seat. The dashes tell the lines apart without colour.
DASHES = ("none", "9 4", "2 3", "10 3 2 3", "5 7")

_LEFT, _RIGHT, _TOP, _BOTTOM = 36, 46, 10, 22
_LABEL_HEIGHT = 12
_MOST_TICKS = 6
SLOT_HEIGHT = 26


@dataclass(frozen=True)
class Line:
    seat: int
    points: str
    label: str
    label_y: float
    end_y: float


@dataclass(frozen=True)
class Chart:
    width: int
    height: int
    left: int
    right: int
    lines: list[Line]
    levels: list[tuple[str, float]]
    steps: list[tuple[int, float]]


def _step(span: float, most: int) -> int:
    """The smallest of 1, 2, 5, 10, 20… that cuts the span into no more than so many steps."""
    steps: list[int] = [n * 10**power for power in range(9) for n in (1, 2, 5)]
    return next(step for step in steps if step * most >= span)


def _apart(heights: list[float], lowest: float, gap: int) -> list[float]:
    """Move labels just enough that none covers another."""
    order = sorted(range(len(heights)), key=heights.__getitem__)
    moved, floor = list(heights), -math.inf
    for place, index in enumerate(order, 1):
        room_below = lowest - (len(order) - place) * gap
        moved[index] = floor = min(max(heights[index], floor + gap), room_below)
    return moved


def chart(series: Sequence[Sequence[Tenths]], width: int, height: int) -> Chart:
    """`series` holds every line's value after each round or match. All start from 0."""
    rows = [[0] * len(series[0]), *series]
    low, high = min(map(min, rows)) / 10, max(map(max, rows)) / 10
    step = _step(high - low, _MOST_TICKS)
    low, high = low - step / 4, high + step / 4
    right, bottom = width - _RIGHT, height - _BOTTOM

    def x(number: int) -> float:
        return round(_LEFT + (right - _LEFT) * number / (len(rows) - 1), 1)

    def y(points: float) -> float:
        return round(_TOP + (bottom - _TOP) * (high - points) / (high - low), 1)

    ends = _apart([y(total / 10) for total in rows[-1]], bottom, _LABEL_HEIGHT)
    lines = [
        Line(
            seat,
            " ".join(f"{x(number)},{y(row[seat] / 10)}" for number, row in enumerate(rows)),
            show_points(rows[-1][seat]),
            round(ends[seat], 1),
            y(rows[-1][seat] / 10),
        )
        for seat in range(len(ends))
    ]
    levels = range(math.ceil(low / step) * step, math.floor(high) + 1, step)
    every = _step(len(series), 2 * _MOST_TICKS if len(series) < 100 else _MOST_TICKS)
    return Chart(
        width,
        height,
        _LEFT,
        right,
        lines,
        [(str(level).replace("-", MINUS), y(level)) for level in levels],
        [(number, x(number)) for number in range(every, len(rows), every)],
    )


def name_slots(drawing: Chart) -> list[int | None]:
    """Names are set beside the chart as HTML, in a column of equal slots. The seat in each."""
    count = drawing.height // SLOT_HEIGHT
    nearest = [line.end_y // SLOT_HEIGHT + line.end_y / 10**6 for line in drawing.lines]
    seats = {int(slot): seat for seat, slot in enumerate(_apart(nearest, count - 1, 1))}
    return [seats.get(slot) for slot in range(count)]
