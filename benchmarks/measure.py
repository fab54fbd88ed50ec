"""Helpers that time a piece of work, and print a ratio beside its goal."""

import statistics
import time
from collections.abc import Callable, Mapping


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def medians(works: Mapping[str, Callable[[], object]], times: int) -> dict[str, float]:
    """Run each piece of work many times, and return its median time in seconds, by its name.

    Each runs once first, to warm up. Then they take turns, so that a busy moment slows all alike.
    """
    for work in works.values():
        work()
    runs = [{name: seconds(work) for name, work in works.items()} for _ in range(times)]
    return {name: statistics.median(run[name] for run in runs) for name in works}


def report(what: str, over: float, under: float, goal: float | None, unit: str = "ms") -> None:
    """Print the ratio `over` ÷ `under`, and whether it is within its goal, if it has one.

    With the unit "ms", the two figures are given in seconds and printed in milliseconds.
    """
    ratio = over / under
    scale = 1000 if unit == "ms" else 1
    line = f"{what}: {ratio:.2f} ({over * scale:.4g} ÷ {under * scale:.4g} {unit})"
    if goal is not None:
        verdict = "met" if ratio <= goal else "MISSED"
        line += f"; goal {goal}, {verdict}"
    print(line, flush=True)
