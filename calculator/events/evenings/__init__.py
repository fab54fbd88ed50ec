"""Evenings: a few people take turns at one table, and settle the money. Start at `evening.py`."""
