"""Running a league week by week: seating a week, and who comes, goes or is absent.

Its fixtures say who is to sit with whom in each week. A week becomes a stage of the event when it
is seated. A `person` is an index into the event's `players`, and a guest is someone who stands in
for an absent member. `event.present` are the members who have not left the league, whether or not
they play this week. An `Absence` for a later week only waits, and takes effect when that is seated.

`results` has the result of each table's match, by the match's id. Seats can change only at a table
that has not begun. `seating.movable` lists the people at such tables, and those who are `waiting`
because they are too few for a table.
"""

from collections.abc import Sequence
from dataclasses import replace

from calculator.events.competitions import seating, stages
from calculator.events.competitions.competition import Stage
from calculator.events.event import Table, too_few
from calculator.events.leagues import season
from calculator.events.leagues.league import Absence, League
from calculator.events.report import Results
from calculator.events.table_sizes import sizes_for
from calculator.scoring.errors import N_, Refusal
from calculator.scoring.text import LONGEST_NAME, name_key, tidy


def _seat_guest(event: League, results: Results, person: int, guest: str) -> League:
    """Give a member's seat in this week to the guest with this name."""
    known = event.person_called(guest)
    if known is None:
        known = len(event.players)
        event = replace(event, players=(*event.players, guest), guests=event.guests | {known})
    return seating.exchanged(event, seating.unbegun(event, results), {person: known})


def _seat_next(event: League) -> League:
    """Seat the next week, as near to its fixtures as the people who will be there allow."""
    people = event.present
    position = len(event.stages)
    sizes = sizes_for(len(people), event.table_size)
    if not sizes:
        raise too_few()
    groups = filter(None, seating.regrouped(event.fixtures[position], people, sizes))
    event = event.with_stage(position, Stage(tuple(Table(tuple(group)) for group in groups)))
    # Everyone gets a seat first, so that an absent member who comes after all has one to return to.
    # The new tables have no matches yet, and so no results.
    going = []
    for week, person, guest in event.absences:
        if week != position or person not in people:
            continue
        # The guest may have joined the league since.
        if guest and event.person_called(guest) not in event.members:
            event = _seat_guest(event, {}, person, guest)
        else:
            going.append(person)
    return seating.reseat(event, {}, going=going) if going else event


def _over() -> Refusal:
    return Refusal("finished", N_("The league is over."))


def advance(event: League, results: Results, *, postpone: bool = False) -> League:
    """Close the open week, and seat the next unless that was the last.

    With `postpone`, the week closes without its unfinished tables. After the last week, this closes
    the postponed tables.
    """
    if event.finished:
        raise _over()
    if event.all_weeks_closed:
        for week, table in event.postponed:
            event = season.close_table(event, results, week, table.number)
        return event
    position = event.open_stage
    if position is not None:
        if postpone:
            event = season.postpone_unfinished(event, results, position)
        event = stages.close(event, results, position)
        # The absences of the week just closed stay, as undoing the next seating reopens it.
        recent = tuple(each for each in event.absences if each.position >= position)
        event = replace(event, absences=recent)
    return event if event.all_weeks_closed or event.open_stage is not None else _seat_next(event)


def undo_seating(event: League, results: Results) -> League:
    """Take back the newest week. Its absences hold again when it is seated anew."""
    event = stages.undraw(event, results)
    seated = len(event.stages)
    return replace(event, stood_in=frozenset(pair for pair in event.stood_in if pair[1] < seated))


def _open_week(event: League, position: int | None) -> int:
    """Check that absences can still change in a week. By default it is the present one."""
    if position is None and event.all_weeks_closed:
        raise _over()
    position = event.this_week if position is None else position
    if position not in range(len(event.fixtures)):
        raise season.no_such_week(event)
    if position < event.this_week:
        raise seating.has_begun()
    return position


def _other_absences(event: League, person: int, position: int) -> tuple[Absence, ...]:
    return tuple(each for each in event.absences if each[:2] != (position, person))


def _name_in_use(guest: str) -> Refusal:
    problem = N_("These names are there more than once: %(names)s. Add an initial.")
    return Refusal("same_name", problem, field="guest", names=guest)


def _check_guest(event: League, guest: str, others: Sequence[Absence], position: int) -> None:
    """Refuse a guest who has a member's name, or who stands in for someone else in that week."""
    guests = {name_key(each.guest) for each in others if each.position == position}
    if name_key(guest) in guests or event.person_called(guest) in event.members:
        raise _name_in_use(guest)


def _excuse_now(event: League, results: Results, person: int, guest: str) -> League:
    """Free a member's seat in the week that is being played, or give it to a guest."""
    if person in event.absent:
        # They are absent already, so their seat is first taken back from any other guest.
        event = _admit(event, results, [person])
    if person not in seating.movable(event, results):
        raise seating.has_begun()
    if not guest:
        return seating.reseat(event, results, going=[person])
    stage = event.stages[-1]
    if event.person_called(guest) in {*stage.people, *stage.waiting}:
        raise _name_in_use(guest)
    return _seat_guest(event, results, person, guest)


