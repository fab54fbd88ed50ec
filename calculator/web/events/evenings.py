"""The JSON routes through which the phone's app stores, reads and changes an evening.

They take no CSRF token, as a change may wait on a phone for longer than a cookie lives. Another
site cannot send JSON here without a CORS preflight.

An evening is a series of matches among one group, whose money is settled together. A scorebook is a
collection of matches and evenings, and the cookie's "current" is the id of the one that new ones go
into. A `key` is the secret in a link, or in `_text` and `_new_id` the name of a JSON field.
"""

from typing import Any

from flask import Blueprint, get_template_attribute, request, session
from flask.typing import ResponseReturnValue

from calculator.events import changes
from calculator.files.event_file import event_from_data
from calculator.files.match_file import check_keys, expect, match_from_data
from calculator.scoring.errors import Refusal
from calculator.storage.database.once import Made
from calculator.storage.database.schema import KEY
from calculator.storage.events import evenings, events, organising
from calculator.storage.events.events import StoredEvent
from calculator.storage.matches import matches
from calculator.storage.matches.matches import StoredMatch
from calculator.web.common import cookie
from calculator.web.common.announcing import flashed
from calculator.web.common.bodies import (
    SHORTEST_SECRET_ID,
    checked_request_id,
    json_body,
    only_json,
)
from calculator.web.common.errors import bad_request, not_found
from calculator.web.common.match_changes import save_sent
from calculator.web.common.records import evening_record
from calculator.web.common.services import db, limit_rate
from calculator.web.events import phone_changes
from calculator.web.events.forms import pasted_entrants
from calculator.wording.language import _

pages = Blueprint("evenings", __name__)
pages.before_request(only_json)

# At most so many changes are saved along with a new match, as other saves wait meanwhile.
_MOST_PLAYED = 100


def _body() -> dict[str, Any]:
    return expect(dict, "body", json_body())


def _text(body: dict[str, Any], key: str) -> str:
    return expect(str, key, body.get(key) or "")


def _new_id(body: dict[str, Any], key: str) -> str:
    """Read an id that the phone has made up for a new evening or match."""
    if not KEY.fullmatch(id := _text(body, key)):
        raise bad_request()
    return id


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
    event, id = changes.checked(event_from_data(given | {"kind": "evening"})), _new_id(body, "id")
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


def _save_what_was_played(connection: Any, stored: StoredMatch, played: list[Any]) -> int:
    """Save a new match's changes along with it. Returns how many were saved.

    The phone sends the rest one by one, and so learns why the first of them was refused.
    """
    for count, each in enumerate(played):
        try:
            save_sent(connection, stored.key, expect(dict, "played", each))
        except Refusal:
            return count
    return len(played)


@pages.post("/e/<key>/changes")
def change(key: str) -> ResponseReturnValue:
    """Apply one change from a phone, and answer with the evening.

    The answer also says whether the change `overrules` another phone's. For a new match it says
    instead how many of the changes that came with it are `saved`.

    `do` says what kind of change it is, and `id` is the request's id, by which a repeat is known.
    "match" adds a match: a stored one by its `key`, or a new one with its content in `file` and its
    id in `match`. `played` lists the changes that the phone has made to the new one since.
    """
    sent = _body()
    # A stored match may be moved in from any scorebook that this browser can change.
    books = [book.id for book in cookie.writable_scorebooks()] if "key" in sent else []
    if "file" in sent:
        limit_rate("creating")

    def work(connection: Any, head: StoredEvent) -> dict[str, object]:
        """Apply the change to `head`, the evening as it is stored now. A repeat skips this."""
        evenings.check_is_an_evening(head)
        if sent.get("do") != "match":
            after = phone_changes.applied(sent, head.event, head.report.results)
            organising.revise(connection, head, after)
            return {"overrules": phone_changes.overrules(sent, head.event, after)}
        named = list(map(phone_changes.read_who, expect(list, "people", sent.get("people"))))
        if "file" not in sent:
            evenings.add_stored(connection, head, _text(sent, "key"), named, books)
            return {}
        match = match_from_data(sent["file"])
        played = expect(list, "played", sent.get("played", []))[:_MOST_PLAYED]
        stored = evenings.add_new(connection, head, _new_id(sent, "match"), match, named)
        return {"saved": _save_what_was_played(connection, stored, played) if stored else 0}

    outcome = organising.once_in(db(), key, checked_request_id(sent.get("id")), work)
    # A request that was first answered by version 2.1 has only a yes or a no as its outcome.
    return evening_record(key) | (outcome if isinstance(outcome, dict) else {})


@pages.get("/e/<key>/live/links")
def links(key: str) -> ResponseReturnValue:
    """Answer with the HTML of the links for other phones, with their QR codes."""
    both_links = get_template_attribute("common/links.html", "both_links")
    return {"html": both_links("events.show", events.find(db(), key), _("The organiser’s link"))}
