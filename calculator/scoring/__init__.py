"""Scoring one match: the match as an immutable value, and all that follows from it."""
