"""Heavy work, such as printing and importing, done where it cannot slow the saving of scores.

There is one bounded queue, and the processes that serve it.
"""
