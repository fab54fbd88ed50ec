"""What the phone's app needs from the server: its files, and a way in for its new matches."""
