import re
from contextlib import closing
from urllib.parse import unquote

import pytest

from calculator.settings import Settings
from calculator.storage import scorebooks
from calculator.storage.backups.backup import back_up
from calculator.storage.backups.restore import restore
from calculator.storage.database.upgrade import open_database
from tests.helpers import WORKED, pdf_text
from tests.phone import Phone
from tests.scorebook import Club, one_round
from tests.web.events.running import SIX, Running

WAYS = {
    "sent": lambda page: unquote(page.soup.select_one("a[href^=mailto]")["href"]),
    "saved": lambda page: page.value("password"),
    "printed": lambda page: pdf_text(page.follow("Print a card").data),
}


@pytest.mark.long
@pytest.mark.parametrize("way", WAYS)
def test_each_way_of_keeping_brings_every_match_back(phone, other_phone, pango, way):
    phone.start(title="First").play(WORKED["rounds"])
    page = phone.get("/").follow("Keep your matches")
    assert "Anyone with this link can change the scores." in page.text
    kept = WAYS[way](page)
    phone.start(title="Later")
    box = ("Use it", {"password": kept}) if way == "saved" else ("Open", {"link": kept})
    other_phone.get("/open").press(*box)
    assert other_phone.get("/").all(".matches b") == ["Later", "First"]


def test_a_link_to_watch_gets_no_card(phone, database):
    watch = scorebooks.find(database, Club(phone).key).watch_key
    assert phone.get(f"/b/{watch}/card.pdf").status == 403


class Two:
    """Two scorebooks of one browser, with a match in each."""

    def __init__(self, phone, database):
        self.phone, self.old, self.new = phone, Club(phone, "Old"), Club(phone, "New")
        self.old.add(one_round(title="In the old"))
        self.new.add(one_round(title="In the new"))
        self.books = [scorebooks.find(database, club.key) for club in (self.old, self.new)]
        self.edit, self.watch = ([getattr(b, k) for b in self.books] for k in ("key", "watch_key"))

    def join(self):
        return self.phone.get("/scorebooks").follow("Merge two").press("Merge them")


@pytest.fixture
def two(phone, database):
    return Two(phone, database)


def titles(phone, key):
    return sorted(phone.get(f"/b/{key}").all("#list .matches b"))


BOTH = ["In the new", "In the old"]


@pytest.mark.long
def test_the_old_links_open_the_joined_scorebook_each_with_its_own_rights(two, app):
    Running(two.phone, "evening", SIX, two.old.key)
    assert "will see the matches of both" in two.phone.get("/scorebooks/join").text
    assert two.join().all("#going-on b") == ["Cup"]
    for key in two.edit + two.watch:
        stranger = Phone(app)
        assert titles(stranger, key) == BOTH
        shown = set(re.findall("[0-9a-f]{32}", stranger.get(f"/b/{key}/share").data.decode()))
        assert bool(shown & set(two.edit)) == (key in two.edit)
        stored = stranger.client.post(
            f"/api/v1/matches?scorebook={key}", json=WORKED | {"rounds": []}
        )
        assert stored.status_code == (201 if key in two.edit else 403)
    assert len(two.phone.get("/scorebooks").all("main .menu a[href^='/b/']")) == 1


def test_joining_needs_both_links_to_keep_score(two, other_phone):
    for key in (two.watch[0], two.edit[1]):
        other_phone.get(f"/b/{key}")
    token = other_phone.get("/scorebooks").value("csrf_token")
    for part, whole in (two.books, two.books[::-1]):
        sent = {"csrf_token": token, "part": part.id, "whole": whole.id}
        assert other_phone.post("/scorebooks/join", data=sent).status == 403
    assert titles(other_phone, two.edit[1]) == ["In the new"]


@pytest.mark.parametrize("through", [0, 1])
@pytest.mark.parametrize("kind", ["watch", "keep score"])
def test_replacing_a_link_ends_all_of_its_kind(two, other_phone, through, kind):
    two.join()
    share = two.phone.get(f"/b/{two.edit[through]}/share")
    after = share.press(f"Replace the link to {kind}", {"spare_watchers": "yes"})
    dead, alive = (two.watch, two.edit) if kind == "watch" else (two.edit, two.watch)
    assert [other_phone.get(f"/b/{key}").status for key in dead + alive] == [404, 404, 200, 200]
    assert titles(two.phone, after.key) == BOTH
    assert "has been replaced" not in two.phone.get("/").text


def test_a_match_that_waited_on_a_phone_for_the_old_scorebook_lands(two, other_phone):
    other_phone.get(f"/b/{two.edit[0]}")
    two.join()
    body = {"id": "a" * 32, "request_id": "b" * 32, "scorebook": two.books[0].id}
    answer = other_phone.client.post(
        "/offline/matches", json=body | {"match": one_round(title="Late")}
    )
    assert (answer.status_code, titles(two.phone, two.edit[1])) == (200, [*BOTH, "Late"])


def test_merged_names_and_a_third_scorebook_come_along(two):
    two.old.add(one_round(["Aasha", "Gita", "Hari", "Indra"]))
    two.old.player("Aasha").press("Merge", {"into": "Asha"})
    two.new.page()
    two.join()
    third = Club(two.phone, "Third")
    two.join()
    assert (third.board()["Asha"][0], two.old.page().all("h1")) == ("3", ["Third"])


@pytest.mark.long
@pytest.mark.parametrize("order", [("before", "after"), ("after", "before")])
def test_backups_from_before_and_after_end_joined(two, database, tmp_path, order):
    back_up(database, tmp_path / "before")
    two.join()
    back_up(database, tmp_path / "after")
    with closing(open_database(Settings(tmp_path / "there"))) as there:
        for name in order:
            restore(there, tmp_path / name)
        books = scorebooks.find_all(there, two.edit + two.watch)
        assert [scorebooks.size(there, book) for book in books] == [2] * 4
