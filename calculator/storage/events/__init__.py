"""Storing evenings, tournaments and leagues, and keeping their matches in step."""
