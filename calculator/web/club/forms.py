"""The forms of a scorebook's pages."""

from dataclasses import replace
from datetime import date
from typing import get_args

from flask import request
from wtforms import StringField

from calculator.club.leaderboard import BY_NAME, COLUMNS, Leaderboard
from calculator.club.period import Period
from calculator.files.dates import read_date
from calculator.scoring.errors import N_, Refusal
from calculator.scoring.text import LONGEST_TITLE, tidy
from calculator.storage.club.listing import Search, Shelf
from calculator.web.common.forms import Form, whole


class NameForm(Form):
    name = StringField()


class MergeForm(Form):
    into = StringField()


class LinkForm(Form):
    spare_matches = StringField()
    spare_watchers = StringField()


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
    sort = StringField()
    least = StringField()

    def __init__(self) -> None:
        super().__init__(formdata=request.args or None)

    @property
    def asked(self) -> dict[str, str]:
        boxes = (self.q, self.since, self.until, self.shelf, self.sort, self.least)
        return {box.name: box.data for box in boxes if box.data}

    @property
    def dates(self) -> dict[str, str]:
        return {key: text for key, text in self.asked.items() if key in {"since", "until"}}

    def arranged(self, board: Leaderboard) -> Leaderboard | None:
        if (least := whole(self.least.data or "1")) is None or least < 0:
            problem = N_("The least number of matches must be a whole number.")
            self.refuse(Refusal("bad_least", problem, field="least"))
            return None
        sort = self.sort.data if self.sort.data in {*COLUMNS, BY_NAME} else None
        return replace(board, sort=sort or board.sort, least=least)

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
