"""The geometry of a chart of running totals or of ratings.

`templates/common/chart.html` draws it as SVG, so y grows downward.

The chart holds digits only: SVG text is set letter by letter, which breaks Indic and Urdu names.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from calculator.scoring.points import MINUS, Tenths, show_points

# Each seat's line has its own SVG dash pattern, which tells the lines apart without colour.
DASHES = ("none", "9 4", "2 3", "10 3 2 3", "5 7")

# The margins around the lines.
_LEFT = 36
_RIGHT = 46
_TOP = 10
_BOTTOM = 22
_LABEL_HEIGHT = 12
# The most steps on the axis of points. The axis of rounds takes twice as many, if its numbers have
# under three digits.
_MOST_TICKS = 6
SLOT_HEIGHT = 26  # The room for one name beside the chart.


@dataclass(frozen=True)
class Line:
    """One player's line, which ends at the height `end_y`.

    Its `label` is the last value. That stands at `label_y`, moved clear of the other labels.
    """

    seat: int
    points: str  # As an SVG polyline takes them.
    label: str
    label_y: float
    end_y: float


@dataclass(frozen=True)
class Chart:
    """A chart's lines and axes. `left` and `right` are where the lines begin and end."""

    width: int
    height: int
    left: int
    right: int
    lines: list[Line]
    levels: list[tuple[str, float]]  # Each mark on the axis of points, with its y.
    steps: list[tuple[int, float]]  # Each mark on the axis of rounds or matches, with its x.


def _step(span: float, most: int) -> int:
    """The smallest of 1, 2, 5, 10, 20… that cuts the span into no more than so many steps."""
    steps: list[int] = [n * 10**power for power in range(9) for n in (1, 2, 5)]
    return next(step for step in steps if step * most >= span)


def _apart(heights: list[float], lowest: float, gap: int) -> list[float]:
    """Move labels just enough that they are `gap` apart, and none is below `lowest`."""
    from_the_top = sorted(range(len(heights)), key=heights.__getitem__)
    moved = list(heights)
    previous = -math.inf
    for place, index in enumerate(from_the_top, 1):
        labels_below = len(heights) - place
        clear_of_previous = max(heights[index], previous + gap)
        moved[index] = min(clear_of_previous, lowest - labels_below * gap)
        previous = moved[index]
    return moved


def _whole_points(points: Tenths) -> str:
    return str(points // 10).replace("-", MINUS)


def chart(
    series: Sequence[Sequence[Tenths]],
    width: int,
    height: int,
    write: Callable[[Tenths], str] | None = None,
) -> Chart:
    """Lay out a chart. `series` holds every line's value after each round or match.

    The values are in tenths, and the axis is in whole points. All the lines start from 0.
    `write` words the values, if they are not points.
    """
    rows = [[0] * len(series[0]), *series]
    low = min(map(min, rows)) / 10
    high = max(map(max, rows)) / 10
    step = _step(high - low, _MOST_TICKS)
    # No line touches the top or the bottom.
    low -= step / 4
    high += step / 4
    right = width - _RIGHT
    bottom = height - _BOTTOM

    def x(number: int) -> float:
        return round(_LEFT + (right - _LEFT) * number / (len(rows) - 1), 1)

    def y(points: float) -> float:
        return round(_TOP + (bottom - _TOP) * (high - points) / (high - low), 1)

    ends = _apart([y(total / 10) for total in rows[-1]], bottom, _LABEL_HEIGHT)
    lines = [
        Line(
            seat=seat,
            points=" ".join(f"{x(number)},{y(row[seat] / 10)}" for number, row in enumerate(rows)),
            label=(write or show_points)(rows[-1][seat]),
            label_y=round(ends[seat], 1),
            end_y=y(rows[-1][seat] / 10),
        )
        for seat in range(len(ends))
    ]
    levels = range(math.ceil(low / step) * step, math.floor(high) + 1, step)
    every = _step(len(series), 2 * _MOST_TICKS if len(series) < 100 else _MOST_TICKS)
    return Chart(
        width=width,
        height=height,
        left=_LEFT,
        right=right,
        lines=lines,
        levels=[((write or _whole_points)(10 * level), y(level)) for level in levels],
        steps=[(number, x(number)) for number in range(every, len(rows), every)],
    )


def name_slots(drawing: Chart) -> list[int | None]:
    """The seat whose name goes in each slot beside the chart, from the top, or None.

    The names are set as HTML, in a column of equal slots, each as near to its line's end as it can
    be.
    """
    count = drawing.height // SLOT_HEIGHT
    # The tiny fraction keeps two lines that end in one slot in their order.
    nearest = [line.end_y // SLOT_HEIGHT + line.end_y / 10**6 for line in drawing.lines]
    # The heights are now in slots, so the names must be 1 apart, and the lowest is `count - 1`.
    seats = {int(slot): seat for seat, slot in enumerate(_apart(nearest, count - 1, 1))}
    return [seats.get(slot) for slot in range(count)]
