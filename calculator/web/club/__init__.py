"""Everything under `/b/KEY`: a scorebook, its leaderboard and its players."""
