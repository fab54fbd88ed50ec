"""Two versions of one event: the one that is stored, and the one in a file."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import replace

from calculator.events.event import Event, Stage, Table
from calculator.game.errors import Refusal
from calculator.game.text import name_key


def _with_last_open(event: Event, stages: Sequence[Stage]) -> Event:
    last = len(stages) - 1
    closed = (replace(stage, closed=position < last) for position, stage in enumerate(stages))
    return replace(event, stages=tuple(closed))


def with_only(event: Event, matches: Collection[str]) -> Event:
    """An evening loses its other matches. A tournament goes back to before the first of them."""
    whole = [all(table.match in matches for table in stage.tables) for stage in event.stages]
    if all(whole):
        return event
    if event.kind != "evening":
        return _with_last_open(event, event.stages[: whole.index(False)])
    return _with_last_open(event, [stage for n, stage in enumerate(event.stages) if whole[n]])


def goes_further(theirs: Event, ours: Event) -> bool:
    """Whether `theirs` looks like a later state of `ours`, for a file that carries no revision."""

    def progress(event: Event) -> tuple[int, ...]:
        return len(event.stages), sum(s.closed for s in event.stages), len(event.players)

    has_our_people = theirs.players[: len(ours.players)] == ours.players
    return has_our_people and progress(theirs) > progress(ours)


def _same_people(ours: Event, theirs: Event) -> dict[int, str]:
    """Our name for each of their people. A seat in a shared match outlasts a corrected name."""
    names, tables = dict(enumerate(theirs.players)), {table.match: table for table in ours.tables}
    for table in (table for table in theirs.tables if table.match in tables):
        our_names = (ours.players[person] for person in tables[table.match].people)
        names.update(zip(table.people, our_names, strict=False))
    return names


def _with_match(evening: Event, match: str, names: Sequence[str], position: int) -> Event:
    roster = {name_key(name): name for name in evening.players}
    roster |= {name_key(name): name for name in names if name_key(name) not in roster}
    table = Table(tuple(list(roster).index(name_key(name)) for name in names), match)
    stages = [*evening.stages[:position], Stage((table,)), *evening.stages[position:]]
    return _with_last_open(replace(evening, players=tuple(roster.values())), stages)


def joined(ours: Event, theirs: Event, matches: Collection[str], *, is_playing: bool) -> Event:
    """Our evening, with these matches of theirs. One that `is_playing` here stays the last.

    A match is left out if its players do not fit on the list.
    """
    names = _same_people(ours, theirs)
    for table in (table for table in theirs.tables if table.match in matches):
        with suppress(Refusal):
            seated = [names[person] for person in table.people]
            ours = _with_match(ours, table.match, seated, len(ours.stages) - is_playing)
    return ours
