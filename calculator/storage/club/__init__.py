"""A scorebook as a whole: its lists, its leaderboard, its names and its links."""
