"""What tournaments and leagues share: stages of many tables. Start at `competition.py`."""
