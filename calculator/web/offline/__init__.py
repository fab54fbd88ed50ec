"""Keeping score with no server: the pages that a phone keeps, and the way back from there."""
