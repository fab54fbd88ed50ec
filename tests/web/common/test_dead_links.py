"""A link that was replaced is never given out again, and never leads to the new one."""

import re
from dataclasses import replace

import pytest

from calculator.web.app import create_app
from tests.helpers import FILES, NAMES, WORKED, run
from tests.phone import Phone, boxes
from tests.scorebook import Club
from tests.web.events.running import SIX, Running

REPLACE = "Replace the link to keep score"


def keys_in(*pages):
    return {key for page in pages for key in re.findall(r"/[bme]/([0-9a-f]{32})", str(page.soup))}


def imported(phone):
    return phone.get("/import").press("Preview", {"file": ("a.json", FILES["nested.json"])})


@pytest.mark.parametrize(
    "reach",
    [
        lambda phone: (phone.get("/"), "Start", boxes("players", NAMES)),
        lambda phone: (phone.get("/"), "Load the worked example"),
        lambda phone: (phone.get("/scorebooks"), "Create the club", {"name": "Club"}),
        lambda phone: (phone.get("/events/tournament"), "Start", {"players": "\n".join(SIX)}),
        lambda phone: (imported(phone), "Import"),
    ],
)
def test_a_form_that_is_sent_again_after_the_links_were_replaced_gets_no_key(
    phone, other_phone, reach
):
    form, *pressing = reach(phone)
    form.press(*pressing)
    book = phone.get("/scorebooks").soup.select_one("main .menu a")["href"]
    other_phone.get(f"{book}/share").press(REPLACE)
    again = form.press(*pressing)
    assert (again.status, keys_in(again, phone.get("/"), phone.get("/scorebooks"))) == (409, set())


def test_a_rematch_that_is_asked_for_again_is_not_given_its_new_link(phone, other_phone):
    played = phone.example()
    new = other_phone.submit(f"{played.press('Rematch').path}/new-links").key
    again = played.press("Rematch")
    assert (again.status, new in keys_in(again)) == (409, False)


def test_a_scorebooks_link_takes_those_of_its_events_with_it(phone):
    club = Club(phone)
    cup = Running(phone, "tournament", SIX, club.key).next()
    old = [f"/e/{cup.key}", f"/m/{cup.tables[0]['edit_key']}", f"/e/{cup.state['watch_key']}"]
    club.page("/share").press(REPLACE)
    assert [phone.get(path).status for path in old] == [404, 404, 404]


@pytest.mark.parametrize("first", [REPLACE, "Replace the link to watch"])
def test_the_second_of_two_tabs_replaces_what_it_says(phone, first):
    club = Club(phone)
    match, tabs = club.add()["edit_key"], [club.page("/share") for _tab in range(2)]
    between = tabs[0].press(first, {"spare_matches": "yes"}).key
    page = tabs[1].press(REPLACE)
    assert "The old link no longer works" in page.text
    paths = (f"/m/{match}", f"/b/{club.key}", f"/b/{between}", f"/b/{page.key}")
    assert [phone.get(path).status for path in paths] == [404, 404, 404, 200]


def test_a_restore_brings_back_no_link_of_a_removed_event_or_an_erased_match(phone, tmp_path):
    club = Club(phone)
    evening, match = Running(phone, "evening", SIX, club.key).next().play(), club.add(WORKED)
    old = [f"/e/{evening.key}", f"/m/{evening.tables[0]['edit_key']}", f"/m/{match['edit_key']}"]
    run("backup", "-o", tmp_path / "backup")
    phone.submit(f"/e/{evening.submit('/new-links').key}/remove")
    share = phone.submit(f"{old[2]}/new-links")
    phone.submit(f"/m/{share.key}/delete").press("Yes, erase it")
    said = run("restore", tmp_path / "backup").stdout
    assert [phone.get(path).status for path in old] == [404] * 3
    assert "erased after the backup: 1." in said
    assert "as they were removed: 1." in said


def test_with_a_public_https_address_cookies_are_secure_behind_any_proxy(settings, database):
    phone = Phone(create_app(replace(settings, public_url="https://scores.example.org"), database))
    for path, name in (("/", "callbreak"), ("/language/ne", "language")):
        phone.get(path)
        assert phone.client.get_cookie(name).secure
