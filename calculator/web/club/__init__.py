"""The pages of a scorebook, which holds a club's matches: its lists, leaderboard and players."""
