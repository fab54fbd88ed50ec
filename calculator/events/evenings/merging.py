"""Merging two versions of one evening, piece by piece.

`ours` is always the stored version, and `theirs` the one in a backup or an imported file. Matches
and payments are named by their ids. A person's number is their index in `players`, and so may
differ between the versions.

A person has ids, one from each phone that added them, and any of these finds them. `enlisted` finds
people by id or name, and adds those who are missing. `taken_out` and `taken_back` have the ids of
the matches and the payment records that were removed. A `void` match is left out of the money if it
is stopped early.

Two phones may record the same payment. `paid` has every record, and `cash` only the first of each
payment. A record is `doubtful` while nobody has said whether it repeats the one in its `same_as`.
"""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace

from calculator.events.evenings.evening import Evening, Who
from calculator.events.evenings.matches import set_void, take_out
from calculator.events.evenings.money import decide, pay, take_back
from calculator.events.evenings.people import enlisted
from calculator.scoring.errors import Refusal


def _same_people(ours: Evening, theirs: Evening) -> list[Who]:
    """The name or id by which to find each of their people in our evening.

    A file from before people had ids may have an id that we do not know. A seat in a match that
    both versions have then tells who is meant, even if the name has been corrected.
    """
    named = [Who(name, ids[0]) for name, ids in zip(theirs.players, theirs.ids, strict=True)]
    known = {id for ids in ours.ids for id in ids}
    tables = {table.match: table for table in ours.tables}
    for table in (table for table in theirs.tables if table.match in tables):
        for person, name in zip(table.people, ours.names(tables[table.match].people), strict=False):
            if named[person].id not in known:
                named[person] = Who(name)
    return named


def with_payments_of(event: Evening, other: Evening) -> Evening:
    """An evening with the other version's payments too, but for those that either took back."""
    # Version 2.1 made a payment's id from its payer, payee and amount, joined by hyphens. Such an
    # id may have been taken back and then used again, so it is not safe to take it back here.
    for id in [id for id in other.taken_back if "-" not in id]:
        event = take_back(event, id)
    named = _same_people(event, other)
    # `pay` takes a record for a repeat only of a payment that is not among those `seen`.
    seen = {record.id for record in other.paid}
    undecided = {record.id for record in event.doubtful}
    for record in other.paid:
        if record.id in undecided and record.is_confirmed:
            event = decide(event, record.id, is_same=True)
        if record.id not in event.taken_back:
            with suppress(Refusal):
                event, (payer, payee) = enlisted(event, named[record.payer], named[record.payee])
                event = pay(event, replace(record, payer=payer, payee=payee), seen)
    return _with_separate_payments_of(event, other)


def _with_separate_payments_of(event: Evening, other: Evening) -> Evening:
    """Settle our doubtful records of payments that the other version counts as two payments."""
    separate = {record.id for record in other.cash}
    for record in event.doubtful:
        if {record.id, record.same_as} <= separate:
            event = decide(event, record.id, is_same=False)
    return event


def without_what_was_undone_in(ours: Evening, later: Evening) -> Evening:
    """Our evening, without the payments and matches that a later version took back or out."""
    # That version is known to be the later one, so its word holds for the old kind of id too.
    for id in later.taken_back:
        ours = take_back(ours, id)
    for match in later.taken_out:
        ours = take_out(ours, match)
    return ours


def joined(
    ours: Evening, theirs: Evening, matches: Collection[str], *, is_playing: bool
) -> Evening:
    """Our evening, with these matches of theirs added.

    `is_playing` says that our last match is unfinished, and it then stays last. A match is left out
    if its players do not fit on the list.
    """
    named = _same_people(ours, theirs)
    ended = ours.ended
    for table in (table for table in theirs.matches if table.match in matches):
        with suppress(Refusal):
            longer, people = enlisted(ours, *(named[person] for person in table.people))
            position = len(ours.matches) - 1 if is_playing else len(ours.matches)
            ours = longer.with_match(replace(table, people=tuple(people)), position)
    # `added` has the matches that were played outside the evening, and joined it afterwards.
    return replace(ours, ended=ended, added=ours.added | theirs.added)


def with_players_of(ours: Evening, theirs: Evening, matches: Collection[str]) -> Evening:
    """Our evening, with these matches' players, names and `void` taken from `theirs`."""
    named = _same_people(ours, theirs)
    for table in theirs.matches:
        position = ours.position_of(table.match)
        if table.match not in matches or position is None:
            continue
        with suppress(Refusal):  # A name may be another person's here. Then our version stays.
            event, people = enlisted(ours, *(named[person] for person in table.people))
            names = list(event.players)
            for person, name in zip(people, theirs.names(table.people), strict=True):
                names[person] = name
            seated = replace(event.matches[position], people=tuple(people), void=table.void)
            ours = replace(event, players=tuple(names)).with_match_at(position, seated)
    return ours


def voided_differently(ours: Evening, theirs: Evening) -> list[str]:
    """The matches that both versions have, and that are `void` in only one of them."""
    void_here = {table.match: table.void for table in ours.matches}
    void_there = {table.match: table.void for table in theirs.matches}
    return [match for match, void in void_here.items() if void_there.get(match, void) != void]


def with_terms_of(event: Evening, other: Evening) -> Evening:
    """An evening with the other version's rules, and with each match `void` as it is there."""
    for table in other.matches:
        event = set_void(event, table.match, is_void=table.void)
    return replace(event, rules=other.rules)
