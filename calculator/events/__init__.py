"""Evenings, tournaments and leagues, as immutable values with no storage. Start at `event.py`."""
