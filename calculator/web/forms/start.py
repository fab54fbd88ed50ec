"""The form that starts a match."""

from wtforms import StringField

from calculator.game.errors import Refusal
from calculator.game.match import Match
from calculator.game.rules import PRESETS, STANDARD
from calculator.web.forms.base import Form, SeatList, whole


class StartForm(Form):
    players = SeatList(StringField())
    first_dealer = StringField(default="3")
    title = StringField()
    preset = StringField(default="standard")

    def match(self) -> Match | None:
        names = tuple(box.data or "" for box in self.players.entries[:4])
        dealer = whole(self.first_dealer.data)
        try:
            return Match(
                players=names,
                first_dealer=len(names) - 1 if dealer is None else dealer,
                rules=PRESETS.get(self.preset.data or "", STANDARD),
                title=self.title.data or "",
                played_on=self.day,
            )
        except Refusal as refusal:
            self.refuse(refusal)
            return None
