"""The forms of a tournament or a league.

A box is a field of a form. A stage is the tables that play at the same time. A `Wish` is what the
organiser has chosen for one stage of a tournament, and `Wish()` leaves it all to the defaults.
"""

import secrets
from dataclasses import replace

from flask import request
from wtforms import HiddenField, StringField, TextAreaField

from calculator.events.evenings.evening import Who
from calculator.events.event import Event, Kind
from calculator.events.leagues.league import League, check_weeks
from calculator.events.tournaments.plan import MOST_STAGES
from calculator.events.tournaments.tournament import Tournament, Wish
from calculator.importing.entrants import Entrants, read_entrants
from calculator.scoring.errors import N_, Refusal, quote
from calculator.web.common.event_changes import ready_to_start
from calculator.web.common.forms import Form, NumberBox, whole
from calculator.web.common.rules_form import RulesForm

_MOST_PASTED = 100_000  # Characters.


def pasted_entrants(text: str | None) -> Entrants:
    """Find the names in a pasted list, and what else it held."""
    return read_entrants((text or "")[:_MOST_PASTED])


class StartForm(RulesForm):
    """The form that starts a tournament or a league."""

    name = StringField()
    players = TextAreaField()
    weeks = NumberBox(default="10")
    listed = HiddenField()  # The names that the page has shown to be checked.
    left_out: tuple[str, ...] = ()  # What a pasted list held besides names.

    def _names(self) -> tuple[str, ...] | None:
        """Return the names, or None if the list had to be tidied.

        The box then holds the tidy list, for the user to check.
        """
        lines = tuple(filter(None, map(str.strip, (self.players.data or "").splitlines())))
        names, left_out = pasted_entrants(self.players.data)
        if lines in {names, tuple((self.listed.data or "").splitlines())}:
            return lines
        if not names:
            return names
        self.players.data = self.listed.data = "\n".join(names)
        self.left_out = left_out
        return None

    def event(self, kind: Kind) -> Event | None:
        """Return the new event, or None if the form must be shown again."""
        if (rules := self.rules()) is None:
            return None
        try:
            if (names := self._names()) is None:
                return None
            title = self.name.data or ""
            seed = secrets.randbits(32)
            if kind == "tournament":
                return ready_to_start(Tournament(title, names, self.day, rules, seed))
            # A league's `fixtures` say who sits with whom in each week. They start empty, and
            # `ready_to_start` draws them.
            fixtures = ((),) * check_weeks(whole(self.weeks.data))
            return ready_to_start(League(title, names, self.day, rules, seed, fixtures=fixtures))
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


class PeopleForm(Form):
    """The fields of all the forms on the People page."""

    players = TextAreaField()
    name = StringField()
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
