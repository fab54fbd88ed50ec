"""Comparing and merging two versions of one event.

`ours` is always the stored version, and `theirs` the one in a backup or an imported file. Matches
and payments are named by their ids. A person's number is their index in `players`, and so may
differ between the versions. Only evenings are merged piece by piece.

In an evening, each stage is one match at one table. A person has ids, one from each phone that
added them, and any of these finds them. `enlisted` finds people by id or name, and adds those who
are missing. `taken_out` and `taken_back` have the ids of the matches and the payment records that
were removed. A `void` match is left out of the money if it is stopped early.

Two phones may record the same payment. `paid` has every record, and `cash` only the first of each
payment. A record is `doubtful` while nobody has said whether it repeats the one in its `same_as`.
"""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace

from calculator.events.evenings import standings as evening
from calculator.events.evenings.changing import (
    Who,
    decide,
    enlisted,
    pay,
    set_void,
    take_back,
    take_out,
)
from calculator.events.event import Event
from calculator.scoring.errors import Refusal


def with_only(event: Event, matches: Collection[str]) -> Event:
    """The event without the tables whose matches are not among these.

    An evening loses just those matches. A tournament or a league goes back to before the first
    stage that has such a table.
    """
    whole = [all(table.match in matches for table in stage.tables) for stage in event.stages]
    if all(whole):
        return event
    # `with_last_open` keeps only these stages, and reopens the last of them.
    if event.kind != "evening":
        return event.with_last_open(event.stages[: whole.index(False)])
    return event.with_last_open([stage for n, stage in enumerate(event.stages) if whole[n]])


def goes_further(theirs: Event, ours: Event) -> bool:
    """Whether `theirs` looks like a later state of `ours`.

    This has to be guessed, as an imported file has no revision number to compare.
    """

    def progress(event: Event) -> tuple[int, ...]:
        # Adding a thing and taking it away again are two steps, so each removal counts as two.
        matches = len(event.stages) + 2 * len(event.taken_out)
        closed = sum(stage.closed for stage in event.stages)
        payments = len(event.paid) + 2 * len(event.taken_back)
        return matches, closed, payments, len(event.players), event.ended

    has_our_people = theirs.players[: len(ours.players)] == ours.players
    is_undone = ours.taken_out & {table.match for table in theirs.tables}
    is_undone |= ours.taken_back & {each.id for each in theirs.paid}
    return has_our_people and not is_undone and progress(theirs) > progress(ours)


def _same_people(ours: Event, theirs: Event) -> list[Who]:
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


def with_payments_of(event: Event, other: Event) -> Event:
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


def _with_separate_payments_of(event: Event, other: Event) -> Event:
    """Settle our doubtful records of payments that the other version counts as two payments."""
    separate = {record.id for record in other.cash}
    for record in event.doubtful:
        if {record.id, record.same_as} <= separate:
            event = decide(event, record.id, is_same=False)
    return event


def without_what_was_undone_in(ours: Event, later: Event) -> Event:
    """Our evening, without the payments and matches that a later version took back or out."""
    # That version is known to be the later one, so its word holds for the old kind of id too.
    for id in later.taken_back:
        ours = take_back(ours, id)
    for match in later.taken_out:
        ours = take_out(ours, match)
    return ours


def joined(ours: Event, theirs: Event, matches: Collection[str], *, is_playing: bool) -> Event:
    """Our evening, with these matches of theirs added.

    `is_playing` says that our last match is unfinished, and it then stays last. A match is left out
    if its players do not fit on the list.
    """
    named = _same_people(ours, theirs)
    ended = ours.ended
    for stage in (stage for stage in theirs.stages if stage.tables[0].match in matches):
        with suppress(Refusal):
            (table,) = stage.tables
            longer, people = enlisted(ours, *(named[person] for person in table.people))
            seated = replace(stage, tables=(replace(table, people=tuple(people)),))
            position = len(ours.stages) - 1 if is_playing else len(ours.stages)
            ours = evening.with_match(longer, seated, position)
    # `added` has the matches that were played outside the evening, and joined it afterwards.
    return replace(ours, ended=ended, added=ours.added | theirs.added)


def with_players_of(ours: Event, theirs: Event, matches: Collection[str]) -> Event:
    """Our evening, with these matches' players, names and `void` taken from `theirs`."""
    named = _same_people(ours, theirs)
    for stage in theirs.stages:
        (table,) = stage.tables
        position = ours.position_of(table.match)
        if table.match not in matches or position is None:
            continue
        with suppress(Refusal):  # A name may be another person's here. Then our version stays.
            event, people = enlisted(ours, *(named[person] for person in table.people))
            names = list(event.players)
            for person, name in zip(people, theirs.names(table.people), strict=True):
                names[person] = name
            seated = replace(table, people=tuple(people))
            own_stage = replace(event.stages[position], tables=(seated,), void=stage.void)
            ours = replace(event, players=tuple(names)).with_stage(position, own_stage)
    return ours


def voided_differently(ours: Event, theirs: Event) -> list[str]:
    """The matches that both versions have, and that are `void` in only one of them."""
    void_here = {stage.tables[0].match: stage.void for stage in ours.stages}
    void_there = {stage.tables[0].match: stage.void for stage in theirs.stages}
    return [match for match, void in void_here.items() if void_there.get(match, void) != void]


def with_terms_of(event: Event, other: Event) -> Event:
    """An evening with the other version's rules, and with each match `void` as it is there."""
    for stage in other.stages:
        event = set_void(event, stage.tables[0].match, void=stage.void)
    return replace(event, rules=other.rules)
