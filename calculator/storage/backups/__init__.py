"""Backing up the database, restoring a backup, and dealing with damage."""
