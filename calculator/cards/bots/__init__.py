"""The three bots. Each is given only a `View` of what one seat knows, and so cannot cheat."""

from random import Random
from typing import Literal, get_args

from calculator.cards.bots import easy, steady, strong
from calculator.cards.view import View

Level = Literal["easy", "steady", "strong"]
LEVELS: tuple[Level, ...] = get_args(Level)


def move(view: View, level: Level, chance: Random) -> int:
    """A bot's move: a call if the seat has not called, and otherwise a card, which is one bit."""
    if level == "strong":
        return strong.best_call(view, chance).call if view.must_call else strong.card(view, chance)
    if level == "steady":
        return steady.call(view) if view.must_call else steady.card(view)
    return easy.call(view) if view.must_call else easy.card(view, chance)
