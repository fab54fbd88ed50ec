"""The form that starts a match."""

from wtforms import StringField

from calculator.game.errors import Refusal
from calculator.game.match import Match
from calculator.web.forms.base import TableForm, whole
from calculator.web.forms.rules import RulesForm


class StartForm(RulesForm, TableForm):
    first_dealer = StringField(default="3")
    title = StringField()

    def match(self) -> Match | None:
        if (rules := self.rules()) is None:
            return None
        names = self.names()
        dealer, last = whole(self.first_dealer.data), len(names) - 1
        try:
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
