"""The forms of a tournament or a league.

A box is a field of a form. A stage is the tables that play at the same time. A `Wish` is what the
organiser has chosen for one stage of a tournament, and `Wish()` leaves it all to the defaults.
"""

import secrets
from dataclasses import replace
from datetime import date

from flask import request
from wtforms import StringField

from calculator.events.evenings.evening import Who
from calculator.events.event import Event, Kind
from calculator.events.leagues.league import League, check_weeks
from calculator.events.leagues.season import weekly
from calculator.events.table_sizes import SMALLEST_TABLE
from calculator.events.tournaments.plan import MOST_STAGES
from calculator.events.tournaments.tournament import Tournament, Wish
from calculator.files.dates import read_date
from calculator.scoring.errors import N_, Refusal, quote
from calculator.web.common.event_changes import ready_to_start
from calculator.web.common.forms import NumberBox, whole
from calculator.web.common.name_lists import NamesForm
from calculator.web.common.rules_form import RulesForm


class StartForm(NamesForm, RulesForm):
    """The form that starts a tournament or a league."""

    name = StringField()
    weeks = NumberBox(default="10")
    first_day = StringField()
    table_size = StringField(default=str(SMALLEST_TABLE))

    def _dates(self, weeks: int) -> tuple[date, ...]:
        """The date of each of a league's weeks, or none if no first day is given."""
        try:
            return weekly(read_date(self.first_day.data), weeks) if self.first_day.data else ()
        except Refusal as refusal:
            refusal.field = "first_day"
            raise

    def event(self, kind: Kind) -> Event | None:
        """Return the new event, or None if the form must be shown again."""
        if (rules := self.rules()) is None:
            return None
        try:
            if (names := self.names()) is None:
                return None
            title = self.name.data or ""
            seed = secrets.randbits(32)
            size = whole(self.table_size.data) or SMALLEST_TABLE
            if kind == "tournament":
                tournament = Tournament(title, names, self.day, rules, seed, table_size=size)
                return ready_to_start(tournament)
            weeks = check_weeks(whole(self.weeks.data))
            # A league's `fixtures` say who sits with whom in each week. They start empty, and
            # `ready_to_start` draws them.
            league = League(title, names, self.day, rules, seed, fixtures=((),) * weeks)
            return ready_to_start(replace(league, table_size=size, dates=self._dates(weeks)))
        except Refusal as refusal:
            self.refuse(refusal)
            return None


def number_in(name: str) -> int | None:
    """Read the whole number in one of the request's boxes. An empty box gives None."""
    text = request.form.get(name, "").strip()
    if (number := whole(text)) is None and text:
        raise Refusal("bad_plan", N_("“%(value)s” is not a whole number."), value=quote(text))
    return number


def wishes(event: Tournament) -> list[Wish]:
    """Read how many tables each stage of a tournament should have, and how many go through.

    `through` counts those who reach the next stage from all its tables together.
    An empty box means the default. A stage that has no boxes on the page stays as it is.
    """
    found = []
    for position in range(MOST_STAGES):
        wish = event.wish(position)
        for key in ("tables", "through"):
            if f"{key}-{position}" in request.form:
                wish = replace(wish, **{key: number_in(f"{key}-{position}")})  # type: ignore[arg-type]
        found.append(wish)
    while found and found[-1] == Wish():
        found.pop()
    return found


class PeopleForm(NamesForm):
    """The fields of all the forms on the People page."""

    name = StringField()
    week = StringField()  # The number of the week that an absence is for.
    person = StringField()
    other = StringField()  # The person with whom `person` swaps seats.
    guest = StringField()  # The name of whoever takes an absent member's seat.


def chosen(event: Event, number: str | None) -> Who:
    """Name the person whose index in the event's list a form has sent.

    Anything else gives an empty name, which the change then refuses.
    """
    person = whole(number)
    is_listed = person is not None and person < len(event.players)
    return Who(event.players[person or 0] if is_listed else "")
