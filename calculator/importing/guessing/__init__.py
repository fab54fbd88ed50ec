"""Guessing the layout of a spreadsheet from its cells. Start at `sheet.py`."""
