"""Server-sent events. A view checks the key and gives the first message, and the server goes on."""

from collections.abc import Callable

from flask import Blueprint, Response

from calculator.scoring.errors import N_, Refusal
from calculator.storage import scorebooks
from calculator.storage.club import versions
from calculator.storage.database.schema import KEY
from calculator.storage.events import events
from calculator.storage.matches import matches
from calculator.web.common.lanes import Look, visit
from calculator.web.common.services import db

pages = Blueprint("api_streams", __name__, url_prefix="/api/v1")


def _stream(key: str, look: Look, find: Callable[..., object]) -> Response:
    """`find` is only there to say why a key opens nothing."""
    if visit().is_turned_away:
        problem = N_("Too many phones are listening here. Ask for news every few seconds instead.")
        raise Refusal("too_many_streams", problem)
    if not (version := look(db(), [key] if KEY.fullmatch(key) else []).get(key)):
        find(db(), key)
        raise matches.unknown_key()
    visit().stream = look, key, version
    headers = {"X-Accel-Buffering": "no"}  # For nginx.
    return Response(f"data: {version.number}\n\n", headers=headers, mimetype="text/event-stream")


@pages.get("/matches/<key>/stream")
def of_a_match(key: str) -> Response:
    return _stream(key, versions.of_matches, matches.find)


@pages.get("/events/<key>/stream")
def of_an_event(key: str) -> Response:
    return _stream(key, versions.of_events, events.find)


@pages.get("/scorebooks/<key>/stream")
def of_a_scorebook(key: str) -> Response:
    return _stream(key, versions.of_scorebooks, scorebooks.find)
