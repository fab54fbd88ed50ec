"""A club's main page, its members, and the forms that offer them."""

import json
import re
from contextlib import closing

import pytest

from calculator.importing.entrants import read_entrants
from calculator.settings import Settings
from calculator.storage import scorebooks
from calculator.storage.backups.backup import back_up
from calculator.storage.backups.restore import restore
from calculator.storage.club import roll
from calculator.storage.database.upgrade import open_database
from tests.helpers import NAMES
from tests.scorebook import Club, one_round
from tests.web.events.running import SIX, Running
from tests.web.events.test_in_files import bring


@pytest.fixture
def club(phone):
    """Four have played, and Esha and Farid were added."""
    club = Club(phone)
    club.add(one_round())
    club.page("/members").press("Add", {"players": "Esha\nFarid\nasha"})
    return club


def members(club):
    return club.page("/members").all(".roll bdi")


def test_an_empty_club_offers_its_first_steps_and_a_watcher_none(phone, other_phone, database):
    club = Club(phone)
    assert len(club.page().all(".first-steps a")) == 4
    watch_key = scorebooks.find(database, club.key).watch_key
    assert "First steps" not in other_phone.get(f"/b/{watch_key}").text


def test_the_main_page_has_what_is_going_on_then_the_leaders_then_the_results(club, phone):
    Running(phone, "league", SIX, club.key, weeks=2)
    page = club.page()
    assert page.all("h2")[:3] == ["Now playing", "Leaders", "Latest results"]
    assert (page.all("#going-on b"), page.all("#leaders bdi")[0]) == (["Cup"], "Asha")


def test_those_who_played_and_those_who_were_added_are_members_once(club):
    assert members(club) == SIX
    club.page("/members").press("Remove Esha")
    assert members(club) == [*NAMES, "Farid"]


def test_a_watcher_sees_the_members_and_changes_none(club, other_phone, database):
    address = f"/b/{scorebooks.find(database, club.key).watch_key}/members"
    assert other_phone.get(address).all(".roll bdi") == SIX
    assert other_phone.submit(address, players="Gita").status == 403
    assert other_phone.submit(f"{address}/remove", name="Esha").status == 403


def test_a_name_that_is_too_long_is_refused_and_the_list_stays_in_its_box(club):
    page = club.page("/members").press("Add", {"players": f"Gita\n{'x' * 41}"})
    assert "too long" in page.error_beside("players")
    assert (page.all("textarea")[0].startswith("Gita"), members(club)) == (True, SIX)


@pytest.mark.parametrize(
    ("pasted", "names"),
    [
        ("Asha, Bikash, Chandra\nDeepa, Esha, Farid", SIX),
        ("Asha, Bikash,\nChandra, Deepa", NAMES),
        ("Asha\tRai\nBikash\tKarki", ["Asha Rai", "Bikash Karki"]),
    ],
)
def test_several_names_on_several_lines_are_several_people(pasted, names):
    assert list(read_entrants(pasted).names) == names


def test_the_ticks_start_a_tournament_or_lead_to_an_evening(club, phone):
    page = club.page("/tonight")
    evening, tournament = page.all(".two-ways button")
    assert page.all(".ticks bdi") == SIX
    started = page.press(tournament, {"member": SIX[1:], "players": "Gita"})
    assert Running.at(phone, started.key).state["players"] == [*SIX[1:], "Gita"]
    assert page.press(evening, {"member": NAMES[:3]}).address.endswith(
        "/events/evening?name=Asha&name=Bikash&name=Chandra"
    )
    for button in (evening, tournament):
        refused = page.press(button, {"member": NAMES[:2]})
        assert (refused.status, len(refused.all("[name=member][checked]"))) == (422, 2)


def test_every_form_for_names_offers_them(club, phone):
    assert phone.get("/events/league").all(".ticks bdi") == SIX
    assert phone.client.get("/offline/members").json["names"] == SIX
    cup = Running(phone, "tournament", [*SIX[1:], "Gita"], club.key)
    assert cup.page("/people").all(".ticks bdi") == ["Asha"]


