"""Storing matches: making them, reading them, saving changes, and deleting them."""
