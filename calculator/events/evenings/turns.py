"""Taking turns in an evening: who plays the next match.

A `person` is an index into the evening's `players`. `results` has each match's result by the
match's id. A match `is_untouched` if it has no calls yet and has not been stopped.
"""

from collections.abc import Sequence
from dataclasses import replace

from calculator.events.evenings.evening import Evening, EveningTable, Who
from calculator.events.event import too_few
from calculator.events.report import Results
from calculator.events.table_sizes import SMALLEST_TABLE, USUAL_TABLE
from calculator.scoring.errors import N_, Refusal


def queue(evening: Evening, results: Results) -> list[int]:
    """The people who are present, in the order of their turn to play.

    Whoever has played the fewest matches comes first, and then whoever has sat out longest.
    """
    tables = [table for table in evening.matches if not results[table.match].is_untouched]

    def claim(person: int) -> tuple[int, int]:
        played = [number for number, table in enumerate(tables) if person in table.people]
        return len(played), max(played, default=-1)

    return sorted(evening.present, key=claim)


def seat_next(evening: Evening, results: Results) -> Evening:
    """Seat those whose turn it is, once the last match is over."""
    if evening.matches and not results[evening.matches[-1].match].result.finished:
        raise Refusal("unfinished", N_("The match is not finished. Play on, or stop it early."))
    if len(evening.present) < SMALLEST_TABLE:
        raise too_few()
    people = queue(evening, results)[:USUAL_TABLE]
    return evening.with_match(EveningTable(tuple(sorted(people))))


def start(evening: Evening, results: Results, named: Sequence[Who]) -> Evening:
    """Start a match for those of these people who are present, or else for those in turn.

    It is always a new match, whatever is being played.
    """
    in_turn = queue(evening, results)
    chosen = [evening.find(who) for who in named]
    people = [person for person in in_turn if person in chosen] if named else in_turn[:USUAL_TABLE]
    return evening.with_match(EveningTable(tuple(sorted(people)), started=True))


def unseat(evening: Evening, results: Results, person: int) -> Evening:
    """Give the seat of someone who is now `away` to the next in turn.

    That happens only in a last match that has no numbers, and that nobody has tapped Start for.
    """
    if not evening.matches:
        return evening
    last = evening.matches[-1]
    if last.started or person not in last.people or not results[last.match].is_untouched:
        return evening
    fewer = replace(evening, matches=evening.matches[:-1])
    # The others at that table come first, so that they keep their seats.
    in_turn = sorted(queue(fewer, results), key=lambda other: other not in last.people)
    people = in_turn[: len(last.people)]
    if len(people) < SMALLEST_TABLE:
        return fewer
    return fewer.with_match(EveningTable(tuple(sorted(people))))
