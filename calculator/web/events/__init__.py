"""Evenings, tournaments and leagues."""
