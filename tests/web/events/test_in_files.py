"""An event that comes from a backup or from a scorebook's file, into a database that has a part."""

import io
import zipfile
from contextlib import closing

import pytest

from calculator.files import limits
from calculator.files.event_file import event_from_data
from calculator.scoring.errors import Refusal
from calculator.settings import Settings
from calculator.storage.backups.backup import back_up
from calculator.storage.backups.restore import restore
from calculator.storage.database import schema
from calculator.storage.database.upgrade import open_database
from calculator.web.app import create_app
from tests.helpers import NAMES, run
from tests.phone import Phone
from tests.scorebook import Club, one_round
from tests.web.events.running import SIX, Running


@pytest.fixture
def club(phone):
    return Club(phone)


@pytest.fixture
def evening(phone, club):
    """Asha, Bikash, Chandra and Deepa finish in that order: +60, −10, −20 and −30."""
    return Running(phone, "evening", NAMES, club.key, stake=10).next().play()


@pytest.fixture
def file(tmp_path):
    return tmp_path / "backup"


@pytest.fixture
def elsewhere(tmp_path):
    settings = Settings(tmp_path / "elsewhere")
    with closing(open_database(settings)) as opened:
        yield opened, Phone(create_app(settings, opened))


def balances(running):
    return {own["name"]: own["balance"] for own in running.state["standings"]}


def events_of(club):
    links = club.page().soup.select(":is(#going-on, #events) a[href^='/e/']")
    keys = [link["href"][3:] for link in links]
    return [Running.at(club.phone, key) for key in keys]


def bring(club, data):
    club.page()
    return club.phone.get("/import").press("Preview", {"file": ("a.json", data)}).press("Import")


@pytest.mark.parametrize("has_tombstones", [True, False], ids=["now", "by release 1.1"])
def test_a_removed_tournament_stays_removed_and_its_played_matches_stay(
    phone, club, database, file, has_tombstones
):
    cup = Running(phone, "tournament", SIX, club.key).next()
    played = cup.tables[0]
    cup.put(played, calls=[8, 5, 4], tricks=[8, 5, 4])
    back_up(database, file)
    cup.page("/share").press("Yes, remove it")
    if not has_tombstones:
        with database.writing() as connection:
            connection.execute(schema.tombstones.delete())
    restore(database, file)
    assert (cup.page().status, events_of(club), len(club.board())) == (404, [], 3)
    assert club.page(shelf="unfinished").all("#found li") == []


@pytest.mark.long
def test_a_new_evening_keeps_the_match_of_one_that_was_removed(phone, evening, database, file):
    match = evening.tables[0]["edit_key"]
    back_up(database, file)
    evening.submit("/remove")
    new = Running.from_a_match(phone, match)
    restore(database, file)
    assert balances(new) == {"Asha": 60, "Bikash": -10, "Chandra": -20, "Deepa": -30}


@pytest.mark.long
def test_tables_that_were_drawn_again_are_there_once(phone, club, database, file):
    cup = Running(phone, "tournament", SIX, club.key).next()
    back_up(database, file)
    cup.page().press("Undo the seating").press("Draw the tables")
    restore(database, file)
    assert len(club.page(shelf="unfinished").all("#found li")) == 2


@pytest.mark.long
def test_an_evening_that_went_on_in_two_places_has_the_matches_of_both(
    evening, database, file, elsewhere
):
    back_up(database, file)
    restore(elsewhere[0], file)
    there = Running.at(elsewhere[1], evening.key)
    there.ask("people", name="Esha")
    there.next().play()  # Deepa sits out, and Esha comes last.
    evening.change_person("rename", "Asha", name="Aasha")
    evening.next().play().next()
    back_up(elsewhere[0], file)
    for _twice in range(2):
        assert "could not join" not in run("restore", file).stdout
        expected = {"Aasha": 180, "Bikash": -30, "Chandra": -60, "Deepa": -60, "Esha": -30}
        assert balances(evening) == expected
    assert balances(evening.play())["Aasha"] == 240


@pytest.mark.long
def test_a_tournament_that_went_on_in_two_places_says_what_it_lacks(
    phone, club, database, file, elsewhere
):
    cup = Running(phone, "tournament", SIX, club.key).next().play()
    back_up(database, file)
    restore(elsewhere[0], file)
    Running.at(elsewhere[1], cup.key).next().play().next()
    before = cup.next().play().state
    back_up(elsewhere[0], file)
    assert "matches that could not join it: 1." in run("restore", file).stdout
    assert cup.state == before


