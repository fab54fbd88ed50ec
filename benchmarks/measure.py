"""Timing, and the line that reports a ratio."""

import statistics
import time
from collections.abc import Callable, Mapping


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def medians(works: Mapping[str, Callable[[], object]], times: int) -> dict[str, float]:
    """Each is warmed, then run in turn with the others, so that a busy moment hits all alike."""
    for work in works.values():
        work()
    runs = [{name: seconds(work) for name, work in works.items()} for _ in range(times)]
    return {name: statistics.median(run[name] for run in runs) for name in works}


def report(what: str, over: float, under: float, goal: float, unit: str = "ms") -> None:
    scale = 1000 if unit == "ms" else 1
    verdict = "met" if over / under <= goal else "MISSED"
    figures = f"{over * scale:.4g} ÷ {under * scale:.4g} {unit}"
    print(f"{what}: {over / under:.2f} ({figures}); goal {goal}, {verdict}", flush=True)
