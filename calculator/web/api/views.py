"""The API's routes for matches.

The key in the address is the only credential: no cookie is read.

That key is a secret. An edit key allows changes, and a watch key only reading. Each save makes a
new revision of the match, and `body.base` is the number of the one that the client had seen.
"""

from typing import Literal

from flask import Blueprint, Response, jsonify, request, url_for
from flask.typing import ResponseReturnValue

from calculator.files.match_file import (
    check_keys,
    match_from_data,
    read_round_parts,
    read_totals,
    required,
)
from calculator.files.result_data import result_data
from calculator.printing.sheet import Scored
from calculator.scoring import changes
from calculator.scoring.cells import Change, Snapshot
from calculator.scoring.result import score
from calculator.storage.database import once
from calculator.storage.matches import creation, matches, saves
from calculator.storage.matches.matches import StoredMatch
from calculator.web.api.description import description
from calculator.web.api.state import (
    match_addresses,
    match_state,
    named_scorebook,
    secret_request_id,
    tagged,
)
from calculator.web.common.bodies import json_body, save_body
from calculator.web.common.printing import print_ahead, printed
from calculator.web.common.responses import match_stem
from calculator.web.common.services import db, limit_rate

pages = Blueprint("api", __name__, url_prefix="/api/v1")


def _state(stored: StoredMatch) -> Response:
    state = match_state(stored, stored.edit_key, match_addresses())
    return tagged(jsonify(state), stored.revision)


@pages.post("/score")
def score_match() -> ResponseReturnValue:
    return result_data(score(match_from_data(json_body())))


def _created() -> StoredMatch:
    """Store the match in the request's body. For a repeat, return the one that was stored first."""
    request_id = secret_request_id()
    made = once.earlier(db(), request_id)
    if not made:
        # A scorebook is a collection of matches. With none named, the match gets a new one.
        book = named_scorebook()
        made = creation.start(db(), match_from_data(json_body()), book, request_id=request_id)
    return matches.find(db(), made.key, even_deleted=True)


@pages.post("/matches")
def create() -> ResponseReturnValue:
    limit_rate("creating")
    stored = _created()
    return _state(stored), 201, {"Location": url_for(".read", key=stored.key)}


@pages.get("/matches/<key>")
def read(key: str) -> ResponseReturnValue:
    """Answer with the match, or with 304 if the client has its newest revision already."""
    if request.if_none_match:
        revision, *_rest = matches.newest_revision(db(), key)
        if request.if_none_match.contains_weak(str(revision)):
            return tagged(Response(status=304), revision)
    return _state(matches.find(db(), key))


@pages.put("/matches/<key>/rounds/<int:number>")
def put_round(key: str, number: int) -> ResponseReturnValue:
    """Save the parts of a round that the body names, such as its calls or its tricks."""
    body = save_body()

    def changes_for(seen: Snapshot) -> list[Change]:
        """List the changes to the revision that the client saw. `rest` has the round's parts."""
        parts = read_round_parts(seen.match.players, number, body.rest)
        return changes.put_round(seen, number, **parts)

    saved = saves.save(db(), key, changes_for, body.base, body.request_id)
    # If the match is now finished, its score sheet is printed in the background.
    print_ahead(saved.after)
    return _state(saved.after)


@pages.put("/matches/<key>/totals")
def put_totals(key: str) -> ResponseReturnValue:
    """Save the final totals of a match that has no rounds, or with null clear them."""
    body = save_body()

    def changes_for(seen: Snapshot) -> list[Change]:
        check_keys(dict.fromkeys(body.rest), ("totals", "base_revision", "request_id"))
        # `required` refuses a null as well as a missing key, but here a null clears the totals.
        totals = body.rest["totals"] if "totals" in body.rest else required(body.rest, "totals")
        return changes.put_totals(seen, read_totals(seen.match.players, totals))

    return _state(saves.save(db(), key, changes_for, body.base, body.request_id).after)


@pages.post("/matches/<key>/<any(undo, redo):direction>")
def undo_or_redo(key: str, direction: Literal["undo", "redo"]) -> ResponseReturnValue:
    body = save_body()
    # `body.rest` has the body's keys other than these two, so any key in it is refused.
    check_keys(dict.fromkeys(body.rest), ("base_revision", "request_id"))
    return _state(saves.undo_or_redo(db(), key, direction, body.base, body.request_id).after)


@pages.get("/matches/<key>/sheet.pdf")
def sheet(key: str) -> ResponseReturnValue:
    stored = matches.find(db(), key)
    # `is_carried` says that the match's money is settled with that of a whole evening.
    return printed(Scored(stored.result, stored.is_carried), match_stem(stored.match))


@pages.get("/openapi.json")
def openapi() -> ResponseReturnValue:
    return description()
