"""The routes of a game against three bots, and of the page "Was that card legal?"."""
