"""Changing an evening's list of people: who comes, who leaves, and their names.

A `person` is an index into the evening's `players`. A change names someone by a `Who`. If that has
an id, it comes from a phone, which may have had no signal for days. The person is then added if the
list lacks them, even past its usual limit, so that nothing the phone did is lost.

The phone makes the same changes by itself, in `frontend/src/events/changes.ts`.
"""

from collections.abc import Sequence
from dataclasses import replace

from calculator.events.evenings.evening import Evening, Who
from calculator.events.event import Table
from calculator.scoring.errors import N_, Refusal


def enlisted(evening: Evening, *named: Who) -> tuple[Evening, list[int]]:
    """The evening with these people on its list, and their numbers there.

    Two phones that add the same name mean the same person, who then has both ids.
    """
    people = []
    for who in named:
        person = evening.find(who)
        ids = list(evening.ids)
        if person is None:
            person = len(evening.players)
            ids.append((who.id,) if who.id else ())
            evening = replace(evening, players=(*evening.players, who.name), ids=tuple(ids))
        elif who.id and who.id not in ids[person]:
            ids[person] = (*ids[person], who.id)
            evening = replace(evening, ids=tuple(ids))
        people.append(person)
    return evening, people


def known(evening: Evening, *named: Who) -> tuple[Evening, list[int]]:
    """Do what `enlisted` does, but refuse a name with no id that is not on the list."""
    for who in named:
        if not who.id:
            evening.must_be_listed(who.name)
    return enlisted(evening, *named)


def add(evening: Evening, names: Sequence[str]) -> Evening:
    evening = replace(evening, players=(*evening.players, *names))
    if names:
        evening.check_room()
    return evening


def arrive(evening: Evening, who: Who) -> Evening:
    """Add someone, or bring them back. They wait for their turn to play."""
    if not who.id and evening.find(who) is None:
        return add(evening, [who.name])
    evening, (person,) = enlisted(evening, who)
    return replace(evening, away=evening.away - {person})


def leave(evening: Evening, who: Who) -> tuple[Evening, int]:
    """The evening with someone marked as `away`, and that person's number."""
    evening, (person,) = known(evening, who)
    return replace(evening, away=evening.away | {person}), person


def rename(evening: Evening, who: Who, name: str) -> Evening:
    evening, (person,) = known(evening, who)
    return evening.renamed(person, name)


def strike_off(evening: Evening, who: Who) -> Evening:
    person = evening.find(who)
    return evening if person is None else evening.without(person)


def merge(evening: Evening, who: Who, into: Who) -> Evening:
    """Make two people one, with one balance. It is refused if they ever sat at one table."""
    evening, (gone, staying) = known(evening, who, into)
    if gone == staying:
        return evening  # Another phone has merged them already.
    if any({gone, staying} <= set(table.people) for table in evening.matches):
        problem = N_("%(name)s and %(other)s have played in one match, so they are two people.")
        name, other = evening.names([gone, staying])
        raise Refusal("sat_together", problem, name=name, other=other)

    def merged(person: int) -> int:
        return staying if person == gone else person

    def reseated(table: Table) -> Table:
        return replace(table, people=tuple(map(merged, table.people)))

    # A payment from one of the two to the other would now be from a person to themselves.
    between_them = {each.id for each in evening.paid if {each.payer, each.payee} == {gone, staying}}
    paid = tuple(
        replace(each, payer=merged(each.payer), payee=merged(each.payee))
        for each in evening.paid
        if each.id not in between_them
    )
    ids = list(evening.ids)
    ids[staying] = (*ids[staying], *ids[gone])
    # The merged person is here if either of the two is.
    away = evening.away if gone in evening.away else evening.away - {staying}
    taken_back = evening.taken_back | between_them
    evening = replace(evening, paid=paid, ids=tuple(ids), away=away, taken_back=taken_back)
    return evening.with_tables(reseated).without(gone)
