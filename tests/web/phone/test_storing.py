"""How a match that was begun on a phone gets into a scorebook."""

import pytest

from calculator.storage import scorebooks
from calculator.storage.club import links
from calculator.storage.database.schema import new_key
from calculator.storage.events import evenings
from calculator.storage.matches import matches
from tests.helpers import NAMES, WORKED

DAY = {"played_on": "2026-03-21"}


def begun(**more):
    return {"id": new_key(), "request_id": new_key(), "match": WORKED | DAY} | more


def send(phone, body):
    return phone.client.post("/offline/matches", json=body)


@pytest.fixture
def find(database):
    return lambda answer: matches.find(database, answer.json["address"][-32:])


def test_it_keeps_its_id_and_its_day_and_joins_the_browsers_scorebook(phone, database, find):
    earlier = matches.find(database, phone.start().key)
    stored = find(send(phone, body := begun()))
    assert (stored.id, str(stored.played_on)) == (body["id"], "2026-03-21")
    assert stored.scorebook_id == earlier.scorebook_id


def test_if_the_answer_with_the_cookie_is_lost_a_repeat_brings_the_scorebook(phone, other_phone):
    first = send(other_phone, body := begun()).json
    assert send(phone, body).json == first
    assert "Asha wins with 13.2." in phone.get("/").follow("All matches").text


def test_a_repeat_never_learns_a_scorebooks_new_link(phone, other_phone, database, find):
    stored = find(send(phone, body := begun()))
    with database.reading() as connection:
        book = scorebooks.by_id(connection, stored.scorebook_id)
    links.replace_of_scorebook(database, book.key, "edit", spare_matches=True)
    assert send(other_phone, body).status_code == 200
    assert other_phone.client.get("/offline/scorebooks").json == {"scorebooks": []}
    assert send(phone, begun()).json["error"]["code"] == "scorebook_not_held"
    assert find(send(phone, begun(scorebook="new"))).scorebook_id != book.id


def test_a_guests_rematch_joins_the_hosts_scorebook_without_its_link(
    phone, other_phone, database, find
):
    first = matches.find(database, phone.example().key)
    rematch = find(send(other_phone, begun(follows=first.key, match={"players": NAMES})))
    assert rematch.scorebook_id == first.scorebook_id
    assert other_phone.client.get("/offline/scorebooks").json == {"scorebooks": []}
    assert find(send(phone, begun(follows=first.key, may_join=True))).id == rematch.id
    watchers = find(send(other_phone, begun(follows=first.watch_key)))
    assert watchers.scorebook_id != first.scorebook_id


def test_another_matchs_id_gives_nothing_away(phone, other_phone, database):
    theirs = matches.find(database, phone.example().key)
    evenings.set_deleted(database, theirs.key, True)
    answer = send(other_phone, begun(id=theirs.id))
    assert (answer.status_code, list(answer.json)) == (409, ["error"])


@pytest.mark.parametrize(
    ("fault", "status"),
    [({"id": "x"}, 400), ({"request_id": "short"}, 422), ({"match": {}}, 422), ({"id": 7}, 422)],
)
def test_a_bad_request_is_refused_in_json(phone, fault, status):
    answer = send(phone, begun(**fault))
    assert (answer.status_code, list(answer.json)) == (status, ["error"])


def test_another_site_cannot_send_one_as_a_form(phone):
    assert phone.client.post("/offline/matches", data=begun(match="{}")).status_code == 400
