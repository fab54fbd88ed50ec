"""The forms of a scorebook's pages."""

from datetime import date
from typing import get_args

from flask import request
from wtforms import StringField

from calculator.club.period import Period
from calculator.files.dates import read_date
from calculator.game.errors import Refusal
from calculator.game.text import LONGEST_TITLE, tidy
from calculator.storage.listing import Search, Shelf
from calculator.web.common.forms import Form


class NameForm(Form):
    name = StringField()


class MergeForm(Form):
    into = StringField()


class LinkForm(Form):
    of_matches_too = StringField()


def _day(box: StringField) -> date | None:
    try:
        return read_date(box.data) if box.data else None
    except Refusal as refusal:
        refusal.field = box.name
        raise


class SearchForm(Form):
    """Read from the address, so that a search or a season's leaderboard can be sent on."""

    q = StringField()
    since = StringField()
    until = StringField()
    shelf = StringField()

    def __init__(self) -> None:
        super().__init__(formdata=request.args or None)

    @property
    def asked(self) -> dict[str, str]:
        boxes = (self.q, self.since, self.until, self.shelf)
        return {box.name: box.data for box in boxes if box.data}

    def search(self, *, may_see_deleted: bool = False) -> Search | None:
        shelves: list[Shelf] = [s for s in get_args(Shelf) if s != "deleted" or may_see_deleted]
        try:
            return Search(
                next((shelf for shelf in shelves if shelf == self.shelf.data), "finished"),
                tidy(self.q.data or "", LONGEST_TITLE, field="q"),
                Period(_day(self.since), _day(self.until)),
            )
        except Refusal as refusal:
            self.refuse(refusal)
            return None
