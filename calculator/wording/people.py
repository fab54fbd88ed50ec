"""Where each person of a tournament or a league is, in a few words for their row in a list.

A person is an index into `event.players`. A league's week has a `position`, from 0.
"""

from collections import defaultdict

from calculator.events.competitions.competition import Competition
from calculator.events.leagues.league import Absence, League
from calculator.wording.language import _


def _absent(absence: Absence) -> str:
    number = absence.position + 1
    if absence.guest:
        return _("Absent in week %(number)s, %(name)s plays", number=number, name=absence.guest)
    return _("Absent in week %(number)s", number=number)


def coming_absences(league: League) -> list[Absence]:
    """The absences in this week and later ones, in the order of their weeks."""
    given = {each[:2]: each for each in league.absences if each.position >= league.this_week}
    # Someone may also have no seat this week without having been excused, as in an older league.
    seatless = (Absence(league.this_week, person) for person in league.absent)
    return sorted({**{each[:2]: each for each in seatless}, **given}.values())


def where_everyone_is(event: Competition) -> dict[int, str]:
    """Words for each person, such as "Table 2 · Absent in week 5"."""
    said = defaultdict(list)
    if event.stages and not event.stages[-1].closed:
        for table in event.stages[-1].tables:
            for person in table.people:
                said[person].append(_("Table %(number)s", number=table.number))
        for person in event.stages[-1].waiting:
            said[person].append(_("has no seat now"))
    if isinstance(event, League):
        for person in event.guests:
            said[person].append(_("guest"))
        for absence in coming_absences(event):
            said[absence.person].append(_absent(absence))
    for person in event.away:
        said[person].append(_("has left"))
    is_knocked_out = event.stages and not isinstance(event, League)
    otherwise = _("has no seat now") if is_knocked_out else _("takes part")
    return {person: " · ".join(said[person]) or otherwise for person in event.listed}
