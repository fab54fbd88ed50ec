"""The `Tournament`: the best of each stage go through to the next, until one table plays the final.

A stage is one set of tables that play at the same time, and its `position` is its index.
"""

from dataclasses import dataclass

from calculator.events.competitions.competition import Competition, Stage
from calculator.scoring.errors import N_
from calculator.scoring.rules import Rules


@dataclass(frozen=True)
class Wish:
    """What the organiser has chosen for a stage. None leaves the default."""

    tables: int | None = None
    through: int | None = None  # How many people go through to the next stage.
    rules: Rules | None = None


@dataclass(frozen=True)
class Tournament(Competition):
    """A day's competition, with the organiser's wishes for its stages."""

    kind = "tournament"
    WRONG_SIZE = N_("A tournament is for %(low)s to %(high)s entrants, not %(count)s.")

    plan: tuple[Wish, ...] = ()  # The wishes, by the position of their stage.
    # The final's rules are not in the plan, as the number of stages may change.
    final_rules: Rules | None = None

    @property
    def finished(self) -> bool:
        return bool(self.stages) and self.open_stage is None and self.is_final(self.stages[-1])

    def is_final(self, stage: Stage) -> bool:
        """Whether a stage is the final: one table, from which nobody goes through."""
        return len(stage.tables) == 1 and not stage.through

    def wish(self, position: int) -> Wish:
        return self.plan[position] if position < len(self.plan) else Wish()
