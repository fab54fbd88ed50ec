"""Run every benchmark, or those named: `python -m benchmarks printing`."""

import importlib
import sys

for name in sys.argv[1:] or ["printing", "files", "tapping", "serving", "heavy", "events", "hall"]:
    for benchmark in importlib.import_module(f"benchmarks.{name}").BENCHMARKS:
        benchmark()
