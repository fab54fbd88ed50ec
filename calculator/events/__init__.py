"""Evenings, tournaments and leagues: pure values, and what follows from their matches."""
