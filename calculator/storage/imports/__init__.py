"""Storing the matches and events of a file, all or none, and none twice."""
