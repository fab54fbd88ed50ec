"""Heavy work, kept away from the taps: one bounded queue, and the processes that serve it."""
