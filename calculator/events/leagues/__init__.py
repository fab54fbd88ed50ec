"""Leagues: the members meet at other tables each week, for points. Start at `league.py`."""
