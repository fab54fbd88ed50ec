"""An evening: who plays next, and where everyone stands."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from calculator.events.event import Event, Results, Stage, Table, check_finished, competition_ranks
from calculator.game.errors import N_, Refusal
from calculator.game.points import Hundredths, Tenths

USUAL_TABLE = 4


@dataclass
class Standing:
    person: int
    rank: int = 1
    matches: int = 0
    wins: int = 0
    points: Tenths = 0
    balance: Hundredths = 0


def has_a_stake(event: Event, results: Results) -> bool:
    return bool(event.rules.stake) or any(each.result.settlement for each in results.values())


def standings(event: Event, results: Results) -> list[Standing]:
    """Over the finished matches: by balance, then wins, then points."""
    everyone = [Standing(person) for person in range(len(event.players))]
    for result, people, _is_damaged in (results[table.match] for table in event.tables):
        settlement = result.settlement
        for seat, person in enumerate(people) if result.winners else ():
            own = everyone[person]
            own.matches += 1
            own.wins += seat in result.winners
            own.points += result.totals[seat]
            own.balance += settlement.amounts[seat] if settlement else 0

    def merit(own: Standing) -> tuple[int, ...]:
        return -own.balance, -own.wins, -own.points

    everyone.sort(key=merit)
    for own, rank in zip(everyone, competition_ranks(list(map(merit, everyone))), strict=True):
        own.rank = rank
    return everyone


def _unbegun_dropped(event: Event, results: Results) -> Event:
    """Until its first call, a match can be seated again."""
    last = results[event.tables[-1].match] if event.stages else None
    return replace(event, stages=event.stages[:-1]) if last and last.is_untouched else event


def queue(event: Event, results: Results, *, last_makes_way: bool = False) -> list[int]:
    """All who are present, those with the best claim to the next match first."""
    tables = _unbegun_dropped(event, results).tables

    def claim(person: int) -> tuple[int, int]:
        played = [number for number, table in enumerate(tables) if person in table.people]
        return len(played), max(played, default=-1)

    fair = sorted(event.present, key=claim)
    if not last_makes_way or not tables:
        return fair
    result, people, _is_damaged = results[tables[-1].match]
    *stay, last = (people[seat] for seat in result.standings)
    waiting = [person for person in fair if person not in people]
    return [person for person in (*stay, *waiting, last) if person in fair]


def seat(event: Event, results: Results, people: Sequence[int] | None = None) -> Event:
    """Close the last match and seat the next. Chosen `people` may take an unbegun one's place."""
    if people is None:
        people = queue(event, results)[:USUAL_TABLE]
    else:
        event = _unbegun_dropped(event, results)
    if event.stages and not event.stages[-1].closed:
        check_finished(event.stages[-1], results)
    if len(event.present) < 3:
        raise Refusal("too_few", N_("Too few would be left for a table."))
    closed = (replace(stage, closed=True) for stage in event.stages)
    return replace(event, stages=(*closed, Stage((Table(tuple(sorted(people))),))))
