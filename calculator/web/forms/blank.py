"""The form that asks for a blank sheet."""

from flask import request
from wtforms import StringField

from calculator.game.errors import Refusal
from calculator.game.rules import PRESETS, STANDARD
from calculator.printing.sheet import Blank
from calculator.web.forms.base import TableForm


class BlankForm(TableForm):
    preset = StringField()
    paper = StringField()

    def __init__(self) -> None:
        super().__init__(formdata=request.args or None)

    def blank(self) -> Blank | None:
        try:
            return Blank.of(self.names(), PRESETS.get(self.preset.data or "", STANDARD))
        except Refusal as refusal:
            self.refuse(refusal)
            return None
