"""The API's routes for rooms, in which people in different places play a match.

A key is the secret in a link. Each person has a key to their own seat, and anyone with the room's
invite key may sit down before the start. Nearly every answer is the asker's seat.
"""

from typing import Any

from flask import Blueprint, Response, jsonify, request, url_for
from flask.typing import ResponseReturnValue

from calculator.cards.deck import SEATS, card_named
from calculator.files.cards import read_level, read_within
from calculator.files.game_file import deal_data
from calculator.files.match_file import expect, match_data, required
from calculator.storage.matches import matches
from calculator.storage.rooms import playing, rooms, seating
from calculator.storage.rooms.playing import Move
from calculator.storage.rooms.rooms import Seat
from calculator.web.api.seat_state import seat_state
from calculator.web.api.state import named_scorebook, secret_request_id, tagged, today
from calculator.web.common.bodies import SHORTEST_SECRET_ID, checked_request_id, small_body
from calculator.web.common.new_rooms import ROOM_KEYS, read_room
from calculator.web.common.printing import print_ahead
from calculator.web.common.services import db, limit_rate, services
from calculator.wording.cards import bot_names
from calculator.work import room_bots, thinking

pages = Blueprint("api_rooms", __name__, url_prefix="/api/v1")


def _body(*keys: str) -> dict[str, Any]:
    """Read a body with only these keys. It may be left out, and may always have a request id."""
    return small_body(*keys, "request_id") if request.get_data() else {}


def _secret_id(body: dict[str, Any]) -> str | None:
    """The id of a request that makes a seat, from its body or else from its address."""
    if "request_id" in body:
        return checked_request_id(body["request_id"], SHORTEST_SECRET_ID)
    return secret_request_id()


def _named_seat(body: dict[str, Any]) -> int:
    return read_within("seat", required(body, "seat"), range(SEATS))


def _state(seat: Seat) -> Response:
    return tagged(jsonify(seat_state(seat)), seat.stored.revision)


def _new(seat: Seat) -> ResponseReturnValue:
    return _state(seat), 201, {"Location": url_for(".read", key=seat.key)}


def _after_the_bots(seat: Seat) -> Response:
    """Play any bots that are due, and then answer with the seat."""
    seat = room_bots.play_those_due(db(), services().runner, seat)
    if seat.stored.status == "finished" and seat.stored.watch_key:
        # The score sheet is printed in the background.
        print_ahead(matches.find(db(), seat.stored.watch_key))
    return _state(seat)


@pages.post("/rooms")
def open_room() -> ResponseReturnValue:
    limit_rate("rooms")
    body = _body(*ROOM_KEYS)
    return _new(seating.open_room(db(), read_room(body), named_scorebook(), _secret_id(body)))


@pages.get("/rooms/<key>")
def invitation(key: str) -> ResponseReturnValue:
    """Say who is in the room of an invite key. That key leads to no other link."""
    stored = rooms.find_invitation(db(), key)
    return {"players": stored.room.names, "status": stored.status}


@pages.post("/rooms/<key>/seats")
def sit_down(key: str) -> ResponseReturnValue:
    limit_rate("creating")
    body = _body("name")
    name = expect(str, "name", required(body, "name"))
    return _new(seating.sit_down(db(), key, name, _secret_id(body)))


@pages.get("/seats/<key>")
def read(key: str) -> ResponseReturnValue:
    seat = room_bots.play_any_overdue(db(), services().runner, rooms.find_seat(db(), key))
    if request.if_none_match.contains_weak(str(seat.stored.revision)):
        return tagged(Response(status=304), seat.stored.revision)
    return _state(seat)


@pages.get("/seats/<key>/deals")
def past_deals(key: str) -> ResponseReturnValue:
    """Answer with the deals that are over, and the score sheet. That is null before the start."""
    seat = rooms.find_seat(db(), key)
    watch_key = seat.stored.watch_key
    return {
        "deals": list(map(deal_data, seat.seen.past_deals)),
        "match": match_data(matches.find(db(), watch_key).match) if watch_key else None,
    }


@pages.post("/seats/<key>/start")
def start(key: str) -> ResponseReturnValue:
    level = read_level(_body("level").get("level", "steady"))
    seat = seating.start(db(), key, level, bot_names(), today())
    if level == "strong":
        thinking.wake_the_bots(services().runner)
    return _after_the_bots(seat)


@pages.post("/seats/<key>/free")
def free(key: str) -> ResponseReturnValue:
    body = _body("seat")
    given = body.get("request_id", request.args.get("request_id"))
    request_id = None if given is None else checked_request_id(given)
    return _state(seating.free(db(), key, _named_seat(body), request_id))


@pages.post("/seats/<key>/moves")
def move(key: str) -> ResponseReturnValue:
    body = _body("move", "step")
    step = expect(int, "step", required(body, "step"))
    sent = required(body, "move")
    if isinstance(sent, str):
        made = Move(is_a_call=False, value=card_named(sent, "move"))
    else:
        made = Move(is_a_call=True, value=expect(int, "move", sent))
    return _after_the_bots(playing.play(db(), key, step, made))


@pages.post("/seats/<key>/stand-in")
def stand_in(key: str) -> ResponseReturnValue:
    return _after_the_bots(playing.stand_in(db(), key, _named_seat(_body("seat"))))


@pages.post("/seats/<key>/return")
def come_back(key: str) -> ResponseReturnValue:
    return _after_the_bots(playing.come_back(db(), key))


@pages.post("/seats/<key>/rematch")
def rematch(key: str) -> ResponseReturnValue:
    limit_rate("rooms")
    return _after_the_bots(seating.rematch(db(), key, today()))
