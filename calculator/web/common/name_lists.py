"""The part of a form that asks for many names: ticks for a club's members, and a box for others.

A list in the box may be pasted from a chat or a spreadsheet. If it has to be tidied, the form is
shown again with the tidy list, for the user to check.
"""

from flask import request
from wtforms import HiddenField, TextAreaField

from calculator.importing.entrants import Entrants, read_entrants
from calculator.scoring.text import name_key
from calculator.web.common.forms import Form

_MOST_PASTED = 100_000  # Characters.


def pasted_entrants(text: str | None) -> Entrants:
    """Find the names in a pasted list, and what else it held."""
    return read_entrants((text or "")[:_MOST_PASTED])


class NamesForm(Form):
    """A form whose names are ticked or typed. `common/name_list.html` draws its fields."""

    players = TextAreaField()
    listed = HiddenField()  # The names that the page has shown to be checked.
    left_out: tuple[str, ...] = ()  # What a pasted list held besides names.

    @property
    def ticked(self) -> list[str]:
        return request.form.getlist("member")

    def _typed(self) -> tuple[str, ...] | None:
        lines = tuple(filter(None, map(str.strip, (self.players.data or "").splitlines())))
        names, left_out = pasted_entrants(self.players.data)
        is_tidy = lines == names
        was_checked = lines == tuple((self.listed.data or "").splitlines())
        if is_tidy or was_checked:
            return lines
        if not names:
            return names
        self.players.data = self.listed.data = "\n".join(names)
        self.left_out = left_out
        return None

    def names(self) -> tuple[str, ...] | None:
        """The names that are ticked and typed, or None if the user must first check the list."""
        typed = self._typed()
        if typed is None:
            return None
        # A member who is both ticked and typed is one person.
        typed_keys = set(map(name_key, typed))
        return (*(name for name in self.ticked if name_key(name) not in typed_keys), *typed)
