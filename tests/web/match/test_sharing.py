import re
from dataclasses import replace
from itertools import product

import pytest
from bs4 import BeautifulSoup

from calculator.storage import scorebooks
from calculator.storage.matches import matches
from calculator.web.app import create_app
from calculator.wording.summaries import as_text
from tests.helpers import NAMES, WORKED
from tests.phone import Phone


@pytest.fixture
def stored(phone, database):
    return matches.find(database, phone.start(preset="fixed-five").play(WORKED["rounds"]).key)


def every_request(app, prefix, key):
    """The method and path of each route that begins with the prefix and a key."""
    for rule in app.url_map.iter_rules():
        if re.match(f"({prefix})/<key>", rule.rule):
            path = re.sub(r"<int.*?>", "5", rule.rule.replace("<key>", key))
            choice = re.search(r"<any\((.*?)\):\w+>", path)
            paths = (
                [path.replace(choice[0], w) for w in choice[1].split(", ")] if choice else [path]
            )
            yield from product(rule.methods - {"HEAD", "OPTIONS"}, paths)


@pytest.mark.long
@pytest.mark.parametrize("prefix", ["/m|/api/v1/matches", "/b"])
def test_nothing_reached_through_a_watch_link_changes_or_reveals(
    settings, database, stored, phone, pango, prefix
):
    rematch = phone.get(f"/m/{stored.edit_key}").press("Rematch")
    with database.reading() as connection:
        book = scorebooks.by_id(connection, stored.scorebook_id)
    secrets = [stored.edit_key, rematch.key, book.edit_key] + [book.watch_key] * (prefix != "/b")
    app = create_app(replace(settings, public_url="http://192.0.2.7:8000"), database)
    watcher = Phone(app)
    token = watcher.get("/").value("csrf_token")
    requests = list(every_request(app, prefix, (book if prefix == "/b" else stored).watch_key))
    assert len(requests) > 15
    for method, path in requests:
        body = {"data": {"csrf_token": token, "base_revision": stored.revision}}
        if "/live/" in path or "/api/" in path:
            body = {"json": {"base_revision": stored.revision}}
        with watcher.client.open(
            f"{path}?name=Asha", method=method, follow_redirects=True, **body
        ) as answer:
            assert answer.status_code in ({200, 403} if method == "GET" else {403}), path
            assert not any(key.encode() in answer.data for key in secrets), path
    assert not any(key.encode() in watcher.get("/").data for key in secrets)
    assert matches.find(database, stored.edit_key).revision == stored.revision


def links_to_share(phone, stored):
    html = phone.client.get(f"/m/{stored.edit_key}/live/links").json["html"]
    return BeautifulSoup(html, "html.parser")


@pytest.mark.long
def test_share_shows_no_link_that_cannot_work(phone, stored):
    links = links_to_share(phone, stored)
    assert "callbreak serve --lan" in links.text
    assert not links.select(".qr, input[readonly]")


@pytest.mark.long
def test_the_text_for_a_chat_ranks_the_players(stored):
    text = re.sub("[\u2068\u2069]", "", as_text(stored.result))
    assert "1. Asha 13.2\n2. Bikash 8.2\n3. Deepa 8.0\n4. Chandra 1.7" in text


@pytest.mark.long
def test_share_carries_the_networks_address_even_on_localhost(settings, database, stored):
    app = create_app(replace(settings, public_url="http://192.0.2.7:8000"), database)
    links = links_to_share(Phone(app), stored)
    assert [box["value"] for box in links.select("input[readonly]")] == [
        f"http://192.0.2.7:8000/m/{stored.watch_key}",
        f"http://192.0.2.7:8000/m/{stored.edit_key}",
    ]
    assert len(links.select(".qr")) == 2


@pytest.mark.long
def test_replaced_links_stop_working(phone, stored):
    page = phone.submit(f"/m/{stored.edit_key}/new-links")
    assert page.follow("Back to the match").totals[0] == "13.2"
    for old in (stored.edit_key, stored.watch_key):
        assert phone.get(f"/m/{old}").status == phone.get(f"/m/{old}/live/poll").status == 404


@pytest.mark.long
def test_a_rematch_keeps_names_and_rules_and_moves_the_deal_on(phone, other_phone, stored):
    finished, second = (p.get(f"/m/{stored.edit_key}") for p in (phone, other_phone))
    page = finished.press("Rematch")
    assert page.all(".sheet thead bdi") == NAMES
    assert "Asha deals, Bikash calls first." in page.text
    assert "Calls 1 to 13." in page.text
    assert second.press("Rematch").key == page.key
    assert len(phone.get("/").all(".matches li")) == 2


@pytest.mark.long
def test_the_old_match_does_not_give_away_a_rematchs_replaced_links(phone, other_phone, stored):
    rematch = phone.get(f"/m/{stored.edit_key}").press("Rematch")
    watched = other_phone.get(f"/m/{stored.watch_key}")
    assert watched.follow("Go to the rematch").all("h1") == ["Round 1 of 5"]
    phone.submit(f"{rematch.path}/new-links")
    assert watched.follow("Go to the rematch").key == stored.watch_key


def test_recent_names_are_offered(phone):
    phone.start(["Ram", "Sita", "Gita", "Hari"])
    phone.example()
    offered = phone.get("/").soup.select("#recent option")
    assert [name["value"] for name in offered] == ["Ram", "Sita", "Gita", "Hari"]


def test_the_gap_to_the_leader_is_shown_before_the_last_round(phone):
    page = phone.start().play(WORKED["rounds"][:3])
    assert "behind" not in page.text
    page = page.play(WORKED["rounds"][3:4])
    assert page.all("tfoot small") == ["3rd 1.0 behind", "1st", "4th 2.5 behind", "2nd 0.2 behind"]


@pytest.mark.long
def test_a_rematch_that_was_deleted_and_brought_back_is_offered_again(phone, stored):
    finished = phone.get(f"/m/{stored.edit_key}")
    deleted = phone.submit(f"{finished.press('Rematch').path}/delete")
    assert "Go to the rematch" not in finished.reload().text
    assert phone.get(f"/m/{stored.watch_key}/next").key == stored.watch_key
    deleted.press("Bring it back")
    assert finished.reload().follow("Go to the rematch").key == deleted.key
    assert finished.press("Rematch").key == deleted.key
