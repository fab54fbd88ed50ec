"""Reading matches from the file that a user brings, whoever wrote it. Start at `reading.py`."""
