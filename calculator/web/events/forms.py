"""The forms of an event."""

import re
import secrets
from dataclasses import replace

from flask import request
from wtforms import StringField, TextAreaField

from calculator.events import changes
from calculator.events.event import Event, Kind, Wish
from calculator.events.plan import MOST_STAGES
from calculator.game.errors import N_, Refusal, quote
from calculator.game.match import Match
from calculator.importing.headings import Role, role_of
from calculator.web.common.forms import Form, whole
from calculator.web.common.rules_form import RulesForm

_NUMBERING = re.compile(r"^(\d+\s*[.):-]|\d+\s|[-•*]\s)\s*")
_OVER_NAMES = re.compile(r"((first|last|full|given|family) |sur)?names?|entrants?|participants?")
_MOST_PASTED = 100_000  # Characters.


def _heads_names(cell: str) -> bool:
    return role_of(cell) is Role.PLAYER or bool(_OVER_NAMES.fullmatch(cell.casefold()))


def pasted_names(text: str) -> tuple[str, ...]:
    """One a line, as from a chat or a spreadsheet: less their numbers, and a heading."""
    lines = [line for line in text[:_MOST_PASTED].splitlines() if line.strip()]
    if len(lines) == 1 and len(parts := re.split("[,;\t]", lines[0])) > 2:  # Not "Rai, Asha".
        lines = [part for part in parts if any(map(str.isalpha, part))]
    rows = [[cell.strip().strip('"') for cell in line.split("\t")] for line in lines]
    if rows[1:] and (columns := [n for n, cell in enumerate(rows[0]) if _heads_names(cell)]):
        rows = [[cell for n, cell in enumerate(row) if n in columns] for row in rows[1:]]
    words = ([cell for cell in row if not row[1:] or any(map(str.isalpha, cell))] for row in rows)
    return tuple(filter(None, (_NUMBERING.sub("", " ".join(row).strip()) for row in words)))


class StartForm(RulesForm):
    name = StringField()
    players = TextAreaField()

    def event(self, kind: Kind, first: Match | None = None) -> Event | None:
        """With a `first` match, its players come before those who are typed."""
        if (rules := first.rules if first else self.rules()) is None:
            return None
        names = (*(first.players if first else ()), *pasted_names(self.players.data or ""))
        day, seed = (first and first.played_on) or self.day, secrets.randbits(32)
        try:
            return changes.checked(Event(kind, self.name.data or "", names, day, rules, seed))
        except Refusal as refusal:
            self.refuse(refusal)
            return None


def _number(name: str) -> int | None:
    text = request.form.get(name, "").strip()
    if (number := whole(text)) is None and text:
        raise Refusal("bad_plan", N_("“%(value)s” is not a whole number."), value=quote(text))
    return number


def wishes(event: Event) -> list[Wish]:
    """From the plan's boxes. An empty one means the default. A stage with none stays."""
    found = []
    for position in range(MOST_STAGES):
        wish = event.wish(position)
        for key in ("tables", "through"):
            if f"{key}-{position}" in request.form:
                wish = replace(wish, **{key: _number(f"{key}-{position}")})  # type: ignore[arg-type]
        found.append(wish)
    while found and found[-1] == Wish():
        found.pop()
    return found


class PeopleForm(Form):
    players = TextAreaField()
    name = StringField()
    person = StringField()
    other = StringField()

    def chosen(self, field: str = "person") -> int:
        return -1 if (number := whole(self[field].data)) is None else number