def excuse(
    event: League, results: Results, person: int, guest: str = "", position: int | None = None
) -> League:
    """Excuse someone from the week at `position`, by default the present one.

    The `guest` with that name takes their seat. Without one, the others are seated again.
    """
    position = _open_week(event, position)
    guest = tidy(guest, LONGEST_NAME, field="guest")
    absence = Absence(position, person, guest)
    if absence in event.absences:
        return event
    others = _other_absences(event, person, position)
    is_seated = position < len(event.stages)
    if person in event.guests and is_seated:
        return _send_guest_home(event, results, person, guest)
    if person not in event.present:
        problem = N_("%(name)s has left the league.")
        raise Refusal("has_left", problem, name=event.players[person])
    if guest:
        _check_guest(event, guest, others, position)
    if is_seated:
        _check_no_guest_is_playing(event, results, person)
        event = _excuse_now(event, results, person, guest)
    return replace(event, absences=(*others, absence))


def _send_guest_home(event: League, results: Results, person: int, guest: str) -> League:
    """A guest does not come after all. Their seat goes to another `guest`, or stays empty."""
    name = name_key(event.players[person])
    for absence in event.absences:
        if absence.position == event.this_week and name_key(absence.guest) == name:
            return excuse(event, results, absence.person, guest)
    return _excuse_now(event, results, person, guest)


def _check_no_guest_is_playing(event: League, results: Results, person: int) -> None:
    """Refuse to give a member's seat away again, once their guest's table has begun."""
    playing = set(event.stages[-1].people) - set(seating.movable(event, results))
    for position, absent, guest in event.absences:
        is_theirs = (position, absent) == (event.this_week, person)
        if is_theirs and guest and event.person_called(guest) in playing:
            raise seating.has_begun()


def take_back_absence(event: League, results: Results, person: int, position: int) -> League:
    """Someone will be there in this week after all."""
    position = _open_week(event, position)
    if position < len(event.stages):
        return _admit(event, results, [person])
    return replace(event, absences=_other_absences(event, person, position))


def _admit(event: League, results: Results, people: Sequence[int]) -> League:
    """Seat people who have joined the league, or who are here after all.

    If a guest is standing in for one of them at a table that has not begun, they get that seat
    back.
    """
    if event.all_weeks_closed and not set(people) <= {
        p for table in event.tables for p in table.people
    }:
        raise _over()
    coming = []
    for person in people:
        if person not in event.absent:
            continue
        event = replace(event, absences=_other_absences(event, person, event.this_week))
        # From now on, any seat that they have in this week is their own.
        event = replace(event, stood_in=event.stood_in - {(person, event.this_week)})
        guests = seating.stand_ins_for(event, results, person)
        if guests:
            event = seating.exchanged(event, seating.unbegun(event, results), {guests[0]: person})
        else:
            coming.append(person)
    return seating.reseat(event, results, coming=coming) if coming else event


def _with_guests_as_members(event: League, people: Sequence[int]) -> League:
    """Let guests join. They still earn nothing for the weeks in which they stood in."""
    stood_in = {
        (person, position)
        for position, stage in enumerate(event.stages)
        for person in {*stage.people, *stage.waiting}.intersection(people)
    }
    guests = event.guests.difference(people)
    away = event.away.difference(people)
    return replace(event, guests=guests, away=away, stood_in=event.stood_in | stood_in)


def add(event: League, results: Results, names: Sequence[str]) -> League:
    """Let people join. A guest joins under the name that they have already."""
    known = {name: event.person_called(name) for name in names}
    guests = [person for person in known.values() if person is not None and person in event.guests]
    event, people = event.with_people([name for name in names if known[name] not in guests])
    return _admit(_with_guests_as_members(event, guests), results, [*guests, *people])


def arrive(event: League, results: Results, name: str) -> League:
    """Bring back the member with this name, or add them if they are new."""
    person = event.person_called(name)
    if person is None or person in event.guests:
        return add(event, results, [name])
    return _admit(replace(event, away=event.away - {person}), results, [person])


def rename(event: League, person: int, name: str) -> League:
    """Correct a name, also where an absence names that person as its guest."""
    old = name_key(event.players[person])
    event = event.renamed(person, name)
    absences = tuple(
        each._replace(guest=event.players[person]) if name_key(each.guest) == old else each
        for each in event.absences
    )
    return replace(event, absences=absences)


def withdraw(event: League, results: Results, person: int) -> League:
    """Let someone leave the league, and free their seat unless their table has begun."""
    absences = tuple(
        each
        for each in event.absences
        if each.person != person or each.position < len(event.stages)
    )
    event = replace(event, away=event.away | {person}, absences=absences)
    is_movable = person in seating.movable(event, results)
    return seating.reseat(event, results, going=[person]) if is_movable else event
