"""Evenings, tournaments and leagues, as immutable values with no storage.

`event.py` has what all three share, and each kind has a folder. `changes.py` lists all that can be
done to an event, and `applying.py` does it.
"""
