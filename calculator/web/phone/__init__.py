"""What the phone's app needs from the server: its files, and a way to store its new matches."""
