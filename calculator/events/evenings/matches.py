"""Changing which matches an evening has, and who played them.

A `match` is a match's id, and its `position` is its index in `evening.matches`. A `Who` names a
person, and `enlisted` adds those who are not on the evening's list. `results` has each match's
result by its id.

The phone makes the same changes by itself, in `frontend/src/events/changes.ts`.
"""

from collections.abc import Sequence
from dataclasses import replace

from calculator.events.evenings.evening import Deleted, Evening, EveningTable, Who
from calculator.events.evenings.people import enlisted
from calculator.events.event import unknown_person
from calculator.events.report import Results
from calculator.scoring.errors import N_, Refusal


def add(
    evening: Evening, match: str, named: Sequence[Who], *, was_begun_outside: bool = False
) -> Evening:
    """Add a match. One that is there already stays as it is, and a deleted one regains its place.

    `named` are its players, in the order of their first seats.
    """
    if match in evening.places:
        return evening
    longer, people = enlisted(evening, *named)
    if len(set(people)) < len(people):
        raise Refusal("bad_seating", N_("Two of its players have been merged into one person."))
    if was_begun_outside:
        longer = replace(longer, added=longer.added | {match})
        is_by_name_alone = not any(who.id for who in named)
        if is_by_name_alone and longer.players != evening.players:
            longer.check_room()
    table = EveningTable(tuple(people), match, started=True)
    # If the match was deleted earlier, `was` has the position and `void` that it had then.
    was = next((each for each in evening.deleted if each.match == match), None)
    if not was:
        return longer.with_match(table)
    back = longer.with_match(replace(table, void=was.void), was.position)
    still_deleted = tuple(each for each in evening.deleted if each != was)
    return replace(back, ended=evening.ended, deleted=still_deleted)


def _without(evening: Evening, match: str) -> Evening:
    return replace(evening, matches=tuple(each for each in evening.matches if each.match != match))


def take_out(evening: Evening, match: str) -> Evening:
    """Take a match out of the evening, and remember that so that no older file puts it back."""
    if match not in evening.places:
        return evening
    return replace(_without(evening, match), taken_out=evening.taken_out | {match})


def delete(evening: Evening, match: str) -> Evening:
    """Take out a match that is being deleted, and remember its place in case it is brought back."""
    position = evening.position_of(match)
    if position is None:
        return evening
    was = Deleted(match, position, evening.matches[position].void)
    return replace(take_out(evening, match), deleted=(*evening.deleted, was))


def drop_unless_begun(evening: Evening, results: Results, match: str) -> Evening:
    """Cancel a match, unless calls have been entered in it by now."""
    if match not in results or results[match].has_begun:
        return evening
    return _without(evening, match)


def remove_at(evening: Evening, results: Results, position: int) -> Evening:
    """Take out the match at a position, or cancel it if it has not begun."""
    if position not in range(len(evening.matches)):
        raise Refusal("not_found", N_("This evening has no such match."))
    match = evening.matches[position].match
    if results[match].has_begun or results[match].is_damaged:
        return take_out(evening, match)
    return _without(evening, match)


def set_void(evening: Evening, match: str, *, is_void: bool) -> Evening:
    """Say whether a match is left out of the money if it is stopped early."""
    position = evening.position_of(match)
    if position is None:
        return evening
    return evening.with_match_at(position, replace(evening.matches[position], void=is_void))


def give_seat(evening: Evening, match: str, player: int, who: Who) -> Evening:
    """Give a seat of a match to whoever really sat there.

    `player` is an index into the table's `people`, who are listed as they sat when the match was
    made. If `who` has another seat of the same match, the two swap.
    """
    position = evening.position_of(match)
    if position is None:
        return evening
    evening, (person,) = enlisted(evening, who)
    table = evening.matches[position]
    if player not in range(len(table.people)):
        raise unknown_person()
    swapped = {person: table.people[player], table.people[player]: person}
    people = tuple(swapped.get(each, each) for each in table.people)
    return evening.with_match_at(position, replace(table, people=people))
