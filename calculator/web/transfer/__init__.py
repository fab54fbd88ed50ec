"""Importing and exporting through the pages."""
