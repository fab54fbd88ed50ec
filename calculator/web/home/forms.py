"""The forms that start a match, and that ask for a blank sheet."""

from flask import request
from wtforms import StringField

from calculator.files.decoding import parse_json
from calculator.files.match_file import expect
from calculator.game.errors import Refusal
from calculator.game.match import Match
from calculator.game.rules import STANDARD
from calculator.printing.sheet import Blank
from calculator.web.common.forms import TableForm, whole
from calculator.web.common.rules_form import RulesForm


class StartForm(RulesForm, TableForm):
    first_dealer = StringField(default="3")
    title = StringField()

    def match(self) -> Match | None:
        if (rules := self.rules()) is None:
            return None
        try:
            names = self.names()
            dealer, last = whole(self.first_dealer.data), len(names) - 1
            return Match(
                players=names,
                first_dealer=last if dealer is None else min(dealer, last),
                rules=rules,
                title=self.title.data or "",
                played_on=self.day,
            )
        except Refusal as refusal:
            self.refuse(refusal)
            return None


class BlankForm(RulesForm, TableForm):
    """Read from the address, so that a match's page can link to a blank sheet with its rules."""

    paper = StringField()

    def __init__(self) -> None:
        own = STANDARD.but(expect(dict, "rules", parse_json(request.args.get("own") or "{}")))
        super().__init__(own, formdata=request.args or None)

    def blank(self) -> Blank | None:
        try:
            return Blank.of(self.names(), rules) if (rules := self.rules()) else None
        except Refusal as refusal:
            self.refuse(refusal)
            return None
