"""The routes that serve the app's blank page and service worker, and store its new matches.

Storing a match takes no CSRF token, as the match may wait on a phone for longer than a cookie
lives. Another site cannot send JSON here without a CORS preflight.

A scorebook is a collection of matches, and the cookie's "current" is the id of the one that new
matches go into. A key is the secret in a link, but in `_text` the name of a JSON field.
"""

from pathlib import Path
from typing import Any

from flask import Blueprint, Response, abort, session
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import generate_csrf

from calculator.files.match_file import expect, match_from_data, round_data
from calculator.importing.pasted import read_pasted
from calculator.scoring.errors import N_, Refusal
from calculator.storage.database import once
from calculator.storage.database.once import Made
from calculator.storage.database.schema import KEY
from calculator.storage.matches import creation, matches, rematches
from calculator.web.common import cookie
from calculator.web.common.bodies import (
    SHORTEST_SECRET_ID,
    checked_request_id,
    json_body,
    only_json,
)
from calculator.web.common.errors import bad_request
from calculator.web.common.printing import print_ahead
from calculator.web.common.records import record
from calculator.web.common.services import db, limit_rate
from calculator.web.phone import assets
from calculator.web.phone.shell import Shell
from calculator.wording.club import book_title
from calculator.wording.rules import idle_rules

_LONGEST_PASTE = 50_000  # Characters. The longest match has far fewer.

pages = Blueprint("phone", __name__)
pages.before_request(only_json)


@pages.get("/offline/<name>")
def file(name: str) -> ResponseReturnValue:
    """Serve the blank page, a manifest or the service worker."""
    text = Shell(has_server=True).files().get(name)
    if not text:
        abort(404)
    headers = {"Cache-Control": "no-cache", "Service-Worker-Allowed": "/"}
    return Response(text, headers=headers, mimetype=assets.TYPES[Path(name).suffix])


@pages.get("/phone/<path:page>")
@pages.get("/calculator/sheet", defaults={"page": ""})
def blank(page: str) -> ResponseReturnValue:
    """Serve the blank page at an address whose content only the phone has.

    A reload asks for it here if the phone has no service worker.
    """
    return Shell(has_server=True).blank_page()


@pages.get("/offline/token")
def token() -> ResponseReturnValue:
    """Answer with a CSRF token, with which the app can send one of the server's forms."""
    return {"token": generate_csrf()}


@pages.get("/offline/scorebooks")
def scorebooks() -> ResponseReturnValue:
    """List the scorebooks that this browser can put a match into."""
    books = cookie.writable_scorebooks()
    return {"scorebooks": [{"id": book.id, "name": book_title(book.name)} for book in books]}


def _text(body: dict[str, Any], key: str) -> str:
    return expect(str, key, body.get(key) or "")


@pages.post("/offline/pasted")
def pasted() -> ResponseReturnValue:
    """Read cells that were pasted into the grid on which a match is typed. Nothing is stored."""
    text = _text(expect(dict, "body", json_body()), "text")
    if len(text) > _LONGEST_PASTE:
        problem = N_("That is too much to paste: %(most)s characters at most.")
        raise Refusal("too_large", problem, most=_LONGEST_PASTE)
    names, rounds, texts, has_calls, notices = read_pasted(text)
    return {
        "names": names,
        "rounds": [round_data(round) for round in rounds],
        "texts": texts,
        "hasCalls": has_calls,
        "said": " ".join(notices),
    }


def _stored_once(body: dict[str, Any]) -> Made:
    """Store the match in a request's body. A repeat of the request stores nothing.

    A rematch has the key of the match that it `follows`, and goes into that match's scorebook.
    Otherwise, a scorebook that the body names is never swapped for another.
    """
    secret = checked_request_id(body.get("request_id"), SHORTEST_SECRET_ID)
    repeat = once.earlier(db(), secret)
    if repeat:
        return repeat
    # The phone makes up the match's id, which has the same form as a key.
    id = _text(body, "id")
    if not KEY.fullmatch(id):
        raise bad_request()
    match = match_from_data(body.get("match"))
    follows = _text(body, "follows")
    for before in matches.find_all(db(), [follows] if KEY.fullmatch(follows) else []):
        if before.edit_key and not before.event_id:
            # With `may_join`, the phone accepts another phone's rematch in place of its own.
            # `is_another` says that it knew of an earlier rematch, and has begun a further one.
            return rematches.store(
                db(),
                before.key,
                match,
                secret,
                id,
                held_books=[book.id for book in cookie.writable_scorebooks()],
                may_join=body.get("may_join") is True,
                is_another=body.get("is_another") is True,
            )
    book = cookie.named_or_current(_text(body, "scorebook") or session.get("current"))
    is_example = body.get("is_example") is True
    return creation.start(db(), match, book, request_id=secret, id=id, is_example=is_example)


@pages.post("/offline/matches")
def store() -> ResponseReturnValue:
    """Store a match that was begun on a phone, and answer with it.

    `hasRival` says that another phone has started a rematch of the same match. `wasImported` says
    that this match had already come in a file. `said` names any house rule that can never apply.
    """
    limit_rate("creating")
    made = _stored_once(expect(dict, "body", json_body()))
    stored = matches.find(db(), made.key, even_deleted=True)
    # Remembering a scorebook makes it the current one. So one that is held already is left alone,
    # or a match that comes late would take this browser back to an earlier scorebook.
    if all(book.key != made.book_key for book in cookie.writable_scorebooks()):
        cookie.remember_scorebook_of(made)
    cookie.note_visit(stored)
    print_ahead(stored)
    return record(stored) | {
        "said": " ".join(idle_rules(stored.match)),
        "hasRival": made.outcome == rematches.SECOND,
        "wasImported": made.outcome == creation.IMPORTED,
        "scorebook": session.get("current"),
    }
