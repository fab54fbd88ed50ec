"""Benchmarks of speed, memory and the bots' strength. `make bench` runs them all.

Most figures are ratios of two timings from one run, so that they mean the same on any machine.
Each module that can be run lists its functions in `BENCHMARKS`. The results are in
`docs/performance.md`.
"""
