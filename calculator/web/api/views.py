"""`/api/v1`. The key in the address is the only credential: no cookie is read."""

from typing import Literal

from flask import Blueprint, Response, jsonify, request, url_for
from flask.typing import ResponseReturnValue

from calculator.files.match_file import check_keys, match_data, match_from_data
from calculator.files.result_data import result_data
from calculator.game.result import score
from calculator.printing.sheet import Scored
from calculator.storage import creation, matches, repeats, saves, scorebooks
from calculator.storage.matches import StoredMatch
from calculator.storage.scorebooks import Scorebook
from calculator.web.api.description import description
from calculator.web.common.bodies import (
    SHORTEST_SECRET_ID,
    checked_request_id,
    json_body,
    save_body,
)
from calculator.web.common.links import public_base
from calculator.web.common.printing import print_ahead, printed
from calculator.web.common.responses import match_stem
from calculator.web.common.services import db, limit_rate

pages = Blueprint("api", __name__, url_prefix="/api/v1")


def _state(stored: StoredMatch) -> Response:
    def link(page: str, key: str) -> str:
        return public_base() + url_for(page, key=key)

    links = {"watch": link("match.show", stored.watch_key), "pdf": link(".sheet", stored.watch_key)}
    state = {
        "revision": stored.revision,
        "match": match_data(stored.match),
        "result": result_data(stored.result),
        "watch_key": stored.watch_key,
        "links": links,
    }
    if stored.edit_key:
        state["edit_key"], links["edit"] = stored.edit_key, link("match.show", stored.edit_key)
    return _tagged(jsonify(state), stored.revision)


def _tagged(response: Response, revision: int) -> Response:
    response.set_etag(str(revision))
    response.headers["Cache-Control"] = "private, no-cache"
    return response


@pages.post("/score")
def score_match() -> ResponseReturnValue:
    return result_data(score(match_from_data(json_body())))


def _scorebook() -> Scorebook | None:
    key = request.args.get("scorebook")
    return None if key is None else scorebooks.find(db(), key, to_edit=True)


def _created() -> StoredMatch:
    if "request_id" not in request.args:
        book = _scorebook()
        return creation.start(db(), match_from_data(json_body()), book)[1]
    secret = checked_request_id(request.args["request_id"], SHORTEST_SECRET_ID)
    if repeat := repeats.earlier(db(), secret):
        return repeat.stored
    book = _scorebook()
    return repeats.store(db(), secret, match_from_data(json_body()), book).stored


@pages.post("/matches")
def create() -> ResponseReturnValue:
    limit_rate("creating")
    stored = _created()
    return _state(stored), 201, {"Location": url_for(".read", key=stored.key)}


@pages.get("/matches/<key>")
def read(key: str) -> ResponseReturnValue:
    if request.if_none_match:
        revision, _rematch = matches.newest_revision(db(), key)
        if request.if_none_match.contains_weak(str(revision)):
            return _tagged(Response(status=304), revision)
    return _state(matches.find(db(), key))


@pages.put("/matches/<key>/rounds/<int:number>")
def put_round(key: str, number: int) -> ResponseReturnValue:
    body = save_body()
    saved = saves.save(db(), key, body.round_change(number), body.base, body.request_id)
    print_ahead(saved.after)
    return _state(saved.after)


@pages.post("/matches/<key>/<any(undo, redo):direction>")
def undo_or_redo(key: str, direction: Literal["undo", "redo"]) -> ResponseReturnValue:
    body = save_body()
    check_keys(dict.fromkeys(body.rest), ("base_revision", "request_id"))
    return _state(saves.undo_or_redo(db(), key, direction, body.base, body.request_id).after)


@pages.get("/matches/<key>/sheet.pdf")
def sheet(key: str) -> ResponseReturnValue:
    stored = matches.find(db(), key)
    return printed(Scored(stored.result), match_stem(stored.match))


@pages.get("/openapi.json")
def openapi() -> ResponseReturnValue:
    return description()
