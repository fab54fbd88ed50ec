"""Planning a tournament's stages, from the first to the final.

In each stage some people, its `field`, play at several tables, and the best go `through` to the
next. A `Wish` holds what the organiser has chosen for a stage, and None in it leaves the default.
`position` is a stage's index. `event.stages` are the stages that have been seated, and a `Step`
describes any stage, seated or not.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from calculator.events.table_sizes import LARGEST_TABLE, SMALLEST_TABLE, even_sizes, sizes_for
from calculator.events.tournaments.tournament import Tournament, Wish
from calculator.scoring.errors import N_, Refusal
from calculator.scoring.rules import Rules

MOST_STAGES = 20


@dataclass(frozen=True)
class Step:
    """A stage as it is planned. Nobody goes through from the final.

    `field`, `tables` and `through` are counts: of its people, its tables, and those who go through.
    """

    field: int
    tables: int
    through: int
    rules: Rules

    @property
    def sizes(self) -> list[int]:
        return even_sizes(self.field, self.tables)

    @property
    def is_final(self) -> bool:
        return self.tables == 1 and not self.through

    def rules_at(self, size: int) -> Rules:
        """The rules for a table of this size, with how many of its places surely go through.

        That number is the rule `qualify`. A tie then matters only if it is for the last of those
        places. In the final, a tie for the win is always played off.
        """
        if self.is_final:
            return replace(self.rules, qualify=None, tie="play_on")
        return replace(self.rules, qualify=min(self.through // self.tables, size - 1) or None)


def _possible_tables(field: int) -> range:
    fewest = math.ceil(field / LARGEST_TABLE)
    most = max(field // SMALLEST_TABLE, 1)
    return range(fewest, most + 1)


def _possible_through(field: int) -> range:
    return range(SMALLEST_TABLE, field)


def through_of(field: int, wish: Wish) -> int:
    """How many go through from a stage with this many people.

    The default is the largest multiple of four within half the field, and at least four. A wish
    that withdrawals have made impossible gives way to the default.
    """
    if wish.through and wish.through in _possible_through(field):
        return wish.through
    return max(field // 8 * 4, 4)


def _step(event: Tournament, field: int, wish: Wish) -> Step:
    if wish.tables and wish.tables in _possible_tables(field):
        tables = wish.tables
    else:
        tables = len(sizes_for(field, event.table_size))
    through = through_of(field, wish) if tables > 1 else 0
    return Step(field, tables, through, wish.rules or event.rules)


def steps(event: Tournament) -> list[Step]:
    """Every stage to the final: the seated ones as they are, and then the rest as planned."""
    found = [
        Step(
            len(stage.people), len(stage.tables), stage.through, event.wish(n).rules or event.rules
        )
        for n, stage in enumerate(event.stages)
    ]
    while not found or not found[-1].is_final:
        field = found[-1].through if found else len(event.present)
        # Those who have withdrawn, and so are `away`, may leave too few to fill the next stage.
        if event.stages and len(found) == len(event.stages):
            field = min(field, len(set(event.stages[-1].people) - event.away))
        found.append(_step(event, max(field, SMALLEST_TABLE), event.wish(len(found))))
    if event.final_rules:
        found[-1] = replace(found[-1], rules=event.final_rules)
    return found


def check(event: Tournament) -> None:
    """Refuse a plan that cannot be played as it is wished."""
    planned = steps(event)
    if len(planned) > MOST_STAGES:
        problem = N_("This plan would need more than %(most)s stages. Let fewer go through.")
        raise Refusal("bad_plan", problem, most=MOST_STAGES)
    for position, step in list(enumerate(planned))[len(event.stages) :]:
        wish = event.wish(position)
        if wish.tables not in {None, step.tables}:
            problem = N_("Stage %(stage)s: %(count)s people need from %(low)s to %(high)s tables.")
            raise _impossible(problem, position, step.field, _possible_tables(step.field))
        if step.tables > 1 and wish.through is not None:
            _check_through(position, step.field, wish.through)
        for size in set(step.sizes):
            step.rules_at(size).check_playable(size)


def _impossible(problem: str, position: int, field: int, possible: range) -> Refusal:
    low = possible[0]
    high = possible[-1]
    return Refusal("bad_plan", problem, stage=position + 1, count=field, low=low, high=high)


def _check_through(position: int, field: int, through: int) -> None:
    if through not in _possible_through(field):
        problem = N_("Stage %(stage)s: of %(count)s people, %(low)s to %(high)s can go through.")
        raise _impossible(problem, position, field, _possible_through(field))


def with_plan(event: Tournament, plan: Sequence[Wish]) -> Tournament:
    """The tournament with new wishes, which are refused if they cannot be played.

    In the stage that is being played, only the number going through can still change.
    """
    before = event
    event = replace(event, plan=tuple(plan))
    last = len(event.stages) - 1
    stage = event.stages[last] if event.stages else None
    is_changed = stage and event.wish(last).through != before.wish(last).through
    if stage and is_changed and not stage.closed and not event.is_final(stage):
        through = event.wish(last).through
        if through is not None:
            _check_through(last, len(stage.people), through)
        usual = through_of(len(stage.people), Wish())
        event = event.with_stage(last, replace(stage, through=through or usual))
    check(event)
    return event


def with_rules(event: Tournament, position: int, rules: Rules) -> Tournament:
    """The tournament with other rules for one stage."""
    if position == len(steps(event)) - 1:
        return with_plan(replace(event, final_rules=rules), event.plan)
    wishes = [event.wish(n) for n in range(max(position + 1, len(event.plan)))]
    wishes[position] = replace(wishes[position], rules=rules)
    return with_plan(event, wishes)
