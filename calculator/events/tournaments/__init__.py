"""Tournaments: the best of each stage go through to the next. Start at `tournament.py`."""
