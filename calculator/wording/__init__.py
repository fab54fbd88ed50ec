"""Matches, cards and events in words, shared by the pages, the sheet and the command line."""
