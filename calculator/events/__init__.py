"""Evenings and tournaments: pure values, and what follows from their matches' results."""
