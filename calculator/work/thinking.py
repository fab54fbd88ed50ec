"""The bots' thinking, as jobs for the queue."""

from functools import partial
from random import Random

from calculator.cards.game import PLAYER, Game, SheetState
from calculator.cards.hints import CallHint, CardHint, hint
from calculator.cards.view import View
from calculator.storage.summary import digest
from calculator.work.jobs import Asker, Desk, Job, Runner

_SECONDS = 0.15  # For the strong bots.


def _answered(game: Game, sheet: SheetState, _desk: Desk) -> Game:
    return game.answered(sheet)


def _hint(view: View, chance: Random, _desk: Desk) -> CallHint | CardHint:
    return hint(view, chance)


def _nothing(_desk: Desk) -> None:
    pass


def wake_the_bots(runner: Runner) -> None:
    """A worker takes a second to start, which it can do while the player looks at their cards."""
    runner.run_when_idle("bots", lambda: Job(_nothing, "bots", 0), lambda _key, _outcome: None)


def answered(runner: Runner, game: Game, sheet: SheetState, asker: Asker) -> Game:
    if not game.waits_for_a_bot:
        return game
    key = digest(f"moves {game} {sheet}")
    return runner.run(Job(partial(_answered, game, sheet), key, _SECONDS, is_urgent=True), asker)


def hint_for(runner: Runner, game: Game, sheet: SheetState, asker: Asker) -> CallHint | CardHint:
    work = partial(_hint, game.view(PLAYER, sheet), game.chance())
    key = digest(f"hint {game} {sheet}")
    return runner.run(Job(work, key, _SECONDS, is_urgent=True), asker)
