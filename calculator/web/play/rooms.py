"""The pages of a room, in which people in different places play a match.

The phone's app draws them, and plays through the API. A key is the secret in a link: a seat's own,
or the room's invite key. A scorebook is a collection of matches.
"""

from flask import Blueprint, render_template, session, url_for
from flask.typing import ResponseReturnValue

from calculator.storage import scorebooks
from calculator.storage.rooms import rooms, seating
from calculator.web.common import cookie
from calculator.web.common.app_page import app_page
from calculator.web.common.bodies import (
    SHORTEST_SECRET_ID,
    checked_request_id,
    only_json,
    small_body,
)
from calculator.web.common.links import shareable_base
from calculator.web.common.new_rooms import ROOM_KEYS, read_room
from calculator.web.common.services import db, limit_rate
from calculator.wording.language import _

pages = Blueprint("rooms", __name__)
# Opening a room takes no CSRF token. Another site cannot send JSON here without a CORS preflight.
pages.before_request(only_json)


@pages.get("/friends")
def friends() -> ResponseReturnValue:
    return app_page("play/rooms", _("Play with friends"))


@pages.post("/offline/rooms")
def open_room() -> ResponseReturnValue:
    """Open a room whose match will go into this browser's scorebook. The API reads no cookie."""
    limit_rate("rooms")
    body = small_body(*ROOM_KEYS, "request_id")
    secret = checked_request_id(body.get("request_id"), SHORTEST_SECRET_ID)
    room = read_room(body)
    book = cookie.named_or_current(session.get("current"))
    if not book:
        book = scorebooks.create_unnamed(db(), f"scorebook of the room {secret}")
        cookie.remember_scorebook(book)
    return {"seat_key": seating.open_room(db(), room, book, secret).key}


@pages.get("/join/<key>")
def join(key: str) -> ResponseReturnValue:
    rooms.find_invitation(db(), key)
    return friends()


@pages.get("/seat/<key>")
def seat(key: str) -> ResponseReturnValue:
    rooms.find_seat(db(), key)
    return friends()


@pages.get("/seat/<key>/more")
@pages.get("/seat/<key>/deals/<int:number>")
@pages.get("/seat/<key>/deals/<int:number>/<any(coach, again):page>")
def page_of_a_seat(key: str, **_page: object) -> ResponseReturnValue:
    """The app reads from the address which page it is."""
    return seat(key)


@pages.get("/seat/<key>/live/<any(invite, own):which>")
def link(key: str, which: str) -> ResponseReturnValue:
    """Draw the link that invites friends, or that of this seat, with its QR code."""
    found = rooms.find_seat(db(), key)
    if which == "invite":
        path = url_for(".join", key=found.stored.invite_key)
        label = _("Link to join")
    else:
        path = url_for(".seat", key=key)
        label = _("Link to your seat")
    base = shareable_base()
    whole = base and base + path
    return {"link": whole, "html": render_template("play/link.html", link=whole, label=label)}
