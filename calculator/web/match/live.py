"""The JSON routes through which the phone's app reads and changes one match.

They take no CSRF token, as a save may wait on a phone for longer than a cookie lives. Another site
can neither know `key`, the secret in the match's link, nor send JSON here without a CORS preflight.

A save gives the stored match `before` and `after` it. `print_ahead` has a finished match's score
sheet printed in the background.
"""

from flask import Blueprint, get_template_attribute, request
from flask.typing import ResponseReturnValue

from calculator.files.match_file import expect
from calculator.storage.events import evenings
from calculator.storage.matches import matches, saves
from calculator.storage.matches.saves import Direction
from calculator.web.common.announcing import what_happened
from calculator.web.common.bodies import json_body, only_json, read_request_id, save_body
from calculator.web.common.match_changes import save_sent
from calculator.web.common.printing import print_ahead
from calculator.web.common.records import state
from calculator.web.common.services import db

pages = Blueprint("live", __name__, url_prefix="/m/<key>/live")
pages.before_request(only_json)


@pages.get("/poll")
def poll(key: str) -> ResponseReturnValue:
    """Answer with the little that tells a phone whether to fetch the match again.

    `rematch` says whether it has one, and `locked` whether its event has closed it to changes.
    """
    revision, rematch, locked = matches.newest_revision(db(), key)
    return {"revision": revision, "rematch": rematch, "locked": locked}


@pages.get("/match")
def read(key: str) -> ResponseReturnValue:
    """Answer with the newest revision, or with the one that `?revision=` names."""
    stored = matches.find(db(), key)
    number = request.args.get("revision", stored.revision, int)
    return state(matches.find_revision(db(), stored, number))


@pages.post("/match/cells")
def save_change(key: str) -> ResponseReturnValue:
    """Save one change from a phone, and answer with the match.

    A numbering is a number that changes whenever a round is removed or inserted. `savedNumbering`
    is the one that this change left, even if the request is a repeat and others have followed it.
    """
    body = expect(dict, "body", json_body())
    with db().writing() as connection:
        saved = save_sent(connection, key, body)
    print_ahead(saved.after)
    # For a repeat, `first_made` is the revision that the request made when it first came.
    # `was_so_already` says that the match was already as the request wanted it.
    numbering = (saved.first_made or saved.after).numbering
    return state(saved.after) | {"savedNumbering": numbering, "unchanged": saved.was_so_already}


@pages.post("/match/<any(undo, redo):direction>")
def undo_or_redo(key: str, direction: Direction) -> ResponseReturnValue:
    body = save_body()
    saved = saves.undo_or_redo(db(), key, direction, body.base, body.request_id)
    print_ahead(saved.after)
    return state(saved.after) | {"notice": what_happened(saved, direction)}


@pages.post("/deleted")
def set_deleted(key: str) -> ResponseReturnValue:
    """Delete the match or bring it back. `evenings` does this, as it may be in an evening."""
    body = expect(dict, "body", json_body())
    evenings.set_deleted(db(), key, body.get("deleted") is True, read_request_id(body))
    return {}


@pages.get("/links")
def links(key: str) -> ResponseReturnValue:
    """Answer with the HTML of the links for other phones, with their QR codes."""
    both_links = get_template_attribute("common/links.html", "both_links")
    return {"html": both_links("match.show", matches.find(db(), key))}
