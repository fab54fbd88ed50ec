"""The forms that start a match, and that ask for a blank score sheet to fill in by pen.

A box is a field of a form. `RulesForm` gives the boxes for the rules, and its first argument is the
rules to open with. `TableForm` gives those for the players.
"""

from dataclasses import replace
from typing import Self

from flask import request
from wtforms import StringField

from calculator.files.decoding import parse_json
from calculator.files.match_file import expect
from calculator.printing.sheet import Blank
from calculator.scoring.changes import planned_rules
from calculator.scoring.errors import Refusal
from calculator.scoring.match import Match
from calculator.scoring.rules import STANDARD
from calculator.scoring.text import is_unnamed
from calculator.storage.matches.matches import StoredMatch
from calculator.web.common.forms import TableForm, whole, with_unnamed
from calculator.web.common.rules_form import RulesForm


class StartForm(RulesForm, TableForm):
    """Home's form, which starts a match."""

    first_dealer = StringField(default="3")  # A seat, from 0. By default it is the last of four.
    title = StringField()

    @classmethod
    def after(cls, last: StoredMatch | None) -> Self:
        """Open the form with the players and the rules of the last match, if there was one."""
        if not last:
            return cls(STANDARD)
        # A name such as "Player 2" is unnamed. `with_unnamed` gives an empty box such a name again.
        names = ["" if is_unnamed(name) else name for name in last.match.players]
        # `planned_rules` drops any rounds that "One more round" added. `qualify` is how many go
        # through from a tournament's table, which means nothing for a new match.
        rules = replace(planned_rules(last), qualify=None)
        count = len(names)
        return cls(rules, players=names, seats=str(count), first_dealer=str(count - 1))

    def match(self) -> Match | None:
        """Return the new match. If a box is wrong, mark it and return None."""
        rules = self.rules()
        if rules is None:
            return None
        try:
            names = with_unnamed(self.names())
            dealer = whole(self.first_dealer.data)
            last_seat = len(names) - 1
            return Match(
                players=names,
                first_dealer=last_seat if dealer is None else min(dealer, last_seat),
                rules=rules,
                title=self.title.data or "",
                played_on=self.day,
            )
        except Refusal as refusal:
            self.refuse(refusal)
            return None


class BlankForm(RulesForm, TableForm):
    """The form that asks for a blank sheet.

    It is read from the address, so that a match's page can link to a blank sheet with its rules.
    """

    paper = StringField()

    def __init__(self) -> None:
        own = STANDARD.but(expect(dict, "rules", parse_json(request.args.get("own") or "{}")))
        super().__init__(own, formdata=request.args or None)

    def blank(self) -> Blank | None:
        """Return the sheet to print. If a box is wrong, mark it and return None."""
        try:
            rules = self.rules()
            return Blank.of(self.names(), rules) if rules else None
        except Refusal as refusal:
            self.refuse(refusal)
            return None
