"""The databases and files in `tests/released/3` open whole. `tests/third_release.py` lists them."""

import json
import shutil
from collections import Counter
from contextlib import closing

import pytest

from calculator.importing.reading import read_matches
from calculator.storage.database.upgrade import open_database
from calculator.web.app import create_app
from tests.helpers import run
from tests.phone import Phone
from tests.third_release import (
    CLUB_MATCHES,
    DASHAIN_BALANCES,
    DASHAIN_PAID,
    KEYS,
    SITE_MATCHES,
    THIRD,
    TIHAR_BALANCES,
    TIHAR_PAID,
    money_of,
    totals_in,
)
from tests.web.events.running import Running


def from_sqlite(settings):
    shutil.copy(THIRD / "sqlite.database", settings.in_data_dir("callbreak.sqlite3"))


def from_postgresql(settings):
    import psycopg

    with psycopg.connect(settings.database_url) as connection:
        connection.execute((THIRD / "postgresql.sql").read_bytes())


def from_a_backup(_settings):
    assert run("restore", THIRD / "club.backup").exit_code == 0


@pytest.fixture(
    params=[
        pytest.param(from_sqlite, marks=pytest.mark.sqlite),
        pytest.param(from_postgresql, marks=pytest.mark.postgresql),
        from_a_backup,
    ]
)
def member(request, settings):
    """A phone of a server that has the released data."""
    request.param(settings)
    with closing(open_database(settings)) as database:
        yield Phone(create_app(settings, database))


def import_file(phone, name):
    upload = {"file": (name, (THIRD / name).read_bytes())}
    return phone.get("/import").press("Preview", upload).press("Import")


def event_named(phone, book, name):
    """Find an event on the page of the scorebook whose key is `book`."""
    links = phone.get(f"/b/{book}").soup.select("a[href^='/e/']")
    (key,) = {link["href"].split("/")[2] for link in links if name in link.text}
    return Running.at(phone, key)


def check_the_club(phone, book):
    exported = phone.get(f"/b/{book}/matches.json").data
    assert totals_in(exported) == Counter(CLUB_MATCHES)
    (game,) = (reading.game for reading in read_matches(exported) if reading.game)
    assert len(game.deals[0].moves) == 4 + 52
    assert len(game.deals[1].moves) == 4 + 3

    evening = event_named(phone, book, "Dashain")
    assert money_of(evening.state) == (DASHAIN_BALANCES, DASHAIN_PAID)
    due = {"Asha": -12.5, "Bikash": 50, "Chandra": -7.5, "Deepa": 0, "Esha": -30}
    assert evening.figures("due") == due

    league = event_named(phone, book, "Winter league")
    points = {"Jaya": 4.5, "Kiran": 3, "Nabin": 3, "Mina": 1.5, "Om": 1.5, "Lila": 0}
    assert league.figures("league_points") == points
    assert [week["closed"] for week in league.state["stages"]] == [True, False]

    tournament = event_named(phone, book, "Tihar cup").state
    assert (tournament["finished"], tournament["away"]) == (True, ["Sita"])
    finalists = [own["name"] for own in tournament["standings"][:4]]
    assert finalists == ["Kiran", "Ravi", "Nabin", "Puja"]


def test_the_club_has_all_its_matches_events_and_cards(member):
    check_the_club(member, KEYS["club"])


def test_the_old_links_lead_where_they_did(member):
    assert member.get(f"/m/{KEYS['imported']}").totals == ["13.2", "8.2", "1.7", "8.0"]
    assert "Round 1: Gita's call, 4 → 3" in member.get(f"/m/{KEYS['corrected']}/history").text
    assert "edit_key" in Running.at(member, KEYS["evening"]).state
    watched = Running.at(member, KEYS["evening_watch"]).state
    assert (watched["name"], "edit_key" in watched) == ("Dashain", False)
    tournament = Running.at(member, KEYS["tournament"])
    assert tournament.put({"edit_key": KEYS["locked_table"]}, calls=[2] * 4).status_code == 403
    set_aside = member.client.get(f"/api/v1/matches/{KEYS['set_aside_table']}")
    assert set_aside.json["error"]["code"] == "reseated"


def test_the_league_plays_on_by_its_fixtures(member):
    league = Running.at(member, KEYS["league"])
    assert league.put({"edit_key": KEYS["league_table"]}, tricks=[8, 5, 4]).status_code == 200
    points = {"Jaya": 4.5, "Kiran": 3, "Nabin": 3, "Mina": 1.5, "Om": 3, "Lila": 3}
    assert league.figures("league_points") == points
    seated = [table["match"]["players"] for table in league.next().tables]
    assert seated == [["Lila", "Kiran", "Jaya"], ["Nabin", "Mina", "Om"]]


def test_the_leagues_matches_keep_their_dates_when_its_weeks_get_some(member):
    def first_weeks_dates():
        return [table["match"]["played_on"] for table in league.state["stages"][0]["tables"]]

    file = json.loads((THIRD / "scorebook.json").read_bytes())
    (first_week, _second) = file["events"][0]["stages"]
    positions = [int(table["match"]) for table in first_week["tables"]]
    released = [file["matches"][position]["played_on"] for position in positions]
    league = Running.at(member, KEYS["league"])
    assert (league.state["dates"], first_weeks_dates()) == (None, released)
    league.submit("/weeks/2/date", day="2031-01-08")
    assert (league.state["dates"][1], first_weeks_dates()) == ("2031-01-08", released)


def test_the_evenings_deleted_match_counts_again_when_it_is_brought_back(member):
    """Its ranks were Chandra, Bikash, Asha, Esha."""
    member.get(f"/m/{KEYS['deleted']}").press("Bring it back")
    balances = {"Asha": 20, "Bikash": 40, "Chandra": 40, "Deepa": -40, "Esha": -60}
    assert Running.at(member, KEYS["evening"]).figures("balance") == balances


def test_importing_the_clubs_own_export_adds_nothing(member):
    member.get(f"/b/{KEYS['club']}")
    assert "Imported: 0. Already there: 12." in import_file(member, "scorebook.json").text
    check_the_club(member, KEYS["club"])


def test_restoring_the_clubs_own_backup_adds_nothing(member):
    assert run("restore", THIRD / "club.backup").exit_code == 0
    check_the_club(member, KEYS["club"])


def test_a_new_backup_can_be_made(member, tmp_path):
    assert run("backup", "-o", tmp_path / "new.backup").exit_code == 0


def test_the_export_brings_the_whole_club_to_another_server_once(phone):
    book = import_file(phone, "scorebook.json").follow("All matches and the leaderboard").key
    check_the_club(phone, book)
    assert "Imported: 0. Already there: 12." in import_file(phone, "scorebook.json").text
    check_the_club(phone, book)


def test_a_static_sites_file_is_imported_whole_and_once(phone):
    book = import_file(phone, "site-file.json").follow("All matches and the leaderboard").key
    assert "Imported: 0. Already there: 4." in import_file(phone, "site-file.json").text
    assert totals_in(phone.get(f"/b/{book}/matches.json").data) == Counter(SITE_MATCHES)
    assert money_of(event_named(phone, book, "Tihar").state) == (TIHAR_BALANCES, TIHAR_PAID)
