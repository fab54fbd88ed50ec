"""Scorebooks, matches and their revisions, in SQLite or PostgreSQL."""
