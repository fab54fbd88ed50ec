"""A club can trust its records: through a move, a replaced link and a merged name."""

import json
import random
from datetime import datetime, timedelta

import pytest

from calculator.storage.club import listing
from calculator.storage.matches import creation
from tests.helpers import NAMES, WORKED, run
from tests.importing.test_seasons import MEMBERS
from tests.phone import Phone, boxes
from tests.scorebook import Club, one_round

MISSPELT = {"Aasha": "Ashaa", "Ashaa": "Asha", "Hary": "Hari"}


def a_season(club, seed, monkeypatch):
    """Several matches a day, of which some have no date, and names that were merged since."""
    chance = random.Random(seed)
    for number in range(40):
        at = datetime(2026, 3, 1) + timedelta(days=chance.randrange(5), seconds=number)  # noqa: DTZ001
        monkeypatch.setattr(creation, "now", lambda at=at: at)
        names = chance.sample(MEMBERS[:7], 4)
        spellings = {"Asha": ["Asha", "Aasha", "Ashaa"], "Hari": ["Hari", "Hary"]}
        names = [
            spellings.get(name, [name])[number % len(spellings.get(name, "x"))] for name in names
        ]
        day = {"played_on": str(at.date())} if chance.random() < 0.5 else {}
        club.add(one_round(names, tricks=chance.sample([4, 3, 5, 1], 4), **day))
    monkeypatch.undo()
    for name, into in MISSPELT.items():
        assert club.player(name).press("Merge", {"into": into}).status == 200


@pytest.mark.long
@pytest.mark.parametrize(("seed", "kind"), [(0, "json"), (1, "xlsx"), (2, "csv"), (3, "json")])
def test_a_scorebook_that_moves_has_the_same_leaderboard(app, tmp_path, seed, kind):
    club, elsewhere = Club(Phone(app), "=शुक्रबार, Club"), Phone(app)
    with pytest.MonkeyPatch.context() as monkeypatch:
        a_season(club, seed, monkeypatch)
    assert run("export", club.key, "-o", tmp_path / f"club.{kind}").exit_code == 0
    upload = {"file": ("club", (tmp_path / f"club.{kind}").read_bytes())}
    preview = elsewhere.get("/import").press("Preview", upload)
    assert all(f"{name} → {into}" in preview.text for name, into in MISSPELT.items())
    moved = preview.press("Import").follow("All matches")
    assert moved.all("h1") == ["=शुक्रबार, Club"]
    for query in ("", "?since=2026-03-02&until=2026-03-03"):
        here, there = (
            elsewhere.get(f"/b/{k}/leaderboard.csv{query}") for k in (club.key, moved.key)
        )
        assert (there.data, b"Asha" in here.data, b"Aasha" in here.data) == (here.data, True, False)
    assert elsewhere.get(f"/b/{moved.key}/player?name=Asha").all(".heading-row > bdi") == [
        "Aasha",
        "Ashaa",
    ]


def test_separating_a_name_restores_what_was_there(phone):
    club = Club(phone)
    for name in ("Raam", "Ram", "Sita"):
        club.add(one_round([name, *NAMES[1:]]))
    club.player("Raam").press("Merge", {"into": "Ram"})
    club.player("Ram").press("Merge", {"into": "Sita"})
    assert club.board()["Sita"].startswith("3 3 ")
    phone.post(
        f"/b/{club.key}/separate",
        data={"csrf_token": club.page("/more").value("csrf_token"), "name": "Ram"},
    )
    matches = {name: row[0] for name, row in club.board().items() if name not in NAMES}
    assert matches == {"Ram": "2", "Sita": "1"}


def test_a_ring_of_merged_names_in_a_file_is_not_closed(phone):
    matches = [one_round([name, *NAMES[1:]]) for name in ("Raam", "Ram")]
    file = {"format": "callbreak-scorebook", "matches": matches}
    data = json.dumps(file | {"merged_names": {"Raam": "Ram", "Ram": "Raam"}}).encode()
    home = phone.get("/import").press("Preview", {"file": ("club", data)}).press("Import")
    assert len(home.follow("All matches").follow("Leaderboard").all("tbody tr")) == 4


