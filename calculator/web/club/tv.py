"""A club's page for a TV.

Anyone in the room can read a TV's address. So the page is served only under the key to watch, and
the key to keep score is sent there.
"""

from flask import Blueprint, redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from calculator.storage import scorebooks
from calculator.storage.club import listing
from calculator.storage.scorebooks import Scorebook
from calculator.web.club import parts
from calculator.web.common.services import db
from calculator.web.common.tables import following, live_tables
from calculator.web.common.tv import tv_page
from calculator.wording.club import MOST_PLACES, book_title

pages = Blueprint("club_tv", __name__, url_prefix="/b/<key>/tv")

_LATEST_RESULTS = 6  # They fill one screen.


def _screen(book: Scorebook) -> str:
    playing = listing.now_playing(db(), book)
    shown = playing or listing.page(db(), book, listing.Search(), size=_LATEST_RESULTS).matches
    return render_template(
        "club/tv.html",
        is_resting=bool(shown and not playing),
        tables=live_tables(shown, "to_show"),
        places=parts.leaders(book, MOST_PLACES) or [],
    )


@pages.get("")
def show(key: str) -> ResponseReturnValue:
    book = scorebooks.find(db(), key)
    if book.edit_key:
        return redirect(url_for(".show", key=book.watch_key))
    # The marker changes whenever the page would. It is read first, so that no change is missed.
    start = following(key, listing.change_marker(db(), book), "of_a_scorebook", "club")
    return tv_page(book_title(book.name), _screen(book), url_for("club.show", key=key), start)


@pages.get("/state")
def state(key: str) -> ResponseReturnValue:
    """Answer with the part of the page that follows the play, by its HTML id."""
    book = scorebooks.find(db(), key)
    return {"pulse": listing.change_marker(db(), book), "html": {"screen": _screen(book)}}
