"""What the match page's script talks to.

These routes take no CSRF token, as a save may wait in a phone's outbox for longer than a cookie
lives. Another site can neither know the key nor send JSON here without asking first.
"""

from typing import Literal

from flask import Blueprint, abort, request
from flask.typing import ResponseReturnValue

from calculator.game import changes
from calculator.storage import matches, saves
from calculator.storage.saves import Saved
from calculator.web.common.bodies import save_body
from calculator.web.common.services import db
from calculator.web.match.parts import page_parts
from calculator.web.match.saving import what_happened

pages = Blueprint("live", __name__, url_prefix="/m/<key>/live")


@pages.before_request
def only_json() -> None:
    if request.method == "POST" and not request.is_json:
        abort(400)


@pages.get("/poll")
def poll(key: str) -> ResponseReturnValue:
    """A tiny 200, and never a 304: waitress closes the connection after one of those."""
    revision, rematch = matches.newest_revision(db(), key)
    return {"revision": revision, "rematch": rematch}


@pages.get("/state")
def state(key: str) -> ResponseReturnValue:
    return page_parts(matches.find(db(), key)).update()


def _answer(saved: Saved, direction: str = "") -> ResponseReturnValue:
    return {
        "revision": saved.revision,
        "notice": what_happened(saved, direction),
        "state": page_parts(saved.after).update(),
    }


@pages.post("/rounds/<int:number>")
def save_round(key: str, number: int) -> ResponseReturnValue:
    body = save_body()
    return _answer(saves.save(db(), key, body.round_change(number), body.base, body.request_id))


@pages.post("/<any(undo, redo):direction>")
def undo_or_redo(key: str, direction: Literal["undo", "redo"]) -> ResponseReturnValue:
    body = save_body()
    return _answer(saves.undo_or_redo(db(), key, direction, body.base, body.request_id), direction)


@pages.post("/allow-one")
def allow_one(key: str) -> ResponseReturnValue:
    body = save_body()
    return _answer(saves.save(db(), key, changes.allow_calls_of_one, body.base, body.request_id))