def test_an_import_brings_an_evening_of_which_a_match_is_already_stored(club, evening, other_phone):
    theirs, first = Club(other_phone), evening.tables[0]
    key = theirs.add(first["match"])["edit_key"]
    other_phone.editor(key).reseat(NAMES[::-1])
    bring(theirs, evening.next().play().phone.get(f"/b/{club.key}/matches.json").data)
    (copy,) = events_of(theirs)
    assert balances(copy) == {"Asha": 120, "Bikash": -20, "Chandra": -40, "Deepa": -60}
    assert copy.key != evening.key


def test_an_event_with_no_match_yet_is_imported_once(phone, club, other_phone):
    club.add()
    for kind in ("evening", "tournament"):
        Running(phone, kind, SIX, club.key)
    theirs = Club(other_phone)
    for _twice in range(2):
        bring(theirs, club.page("/matches.json").data)
    assert len(events_of(theirs)) == 2


@pytest.mark.long
@pytest.mark.parametrize("entered", [{}, {"calls": [5, 4, 2, 3]}], ids=["seated", "called"])
def test_a_running_evening_gets_its_newer_matches_and_an_older_file_takes_none_away(
    club, evening, other_phone, entered
):
    theirs = Club(other_phone)
    evening.put(evening.next().tables[0], **entered)
    bring(theirs, older := club.page("/matches.json").data)
    evening.play().next().play()
    for data in (club.page("/matches.json").data, older):
        assert "could not join" not in bring(theirs, data).text
        (copy,) = events_of(theirs)
        assert (balances(copy)["Asha"], len(copy.state["stages"])) == (180, 3)
    bring(club, older)
    assert (balances(evening)["Asha"], len(evening.state["stages"])) == (180, 3)
    assert club.page(shelf="unfinished").all("#found li") == []


@pytest.mark.long
def test_an_import_takes_no_match_from_another_evening_and_says_so(phone, club, evening):
    match = evening.tables[0]["edit_key"]
    data = evening.next().play().phone.get(f"/b/{club.key}/matches.json").data
    evening.submit("/remove")
    new = Running.from_a_match(phone, match)
    assert "matches that could not join it: 1." in bring(club, data).text
    assert [balances(each)["Asha"] for each in events_of(club)] == [60, 60]
    assert len(new.state["stages"]) == 1


@pytest.mark.long
@pytest.mark.parametrize("order", [1, -1])
def test_a_split_export_keeps_its_events(club, evening, other_phone, monkeypatch, order):
    for title in "ABC":
        club.add(one_round(["P", "Q", "R", title], title=title))
    evening.next().play().next().play()
    monkeypatch.setattr(limits, "MOST_MATCHES", 4)
    theirs, bundle = Club(other_phone), zipfile.ZipFile(io.BytesIO(club.page("/matches.json").data))
    for name in bundle.namelist()[::order]:
        bring(theirs, bundle.read(name))
    assert [balances(copy)["Asha"] for copy in events_of(theirs)] == [180]
    assert theirs.board() == club.board()


@pytest.mark.long
def test_the_preview_shows_the_merged_names_that_will_be_applied_and_no_others(club, other_phone):
    theirs = Club(other_phone)
    for name in ("Asha", "Aasha", "Usha"):
        for each in (club, theirs):
            each.add(one_round([name, "B", "C", "D"]))
    for name in ("Aasha", "Usha"):
        club.player(name).press("Merge", {"into": "Asha"})
    theirs.player("Usha").press("Merge", {"into": "Asha"}).press("Separate")
    upload = {"file": ("a.json", club.page("/matches.json").data)}
    preview = other_phone.get("/import").press("Preview", upload)
    assert ["Aasha" in preview.all("#merged")[0], "Usha" in preview.all("#merged")[0]] == [
        True,
        False,
    ]
    preview.press("Import")
    assert set(theirs.board()) == {"Asha", "Usha", "B", "C", "D"}


@pytest.mark.long
def test_a_restore_does_not_merge_again_what_was_separated(club, database, file, elsewhere):
    for name in ("Asha", "Aasha"):
        club.add(one_round([name, "B", "C", "D"]))
    merged = club.player("Aasha").press("Merge", {"into": "Asha"})
    back_up(database, file)
    restore(elsewhere[0], file)
    merged.press("Separate")
    restore(database, file)
    assert "Aasha" in club.board()
    back_up(database, file)
    restore(elsewhere[0], file)
    assert "Aasha" in elsewhere[1].get(f"/b/{club.key}/leaderboard").text


@pytest.mark.parametrize("pair", [[], [0], [0, 1, 2], [0, 0]])
def test_a_persons_own_table_must_be_a_person_and_a_tables_number(pair):
    stage = {"tables": [{"people": [0, 1, 2], "match": "0"}], "own_tables": [pair]}
    data = {"kind": "tournament", "players": SIX, "day": "2026-01-17", "stages": [stage]}
    with pytest.raises(Refusal, match="Everyone at a table"):
        event_from_data(data)
