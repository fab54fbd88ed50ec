"""The game itself: a match as an immutable value, and all that follows from it."""