def test_a_lost_answer_cannot_lock_the_owner_out_nor_let_the_old_link_in(phone, other_phone):
    club = Club(phone)
    leaked, page = other_phone.get(f"/b/{club.key}/share"), club.page("/share")
    cookie = phone.client.get_cookie("callbreak").value
    new_key = page.press("Replace the link to keep score").key
    phone.client.set_cookie("callbreak", cookie)
    assert phone.get("/").follow("All matches").key == new_key
    assert leaked.press("Replace the link to keep score").status == 404
    assert new_key not in str(other_phone.get("/").soup)


def test_a_member_whose_link_was_replaced_is_told_before_the_next_match(phone, other_phone):
    club = Club(phone)
    other_phone.get(f"/b/{club.key}")
    club.page("/share").press("Replace the link to keep score")
    told = "The link to your club has been replaced."
    assert told not in phone.get("/").text
    assert told in other_phone.get("/").text
    assert other_phone.client.get("/offline/home").json["isBookLost"]
    other_phone.get("/").press("Start", boxes("players", NAMES))
    assert told not in other_phone.get("/").text


@pytest.fixture
def club(phone):
    """Asha wins twice and is last once. The guest plays once, and wins."""
    club = Club(phone)
    club.add(one_round(played_on="2025-12-31", title="New Year"))
    club.add(one_round(played_on="2026-03-21"))
    club.add(one_round(["Guest", "Bikash", "Asha", "Deepa"], played_on="2026-03-28"))
    return club


def test_the_leaderboard_sorts_by_any_column_and_takes_a_least_number(club):
    page = club.page("/leaderboard")
    assert page.follow("Average rank").all("tbody th")[0] == "Guest"
    assert page.follow("Wins").all("tbody .place") == ["1", "2", "3", "3", "3"]
    assert page.follow("Player").all("tbody th") == [*NAMES, "Guest"]
    regulars = page.follow("Average rank").press("Show", {"least": "3"})
    assert (regulars.all("tbody th")[0], len(regulars.all("tbody th"))) == ("Asha", 3)
    assert b"Guest" not in regulars.follow("CSV").data
    assert "whole number" in page.press("Show", {"least": "few"}).error_beside("least")


def test_a_players_page_takes_the_dates_and_shows_their_own_place(club):
    page = club.page("/leaderboard", since="2026-01-01").follow("Asha")
    assert page.all(".matches .own") == ["4th with 2.1", "1st with 4.0"]
    assert page.all("#statistics td")[1:3] == ["2", "1"]
    assert "No matches here." in page.press("Show", {"since": "2027-01-01"}).text


@pytest.mark.parametrize(
    ("words", "count"),
    [
        ("21 March", 1),
        ("March 21st", 1),
        ("March 2026", 2),
        ("03/2026", 2),
        ("मार्च", 2),
        ("2025", 1),
        ("guest march", 1),
        ("Asha 21 March 2026", 1),
        ("21 March guest", 0),
        ("new year 2025", 1),
    ],
)
def test_search_takes_part_of_a_date(club, words, count):
    assert len(club.page(q=words).all("#found li")) == count


def test_a_finished_match_shows_every_total_and_stays_on_the_tv_for_a_while(phone, monkeypatch):
    club = Club(phone)
    phone.start().play(WORKED["rounds"])
    everyone = "Asha 13.2 · Bikash 8.2 · Deepa 8.0 · Chandra 1.7"
    assert club.page().all("#newest .everyone") == [everyone]
    assert club.page().all("#tables li") == [f"Finished {everyone.replace(' ·', '')}"]
    later, pulse = listing.now() + timedelta(minutes=11), club.page("/live/poll").data
    monkeypatch.setattr(listing, "now", lambda: later)
    assert (club.page().all("#tables li"), club.page("/live/poll").data != pulse) == ([], True)


def test_two_spellings_at_one_table_are_two_people_in_the_lists_too(phone):
    club = Club(phone)
    for name in ("Ram", "Raam"):
        club.add(one_round([name, "B", "C", "D"]))
    club.player("Raam").press("Merge", {"into": "Ram"})
    club.add(one_round(["Ram", "Raam", "C", "D"]))
    for name, count in (("Ram", 3), ("Raam", 1)):
        assert club.board()[name].split()[0] == str(count)
        assert len(club.player(name).all(".matches li")) == count
