"""Forms turn text into numbers. The rules are checked in `calculator.game`."""
