"""The shell's files, and the way in for a match that was begun on a phone.

Storing one takes no CSRF token, as it may wait for longer than a cookie lives. Another site cannot
send JSON here without asking first.
"""

from pathlib import Path
from typing import Any

from flask import Blueprint, Response, abort, current_app, session, url_for
from flask.typing import ResponseReturnValue

from calculator.files.match_file import expect, match_from_data
from calculator.storage import creation, matches, once, rematches
from calculator.storage.once import Made
from calculator.storage.schema import KEY
from calculator.web.common import assets, cookie
from calculator.web.common.bodies import (
    SHORTEST_SECRET_ID,
    checked_request_id,
    json_body,
    only_json,
)
from calculator.web.common.errors import bad_request
from calculator.web.common.printing import print_ahead
from calculator.web.common.services import db, limit_rate
from calculator.web.match.state import state
from calculator.web.offline.shell import Shell
from calculator.wording.club import book_title
from calculator.wording.language import LANGUAGES
from calculator.wording.rules import idle_rules

pages = Blueprint("offline", __name__, url_prefix="/offline")
pages.before_request(only_json)


def _shell_files(code: str) -> dict[str, str]:
    """Drawn when they are first asked for."""
    drawn: dict[str, dict[str, str]] = current_app.extensions.setdefault("shell", {})
    if code not in drawn:
        drawn[code] = Shell(current_app.url_map.bind("").build).files(code)
    return drawn[code]


@pages.get("/<name>")
def file(name: str) -> ResponseReturnValue:
    code = Path(name).stem.rpartition("-")[2]
    if code not in LANGUAGES or name not in _shell_files(code):
        abort(404)
    headers = {"Cache-Control": "no-cache", "Service-Worker-Allowed": "/"}
    return Response(
        _shell_files(code)[name], headers=headers, mimetype=assets.TYPES[Path(name).suffix]
    )


@pages.get("/scorebooks")
def scorebooks() -> ResponseReturnValue:
    books = cookie.writable_scorebooks()
    return {"scorebooks": [{"id": book.id, "name": book_title(book.name)} for book in books]}


def _text(body: dict[str, Any], key: str) -> str:
    return expect(str, key, body.get(key) or "")


def _stored_once(body: dict[str, Any]) -> Made:
    """A rematch goes where its match is. A scorebook that is named is never swapped for another."""
    secret = checked_request_id(body.get("request_id"), SHORTEST_SECRET_ID)
    if repeat := once.earlier(db(), secret):
        return repeat
    if not KEY.fullmatch(id := _text(body, "id")):
        raise bad_request()
    match, follows = match_from_data(body.get("match")), _text(body, "follows")
    for before in matches.find_all(db(), [follows] if KEY.fullmatch(follows) else []):
        if before.edit_key and not before.event_id:
            may_join = bool(body.get("may_join"))
            return rematches.store(db(), before.key, match, secret, may_join=may_join, id=id)
    book = cookie.named_or_current(_text(body, "scorebook") or session.get("current"))
    is_example = body.get("is_example") is True
    return creation.start(db(), match, book, request_id=secret, id=id, is_example=is_example)


@pages.post("/matches")
def store() -> ResponseReturnValue:
    limit_rate("creating")
    made = _stored_once(expect(dict, "body", json_body()))
    stored = matches.find(db(), made.key, even_deleted=True)
    # A match that comes late does not take this browser back to an earlier scorebook.
    if all(book.key != made.book_key for book in cookie.writable_scorebooks()):
        cookie.remember_scorebook_of(made)
    cookie.note_visit(stored)
    print_ahead(stored)
    return {
        "id": stored.id,
        "address": url_for("match.show", key=stored.key),
        "state": state(stored),
        "scorebook": session.get("current"),
        "notice": " ".join(idle_rules(stored.match)),
    }
