"""The changes that a phone makes to an evening, perhaps days before they reach the server.

Each change returns a new `Event`, and none depends on the version that the phone saw. A `match` is
a match's id, and a person's number is their index in the event's `players`. Each of the event's
`stages` holds one match, at one table.

A person also has ids, in `event.ids[person]`: one from each phone that has added their name.

`event.paid` has the phones' records of payments. Two phones may record the same payment, and the
two records then share a `payment_id`. `event.cash` has only the first record of each payment.

The phone applies the same changes by itself, in `frontend/src/events/changes.ts`.
"""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import NamedTuple

from calculator.events.evenings import standings as evening
from calculator.events.event import Deleted, Event, Paid, Results, Stage, Table
from calculator.scoring.errors import N_, Refusal

MOST_PAYMENTS = 1000


class Who(NamedTuple):
    """A person as a phone knows them. The id still finds them after their name is corrected."""

    name: str
    id: str = ""


def find(event: Event, who: Who) -> int | None:
    """The number of the person with this id, or else with this name. None if there is nobody."""
    by_id = (person for person, ids in enumerate(event.ids) if who.id in ids)
    return next(by_id, event.person_called(who.name))


def enlisted(event: Event, *named: Who) -> tuple[Event, list[int]]:
    """The evening with these people on its list, and their numbers there.

    Two phones that add the same name mean the same person, who then has both ids.
    """
    people = []
    for who in named:
        person = find(event, who)
        if person is None:
            person = len(event.players)
            own_ids = (who.id,) if who.id else ()
            ids = (*event.ids, own_ids)
            event = replace(event, players=(*event.players, who.name), ids=ids)
        elif who.id and who.id not in event.ids[person]:
            more = (*event.ids[person], who.id)
            event = replace(event, ids=(*event.ids[:person], more, *event.ids[person + 1 :]))
        people.append(person)
    return event, people


def add_match(event: Event, match: str, named: Sequence[Who], *, added: bool = False) -> Event:
    """Add a match. One that is there already stays as it is, and a deleted one regains its place.

    `named` are its players, in the order of their first seats. `added` marks a match that was begun
    outside the evening.
    """
    if event.position_of(match) is not None:
        return event
    event, people = enlisted(event, *named)
    if added:
        event = replace(event, added=event.added | {match})
    stage = Stage((Table(tuple(people), match),), started=True)
    # If the match was deleted earlier, `was` has the position and `void` that its stage had then.
    was = next((each for each in event.deleted if each.match == match), None)
    if not was:
        return evening.with_match(event, stage)
    back = evening.with_match(event, replace(stage, void=was.void), was.position)
    return replace(back, ended=event.ended, deleted=tuple(d for d in event.deleted if d != was))


def _without(event: Event, match: str) -> Event:
    """The evening without this match, with every stage closed but the last."""
    return event.with_last_open([s for s in event.stages if s.tables[0].match != match])


def take_out(event: Event, match: str) -> Event:
    """Take a match out of the evening, and remember that so that no older file puts it back."""
    if event.position_of(match) is None:
        return event
    return replace(_without(event, match), taken_out=event.taken_out | {match})


def delete(event: Event, match: str) -> Event:
    """Take out a match that is being deleted, and remember its place in case it is brought back."""
    position = event.position_of(match)
    if position is None:
        return event
    was = Deleted(match, position, event.stages[position].void)
    return replace(take_out(event, match), deleted=(*event.deleted, was))


def drop_unless_begun(event: Event, results: Results, match: str) -> Event:
    """Cancel a match, unless calls have been entered in it by now."""
    if match not in results or results[match].has_begun:
        return event
    return _without(event, match)


def set_void(event: Event, match: str, *, void: bool) -> Event:
    """Say whether a match is left out of the money if it is stopped early."""
    position = event.position_of(match)
    if position is None:
        return event
    return event.with_stage(position, replace(event.stages[position], void=void))


def give_seat(event: Event, match: str, player: int, who: Who) -> Event:
    """Give a seat of a match to whoever really sat there.

    `player` is an index into the table's `people`, who are listed as they sat when the match was
    made. If `who` has another seat of the same match, the two swap.
    """
    position = event.position_of(match)
    if position is None:
        return event
    event, (person,) = enlisted(event, who)
    stage = event.stages[position]
    (table,) = stage.tables
    if player not in range(len(table.people)):
        raise Refusal("unknown_person", N_("Choose a name from the list."))
    swapped = {person: table.people[player], table.people[player]: person}
    table = replace(table, people=tuple(swapped.get(each, each) for each in table.people))
    return event.with_stage(position, replace(stage, tables=(table,)))


def _unseen_twin(event: Event, record: Paid, seen: Collection[str]) -> Paid | None:
    """A payment of the same amount between the same people, of which the phone had no record."""
    known = {each.payment_id for each in event.paid if each.id in seen}
    for each in event.cash:
        has_same_people = each.payer == record.payer and each.payee == record.payee
        is_alike = has_same_people and each.amount == record.amount
        if is_alike and each.payment_id not in known:
            return each
    return None


def pay(event: Event, record: Paid, seen: Collection[str] | None = None) -> Event:
    """Record a payment. `seen` has the ids of the records that its phone knew, by default all.

    If it is just like a payment that the phone did not know, it is taken for a second record of
    that one. It is then doubtful, until someone answers with `decide`.
    """
    if any(each.id == record.id for each in event.paid):
        return event
    if len(event.paid) >= MOST_PAYMENTS:
        problem = N_("An evening has %(most)s payments at most. Start another.")
        raise Refusal("too_many_payments", problem, most=MOST_PAYMENTS)
    twin = None if seen is None else _unseen_twin(event, record, seen)
    if twin:
        record = replace(record, same_as=twin.payment_id)
    return replace(event, paid=(*event.paid, record), taken_back=event.taken_back - {record.id})


def decide(event: Event, id: str, *, is_same: bool) -> Event:
    """Answer whether a doubtful record is the same payment as the one in its `same_as`."""

    def decided(record: Paid) -> Paid:
        if record.id != id or not record.same_as:
            return record
        return replace(record, same_as=record.same_as if is_same else "", is_confirmed=is_same)

    return replace(event, paid=tuple(map(decided, event.paid)))


def take_back(event: Event, id: str) -> Event:
    """Take back one record. If another phone has recorded the same payment, its record stays."""
    left = tuple(each for each in event.paid if each.id != id)
    if len(left) == len(event.paid):
        return event
    return replace(event, paid=left, taken_back=event.taken_back | {id})


def take_back_payment(event: Event, id: str) -> Event:
    """Take back the record with this id, and every other record of the same payment."""
    wanted = {each.payment_id for each in event.paid if each.id == id}
    for record in [each for each in event.paid if each.payment_id in wanted]:
        event = take_back(event, record.id)
    return event
