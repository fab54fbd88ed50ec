"""Run every benchmark, or those named: `python -m benchmarks printing`."""

import importlib
import sys

_ALL = [
    "printing",
    "files",
    "tapping",
    "serving",
    "heavy",
    "events",
    "seasons",
    "bots",
    "coach",
    "hall",
    "rooms",
]

# A process that a benchmark starts may import this file too, and must not run them all again.
if __name__ == "__main__":
    for name in sys.argv[1:] or _ALL:
        for benchmark in importlib.import_module(f"benchmarks.{name}").BENCHMARKS:
            benchmark()
