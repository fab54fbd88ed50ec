from dataclasses import replace

import pytest

from calculator.scoring.errors import Refusal
from calculator.settings import Settings
from calculator.web.app import create_app
from calculator.web.common import rate_limits
from tests.helpers import FILES, NAMES, WORKED
from tests.phone import Phone, boxes


@pytest.fixture
def app(settings, database):
    return create_app(settings, database, lambda sheet: b"%PDF")


@pytest.fixture
def two_a_minute(monkeypatch):
    monkeypatch.setattr(rate_limits, "PER_MINUTE", dict.fromkeys(rate_limits.PER_MINUTE, 2))


def create(client, address="192.0.2.1"):
    return client.post("/api/v1/matches", json=WORKED, environ_base={"REMOTE_ADDR": address})


@pytest.mark.long
def test_a_hall_behind_one_address_meets_no_limit(app):
    """In one minute: a hundred tables start, every phone prints, and ten links are replaced."""
    client = app.test_client()
    keys = [create(client, "127.0.0.1").json["edit_key"] for _table in range(100)]
    assert {client.get(f"/m/{key}/sheet.pdf").status_code for key in keys * 4} == {200}
    dead = [f"/m/{number:032x}/live/poll" for number in range(10)]
    assert {client.get(path).status_code for path in dead * 4 * 60} == {404}


def test_creating_too_fast_answers_429_and_says_how_long_to_wait(app, two_a_minute):
    client = app.test_client()
    answers = [create(client) for _ in range(3)]
    assert [answer.status_code for answer in answers] == [201, 201, 429]
    assert answers[2].json["error"]["code"] == "too_fast"
    assert 1 <= int(answers[2].headers["Retry-After"]) <= 60
    assert create(client, "192.0.2.2").status_code == 201


def test_one_ipv6_network_counts_as_one_address(app, two_a_minute):
    addresses = ["2001:db8::1", "2001:db8::2", "2001:db8::3", "2001:db8:0:1::1"]
    assert [create(app.test_client(), a).status_code for a in addresses] == [201, 201, 429, 201]


def test_every_way_to_create_counts_and_the_names_are_kept(phone, two_a_minute):
    match = phone.example()
    phone.get("/scorebooks").press("Create the club", {"name": "Club"})
    assert match.press("Rematch").status == 429
    refused = phone.get("/").press("Start", boxes("players", NAMES))
    assert (refused.status, refused.value("players-2")) == (429, "Chandra")
    assert match.correct(1, calls=[2, 3, 2, 3]).totals[0] == "11.4"


def test_importing_and_printing_are_limited(phone, two_a_minute):
    upload = {"file": ("scores.json", FILES["nested.json"])}
    match = phone.get("/import").press("Preview", upload).press("Import")
    assert phone.get("/import").press("Preview", upload).status == 429
    paths = [f"{match.path}/sheet.png", "/blank.pdf", f"/api/v1/matches/{match.key}/sheet.pdf"]
    assert [phone.get(path).status for path in paths] == [200, 200, 429]


def test_guessing_keys_is_limited_but_shuts_no_good_link(phone, two_a_minute):
    match = phone.example()
    paths = [f"/m/{'a' * 32}", f"/b/{'b' * 32}", f"/api/v1/matches/{'c' * 32}", match.path]
    assert [phone.get(path).status for path in paths] == [404, 404, 429, 200]


def test_the_limits_can_be_lifted(settings, database, two_a_minute):
    lifted = Settings.from_environment({"CALLBREAK_RATE_LIMIT": "Off"}).rate_limit
    phone = Phone(create_app(replace(settings, rate_limit=lifted), database))
    assert [phone.example().status for _ in range(3)] == [200] * 3


@pytest.mark.parametrize("name", ["RATE_LIMIT", "TRUSTED_PROXY", "PUBLIC_URL"])
def test_a_setting_that_makes_no_sense_is_refused_by_name(name):
    with pytest.raises(Refusal, match=f"CALLBREAK_{name} must be"):
        Settings.from_environment({f"CALLBREAK_{name}": "yes please"})
