"""Opening a room, sitting down, and starting."""

import json

import pytest
from sqlalchemy import func, select

from calculator.storage import scorebooks
from calculator.storage.club import listing
from calculator.storage.database import schema
from calculator.storage.rooms import rooms
from calculator.web.common import rate_limits
from tests.helpers import NAMES
from tests.web.rooms.friends import let_pass, refusal, seated, started

SECRET = "s" * 32


def count(database, table):
    with database.reading() as connection:
        return connection.scalar(select(func.count()).select_from(table))


def test_the_owner_sits_first_and_the_others_as_they_come(api):
    seats = [friend.seat for friend in seated(api)]
    assert [seat["seat"] for seat in seats] == [0, 1, 2, 3]
    assert len({seat["seat_key"] for seat in seats}) == 4
    last = seats[3]
    assert (last["players"], last["status"], last["step"]) == (NAMES, "waiting", 0)
    assert (last["turn"], last["view"], last["legal"], last["watch_key"]) == (None, None, [], None)
    assert last["links"] == {
        "seat": f"http://localhost/seat/{last['seat_key']}",
        "invite": f"http://localhost/join/{last['invite_key']}",
    }


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ({"name": "Asha", "rules": {"stake": 10}}, "not played for a stake"),
        ({"name": "Asha", "rules": {"rounds": None}}, "must end"),
        ({"name": "Asha", "rules": {"min_call": 14}}, "lowest call"),
        ({"name": "Asha", "play_rules": {"trumping": "often"}}, "trumping"),
        ({"name": " \u200b"}, "Type your name"),
        ({"name": "A" * 41}, "too long"),
        ({}, "name"),
    ],
)
def test_a_room_that_cannot_be_played_is_refused(api, database, body, message):
    status, said = refusal(api.post("/rooms", **body))
    assert (status, count(database, schema.rooms)) == (422, 0)
    assert message in said


def test_a_target_is_an_end_too(api):
    rules = {"rounds": None, "target_score": 20}
    assert api.post("/rooms", name="Asha", rules=rules).status_code == 201


def test_nobody_sits_down_in_a_full_room_or_a_started_one_or_under_a_taken_name(api):
    def join(friends, name="Gita"):
        return api.post(f"/rooms/{friends[0].seat['invite_key']}/seats", name=name)

    assert refusal(join(seated(api))) == (409, "All four seats of this room are taken.")
    assert refusal(join(started(api, 2))) == (409, "This room's match has started.")
    assert join(seated(api, 2), "ASHA ").json["error"]["code"] == "same_name"


def test_a_repeated_request_gets_the_same_seat_even_once_the_room_has_started(api, database):
    owners = [api.post("/rooms", name="Asha", request_id=SECRET).json for _again in range(2)]
    assert owners[0] == owners[1]
    invitation = f"/rooms/{owners[0]['invite_key']}/seats?request_id={SECRET}"
    first = api.post(invitation, name="Bikash").json
    api.post(f"/seats/{owners[0]['seat_key']}/start")
    again = api.post(invitation, name="Bikash")
    assert (again.status_code, again.json["seat_key"]) == (201, first["seat_key"])
    assert (first["seat"], count(database, schema.seats)) == (1, 2)
    assert api.post("/rooms", name="Asha", request_id="short").status_code == 422


def test_a_freed_seat_loses_its_key_and_later_ones_move_up(api):
    asha, bikash, chandra, _deepa = seated(api)
    assert chandra.post("free", seat=1).status_code == 403
    assert asha.post("free", seat=0).status_code == 422
    for _again in range(2):
        answer = asha.post("free", seat=1, request_id="once")
        assert answer.json["players"] == ["Asha", "Chandra", "Deepa"]
    assert api.get(f"/seats/{bikash.key}").status_code == 404
    assert chandra.seat["seat"] == 1
    asha.post("start")
    assert asha.post("free", seat=1).status_code == 409


def test_only_the_owner_starts_and_bots_fill_the_empty_seats(api):
    owner = api.post("/rooms", name="koel").json
    guest = api.post(f"/rooms/{owner['invite_key']}/seats", name="Asha").json
    assert api.post(f"/seats/{guest['seat_key']}/start").status_code == 403
    seat = api.client.post(f"/api/v1/seats/{owner['seat_key']}/start").json  # With no body.
    assert (seat["players"], seat["bots"]) == (["koel", "Asha", "Myna", "Bulbul"], [2, 3])
    assert (seat["status"], seat["turn"], seat["legal"]) == ("playing", 0, list(range(2, 14)))
    assert api.post(f"/seats/{owner['seat_key']}/start", level="easy").json == seat


def test_the_match_goes_into_the_scorebook_that_was_named(api, database):
    book = scorebooks.create(database, "Club")
    assert api.post(f"/rooms?scorebook={book.watch_key}", name="Asha").status_code == 403
    friends = started(api, path=f"/rooms?scorebook={book.key}")
    (stored,) = listing.everything(database)
    assert (stored.scorebook_id, stored.watch_key) == (book.id, friends[1].seat["watch_key"])


def test_a_browsers_room_goes_into_its_own_scorebook(phone, api):
    body = {"name": "Asha", "request_id": SECRET}
    keys = {phone.client.post("/offline/rooms", json=body).json["seat_key"] for _again in range(2)}
    (key,) = keys
    api.post(f"/seats/{key}/start")
    assert "Asha" in phone.get("/").text


def test_another_sites_form_opens_no_room_in_this_browsers_scorebook(phone, database):
    as_a_form = json.dumps({"name": "Asha", "request_id": SECRET})
    answer = phone.client.post("/offline/rooms", data=as_a_form, content_type="text/plain")
    assert (answer.status_code, count(database, schema.rooms)) == (400, 0)


def test_a_room_that_never_starts_is_cleared_after_a_day(api, database):
    (waiting,), (playing,) = seated(api, 1), started(api, 1)
    invitation = f"/rooms/{waiting.seat['invite_key']}"
    let_pass(database, hours=23)
    rooms.clear_unstarted(database)
    assert waiting.seat["status"] == "waiting"
    let_pass(database, hours=25)
    assert api.get(invitation).status_code == api.get(f"/seats/{waiting.key}").status_code == 404
    rooms.clear_unstarted(database)
    assert (count(database, schema.rooms), count(database, schema.seats)) == (1, 1)
    assert playing.seat["status"] == "playing"


def test_opening_rooms_is_rate_limited(api, monkeypatch):
    monkeypatch.setitem(rate_limits.PER_MINUTE, "rooms", 2)
    statuses = [api.post("/rooms", name="Asha").status_code for _room in range(3)]
    assert statuses == [201, 201, 429]


def test_a_pasted_link_opens_a_room(api, phone):
    seat = seated(api, 1)[0].seat
    for link in seat["links"].values():
        page = phone.get("/open").press("Open", {"link": f"Come and play: {link}"})
        assert link.endswith(page.path)
