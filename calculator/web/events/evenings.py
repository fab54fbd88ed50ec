"""The JSON routes through which the phone's app stores, reads and changes an evening.

They take no CSRF token, as a change may wait on a phone for longer than a cookie lives. Another
site cannot send JSON here without a CORS preflight.

An evening is a series of matches among one group, whose money is settled together. A scorebook is a
collection of matches and evenings, and the cookie's "current" is the id of the one that new ones go
into. A `key` is the secret in a link.
"""

from typing import Any

from flask import Blueprint, get_template_attribute, request, session
from flask.typing import ResponseReturnValue

from calculator.events.applying import not_an_evening
from calculator.events.evenings.evening import Evening
from calculator.files.event_file import event_from_data
from calculator.files.match_file import check_keys, expect
from calculator.scoring.errors import Refusal
from calculator.storage.database.once import Made
from calculator.storage.database.schema import KEY
from calculator.storage.events import events, organising
from calculator.storage.matches import matches
from calculator.web.common import cookie
from calculator.web.common.announcing import flashed
from calculator.web.common.bodies import (
    SHORTEST_SECRET_ID,
    checked_request_id,
    json_body,
    only_json,
)
from calculator.web.common.errors import not_found, status_of
from calculator.web.common.event_changes import change_event, ready_to_start
from calculator.web.common.name_lists import pasted_entrants
from calculator.web.common.records import evening_record
from calculator.web.common.services import db, limit_rate
from calculator.web.events.phone_changes import read_change, read_new_id
from calculator.wording.language import _

pages = Blueprint("evenings", __name__)
pages.before_request(only_json)


def _body() -> dict[str, Any]:
    return expect(dict, "body", json_body())


def _text(body: dict[str, Any], field: str) -> str:
    return expect(str, field, body.get(field) or "")


@pages.post("/offline/entrants")
def read_entrants() -> ResponseReturnValue:
    """Answer with the names in a pasted list. Nothing is stored."""
    names, left_out = pasted_entrants(_text(_body(), "text"))
    return {"names": names, "leftOut": left_out}


def _stored_once(body: dict[str, Any]) -> Made:
    """Store a new evening. A repeat of the request stores nothing.

    `first` is the key of the match that the evening begins with, if there is one.
    """
    secret = checked_request_id(body.get("request_id"), SHORTEST_SECRET_ID)
    if repeat := organising.started_earlier(db(), secret):
        return repeat
    given = expect(dict, "event", body.get("event"))
    check_keys(given, ("name", "players", "ids", "day", "rules", "seed"))
    event = ready_to_start(event_from_data(given | {"kind": "evening"}))
    id = read_new_id(body, "id")
    first = _text(body, "first")
    for stored in matches.find_all(db(), [first] if KEY.fullmatch(first) else []):
        # A match is real unless it is the sample match, or practice against the bots.
        if stored.edit_key and stored.is_real:
            return organising.start_from(db(), first, event, secret, id)
    book = cookie.named_or_current(_text(body, "scorebook") or session.get("current"))
    return organising.start(db(), event, book, secret, id)


@pages.post("/offline/evenings")
def store() -> ResponseReturnValue:
    """Store an evening that was begun on a phone, and answer with it."""
    limit_rate("creating")
    made = _stored_once(_body())
    # Remembering a scorebook makes it the current one, so one that is held already is left alone.
    if all(book.key != made.book_key for book in cookie.writable_scorebooks()):
        cookie.remember_scorebook_of(made)
    cookie.note_event(made.key)
    return evening_record(made.key) | {"scorebook": session.get("current")}


@pages.get("/e/<key>/record")
def read_record(key: str) -> ResponseReturnValue:
    """Answer with the evening and its matches.

    Given the evening's `?id=`, a replaced link leads to the new one if this browser may have it.
    """
    try:
        record = evening_record(key)
    except Refusal as refusal:
        id = request.args.get("id", "")
        if not (heir := refusal.code == "unknown_key" and cookie.key_of_event(id, key)):
            raise
        record = evening_record(key := heir)
    if record["event"]["kind"] != "evening":
        raise not_found()
    cookie.note_event(key)
    # `said` has the messages that the last form flashed, for the app to show.
    return record | {"said": flashed()}


@pages.post("/e/<key>/changes")
def change(key: str) -> ResponseReturnValue:
    """Apply one change from a phone, and answer with the evening. `id` is the request's id.

    The answer also says whether the change `overrules` another phone's, and how many of the saves
    that came with a new match are `saved`.
    """
    sent = _body()
    if not isinstance(events.find_alone(db(), key, to_edit=True), Evening):
        raise not_an_evening()
    if "file" in sent:
        limit_rate("creating")
    # A stored match may be moved in from any scorebook that this browser can change.
    books = [book.id for book in cookie.writable_scorebooks()] if "key" in sent else []
    request_id = checked_request_id(sent.get("id"))
    try:
        outcome = change_event(key, read_change(sent, books), request_id=request_id)
    except Refusal as refusal:
        # The evening's own link has just worked, so this is about the match that was to join it.
        # The phone must not take it for a dead link or a passing trouble, and wait for ever.
        if status_of(refusal) == 404 or refusal.code == "damaged":
            refusal.code = "cannot_join"
        raise
    return evening_record(key) | {"overrules": outcome.overrules, "saved": outcome.saved}


@pages.get("/e/<key>/live/links")
def links(key: str) -> ResponseReturnValue:
    """Answer with the HTML of the links for other phones, with their QR codes."""
    both_links = get_template_attribute("common/links.html", "both_links")
    return {"html": both_links("events.show", events.find(db(), key), _("The organiser’s link"))}
