"""The strong bot's and the coach's thinking, as jobs for the queue.

The coach reviews a deal, and finds one seat's mistakes. A `View` is what one seat can see. Each job
for a move, a hint or a review gets a random key, so that no two are taken for the same job.
"""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import TypeVar

from calculator.cards import bots
from calculator.cards.coach import Mistake
from calculator.cards.hints import CallHint, CardHint, hint
from calculator.cards.view import View
from calculator.files.cards import ToReview
from calculator.storage.database.schema import new_key
from calculator.work.jobs import Desk, Job, Runner

T = TypeVar("T")

# Roughly how many seconds each takes.
_FOR_A_MOVE = 0.15
_FOR_A_REVIEW = 1.5


def _done(work: Callable[[], T], _desk: Desk) -> T:
    """Do work that needs no `Desk`, which is what every job is given.

    Unlike a lambda, this function can be sent to a worker's process.
    """
    return work()


def _nothing(_desk: Desk) -> None:
    pass


def wake_the_bots(runner: Runner) -> None:
    """Start a worker's process with an empty job, while the player looks at their cards.

    Starting takes a second, for which the first move would otherwise wait.
    """
    # The job takes 0 seconds, and its outcome is ignored. "bots" only names it in the queue.
    runner.run_when_idle("bots", lambda: Job(_nothing, "bots", 0), lambda _key, _outcome: None)


def for_a_move(view: View, chance: Random) -> Job[int]:
    work = partial(bots.move, view, "strong", chance)
    return Job(partial(_done, work), new_key(), _FOR_A_MOVE, is_urgent=True)


def for_a_hint(view: View, chance: Random) -> Job[CallHint | CardHint]:
    return Job(partial(_done, partial(hint, view, chance)), new_key(), _FOR_A_MOVE, is_urgent=True)


def for_a_review(asked: ToReview) -> Job[tuple[list[Mistake], Mistake | None]]:
    return Job(partial(_done, asked.findings), new_key(), _FOR_A_REVIEW, is_urgent=True)
