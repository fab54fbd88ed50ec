"""What many matches say about their players: the leaderboard, and each player's record."""
