"""A fault in the surroundings is called by its name, or is no fault."""

import re
import time

import pytest

from calculator.cli.serve import _invite_phones
from calculator.scoring.errors import Refusal
from calculator.settings import Settings
from tests.helpers import NAMES, WORKED, run
from tests.phone import Page, boxes
from tests.scorebook import Club


@pytest.mark.postgresql
@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("/postgres", "/nowhere", 'database "nowhere" does not exist'),
        ("callbreak@", "nobody:hunter2@", 'role "nobody" does not exist'),
        ("/postgres", "/postgres?sslmode=require", "does not support SSL"),
        ("/postgres", "/postgres?colour=red", 'invalid connection option "colour"'),
    ],
)
def test_postgresql_says_why_it_refuses(cluster, monkeypatch, old, new, words):
    monkeypatch.setenv("CALLBREAK_DATABASE_URL", cluster.url("postgres").replace(old, new))
    done = run("list")
    assert (done.exit_code, words in done.stderr) == (1, True)
    assert not re.search("Try again|hunter2", done.stderr)


def test_a_blank_secret_is_replaced_and_a_damaged_one_named(tmp_path):
    Settings(tmp_path).secret()
    (file,) = (path for path in tmp_path.iterdir() if "secret" in path.name)
    file.write_text("\n")
    assert len(Settings(tmp_path).secret()) >= 32
    file.write_bytes(b"\xff\xfe")
    with pytest.raises(Refusal, match=f"{file.name} is damaged"):
        Settings(tmp_path).secret()


def test_a_browser_keeps_its_scorebook_when_the_clock_is_set_back(phone, monkeypatch):
    Club(phone)
    earlier = time.time() - 5
    monkeypatch.setattr(time, "time", lambda: earlier)
    assert "Friday Club" in phone.get("/").text


def test_a_host_name_may_have_an_underscore(phone):
    state = phone.client.post("/api/v1/matches", json=WORKED, headers={"Host": "club_pc:8000"}).json
    assert state["links"]["watch"].startswith("http://club_pc:8000/m/")


def test_a_form_over_https_needs_no_referer(phone):
    site = "https://club.test"
    form = Page(phone, phone.client.get("/", base_url=site)).soup.select_one("form[method=post]")
    data = {box["name"]: box.get("value", "") for box in form.select("input[type=hidden][name]")}
    data |= boxes("players", NAMES)
    answer = phone.client.post(form["action"], data=data, base_url=site)
    assert (answer.status_code, answer.location[:3]) == (303, "/m/")


def test_the_terminals_qr_code_brings_its_own_colours(capsys, monkeypatch):
    monkeypatch.setattr("click.utils.should_strip_ansi", lambda *_arguments: False)
    _invite_phones("http://192.0.2.1:8000")
    _address, *lines = capsys.readouterr().out.splitlines()
    assert {line[:10] for line in lines} == {"\x1b[97m\x1b[40m"}
