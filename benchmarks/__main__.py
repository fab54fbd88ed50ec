"""Run every benchmark, or those named: `python -m benchmarks printing`."""

import importlib
import sys

_ALL = ["printing", "files", "tapping", "serving", "heavy", "events", "bots", "coach", "hall"]

if __name__ == "__main__":  # Not in the processes that a benchmark starts.
    for name in sys.argv[1:] or _ALL:
        for benchmark in importlib.import_module(f"benchmarks.{name}").BENCHMARKS:
            benchmark()
