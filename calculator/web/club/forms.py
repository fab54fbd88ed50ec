"""The forms of a scorebook's pages. A scorebook is a club's collection of matches.

A box is a field of a form. `refuse` marks a box by showing a refusal's message beside it.
"""

from dataclasses import replace
from datetime import date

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
    """Names the player for whom a misspelt name's matches should count."""

    into = StringField()


class LinkForm(Form):
    """Says which other links go on working when a scorebook's link is replaced.

    Each field is a tick. `spare_matches` keeps the links of its matches and events, and
    `spare_watchers` keeps the links that only read.
    """

    spare_matches = StringField()
    spare_watchers = StringField()


def _day(box: StringField) -> date | None:
    """Read the date in a box, if it has one. A refusal names the box."""
    try:
        return read_date(box.data) if box.data else None
    except Refusal as refusal:
        refusal.field = box.name
        raise


class SearchForm(Form):
    """The filters of a list of matches, or of a leaderboard.

    They are read from the address, so that a search or a season's leaderboard can be shared.
    """

    q = StringField()  # A player, a title or a date to search for.
    since = StringField()
    until = StringField()
    shelf = StringField()  # Which matches: "finished", "unfinished" or "deleted".
    sort = StringField()
    least = StringField()  # How many matches a player needs to be on the leaderboard.

    def __init__(self) -> None:
        super().__init__(formdata=request.args or None)

    @property
    def asked(self) -> dict[str, str]:
        """The filters that were given, for links that keep them."""
        boxes = (self.q, self.since, self.until, self.shelf, self.sort, self.least)
        return {box.name: box.data for box in boxes if box.data}

    @property
    def dates(self) -> dict[str, str]:
        return {key: text for key, text in self.asked.items() if key in {"since", "until"}}

    def arranged(self, board: Leaderboard) -> Leaderboard | None:
        """Sort and filter a leaderboard as asked. If a box is wrong, mark it and return None."""
        # `whole` reads a whole number, and gives None for any other text.
        least = whole(self.least.data or "1")
        if least is None or least < 0:
            problem = N_("The least number of matches must be a whole number.")
            self.refuse(Refusal("bad_least", problem, field="least"))
            return None
        sort = self.sort.data if self.sort.data in {*COLUMNS, BY_NAME} else None
        return replace(board, sort=sort or board.sort, least=least)

    def search(self, *, may_see_deleted: bool = False) -> Search | None:
        """Return the search that was asked for. If a box is wrong, mark it and return None."""
        shelf: Shelf = "finished"
        if self.shelf.data == "unfinished":
            shelf = "unfinished"
        elif self.shelf.data == "deleted" and may_see_deleted:
            shelf = "deleted"
        try:
            words = tidy(self.q.data or "", LONGEST_TITLE, field="q")
            return Search(shelf, words, Period(_day(self.since), _day(self.until)))
        except Refusal as refusal:
            self.refuse(refusal)
            return None
