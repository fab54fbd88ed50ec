"""A game against three bots, and "Was that card legal?"."""
