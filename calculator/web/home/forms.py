"""The forms that start a match, and that ask for a blank sheet."""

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
    first_dealer = StringField(default="3")
    title = StringField()

    @classmethod
    def after(cls, last: StoredMatch | None) -> Self:
        """It opens with the players and the rules of the last match."""
        if not last:
            return cls(STANDARD)
        names = ["" if is_unnamed(name) else name for name in last.match.players]
        rules, count = replace(planned_rules(last), qualify=None), len(names)
        return cls(rules, players=names, seats=str(count), first_dealer=str(count - 1))

    def match(self) -> Match | None:
        if (rules := self.rules()) is None:
            return None
        try:
            names = with_unnamed(self.names())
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
