"""Spreadsheets: rows of text cells, in whatever layout a group has kept its scores."""