def test_an_events_link_alone_shows_no_member_of_its_club(club, phone, other_phone):
    cup = Running(phone, "tournament", [*SIX[1:], "Gita"], club.key)
    for page in ("", "/people"):
        assert not re.search("Asha|Friday", other_phone.get(f"/e/{cup.key}{page}").text)


@pytest.mark.parametrize(("kind", "has_played"), [("json", True), ("json", False), ("xlsx", True)])
def test_they_are_in_the_clubs_file(phone, other_phone, kind, has_played):
    club = Club(phone)
    if has_played:
        club.add(one_round())
    club.page("/members").press("Add", {"players": "\n".join(SIX)})
    bring(Club(other_phone), club.page(f"/matches.{kind}").data)
    assert other_phone.client.get("/offline/members").json["names"] == SIX


def test_a_backup_has_them_and_neither_it_nor_a_file_undoes_a_removal(club, database, tmp_path):
    back_up(database, tmp_path / "backup")
    file = club.page("/matches.json").data
    club.page("/members").press("Remove Esha")
    restore(database, tmp_path / "backup")
    bring(club, file)
    assert "Esha" not in members(club)
    with closing(open_database(Settings(tmp_path / "new"))) as new:
        restore(new, tmp_path / "backup")
        assert roll.names_of(new, scorebooks.find(new, club.key)) == SIX


def test_two_clubs_that_are_merged_have_the_members_of_both(club, phone):
    Club(phone, "Other").page("/members").press("Add", {"players": "Gita"})
    phone.get("/scorebooks/join").press("Merge them")
    assert members(club) == [*SIX, "Gita"]


def test_a_merge_keeps_a_member_whom_the_other_club_once_removed(club, phone):
    other = Club(phone, "Other")
    other.page("/members").press("Add", {"players": "Gita\nEsha"})
    other.page("/members").press("Remove Esha")
    club.page("/members").press("Add", {"players": "Gita"}).press("Remove Gita")
    other.page()
    phone.get("/scorebooks/join").press("Merge them")
    assert members(club) == [*SIX, "Gita"]


def test_a_merged_club_can_export_more_members_than_one_club_can_add(phone):
    for name in "AB":
        club = Club(phone, name)
        for start in (0, 300):
            typed = "\n".join(
                f"{name}{'x' * (n % 30)}y{n // 30}z" for n in range(start, start + 300)
            )
            club.page("/members").press("Add", {"players": typed})
    phone.get("/scorebooks/join").press("Merge them")
    assert len(json.loads(club.page("/matches.json").data)["members"]) == 1200


def test_a_name_that_is_typed_twice_keeps_its_first_spelling(club):
    club.page("/members").press("Add", {"players": "Gita\ngita"})
    assert members(club) == [*SIX, "Gita"]


def test_a_rating_is_shown_from_1000_and_the_csv_keeps_its_own(club):
    shown = club.page("/leaderboard").all(".leaderboard tbody b")
    rows = club.page("/leaderboard.csv").data.decode().splitlines()[1:]
    assert shown == [str(1000 + round(10 * float(row.split(",")[2]))) for row in rows]
    poster = club.page("/leaderboard").follow("Share as a picture").start_data["poster"]
    assert (poster["winners"], [row["value"] for row in poster["rows"]]) == (
        "Asha",
        shown,
    )


@pytest.mark.parametrize("kind", ["club", "league", "tournament"])
def test_a_tv_has_no_control_and_no_key_but_the_one_to_watch(club, phone, database, kind):
    address = f"/b/{club.key}"
    watch_key = scorebooks.find(database, club.key).watch_key
    if kind != "club":
        event = Running(phone, kind, SIX, club.key, weeks=2 if kind == "league" else None).next()
        address, watch_key = f"/e/{event.key}", event.state["watch_key"]
    page = phone.get(f"{address}/tv", base_url="http://club.test")
    assert page.key == watch_key
    assert (page.all("a, button, input, summary"), len(page.all(".qr"))) == ([], 1)
    assert "Asha" in page.all("#standings bdi")
    live = phone.get(f"{address}/tv/state").data.decode()
    assert set(re.findall(r"/([0-9a-f]{32})", page.html + live)) == {watch_key}
