"""Streams of server-sent events, which say when a match, event, scorebook or room has changed.

A view here only checks the key and gives the first message. `server/streams.py` then holds the
connection and sends the rest.

A key is the secret in a link. `visit()` is what that server and a view tell each other about the
present request.
"""

from collections.abc import Callable

from flask import Blueprint, Response

from calculator.scoring.errors import N_, Refusal
from calculator.storage import scorebooks
from calculator.storage.club import versions
from calculator.storage.database.schema import KEY
from calculator.storage.events import events
from calculator.storage.matches import matches
from calculator.storage.rooms import rooms
from calculator.web.common.lanes import Look, visit
from calculator.web.common.services import db

pages = Blueprint("api_streams", __name__, url_prefix="/api/v1")


def _stream(key: str, look: Look, find: Callable[..., object]) -> Response:
    """Begin the stream of whatever `key` opens. `look` reads its present version.

    `find` is called only for a key that opens nothing, to raise the refusal that says why.
    """
    if visit().is_turned_away:  # The server has no room for another stream.
        problem = N_("Too many phones are listening here. Ask for news every few seconds instead.")
        raise Refusal("too_many_streams", problem)
    keys = [key] if KEY.fullmatch(key) else []
    version = look(db(), keys).get(key)
    if not version:
        find(db(), key)
        raise matches.unknown_key()
    # Setting this tells the server to hold the connection open.
    visit().stream = look, key, version
    headers = {"X-Accel-Buffering": "no"}  # Or nginx would hold the messages back.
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


@pages.get("/seats/<key>/stream")
def of_a_seat(key: str) -> Response:
    return _stream(key, versions.of_seats, rooms.find_seat)
